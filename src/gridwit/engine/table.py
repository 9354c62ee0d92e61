# cython: infer_types=True
"""Constraints given as tables of the allowed combinations."""

from collections.abc import Sequence
from typing import Final, final

from gridwit.engine.formula import Formula
from gridwit.engine.memory import Memory
from gridwit.engine.native import Ints, highest_bit, lowest_bit
from gridwit.engine.network import NOBODY, Rule

MOST_ROWS: Final = 31
# A domain has up to 16 values. A column has the rows of each byte of a domain, low and then high.
# The padding keeps the columns from competing for one set of the cache.
STRIDE: Final = 2 * 256 + 16


@final
class Shapes(Memory):
    """Tables of one width, shared by every board. A set of rows is a bit mask."""

    rows: Sequence[Sequence[Sequence[int]]]
    width: int
    lookup: Ints

    def __init__(self, width: int, rows: Sequence[Sequence[Sequence[int]]]) -> None:
        super().__init__()
        self.rows, self.width = rows, width
        self.lookup = self.filled(len(rows) * width * STRIDE, 0)
        for shape, table in enumerate(rows):
            if len(table) > MOST_ROWS:
                raise ValueError("a table has too many rows")
            for row, values in enumerate(table):
                for column, value in enumerate(values):
                    self._enter(shape * width + column, value, row)

    def _enter(self, column: int, value: int, row: int) -> None:
        for byte in range(256):
            if byte >> (value & 7) & 1:
                self.lookup[column * STRIDE + (value >> 3) * 256 + byte] |= 1 << row


class Table(Rule):
    """Keeps, at each site, only the values that appear in a row which is still possible.

    A scope is the table's columns, then a selector: the clue variable whose value picks the shape,
    or `NOBODY` for shape 0. A site is idle while its selector is open, which is how a generator
    takes a clue away.
    """

    shapes: Shapes
    lookup: Ints
    width: int
    writable: int  # The mask of the columns that it narrows.
    is_law: bool  # Whether this is a rule of the game, which the SAT solver must be told.

    def __init__(
        self, name: str, shapes: Shapes, scopes: Sequence[int], is_law: bool, writable: int = -1
    ) -> None:
        super().__init__(name, shapes.width + 1, scopes)
        self.shapes, self.lookup, self.width = shapes, shapes.lookup, shapes.width
        self.writable, self.is_law = writable, is_law

    def revise(self, site: int) -> None:
        shape = self._shape_at(site)
        if shape == NOBODY:
            return
        live = self._live_rows(site, shape)
        if live == 0:
            self.network.fail()
        else:
            self._keep_rows(site, shape, live)

    def keep_rows(self, site: int, shape: int, rows: int) -> None:
        self._keep_rows(site, shape, rows)

    def _keep_rows(self, site: int, shape: int, rows: int) -> None:
        for column in range(self.width):
            variable = self.scopes[site * self.arity + column]
            values = self.domain[variable]
            if values & (values - 1) and self.writable >> column & 1:
                supported = self._values_in(shape, column, values, rows)
                if supported != values:
                    self.network.narrow(variable, supported)

    def would_narrow(self, site: int, shape: int, rows: int) -> bool:
        for column in range(self.width):
            values = self.domain[self.scopes[site * self.arity + column]]
            if self._values_in(shape, column, values, rows) != values:
                return True
        return False

    def shape_at(self, site: int) -> int:
        return self._shape_at(site)

    def live_rows(self, site: int, shape: int) -> int:
        return self._live_rows(site, shape)

    def value_in(self, shape: int, row: int, column: int) -> int:
        value = 0
        while not self._rows_with(shape, column, 1 << value) >> row & 1:
            value += 1
        return value

    def _shape_at(self, site: int) -> int:
        selector = self.scopes[site * self.arity + self.width]
        if selector == NOBODY:
            return 0
        clue = self.domain[selector]
        return NOBODY if clue & (clue - 1) else highest_bit(clue)

    def _rows_with(self, shape: int, column: int, values: int) -> int:
        index = (shape * self.width + column) * STRIDE
        return self.lookup[index + (values & 255)] | self.lookup[index + 256 + (values >> 8)]

    def _live_rows(self, site: int, shape: int) -> int:
        live = -1
        for column in range(self.width):
            values = self.domain[self.scopes[site * self.arity + column]]
            live &= self._rows_with(shape, column, values)
        return live

    def _values_in(self, shape: int, column: int, values: int, rows: int) -> int:
        supported = 0
        while values:
            value = values & -values
            values ^= value
            supported |= value if self._rows_with(shape, column, value) & rows else 0
        return supported

    def premises(self, site: int, changes: list[tuple[int, int, int]]) -> list[tuple[int, int]]:
        """The fewest earlier exclusions, as (variable, values), from which these changes follow.

        Call it with the network as it was before them. No changes means a contradiction.
        Later columns are let go first, so helper facts belong at the end of a scope.
        """
        shape = self._shape_at(site)
        scope = self.scope(site)[: self.width]
        refuted: int = 0 if changes else -1
        for variable, _, after in changes:
            refuted |= self._rows_with(shape, scope.index(variable), 0xFFFF ^ after)
        allowed = [self.domain[variable] for variable in scope]
        premises = []
        for column in range(self.width - 1, -1, -1):
            others = refuted
            for other in range(self.width):
                if other != column:
                    others &= self._rows_with(shape, other, allowed[other])
            excluded: int = self.network.full[scope[column]] & ~allowed[column]
            needed = self._values_in(shape, column, excluded, others)
            allowed[column] |= excluded ^ needed
            if needed:
                premises.append((scope[column], needed))
        premises.reverse()
        return premises

    def clauses(self, formula: Formula) -> None:
        for site in range(self.site_count if self.is_law else 0):
            shape = self._shape_at(site)
            if shape != NOBODY:
                live = self._live_rows(site, shape)
                rows = []
                while live:
                    rows.append(self.shapes.rows[shape][lowest_bit(live)])
                    live &= live - 1
                formula.add_table(self.scope(site)[: self.width], tuple(rows))
