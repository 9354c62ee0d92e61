"""How a Nonogram is edited: as its picture, or as a table with a line's clue in each row."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from gridwit.engine.seeded_random import SeededRandom
from gridwit.genres.nonogram.board import NonogramBoard, clues_of_picture, line_name, split_clues
from gridwit.genres.nonogram.generator import outlined
from gridwit.genres.nonogram.line import FILLED
from gridwit.genres.nonogram.retouching import Retoucher, change_count
from gridwit.genres.nonogram.scene import FILL, grid_of
from gridwit.model.draft import Clues, Draft, Drafting, Retouching, Slot, blank_sheet
from gridwit.model.errors import PuzzleError
from gridwit.model.judgement import Fault
from gridwit.model.logic import GenerationRequest
from gridwit.model.marks import Place
from gridwit.model.puzzle import Size
from gridwit.model.rows import cells_of, read_rows
from gridwit.model.scene import (
    CELL_AREA,
    Face,
    Look,
    Scene,
    Site,
    border,
    box,
    exactly,
    line,
    rulings,
    text,
)

TYPED, DIGITS = "clues", "0123456789"
COMPARED, TRIES = 40, 4
CELLS_PER_CHANGE, CELLS_PER_HARDENING, FEWEST_CHANGES = 5, 40, 3
LABEL_ROOM = 2.9
PIXEL = Look("cell {from}", CELL_AREA, [Face("filled", (FILL,), exactly(FILLED))], layer="under")
FIGURES = [
    Face(digit, (text("clue", digit, 0.66),), exactly(1 << value))
    for value, digit in enumerate(DIGITS, 1)
]


def table_size(size: Size) -> Size:
    """A clue that fits its line has no more signs than the line has cells."""
    return Size(max(size), sum(size))


class NonogramDrafting(Drafting[NonogramBoard], Retouching):
    noun = "cell"
    switches = {TYPED: "Type the clues"}  # noqa: RUF012
    invitation = "Make one from a picture"

    def read(self, spelling: str) -> Draft:
        if ":" not in spelling:
            rows, size = read_rows(spelling, ".x", "a picture's cell is 'x' or '.'")
            return Draft(size, clues=signs_in(rows))
        size, clues = split_clues(spelling)
        for y, clue in enumerate(clues):
            if clue.strip("." + DIGITS) or len(clue) > max(size):
                raise PuzzleError(f"The clue of {line_name(size, y)} does not fit its line.")
        return Draft(size, frozenset([TYPED]), signs_in(clues))

    def input_for(self, switches: frozenset[str]) -> str:
        return "digits" if switches else "cells"

    def shows_places(self, draft: Draft) -> bool:
        return not draft.switches

    def slots(self, size: Size, switches: frozenset[str]) -> list[Slot]:
        signs, cells = ((".", *DIGITS), table_size(size)) if switches else ((".", "x"), size)
        return [
            Slot((x, y), signs, "" if x or not y else ":" if y == size.height else "/")
            for x, y in cells_of(cells)
        ]

    def sheet(self, size: Size, switches: frozenset[str]) -> Scene:
        if not switches:
            sites = [Site(at, PIXEL) for at in cells_of(size)]
            return blank_sheet(size, sites, [box("paper", (0, 0, *size))], grid_of(size))
        table = table_size(size)
        names = [line_name(size, y) for y in range(table.height)]
        looks = [Look(f"the clue of {name}", CELL_AREA, FIGURES) for name in names]
        grid = [
            *rulings(table, "ruling", 0.025),
            border(table, "frame", 0.05),
            line("frame", 0.09, -LABEL_ROOM, size.height, table.width, size.height),
            *(text("number", name, 0.55, -LABEL_ROOM / 2, y + 0.5) for y, name in enumerate(names)),
        ]
        sites = [Site(at, looks[at[1]]) for at in cells_of(table)]
        sheet = blank_sheet(table, sites, [box("paper", (0, 0, *table))], grid)
        return replace(sheet, clue_room=(LABEL_ROOM, 0))

    def missing(self, draft: Draft) -> str | None:
        if not draft.clues:
            return "There are no clues yet." if draft.switches else "Nothing is drawn yet."
        try:
            NonogramBoard(self.spell(draft))
        except PuzzleError as error:
            return str(error) if draft.switches else "A picture needs at least two rows."
        return None

    def optional(self, draft: Draft) -> list[Place]:
        return []

    def clashes(self, board: NonogramBoard) -> list[Fault]:
        return [fault._replace(places=()) for fault in super().clashes(board)]

    def reshaped(
        self, draft: Draft, size: Size, switches: frozenset[str], solution: Sequence[int]
    ) -> Draft:
        """The columns' clues stay with their columns, and the two forms turn into each other."""
        if not switches:
            return Draft(size, clues=filled_in(solution, draft.size))
        if not draft.switches and not self.missing(draft):
            draft = self.read(NonogramBoard(self.spell(draft)).puzzle.text)
        rows = draft.size.height
        clues: Clues = {
            (x, y if y < rows else y - rows + size.height): sign
            for (x, y), sign in draft.clues.items()
            if sign in DIGITS and not size.height <= y < rows
        }
        return Draft(size, switches, clues)

    def separating(
        self, board: NonogramBoard, kept: Sequence[int], rival: Sequence[int]
    ) -> Iterable[Clues]:
        return ()

    def retouched(
        self,
        draft: Draft,
        solution: Sequence[int],
        order: GenerationRequest,
        is_exact: bool,
        is_late: Callable[[], bool],
    ) -> Draft | None:
        cells = cells_of(draft.size)
        drawn = bytes(solution if draft.switches else [at in draft.clues for at in cells])
        if not drawn:
            return None
        wanted = int(is_exact and order.level.rank > 0)
        retoucher = Retoucher(order, SeededRandom(drawn.hex()), wanted)
        most = FEWEST_CHANGES + len(cells) // (CELLS_PER_HARDENING if wanted else CELLS_PER_CHANGE)
        best = least_changed(retoucher, drawn, most, is_late)
        if wanted and not best:  # Solid shapes are easy, whatever is done to their edges.
            hollow = bytes(outlined(bytearray(drawn), draft.size))
            best = least_changed(retoucher, hollow, 2 * most, is_late)
        retoucher.network.release()
        if not best:
            return None
        if draft.switches:
            return self.read(clues_of_picture(best, draft.size.width))
        return Draft(draft.size, clues=filled_in(best, draft.size))


def least_changed(
    retoucher: Retoucher, drawn: bytes, most: int, is_late: Callable[[], bool]
) -> bytearray | None:
    best = None
    for _ in range(TRIES):
        if (
            most >= 0
            and not is_late()
            and (made := retoucher.retouched(drawn, most, COMPARED, is_late))
        ):
            best, most = made, change_count(made, drawn) - 1
    return best


def filled_in(picture: Sequence[int], size: Size) -> Clues:
    return {at: "x" for at, is_filled in zip(cells_of(size), picture, strict=False) if is_filled}


def signs_in(rows: Sequence[str]) -> Clues:
    return {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row) if sign != "."}
