"""The shape of a write-up, in the terminal or on a page: what is folded, and what is introduced."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from gridwit.model.board import Board
from gridwit.model.genre import Genre
from gridwit.model.marks import Mark
from gridwit.model.steps import Scope, Step
from gridwit.model.wording import counted, listed

SHORTEST_FOLDED_RUN = 3
TIMES_SPELT_OUT = 2
"""A routine technique is written in full this often before it is only counted."""

SUMMARIES = {
    Scope.TRIAL.value: "Suppose one thing, follow it to a contradiction, and conclude it is false.",
    Scope.SEARCH.value: "A trial that needs further trials inside it to reach its contradiction.",
}


class Passage(NamedTuple):
    """One step, or a run of routine ones."""

    first: int
    """The number of its first step, counting from 1."""
    steps: Sequence[Step]

    @property
    def is_run(self) -> bool:
        return len(self.steps) > 1

    @property
    def last(self) -> int:
        return self.first + len(self.steps) - 1

    @property
    def tally(self) -> str:
        uses = Counter(step.technique for step in self.steps).most_common()
        return listed(f"{name} ({counted(count, 'step')})" for name, count in uses)


def passages(genre: Genre[Any], steps: Sequence[Step], *, folds: bool = True) -> Iterator[Passage]:
    seen = Counter[str]()

    def is_routine(numbered: tuple[int, Step]) -> bool:
        name = numbered[1].technique
        seen[name] += 1
        technique = genre.logic.by_name.get(name)
        return folds and seen[name] > TIMES_SPELT_OUT and bool(technique and technique.is_routine)

    for routine, group in groupby(enumerate(steps, 1), is_routine):
        run = list(group)
        if routine and len(run) >= SHORTEST_FOLDED_RUN:
            yield Passage(run[0][0], [step for _, step in run])
        else:
            yield from (Passage(number, [step]) for number, step in run)


def summary_of(genre: Genre[Any], name: str) -> str:
    return SUMMARIES.get(name) or genre.logic.by_name[name].summary


def supposition(board: Board, supposed: Mark) -> str:
    """The sentence that opens a trial."""
    return f"Suppose that {board.say(supposed)}."


def conclusion(board: Board, supposed: Mark, marks: Sequence[Mark]) -> str:
    """The sentence that closes a trial."""
    outcome = marks[0] if marks else supposed.opposite()
    if outcome.holds and board.legal(board.indexes[outcome.at]).bit_count() > 2:
        return f"That is a contradiction, which leaves one possibility: {board.say(outcome)}."
    return f"That is a contradiction, so {board.say(outcome)}."
