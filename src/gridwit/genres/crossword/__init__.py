"""Crosswords: a grid, written clues, and a solution that comes with them."""
