"""The stored part of a room: its settings, its seats and the tally of wins."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, NotRequired, TypedDict, cast

from gridwit.brawl.bot import SKILLS
from gridwit.brawl.rules import MOST_SEATS
from gridwit.brawl.screen.messages import MatchPlayer, SettingsJson, SettingsRequest
from gridwit.brawl.settings import RoomSettings
from gridwit.model.appearance import distinct_colours, free_name
from gridwit.model.board import Board, ClueBoard
from gridwit.model.errors import RequestError
from gridwit.model.steps import Level

FORMER_PLAYER = "Former player"
LONGEST_OWN_SIDE = 25


class Entrant(NamedTuple):
    id: str  # A person's player id, or one made up for a bot.
    name: str
    skill: int | None = None  # Only a bot has one.
    colour: str | None = None  # A wish, which `players_of` may not grant.


class EntrantJson(TypedDict):
    id: str
    name: str
    skill: int | None
    colour: NotRequired[str | None]


class RosterJson(TypedDict):
    settings: SettingsJson
    is_quick: bool
    seats: list[EntrantJson]
    wins: dict[str, int]
    match_id: str | None
    is_playing: bool
    earns_stars: NotRequired[bool]
    starts_itself: NotRequired[bool]
    own_puzzle: NotRequired[str]
    own_title: NotRequired[str]


def players_of(seats: Sequence[Entrant]) -> list[MatchPlayer]:
    """As screens show them. People have their colours before bots do."""
    order = sorted(range(len(seats)), key=lambda number: bool(seats[number].skill))
    colours = dict(zip(order, distinct_colours([seats[n].colour for n in order]), strict=True))
    return [
        {"name": seat.name, "skill": seat.skill, "colour": colours[number]}
        for number, seat in enumerate(seats)
    ]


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
    starts_itself: bool = False
    """Whether the first match starts as soon as it can, as a race against a bot does."""
    own_puzzle: str = ""
    """What the host has brought for the next match. No screen may be sent it."""
    own_title: str = ""

    @classmethod
    def for_own_puzzle(cls, board: Board) -> "Roster":
        if not isinstance(board, ClueBoard):
            raise RequestError("Only a crossword can be brought to a brawl.")
        if board.unchecked:
            raise RequestError(f"{board.unchecked}, so a referee could not judge a race on it.")
        if max(board.puzzle.size) > LONGEST_OWN_SIDE:
            raise RequestError(f"A crossword for a race has sides of at most {LONGEST_OWN_SIDE}.")
        settings = RoomSettings(
            board.puzzle.genre, Level.MEDIUM, board.puzzle.size, big_finish=True
        )
        return cls(settings, own_puzzle=board.puzzle.text, own_title=board.title)

    def choose(self, request: SettingsRequest) -> None:
        """Another genre or size puts the host's own puzzle away."""
        now = self.settings
        if self.own_puzzle and (request.genre, request.size) == (now.genre, str(now.size)):
            game = now._replace(level=Level.parse(request.level))
        else:
            game = RoomSettings.parse(request.genre, request.level, request.size, request.variant)
            self.own_puzzle = self.own_title = ""
        self.settings = game.with_options_of(request)

    def in_match(self, match_id: str) -> "Roster":
        """As it is once a match has begun. A rematch is on a new puzzle."""
        begun = replace(
            self, match_id=match_id, is_playing=True, is_quick=False, starts_itself=False
        )
        return replace(begun, own_puzzle="", own_title="")

    def to_json(self) -> RosterJson:
        seats = [seat._asdict() for seat in self.seats]
        copies = {"settings": self.settings.to_json(), "seats": seats, "wins": dict(self.wins)}
        return cast(RosterJson, vars(self) | copies)

    @classmethod
    def from_json(cls, row: RosterJson) -> "Roster":
        settings = RoomSettings.from_json(row["settings"])
        parsed = {"settings": settings, "seats": [Entrant(**seat) for seat in row["seats"]]}
        names = cls.__dataclass_fields__.keys() & row.keys()
        return cls(**cast(dict[str, Any], {name: dict(row)[name] for name in names} | parsed))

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
        return next(name for name in names if self.name_for(None, name) == name)

    def name_for(self, player_id: str | None, wish: str) -> str:
        """No two seats have the same name."""
        return free_name(wish, [seat.name for seat in self.seats if seat.id != player_id])

    def new_bot(self, bot_id: str, skill: int) -> Entrant:
        return Entrant(bot_id, self.name_for(None, SKILLS[skill].title), skill)
