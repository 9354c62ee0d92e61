"""Crossword files: .puz, .ipuz and .jpz, and the rows that Gridwit prints."""
