"""Bridges: join all the islands, each by its number of bridges."""
