"""A 4x4 Latin square, which is not shipped: the example of `docs/reference/add-a-genre.md`."""
