"""The addresses of a puzzle, and the generator's options as an address spells them."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from gridwit.genres import genre_named
from gridwit.model.genre import Genre
from gridwit.model.steps import Level
from gridwit.play.records import GradedPuzzle, SavedGame

FIRST_LEVEL = Level.EASY


def puzzle_link(genre: str, puzzle: str, **options: str) -> str:
    return f"/play/{genre}?{urlencode({'puzzle': puzzle, **options}, safe='/:')}"


def play_link(graded: GradedPuzzle) -> str:
    return puzzle_link(graded.genre, graded.puzzle, **spelled_options(graded))


def share_link(saved: SavedGame) -> str:
    """A puzzle whose text holds its solution is named by a game of it. A brought one has none."""
    if not saved.graded.is_private:
        return play_link(saved.graded)
    return "" if saved.graded.is_brought else f"/games/{saved.id}"


def editor_link(graded: GradedPuzzle) -> str:
    return f"/edit/{graded.genre}?{urlencode({'puzzle': graded.puzzle}, safe='/:')}"


def similar_link(graded: GradedPuzzle, is_pure: bool) -> str:
    if not genre_named(graded.genre).generator or graded.is_brought:
        return "/bring"
    query = {"level": graded.level or FIRST_LEVEL, "size": graded.size} | spelled_options(graded)
    return f"/new/{graded.genre}?{urlencode(query | ({'pure': 'on'} if is_pure else {}))}"


def chosen_options(query: Mapping[str, str], genre: Genre[Any]) -> dict[str, bool]:
    """A form sends `off` for every option and then `on` for those ticked; the last one counts."""
    return {
        option.name: query[option.name] == "on" if option.name in query else option.default
        for option in genre.options
    }


def spelled_options(graded: GradedPuzzle) -> dict[str, str]:
    """Those that differ from the genre's defaults."""
    return {
        option.name: "off" if option.default else "on"
        for option in genre_named(graded.genre).options
        if graded.options.get(option.name, option.default) != option.default
    }
