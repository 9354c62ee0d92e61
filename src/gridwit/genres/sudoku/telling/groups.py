"""What one or two groups show: locked candidates and subsets."""

from gridwit.engine.deduction import Deduction
from gridwit.genres.sudoku.board import SudokuBoard
from gridwit.genres.sudoku.telling.facts import Facts, either
from gridwit.model.marks import values_in
from gridwit.model.overlay import Tone
from gridwit.model.steps import Reason
from gridwit.model.wording import listed


def tell_locked(board: SudokuBoard, deduction: Deduction) -> Reason:
    digit, group, other = deduction.notes
    facts = Facts(board, deduction, digit)
    facts.need_confined(group, digit, facts.groups[other])
    places, name = facts.places(group, digit), facts.group_name(other)
    facts.canvas.region(Tone.FIRST, facts.groups[group])
    facts.canvas.rim(Tone.SECOND, facts.groups[other])
    facts.canvas.mark(places, digit)
    return facts.striking(
        f"wherever the {digit} of {facts.group_name(group)} goes, it is in {name}, so",
        f"the rest of {name} has no {digit}",
        places,
    )


def tell_naked_subset(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts, (group, spots, digits) = Facts(board, deduction), deduction.notes
    cells = facts.cells_at(group, spots)
    facts.need_only(cells, digits)
    facts.canvas.rim(Tone.PLAIN, facts.groups[group], 0.02)
    facts.canvas.region(Tone.FIRST, cells)
    for digit in values_in(digits):
        facts.canvas.mark(facts.having(cells, digit), digit)
    return facts.striking(
        f"{facts.names(cells)} can hold only {either(values_in(digits))}, so they use those up in "
        f"{facts.group_name(group)}, and",
        "no other cell there has one",
        cells,
    )


def tell_hidden_subset(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts, (group, spots, digits) = Facts(board, deduction), deduction.notes
    cells = facts.cells_at(group, spots)
    facts.canvas.region(Tone.FIRST, facts.groups[group])
    for cell in facts.groups[group]:
        facts.show(cell)
    for digit in values_in(digits):
        facts.need_confined(group, digit, cells)
        facts.canvas.mark(facts.having(cells, digit), digit)
    return facts.striking(
        f"in {facts.group_name(group)}, the digits {listed(values_in(digits))} can go only in "
        f"{facts.names(cells)}, so",
        "those cells hold nothing else",
        cells,
    )
