"""A player's profile, history and statistics."""
