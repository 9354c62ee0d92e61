"""Sudoku: each row, column and block holds every digit once."""
