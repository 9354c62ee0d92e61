"""Words for what one or two groups show: locked candidates and subsets."""

from gridwit.engine.deduction import Deduction
from gridwit.genres.sudoku.board import GROUPS, SudokuBoard, group_name
from gridwit.genres.sudoku.telling.facts import Facts, cells_at, either, names
from gridwit.model.marks import values_in
from gridwit.model.steps import Reason
from gridwit.model.wording import listed


def tell_locked(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts = Facts(deduction)
    digit, group, other = deduction.notes
    facts.need_confined(group, digit, GROUPS[other])
    places = facts.places(group, digit)
    return facts.reason(
        f"the {digit} of {group_name(group)} must go in {names(places, 'or')}. "
        f"Wherever it goes, it is the {digit} of {group_name(other)} too, so {facts.struck()}.",
        places,
    )


def tell_naked_subset(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts = Facts(deduction)
    group, spots, digits = deduction.notes
    cells = cells_at(group, spots)
    facts.need_only(cells, digits)
    return facts.reason(
        f"{names(cells)} can hold only {either(values_in(digits))}, so between them they use up "
        f"those digits in {group_name(group)}. Hence {facts.struck()}.",
        cells,
    )


def tell_hidden_subset(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts = Facts(deduction)
    group, spots, digits = deduction.notes
    cells = cells_at(group, spots)
    for digit in values_in(digits):
        facts.need_confined(group, digit, cells)
    return facts.reason(
        f"in {group_name(group)}, the digits {listed(values_in(digits))} can go only in "
        f"{names(cells)}, which leaves no room there for any other. So {facts.struck()}.",
        cells,
    )
