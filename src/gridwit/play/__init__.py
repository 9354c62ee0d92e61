"""One player's game at one board: commands in, events out, and the state that the events build."""
