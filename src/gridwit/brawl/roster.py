"""The stored part of a room: its settings, its seats and the tally of wins."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, NotRequired, TypedDict, cast

from gridwit.brawl.bot import SKILLS
from gridwit.brawl.rules import MOST_SEATS
from gridwit.brawl.screen.messages import MatchPlayer, SettingsJson
from gridwit.brawl.settings import RoomSettings
from gridwit.model.errors import RequestError

FORMER_PLAYER = "Former player"


class Entrant(NamedTuple):
    id: str  # A person's player id, or one made up for a bot.
    name: str
    skill: int | None = None  # Only a bot has one.


class EntrantJson(MatchPlayer):
    id: str


class RosterJson(TypedDict):
    settings: SettingsJson
    is_quick: bool
    seats: list[EntrantJson]
    wins: dict[str, int]
    match_id: str | None
    is_playing: bool
    earns_stars: NotRequired[bool]


def without_names(seats: Sequence[Entrant], player_ids: Collection[str]) -> list[Entrant]:
    return [seat._replace(name=FORMER_PLAYER) if seat.id in player_ids else seat for seat in seats]


@dataclass
class Roster:
    settings: RoomSettings
    is_quick: bool = False
    """Whether strangers are still sent here. The first match makes it a room like any other."""
    seats: list[Entrant] = field(default_factory=list)
    wins: dict[str, int] = field(default_factory=dict)
    match_id: str | None = None
    is_playing: bool = False
    earns_stars: bool = False
    """True of a quick match and its rematches, until the room goes back to its lobby."""

    def to_json(self) -> RosterJson:
        seats = [seat._asdict() for seat in self.seats]
        copies = {"settings": self.settings.to_json(), "seats": seats, "wins": dict(self.wins)}
        return cast(RosterJson, vars(self) | copies)

    @classmethod
    def from_json(cls, row: RosterJson) -> "Roster":
        settings = RoomSettings.from_json(row["settings"])
        seats = [Entrant(**seat) for seat in row["seats"]]
        match = row["match_id"], row["is_playing"], row.get("earns_stars", False)
        return cls(settings, row["is_quick"], seats, row["wins"], *match)

    def index_of(self, player_id: str) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.id == player_id), None)

    def ready(self, present: Collection[str]) -> list[Entrant]:
        return [seat for seat in self.seats if seat.skill or seat.id in present]

    def add(self, entrant: Entrant, present: Collection[str]) -> None:
        """In a free seat or, failing that, in place of the last person who has left."""
        if len(self.seats) == MOST_SEATS:
            ready = self.ready(present)
            self.seats.remove(next(seat for seat in reversed(self.seats) if seat not in ready))
        self.seats.append(entrant)

    def remove(self, index: int, present: Collection[str]) -> None:
        if index >= len(self.seats) or self.seats[index].id in present:
            raise RequestError("Only a bot, or someone who has left, can be removed.")
        del self.seats[index]

    def unused_name(self, names: Sequence[str]) -> str:
        return next(name for name in names if all(seat.name != name for seat in self.seats))

    def bot_name(self, skill: int) -> str:
        title = SKILLS[skill].title
        return self.unused_name([title, *(f"{title} {n}" for n in range(2, MOST_SEATS + 2))])
