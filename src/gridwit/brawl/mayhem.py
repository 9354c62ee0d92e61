"""Mayhem: the powers that runs of right claims earn, and the part of a board that fog covers."""

from dataclasses import dataclass, field
from typing import NamedTuple

from gridwit.brawl.events import EventKind, MatchEvent, Power
from gridwit.model.board import Board
from gridwit.model.marks import Place

CLAIMS_PER_POWER = 3
FOG_MS = 8000
POWER_ORDER = (Power.FOG, Power.DOUBLE, Power.FOG, Power.SHIELD)
"""A shield is a free guess, so it takes the longest run. With more of them, little fog lands."""


@dataclass
class Inventory:
    """One seat's powers. It holds at most one of each.

    Rivals' events reach it only through `apply_attack`, where their order cannot matter.
    """

    run: int = 0
    """Right claims in a row."""
    in_hand: set[Power] = field(default_factory=set)
    """Fog and double, which wait to be used. A shield works by itself."""
    is_doubling: bool = False
    shield_count: int = 0
    """How many it has earned. Each is known by its number, and replaces the one before."""
    spent_shields: set[int] = field(default_factory=set)
    last_attack: MatchEvent | None = None
    last_fog: MatchEvent | None = None
    """The latest on this seat's board."""

    @property
    def next_power(self) -> Power:
        return POWER_ORDER[self.run // CLAIMS_PER_POWER % len(POWER_ORDER)]

    @property
    def earned(self) -> Power | None:
        """By the latest claim."""
        count, extra = divmod(self.run, CLAIMS_PER_POWER)
        return POWER_ORDER[(count - 1) % len(POWER_ORDER)] if count and not extra else None

    @property
    def shield(self) -> int:
        """The number of the shield that is up, or 0."""
        return 0 if self.shield_count in self.spent_shields else self.shield_count

    def fog_at(self, now: int) -> MatchEvent | None:
        fog = self.last_fog
        return fog if fog and fog.t <= now < fog.t + FOG_MS else None

    def apply_own(self, event: MatchEvent) -> None:
        """Applies one of the seat's own events."""
        match event.kind:
            case EventKind.SCORED:
                self.run, self.is_doubling = self.run + 1, False
                if power := self.earned:
                    self._earn(power)
            case EventKind.WRONG:
                self.run, self.is_doubling = 0, False
                self.spent_shields.add(event.shield)
            case EventKind.DOUBLED:
                self.in_hand.discard(Power.DOUBLE)
                self.is_doubling = True
            case EventKind.FOGGED | EventKind.BLOCKED:
                self.in_hand.discard(Power.FOG)
                self.last_attack = event

    def apply_attack(self, attack: MatchEvent) -> None:
        last = self.last_fog
        if attack.kind is EventKind.BLOCKED:
            self.spent_shields.add(attack.shield)
        elif last is None or (attack.t, attack.seat) >= (last.t, last.seat):
            self.last_fog = attack

    def _earn(self, power: Power) -> None:
        if power is Power.SHIELD:
            self.shield_count += 1
        else:
            self.in_hand.add(power)


class FogArea(NamedTuple):
    """A rectangle in the coordinates of places, with its edges."""

    left: int
    top: int
    right: int
    bottom: int

    def covers(self, at: Place) -> bool:
        """A line or a bridge is covered only if both its ends are."""
        is_across = self.left <= min(at[::2]) and max(at[::2]) <= self.right
        return is_across and self.top <= min(at[1::2]) and max(at[1::2]) <= self.bottom


def fog_area(board: Board, fog: MatchEvent) -> FogArea:
    """Half the board's width and half its height, round the place at which the fog was aimed."""
    places, centre = board.places[: board.goal_count], board.places[fog.slot[0] if fog.slot else 0]

    def span(axis: int) -> tuple[int, int]:
        last = max(max(at[axis::2]) for at in places)
        middle, reach = (centre[axis] + centre[axis - 2]) // 2, max(1, last // 2)
        start = max(0, min(middle - reach // 2, last - reach))
        return start, start + reach

    (left, right), (top, bottom) = span(0), span(1)
    return FogArea(left, top, right, bottom)
