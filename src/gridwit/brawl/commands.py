"""What players and the referee ask of a match. A seat is a player's index in the match."""

from typing import NamedTuple, TypeAlias

from gridwit.brawl.events import Slot


class Select(NamedTuple):
    place: int | None


class Claim(NamedTuple):
    place: int
    value: int
    unseen_by: tuple[int, ...] = ()
    """The seats that will learn of it only after some latency. The referee fills this in."""


class Acknowledge(NamedTuple):
    """The player has been told that this prize was taken."""

    slot: Slot


class SetPresence(NamedTuple):
    """The player's connection has dropped, or is back."""

    is_present: bool


class Stop(NamedTuple):
    """End the match as it stands, as when nobody is left."""

    resigns: bool = False


class Fog(NamedTuple):
    target: int


class Double(NamedTuple):
    """Double the points of the next claim."""


PlayerCommand: TypeAlias = Select | Claim | Fog | Double
"""What a player chooses to do."""
Command: TypeAlias = PlayerCommand | Acknowledge | SetPresence | Stop
