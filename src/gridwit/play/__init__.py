"""One player's game at one board: commands in, events out, and a desk folded from the events."""
