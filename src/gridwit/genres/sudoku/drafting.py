"""How a Sudoku is edited.

Regions and cages are drawn as walls, and so may be unfinished. A draft that has them is spelled as
its givens, `~` and its switches, `~` and a sign for each wall, and then `~` and each cell's sum.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import isqrt

from gridwit.engine.seeded_random import SeededRandom
from gridwit.genres.sudoku.board import SudokuBoard
from gridwit.genres.sudoku.grid_walk import GridWalk
from gridwit.genres.sudoku.judge import repeats
from gridwit.genres.sudoku.layout import (
    BLOCK_WIDTHS,
    CLASSIC,
    DIAGONALS,
    JIGSAW,
    KILLER,
    SIDES,
    Cage,
    Layout,
)
from gridwit.genres.sudoku.scene import block_lines, ground_of, sum_label, written
from gridwit.genres.sudoku.spelling import SIGNS, checked_layout, parts_of, rules_of
from gridwit.genres.sudoku.walls import are_in_one_piece, cage_labels, parted_by
from gridwit.model.draft import (
    ClueChoosing,
    Clues,
    Draft,
    Drafting,
    Slot,
    SolutionWalk,
    blank_sheet,
)
from gridwit.model.errors import PuzzleError, RequestError
from gridwit.model.judgement import Fault
from gridwit.model.marks import Place
from gridwit.model.puzzle import Size
from gridwit.model.rows import cells_of
from gridwit.model.scene import CELL_AREA, Face, Look, Scene, Site, border, exactly, line, rulings
from gridwit.model.wording import cell_name, counted

WALLS = ".rcb"
"""None, a region's, a cage's, and both."""
FIGURES = (".", *"123456789", "0")
"""A sum has a slot for each of its figures, at the place `(x, y, x, y, n, n)`."""
UNFINISHED = re.compile(r"([^~]*)~([a-z,]*)~([.rcb]*)~([.0-9]*)")


def walls_of(size: Size) -> list[Place]:
    steps = ((x, y, x + dx, y + dy) for x, y in cells_of(size) for dx, dy in ((1, 0), (0, 1)))
    return [wall for wall in steps if max(wall) < size.width]


def figures_of(x: int, y: int, side: int) -> list[Place]:
    return [(x, y, x, y, n, n) for n in range(len(str(side * (side + 1) // 2)))]


class SudokuDrafting(Drafting[SudokuBoard], ClueChoosing):
    switches = {JIGSAW: "Jigsaw", DIAGONALS: "Diagonals", KILLER: "Killer"}  # noqa: RUF012
    solution_input, is_square = "digits", True

    def slots(self, size: Size, switches: frozenset[str]) -> list[Slot]:
        side, cells = size.width, cells_of(size)
        if size.height != side or side not in SIDES:
            raise RequestError("A Sudoku is square, from 4x4 to 16x16.")
        givens = [Slot(at, tuple(SIGNS[: side + 1])) for at in cells]
        if not switches and side in BLOCK_WIDTHS:
            return givens
        walls = [Slot(at, tuple(WALLS)) for at in walls_of(size)]
        sums = [Slot(at, FIGURES) for x, y in cells for at in figures_of(x, y, side)]
        walls[0] = walls[0]._replace(lead=f"~{','.join(sorted(switches))}~")
        return [*givens, *walls, sums[0]._replace(lead="~"), *sums[1:]]

    def read(self, spelling: str) -> Draft:
        if not (found := UNFINISHED.fullmatch(spelling)):
            return draft_of(*parts_of(spelling))
        side, switches = isqrt(len(found[1])), frozenset(filter(None, found[2].split(",")))
        signs, size = found[1] + found[3] + found[4], Size(side, side)
        slots = self.slots(size, switches) if side in SIDES else []
        pairs = list(zip(slots, signs, strict=False))
        is_whole = len(slots) == len(signs) and switches <= self.switches.keys()
        if not (slots and is_whole and all(sign in slot.signs for slot, sign in pairs)):
            raise PuzzleError("This draft is damaged.")
        return Draft(size, switches, {slot.at: sign for slot, sign in pairs if sign != "."})

    def spell(self, draft: Draft) -> str:
        givens = "".join(draft.clues.get(at, ".") for at in cells_of(draft.size))
        return givens + rules_of(layout_in(draft))

    def missing(self, draft: Draft) -> str | None:
        try:
            layout = layout_in(draft)
        except PuzzleError as error:
            return str(error)
        return None if layout.cages or self.optional(draft) else "There are no clues yet."

    def optional(self, draft: Draft) -> list[Place]:
        return [at for at in draft.clues if len(at) == 2]

    def follows_plans(self, draft: Draft) -> bool:
        return draft.size == CLASSIC.size and not draft.switches

    def walk(self, locked: Draft, solution: str, drawn: Clues, rng: SeededRandom) -> SolutionWalk:
        return GridWalk(locked, drawn, rng)

    def sheet(self, size: Size, switches: frozenset[str]) -> Scene:
        side, slots = size.width, self.slots(size, switches)
        layout = Layout(side, (), DIAGONALS in switches)
        has_blocks = JIGSAW not in switches and side in BLOCK_WIDTHS
        digits = [Face(str(n), (written(n),), exactly(1 << n)) for n in range(1, side + 1)]
        looks: dict[Place, Look] = {(): Look("{from}", CELL_AREA, digits)}
        looks |= {step: wall_look(step, switches) for step in ((1, 0), (0, 1))}
        looks |= {(0, 0, n): figure_look(n, KILLER in switches) for n in range(3)}
        sites = [
            Site(at, looks[(at[2] - at[0], at[3] - at[1], *at[5:]) if at[2:] else ()])
            for at, _, _ in slots
        ]
        lines = [*rulings(size, "ruling", 0.018), *(block_lines(layout) if has_blocks else ())]
        return blank_sheet(size, sites, ground_of(layout), [*lines, border(size, "frame", 0.05)])

    def separating(
        self, board: SudokuBoard, kept: Sequence[int], rival: Sequence[int]
    ) -> Iterator[Clues]:
        for cell, digit, other in zip(board.places, kept, rival, strict=True):
            if digit != other:
                yield {cell: SIGNS[digit]}

    def clashes(self, board: SudokuBoard) -> list[Fault]:
        return list(repeats(board.layout, board.values_of(board.givens))) or super().clashes(board)


def wall_look(step: tuple[int, int], switches: frozenset[str]) -> Look:
    ends = (*step, 1, 1)
    region = (line("frame", 0.07, *ends),) * (JIGSAW in switches)
    cage = (line("cage-wall", 0.045, *ends),) * (KILLER in switches)
    faces = zip(("region", "cage", "region and cage"), (region, cage, region + cage), strict=True)
    shown = [
        Face(f"{name} wall", shapes, exactly(2 << n)) for n, (name, shapes) in enumerate(faces)
    ]
    return Look("{from} to {to}", line("area", 0.1, *ends), shown, reach=-1, layer="over")


def figure_look(number: int, is_shown: bool) -> Look:
    faces = [
        Face(f"sum {sign}", (sum_label(sign, 0.02 + 0.14 * number, 0.03),), exactly(1 << value))
        for value, sign in enumerate(FIGURES)
        if value and is_shown
    ]
    return Look("{from}", CELL_AREA, faces, reach=-1, layer="over")


def draft_of(givens: str, layout: Layout) -> Draft:
    if not are_in_one_piece(layout):
        raise PuzzleError("A region or a cage of this Sudoku is in pieces, so it cannot be edited.")
    side, cages = layout.side, cage_labels(layout)
    clues = dict(zip(layout.places, givens, strict=True))
    for x, y, far_x, far_y in walls_of(layout.size):
        one, other = y * side + x, far_y * side + far_x
        is_region = bool(layout.regions) and layout.regions[one] != layout.regions[other]
        clues[x, y, far_x, far_y] = WALLS[is_region + 2 * (cages[one] != cages[other])]
    for total, cells in layout.cages:
        clues |= zip(figures_of(cells[0] % side, cells[0] // side, side), str(total), strict=False)
    draft = Draft(layout.size, frozenset(layout.variants))
    return replace(draft, clues={at: sign for at, sign in clues.items() if sign != "."})


def layout_in(draft: Draft) -> Layout:
    """Raises `PuzzleError`, with what is still to be drawn."""
    side, places = draft.size.width, cells_of(draft.size)

    def parts(signs: str) -> list[int]:
        return parted_by(side, lambda a, b: draft.clues.get(places[a] + places[b], ".") in signs)

    regions = parts("rb") if JIGSAW in draft.switches else None
    for first in sorted(set(regions or ())):
        if regions and (count := regions.count(first)) != side:
            where = cell_name(*places[first])
            raise PuzzleError(
                f"The region at {where} has {counted(count, 'cell')}, and needs {side}."
            )
    firsts, cages = parts("cb"), dict[int, Cage]()
    for first, (x, y) in zip(firsts, places, strict=True) if KILLER in draft.switches else ():
        if total := "".join(draft.clues.get(at, "") for at in figures_of(x, y, side)):
            if first in cages:
                raise PuzzleError(f"The cage at {cell_name(x, y)} has two sums.")
            cages[first] = Cage(int(total), tuple(n for n, f in enumerate(firsts) if f == first))
    return checked_layout(side, regions, DIAGONALS in draft.switches, cages.values())
