"""What a player can state besides edges: the lines in a cell's corner, and the cell's side."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from gridwit.genres.slitherlink.lattice import CORNERS
from gridwit.genres.slitherlink.wiring import INSIDE, OUTSIDE, SlitherlinkScopes
from gridwit.model.caching import cached_property
from gridwit.model.errors import PuzzleError
from gridwit.model.scene import note_key
from gridwit.model.statements import Statement, Statements
from gridwit.model.wording import cell_name

SIDE = "side"
CORNER_NAMES = tuple(corner.replace(" ", "-") for corner in CORNERS)

EXACTLY_ONE, AT_LEAST_ONE, AT_MOST_ONE, NONE_OR_TWO = 0b010, 0b110, 0b011, 0b101
NO_LINE, TWO_LINES = 0b001, 0b100
COUNT_WORDS = {
    EXACTLY_ONE: "exactly one line",
    AT_LEAST_ONE: "at least one line",
    AT_MOST_ONE: "at most one line",
    NONE_OR_TWO: "two lines or none",
    NO_LINE: "no line",
    TWO_LINES: "two lines",
}
"""What can be said of a corner, by the mask of the numbers of lines that it may have."""
SIDE_WORDS = {INSIDE: "inside", OUTSIDE: "outside"}


def counts_in(pair_mask: int) -> int:
    """The numbers of lines that a pair of edges may have."""
    return pair_mask & 0b011 | pair_mask >> 1 & 0b110


def pair_mask_of(counts: int) -> int:
    return counts & 0b011 | (counts & 0b110) << 1


class SlitherlinkStatements(Statements):
    def __init__(self, wiring: SlitherlinkScopes) -> None:
        self.wiring, self.lattice = wiring, wiring.lattice

    @cached_property
    def variables(self) -> Mapping[str, int]:
        wiring = self.wiring
        return {
            note_key(name, self.lattice.cell_place(cell)): variable
            for cell in range(self.lattice.cell_count)
            for name, variable in zip(
                (SIDE, *CORNER_NAMES),
                (wiring.first_shade + cell, *wiring.pairs_of_cell(cell)),
                strict=False,
            )
        }

    def mask_of(self, statement: Statement) -> int:
        if statement.values not in (SIDE_WORDS if statement.about == SIDE else COUNT_WORDS):
            raise PuzzleError(f"Those values say nothing of a cell's {statement.about}.")
        return statement.values if statement.about == SIDE else pair_mask_of(statement.values)

    def statement_of(self, variable: int, mask: int) -> Statement | None:
        is_side = variable >= self.wiring.first_shade
        values, words = (mask, SIDE_WORDS) if is_side else (counts_in(mask), COUNT_WORDS)
        key = self.keys.get(variable)
        return Statement.from_key(key, values) if key and values in words else None

    def value_at(self, variable: int, values: Sequence[int]) -> int:
        if variable < self.wiring.first_shade:
            first, second = self.wiring.edges_of_pair(variable)
            return values[first] + 2 * values[second]
        x, y = self.lattice.cell_place(variable - self.wiring.first_shade)
        return sum(values[self.lattice.upright_edge(left, y)] for left in range(x + 1)) % 2

    def say(self, statement: Statement) -> str:
        about, at, values = statement
        if about == SIDE:
            return f"{cell_name(*at)} is {SIDE_WORDS[values]} the loop"
        corner = CORNERS[CORNER_NAMES.index(about)]
        return f"the {corner} corner of {cell_name(*at)} has {COUNT_WORDS[values]}"


statements_of = lru_cache(maxsize=16)(SlitherlinkStatements)
