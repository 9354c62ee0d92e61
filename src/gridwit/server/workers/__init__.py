"""Processes that run the slow jobs."""
