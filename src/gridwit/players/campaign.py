"""The campaign: for each genre, a row of puzzles that bring in one technique at a time."""

from collections.abc import Container
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from gridwit.genres import MODULES


class Stage(NamedTuple):
    number: int
    """From 1."""
    puzzle: str
    technique: str
    """The puzzle needs it, and nothing harder."""
    name: str = ""
    """Of the picture that its solution makes."""


@cache
def stages_of(genre: str) -> list[Stage]:
    """`tools/campaign.py` writes a genre's file, with lines of `PUZZLE TECHNIQUE[: NAME]`."""
    file = files(MODULES[genre].rpartition(".")[0]).joinpath("campaign.txt")
    lines = file.read_text("utf-8").splitlines() if file.is_file() else []
    fields = (line.replace(" ", ": ", 1).split(": ") for line in lines)
    return [Stage(number, *each) for number, each in enumerate(fields, 1)]


def stage_with(genre: str, puzzle: str) -> Stage | None:
    return next((stage for stage in stages_of(genre) if stage.puzzle == puzzle), None)


def next_stage(genre: str, solved: Container[str], after: int = 0) -> Stage | None:
    """The first unsolved one after this number, or else any that was skipped."""
    stages = stages_of(genre)
    return next(
        (each for each in stages[after:] + stages[:after] if each.puzzle not in solved), None
    )
