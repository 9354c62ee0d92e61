"""All that a room keeps between matches: its settings, its seats and the running tally."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from gridwit.brawl.bot import SKILLS
from gridwit.brawl.rules import MOST_SEATS
from gridwit.brawl.screen.lobby import Settings
from gridwit.model.errors import RequestError
from gridwit.players.profile import NICKNAMES
from gridwit.store.database import new_id
from gridwit.store.matches import Entrant


@dataclass
class Roster:
    settings: Settings
    is_quick: bool = False
    """Whether strangers are still sent here. The first match makes it a room like any other."""
    seats: list[Entrant] = field(default_factory=list)
    wins: dict[str, int] = field(default_factory=dict)
    match_id: str | None = None
    is_playing: bool = False
    earns_stars: bool = False
    """True of a quick match and its rematches, until the room goes back to its lobby."""

    def to_json(self) -> dict[str, Any]:
        seats = [seat._asdict() for seat in self.seats]
        copies = {"settings": self.settings.to_json(), "seats": seats, "wins": dict(self.wins)}
        return vars(self) | copies

    @classmethod
    def from_json(cls, row: dict[str, Any]) -> "Roster":
        seats = [Entrant(**seat) for seat in row["seats"]]
        parsed: dict[str, Any] = {"settings": Settings.from_json(row["settings"]), "seats": seats}
        return cls(**row | parsed)

    def index_of(self, player_id: str) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.id == player_id), None)

    @property
    def player_ids(self) -> list[str]:
        return [seat.id for seat in self.seats if not seat.skill]

    def people(self, present: Collection[str]) -> list[str]:
        """Those of them who are seated, in the order of their seats."""
        return [seat.id for seat in self.seats if seat.id in present]

    def ready(self, present: Collection[str]) -> list[Entrant]:
        return [seat for seat in self.seats if seat.skill or seat.id in present]

    def seat(self, player_id: str, name: str | None, present: Collection[str]) -> None:
        """Give a person a free seat or, failing that, the seat of someone who has left."""
        index = self.index_of(player_id)
        if index is not None:
            self.seats[index] = Entrant(player_id, name or self.seats[index].name)
        elif len(self.ready(present)) < MOST_SEATS:
            taken = {seat.name for seat in self.seats}
            name = name or next(each for each in NICKNAMES if each not in taken)
            self._add(Entrant(player_id, name), present)

    def add_bot(self, skill: int, present: Collection[str]) -> None:
        title, taken = SKILLS[skill].title, {seat.name for seat in self.seats}
        names = [title, *(f"{title} {number}" for number in range(2, MOST_SEATS + 2))]
        name = next(each for each in names if each not in taken)
        self._add(Entrant(new_id(), name, skill), present)

    def remove(self, index: int, present: Collection[str]) -> None:
        if index >= len(self.seats) or self.seats[index].id in present:
            raise RequestError("Only a bot, or someone who has left, can be removed.")
        del self.seats[index]

    def _add(self, entrant: Entrant, present: Collection[str]) -> None:
        if len(self.seats) == MOST_SEATS:
            ready = self.ready(present)
            self.seats.remove(next(seat for seat in reversed(self.seats) if seat not in ready))
        self.seats.append(entrant)
