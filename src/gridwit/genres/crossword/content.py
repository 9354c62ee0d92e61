"""What a crossword is made of, whichever file it came from."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple, TypeAlias

from gridwit.model.clues import Clue, RichText, Span, plain_text
from gridwit.model.errors import PuzzleError
from gridwit.model.marks import Place
from gridwit.model.puzzle import Size

ACROSS, DOWN = "Across", "Down"
STEPS = {ACROSS: (1, 0), DOWN: (0, 1)}
LONGEST_SIDE = 50
UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


class Cell(NamedTuple):
    answer: str = ""
    """Several signs for a rebus, and none if the file does not say."""
    number: str = ""
    is_block: bool = False
    is_circled: bool = False
    is_given: bool = False
    bars: str = ""
    """The sides that have one: T, R, B or L."""
    colour: str = ""
    """Six hex digits, for a shaded cell."""


BLOCK = Cell(is_block=True)
Cells: TypeAlias = Mapping[Place, Cell]
"""A void is left out."""


@dataclass(frozen=True)
class Crossword:
    size: Size
    cells: Cells
    clues: tuple[Clue, ...]
    title: str = ""
    author: str = ""
    copyright: str = ""
    notes: RichText = ()
    is_locked: bool = False
    """Whether the file had its answers only in scrambled form."""


def require_size(width: int, height: int) -> Size:
    size = Size(width, height)
    if not 0 < min(size) <= max(size) <= LONGEST_SIDE:
        raise PuzzleError(f"A crossword has 1 to {LONGEST_SIDE} cells on a side, not {size}.")
    return size


def tidy(text: str) -> str:
    """One line, without the signs that would upset a terminal or a database."""
    return " ".join(UNPRINTABLE.sub("", text).split())


def tidy_spans(spans: RichText) -> RichText:
    """Neighbours of one style become one span."""
    cleaned = (Span(kept, s.styles) for s in spans if (kept := UNPRINTABLE.sub("", s.text)))
    runs = groupby(cleaned, lambda span: span.styles)
    return tuple(Span(plain_text(list(run)), styles) for styles, run in runs)


def folded(text: str) -> str:
    """As letters are compared: in capitals, and Latin ones without their accents."""
    bare = re.sub("(?<=[A-Z])[\u0300-\u036f]+", "", unicodedata.normalize("NFKD", text.upper()))
    return "".join(bare.split())


def takes_letter(cells: Cells, at: Place) -> bool:
    return not cells.get(at, BLOCK).is_block


def are_joined(cells: Cells, at: Place, way: str) -> bool:
    """Whether an answer runs on from a cell to the next."""
    (dx, dy), (near, far) = STEPS[way], "RL" if way == ACROSS else "BT"
    after = at[0] + dx, at[1] + dy
    is_white = takes_letter(cells, at) and takes_letter(cells, after)
    return is_white and near not in cells[at].bars and far not in cells[after].bars


def run_from(cells: Cells, start: Place, way: str) -> tuple[Place, ...]:
    run, (dx, dy) = [start], STEPS[way]
    while are_joined(cells, run[-1], way):
        run.append((run[-1][0] + dx, run[-1][1] + dy))
    return tuple(run)


def usual_answers(cells: Cells) -> Iterator[Clue]:
    """Numbered in the usual way, in the order of their numbers, with no text yet."""
    number = 0
    for x, y in sorted(cells, key=lambda at: at[::-1]):
        ways = [
            way
            for way, (dx, dy) in STEPS.items()
            if are_joined(cells, (x, y), way) and not are_joined(cells, (x - dx, y - dy), way)
        ]
        number += bool(ways)
        yield from (Clue(way, str(number), run_from(cells, (x, y), way), ()) for way in ways)


def numbered(size: Size, cells: Cells, clues: list[Clue]) -> Crossword:
    """From the clues of `usual_answers`."""
    starts = {clue.cells[0]: clue.number for clue in clues}
    printed = {at: cell._replace(number=starts.get(at, "")) for at, cell in cells.items()}
    return Crossword(size, printed, tuple(sorted(clues, key=lambda clue: clue.way)))
