"""How a player appears to others."""

from typing import NamedTuple

NICKNAMES = ("Otter", "Heron", "Lynx", "Wren", "Marten", "Ibis", "Vole")
"""For those who have not given a name. There are more than any board has seats."""


class Profile(NamedTuple):
    name: str | None = None
    """None, like the colour, until one is chosen."""
    colour: str | None = None
