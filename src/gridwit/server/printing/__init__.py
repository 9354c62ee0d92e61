"""Printing from the browser."""
