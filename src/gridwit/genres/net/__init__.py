"""Net: turn the tiles into one network without loops."""
