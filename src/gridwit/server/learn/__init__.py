"""Lessons, practice, and the review of a finished game."""
