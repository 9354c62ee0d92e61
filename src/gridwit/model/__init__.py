"""The words that all rooms share, and what a genre must provide."""
