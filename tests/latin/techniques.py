"""Two ways of reasoning. Each is a rule that deduces, and a teller that words the deduction."""

from collections.abc import Container
from itertools import combinations, permutations

from gridwit.engine.choosing import among
from gridwit.engine.deduction import Deduction
from gridwit.engine.network import NOBODY, Network, Rule
from gridwit.engine.table import Shapes, Table
from gridwit.engine.trials import GIVEN
from gridwit.model.marks import is_single
from gridwit.model.steps import Level, Reason, Scope, Technique
from gridwit.model.telling import reason_with_clash, table_reason
from gridwit.model.wording import cell_name
from latin.board import ANY_DIGIT, CELLS, DIGITS, LINES, LatinBoard

PAIRS = [(name, pair) for name, line in LINES.items() for pair in combinations(line, 2)]
DIFFERENT = Shapes(2, [list(permutations(DIGITS, 2))])


class LastDigit(Rule):
    def revise(self, site: int) -> int:
        line = {cell: self.network.at(cell) for cell in self.scope(site)}
        empty = [cell for cell, mask in line.items() if not is_single(mask)]
        written = {mask for mask in line.values() if is_single(mask)}
        if len(written) == 3 and empty:
            self.network.narrow(empty[0], ~sum(written))
        return 0  # The compiled engine wants a status from a rule that is not compiled.


def tell_last(board: LatinBoard, deduction: Deduction) -> Reason:
    name, line = list(LINES.items())[deduction.site]
    ((empty, _, _),) = deduction.changes
    premises = [(cell, ~deduction.network.at(cell)) for cell in line if cell != empty]
    text = f"The one digit that {name} lacks goes in {cell_name(*CELLS[empty])}."
    return reason_with_clash(board, deduction, text, [CELLS[cell] for cell in line], premises)


def tell_taken(board: LatinBoard, deduction: Deduction) -> Reason:
    name, pair = PAIRS[deduction.site]
    holder = next(cell for cell in pair if is_single(deduction.network.at(cell)))
    digit = deduction.network.at(holder).bit_length() - 1
    text = f"The {digit} at {cell_name(*CELLS[holder])} cannot be in {name} again."
    return table_reason(deduction, text, [CELLS[cell] for cell in pair])


TECHNIQUES = [
    Technique(
        "last digit", Scope.LOCAL, Level.GENTLE, 1.0,
        "The last empty cell of a row or column takes the digit that is left.",
        tell_last, is_basic=True,
    ),
    Technique(
        "taken digit", Scope.LOCAL, Level.EASY, 2.0,
        "A digit is in no other cell of its row or column.",
        tell_taken, is_quiet=True,
    ),
]  # fmt: skip


def network_of(board: LatinBoard, names: Container[str] | None) -> Network:
    # A table's scope ends with the clue that selects it, and this one has none.
    pairs = [variable for _, pair in PAIRS for variable in (*pair, NOBODY)]
    rules = [
        LastDigit("last digit", 4, [cell for line in LINES.values() for cell in line]),
        Table("taken digit", DIFFERENT, pairs, is_law=True),
    ]
    domains = [ANY_DIGIT] * len(CELLS)
    network = Network(domains, domains, among(rules, names))
    network.assume_each(0, board.opening(), GIVEN)
    return network
