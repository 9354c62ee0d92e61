"""The lobby's message: who is there, what will be played, and what this person may do."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, Literal, NamedTuple, TypeAlias

from gridwit.brawl.bot import SKILLS
from gridwit.brawl.rules import MOST_SEATS, Rules, default_rules
from gridwit.brawl.screen.requests import LONGEST_NAME, REACTIONS
from gridwit.genres import all_genres, genre_named
from gridwit.model.errors import RequestError
from gridwit.model.genre import Genre
from gridwit.model.puzzle import Size
from gridwit.model.qr import qr_rows
from gridwit.model.steps import LEVELS, Level

Message: TypeAlias = dict[str, Any]
Phase: TypeAlias = Literal["lobby", "dealing", "countdown", "playing", "over"]
Ability: TypeAlias = Literal[
    "name", "settings", "add_bot", "remove", "start", "give_up", "rematch", "lobby", "react"
]
"""The type of a request that the screen should offer."""

MOST_CELLS = 225
"""A larger board would not fit a phone, nor its match a coffee break."""


def sizes_of(genre: Genre[Any]) -> list[Size]:
    fitting = {size for size in genre.sizes if size.width * size.height <= MOST_CELLS}
    return sorted(fitting | {genre.arena.size})


class Settings(NamedTuple):
    genre: str
    level: Level
    size: Size
    rising_penalties: bool = True
    mayhem: bool = False

    @classmethod
    def parse(cls, name: str, level: str, size: str | None = None) -> "Settings":
        genre = genre_named(name)
        chosen = Size.parse(size) if size else genre.arena.size
        if chosen not in sizes_of(genre):
            offered = ", ".join(map(str, sizes_of(genre)))
            raise RequestError(f"A match of {genre.title} is played at {offered}.")
        genre.require_level(aim := Level.parse(level))
        return cls(genre.name, aim, chosen)

    @classmethod
    def from_json(cls, row: Message) -> "Settings":
        """Not `parse`: a size that is no longer offered must not shut a stored room."""
        parsed: Message = {"level": Level(row["level"]), "size": Size.parse(row["size"])}
        return cls(**row | parsed)

    @property
    def rules(self) -> Rules:
        usual = default_rules(genre_named(self.genre).arena, self.level)
        return usual._replace(rising_penalties=self.rising_penalties, mayhem=self.mayhem)

    def to_json(self) -> Message:
        return self._asdict() | {"level": self.level.value, "size": str(self.size)}


class Player(NamedTuple):
    name: str
    skill: int | None = None
    """Only a bot has one."""
    wins: int = 0
    is_present: bool = True
    is_host: bool = False
    wants_rematch: bool = False


class Share(NamedTuple):
    link: str
    code: str = ""
    caveat: str = ""


@dataclass(frozen=True)
class Lobby:
    phase: Phase
    settings: Settings
    players: Sequence[Player]
    you: int | None = None
    """An index into `players`, or None for someone who watches."""
    can: Sequence[Ability] = ()
    title: str = "Brawl"
    notice: str = ""
    share: Share | None = None
    watcher_count: int = 0
    countdown_ms: int = 0
    seat_count: int = MOST_SEATS


def lobby_message(lobby: Lobby) -> Message:
    share = lobby.share
    return vars(lobby) | {
        "type": "lobby",
        "settings": lobby.settings.to_json(),
        "players": [player._asdict() for player in lobby.players],
        "can": list(lobby.can),
        "share": share and share._asdict() | {"qr": room_qr_rows(share.link)},
    }


room_qr_rows = lru_cache(maxsize=1024)(qr_rows)
"""A room's link goes out with every change to its lobby."""


@cache
def welcome_message() -> Message:
    """What there is to choose from. It comes first on every connection."""
    genres = [
        {"name": genre.name, "title": genre.title, "rules": genre.rules}
        | {"sizes": list(map(str, sizes_of(genre)))}
        for genre in all_genres()
    ]
    return {
        "type": "welcome",
        "genres": genres,
        "levels": [level.value for level in LEVELS],
        "skills": {number: skill.title for number, skill in SKILLS.items()},
        "reactions": REACTIONS,
        "longest_name": LONGEST_NAME,
    }
