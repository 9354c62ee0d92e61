"""How a player appears to others."""

from typing import NamedTuple

COLOURS = ("blue", "green", "orange", "pink", "olive", "teal", "violet")
"""`theme.css` has a `--player-NAME` for each."""
NICKNAMES = ("Otter", "Heron", "Lynx", "Wren", "Marten", "Ibis", "Vole")
"""For those who have not given a name. There are more than any board has seats."""


class Profile(NamedTuple):
    name: str | None = None
    """None, like the colour, until one is chosen."""
    colour: str | None = None
