"""A room's settings, and the messages that describe its lobby."""

from functools import cache, lru_cache
from typing import Any, NamedTuple, cast

from gridwit.brawl.bot import SKILLS
from gridwit.brawl.rules import MOST_SEATS, Rules, default_rules
from gridwit.brawl.screen import messages
from gridwit.brawl.screen.messages import LobbyMessage, Phase, SettingsJson
from gridwit.brawl.screen.requests import LONGEST_NAME
from gridwit.genres import all_genres, genre_named
from gridwit.model.errors import RequestError
from gridwit.model.genre import Genre
from gridwit.model.puzzle import Size
from gridwit.model.qr import qr_rows
from gridwit.model.steps import LEVELS, Level

MOST_CELLS = 225
"""A larger board would not fit a phone, and its match would take too long."""


def sizes_of(genre: Genre[Any]) -> list[Size]:
    fitting = {size for size in genre.sizes if size.width * size.height <= MOST_CELLS}
    return sorted(fitting | {genre.require_scoring().size})


class Settings(NamedTuple):
    genre: str
    level: Level
    size: Size
    rising_penalties: bool = True
    mayhem: bool = False

    @classmethod
    def parse(cls, name: str, level: str, size: str | None = None) -> "Settings":
        genre = genre_named(name)
        chosen = Size.parse(size) if size else genre.require_scoring().size
        if chosen not in sizes_of(genre):
            offered = ", ".join(map(str, sizes_of(genre)))
            raise RequestError(f"A match of {genre.title} is played at {offered}.")
        genre.require_level(parsed := Level.parse(level))
        return cls(genre.name, parsed, chosen)

    @classmethod
    def from_json(cls, row: SettingsJson) -> "Settings":
        """Not `parse`: a size that is no longer offered must still load."""
        options = row.get("rising_penalties", True), row.get("mayhem", False)
        return cls(row["genre"], Level(row["level"]), Size.parse(row["size"]), *options)

    @property
    def rules(self) -> Rules:
        usual = default_rules(genre_named(self.genre).require_scoring(), self.level)
        return usual._replace(rising_penalties=self.rising_penalties, mayhem=self.mayhem)

    def to_json(self) -> SettingsJson:
        as_text = {"level": self.level.value, "size": str(self.size)}
        return cast(SettingsJson, self._asdict() | as_text)


def empty_lobby(phase: Phase, settings: Settings) -> LobbyMessage:
    return {
        "type": "lobby",
        "phase": phase,
        "settings": settings.to_json(),
        "players": [],
        "you": None,
        "can": [],
        "title": "Brawl",
        "notice": "",
        "share": None,
        "watcher_count": 0,
        "countdown_ms": 0,
        "seat_count": MOST_SEATS,
    }


@lru_cache(maxsize=1024)
def share_link(link: str, code: str, caveat: str) -> messages.ShareLink:
    """Cached, as it goes out with every change to the lobby."""
    return {"link": link, "code": code, "caveat": caveat, "qr": qr_rows(link)}


def genre_choice(genre: Genre[Any]) -> messages.GenreChoice:
    sizes = list(map(str, sizes_of(genre)))
    return {"name": genre.name, "title": genre.title, "rules": genre.rules, "sizes": sizes}


@cache
def welcome_message() -> messages.WelcomeMessage:
    """What there is to choose from. It comes first on every connection."""
    return {
        "type": "welcome",
        "genres": [genre_choice(genre) for genre in all_genres() if genre.scoring],
        "levels": [level.value for level in LEVELS],
        "skills": {number: skill.title for number, skill in SKILLS.items()},
        "reactions": messages.REACTIONS,
        "longest_name": LONGEST_NAME,
    }
