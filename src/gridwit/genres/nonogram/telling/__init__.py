"""Words and drawings for the steps of a Nonogram."""
