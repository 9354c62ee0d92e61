"""Gridwit."""
