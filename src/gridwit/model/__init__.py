"""The types that all packages share, and what a genre must provide."""
