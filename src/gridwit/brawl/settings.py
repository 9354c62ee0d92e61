"""What a room plays: the genre, level, size and optional rules."""

from collections.abc import Mapping
from typing import Any, NamedTuple, cast

from gridwit.brawl.rules import OPTIONS, Rules, default_rules
from gridwit.brawl.screen.messages import SettingsJson, SettingsRequest
from gridwit.genres import genre_named
from gridwit.model.errors import RequestError, quoted
from gridwit.model.genre import Genre
from gridwit.model.puzzle import Size
from gridwit.model.steps import Level

MOST_CELLS = 225
"""A larger board would not fit a phone, and its match would take too long."""


def sizes_of(genre: Genre[Any]) -> list[Size]:
    fitting = {size for size in genre.sizes if size.width * size.height <= MOST_CELLS}
    scoring = genre.require_scoring()
    return sorted(fitting | {scoring.size, *scoring.other_sizes})


class RoomSettings(NamedTuple):
    genre: str
    level: Level
    size: Size
    rising_penalties: bool = True
    mayhem: bool = False
    big_finish: bool = False
    variant: str = ""
    """The name of one of the generator's options, which changes the puzzle's rules."""

    @classmethod
    def parse(
        cls, name: str, level: str, size: str | None = None, variant: str = ""
    ) -> "RoomSettings":
        genre = genre_named(name)
        chosen = Size.parse(size) if size else genre.require_scoring().size
        if chosen not in sizes_of(genre):
            offered = ", ".join(map(str, sizes_of(genre)))
            raise RequestError(f"A match of {genre.title} is played at {offered}.")
        genre.require_level(parsed := Level.parse(level))
        if chosen in genre.require_scoring().other_sizes:
            parsed = min(parsed, Level.EASY)
        if variant and not genre.variants_in({variant: True}):
            raise RequestError(f"{genre.title} has no variant {quoted(variant)}.")
        return cls(genre.name, parsed, chosen, variant=variant)

    @classmethod
    def from_json(cls, row: SettingsJson) -> "RoomSettings":
        """Not `parse`: a size that is no longer offered must still load."""
        parsed = {"level": Level(row["level"]), "size": Size.parse(row["size"])}
        fields: dict[str, Any] = {**row, **parsed}
        return cls(**fields)

    def at_an_offered_size(self) -> "RoomSettings":
        genre = genre_named(self.genre)
        return (
            self
            if self.size in sizes_of(genre)
            else self._replace(size=genre.require_scoring().size)
        )

    def with_options_of(self, other: "RoomSettings | Rules | SettingsRequest") -> "RoomSettings":
        options = {name: getattr(other, name) for name in OPTIONS}
        options["mayhem"] &= genre_named(self.genre).require_scoring().has_mayhem
        return self._replace(**options)

    @property
    def options(self) -> Mapping[str, bool]:
        """For the generator."""
        usual = genre_named(self.genre).require_scoring().options
        return {**usual, self.variant: True} if self.variant else usual

    @property
    def rules(self) -> Rules:
        scoring = genre_named(self.genre).require_scoring()
        usual = default_rules(scoring, self.level)
        if self.size in scoring.other_sizes:  # With fewer values, a guess is more often right.
            usual = usual._replace(penalty_ms_per_point=2 * usual.penalty_ms_per_point)
        return usual._replace(**{name: getattr(self, name) for name in OPTIONS})

    def to_json(self) -> SettingsJson:
        as_text = {"level": self.level.value, "size": str(self.size)}
        return cast(SettingsJson, self._asdict() | as_text)
