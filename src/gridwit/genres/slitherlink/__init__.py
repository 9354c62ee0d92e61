"""Slitherlink: one loop, with each clue's number of lines round it."""
