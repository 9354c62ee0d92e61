"""A 4x4 Latin square: the example of `docs/add-a-genre.md`. Gridwit itself does not have it."""
