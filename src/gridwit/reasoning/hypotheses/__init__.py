"""What follows from a player's marks and what-ifs: the helper, and the tree of hypotheses."""
