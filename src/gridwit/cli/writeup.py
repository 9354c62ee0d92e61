"""Lays steps out for a person to read in the terminal."""

import shutil
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from gridwit.cli.answering import drawn
from gridwit.genres import genre_named
from gridwit.model.board import Board
from gridwit.model.steps import Step
from gridwit.model.wording import capitalised, counted, listed

WIDEST_TEXT = 100
SHORTEST_GROUPED_RUN = 4
TIMES_SPELT_OUT = 2
"""A routine technique is written in full this often before it is only counted."""
MARKS_BETWEEN_BOARDS = 12


def paragraph(text: str, prefix: str = "") -> str:
    width = max(40, min(WIDEST_TEXT, shutil.get_terminal_size((WIDEST_TEXT, 24)).columns))
    return textwrap.fill(text, width, initial_indent=prefix, subsequent_indent=" " * len(prefix))


def written(step: Step, prefix: str = "") -> Iterator[str]:
    """A step, after the helper facts that it rests on, or before the steps of its trial."""
    indent = " " * len(prefix)
    for fact in () if step.supposes else step.steps:
        yield from written(fact, prefix)
        prefix = indent
    yield paragraph(f"{capitalised(step.technique)}. {step.text}", prefix)
    for inner in step.steps if step.supposes else ():
        yield from written(inner, f"{indent}  - ")


def write_up(board: Board, steps: Sequence[Step], in_full: bool) -> Iterator[str]:
    """Numbered steps, with runs of routine ones summed up, and the board wherever it has moved on."""
    genre, position, unseen_marks = genre_named(board.puzzle.genre), board.opening(), 0
    margin, seen = len(str(len(steps))), Counter[str]()

    def is_routine(numbered: tuple[int, Step]) -> bool:
        name = numbered[1].technique
        seen[name] += 1
        technique = genre.by_name.get(name)
        return (
            not in_full
            and seen[name] > TIMES_SPELT_OUT
            and bool(technique and technique.is_routine)
        )

    for routine, group in groupby(enumerate(steps, 1), is_routine):
        run = list(group)
        is_summed = routine and len(run) >= SHORTEST_GROUPED_RUN
        if is_summed:
            yield paragraph(summary(board, run), " " * (margin + 2))
        for number, step in run:
            if not routine and unseen_marks >= max(MARKS_BETWEEN_BOARDS, len(position) // 16):
                yield f"\n{drawn(board, position)}\n"
                unseen_marks = 0
            if not is_summed:
                yield from written(step, f"{number:>{margin}}. ")
            for mark in step.marks:
                position[board.indexes[mark.at]] &= mark.keep
                unseen_marks += mark.holds
    yield f"\n{drawn(board, position)}"


def summary(board: Board, run: Sequence[tuple[int, Step]]) -> str:
    uses = Counter(step.technique for _, step in run)
    settled = sum(
        mark.holds and board.indexes[mark.at] < board.goal_count
        for _, step in run
        for mark in step.marks
    )
    tally = listed(f"{name} ({count})" for name, count in uses.most_common())
    return f"Steps {run[0][0]} to {run[-1][0]} are routine, and settle {counted(settled, 'place')}: {tally}."
