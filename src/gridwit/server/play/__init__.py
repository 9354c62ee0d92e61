"""Playing one game: its pages, its requests and its hints."""
