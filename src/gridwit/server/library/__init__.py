"""A player's collections of puzzles."""
