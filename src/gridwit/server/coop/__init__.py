"""Playing one game together."""
