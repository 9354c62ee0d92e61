"""Recognises and reads puzzles in the forms that people bring them."""
