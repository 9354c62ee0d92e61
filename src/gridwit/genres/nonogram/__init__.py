"""Nonograms: runs of filled cells that make a picture."""
