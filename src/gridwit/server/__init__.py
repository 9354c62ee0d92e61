"""The HTTP server: the pages, the routes that only they use, and the public API."""
