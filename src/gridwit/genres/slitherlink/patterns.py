"""Reads `patterns.txt`, and turns and flips each pattern every way."""

from collections.abc import Container, Iterator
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

    def contradicts(self, lines: Container[tuple[int, int]]) -> bool:
        return any(((x, y) in lines) != (mask == LINE) for x, y, mask in self.conclusions)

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


def round_of(x: int, y: int) -> set[tuple[int, int]]:
    """The edges at a dot, or round a cell."""
    return {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}


def drawings(pattern: Pattern) -> list[frozenset[tuple[int, int]]]:
    """Every set of lines that suits the clues, the dots at their corners, and the known edges."""
    dots = {(x + dx, y + dy) for x, y, _ in pattern.clues for dx in (-1, 1) for dy in (-1, 1)}
    counts = [(round_of(*dot), {0, 2}) for dot in dots]
    counts += [(round_of(x, y), {mask.bit_length() - 1}) for x, y, mask in pattern.clues]
    counts += [({(x, y)}, {int(mask == LINE)}) for x, y, mask in pattern.edges]
    every = {edge for edges, _ in counts for edge in edges}
    found = [frozenset[tuple[int, int]]()]
    for edge in sorted(every | {(x, y) for x, y, _ in pattern.conclusions}):
        complete = [(edges, allowed) for edges, allowed in counts if max(edges) == edge]
        found = [
            lines
            for lines in found + [lines | {edge} for lines in found]
            if all(len(lines & edges) in allowed for edges, allowed in complete)
        ]
    return found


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
