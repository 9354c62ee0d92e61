"""Reads `patterns.txt`, and turns and flips each pattern every way."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from gridwit.genres.slitherlink.lattice import BLANK, LINE

Spot = tuple[int, int, int]
"""x and y in half cells, and the mask that is or will be there."""

SIGNS = {"-": LINE, "|": LINE, "x": BLANK} | {str(clue): 1 << clue for clue in range(4)}
SYMMETRIES = [(swap, sx, sy) for swap in (False, True) for sx in (1, -1) for sy in (1, -1)]


class Pattern(NamedTuple):
    name: str
    sentence: str
    needs_long_loop: bool
    clues: tuple[Spot, ...]
    edges: tuple[Spot, ...]
    conclusions: tuple[Spot, ...]

    def views(self) -> Iterator["Pattern"]:
        """Every distinct rotation and flip, with each of its clues in turn at (0, 0)."""
        seen = set()
        for x, y, _ in self.clues:
            for symmetry in SYMMETRIES:
                clues, edges, conclusions = (
                    tuple(moved(spot, x, y, symmetry) for spot in spots)
                    for spots in (self.clues, self.edges, self.conclusions)
                )
                if (key := frozenset(clues + edges)) not in seen:
                    seen.add(key)
                    yield self._replace(clues=clues, edges=edges, conclusions=conclusions)


def moved(spot: Spot, origin_x: int, origin_y: int, symmetry: tuple[bool, int, int]) -> Spot:
    swap, sign_x, sign_y = symmetry
    x, y = (spot[0] - origin_x) * sign_x, (spot[1] - origin_y) * sign_y
    return (y, x, spot[2]) if swap else (x, y, spot[2])


def spots_in(rows: list[str], left: int, width: int) -> list[Spot]:
    return [
        (x // 2, y, SIGNS[sign])
        for y, row in enumerate(rows)
        for x, sign in enumerate(row[left : left + width])
        if x % 2 == 0 and sign in SIGNS
    ]


def read_pattern(heading: str, sentence: str, rows: list[str]) -> Pattern:
    name, _, condition = heading.partition(", ")
    dots = [column for column, sign in enumerate(rows[0]) if sign == "+"]
    width = dots[len(dots) // 2 - 1] - dots[0] + 1
    before, after = spots_in(rows, dots[0], width), spots_in(rows, dots[len(dots) // 2], width)
    clues = tuple(spot for spot in before if spot[0] % 2 and spot[1] % 2)
    edges = tuple(spot for spot in before if spot not in clues)
    conclusions = tuple(spot for spot in after if spot not in clues)
    return Pattern(name, sentence, condition == "long loop", clues, edges, conclusions)


@cache
def library() -> list[Pattern]:
    text = Path(__file__).with_name("patterns.txt").read_text(encoding="utf-8")
    lines = [line for line in text.splitlines() if not line.startswith("#")]
    worded = [number for number, line in enumerate(lines) if line[:1].strip()]
    starts = worded[::2]
    return [
        read_pattern(lines[start], lines[start + 1], lines[start + 2 : end])
        for start, end in zip(starts, [*starts[1:], len(lines)], strict=True)
    ]


@cache
def views_of(name: str) -> list[Pattern]:
    return [view for pattern in library() if pattern.name == name for view in pattern.views()]
