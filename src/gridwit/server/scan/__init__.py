"""Pictures that a player uploads, and their glyph dictionary."""
