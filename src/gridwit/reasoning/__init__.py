"""Solving, explaining, grading and generating, for any genre."""
