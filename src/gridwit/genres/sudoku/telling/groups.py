"""What a few groups show: locked candidates, subsets, crossovers and leftovers."""

from itertools import product

from gridwit.engine.deduction import Deduction
from gridwit.genres.sudoku.board import SudokuBoard
from gridwit.genres.sudoku.telling.facts import Facts, either, none_that_sees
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


def tell_crossover(board: SudokuBoard, deduction: Deduction) -> Reason:
    (digit,), group = deduction.notes, deduction.site
    facts = Facts(board, deduction, digit)
    places = facts.need_places(group, digit)
    facts.canvas.region(Tone.FIRST, facts.groups[group])
    facts.canvas.mark(places, digit)
    facts.canvas.sight_lines([([cell], digit) for cell in places], facts.losses)
    return facts.striking(
        f"the {digit} of {facts.group_name(group)} is in {facts.names(places, 'or')}, so",
        none_that_sees(places, digit),
        places,
    )


def tell_leftovers(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts, (half,) = Facts(board, deduction), deduction.notes
    lines, regions, *sets = deduction.rule.leftovers[deduction.site]
    canvas, source = facts.canvas, sets[1 - half]
    canvas.rim(Tone.PLAIN, [cell for line in lines for cell in facts.groups[line]], 0.02)
    canvas.wash([cell for region in regions for cell in facts.groups[region]])
    both = "hold each digit equally often" if lines[1:] else "each hold every digit"
    facts.frame(f"{facts.named(lines)} and the shaded region{'s' * bool(lines[1:])} {both}.")
    canvas.region(Tone.FIRST, source)
    canvas.region(Tone.SECOND, sets[half])
    for cell in (*source, *sets[half]):
        facts.show(cell)
    facts.frame(
        f"outside their overlap, {facts.names(source)} must match {facts.names(sets[half])}."
    )
    lost = sorted({digit for _, digit in facts.losses})
    for cell, digit in product(source, lost):
        facts.need_absent(cell, digit)
    argument = f"there can be no {either(lost)} in {facts.names(source, 'or')}, so"
    return facts.striking(argument, "nor in the others", [*source, *sets[half]])
