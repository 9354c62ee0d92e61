"""Words for wings, and for the almost locked sets of which they are the small cases."""

from gridwit.engine.deduction import Deduction
from gridwit.genres.sudoku.board import GROUPS, PEERS, SudokuBoard, group_name, name_of
from gridwit.genres.sudoku.telling.facts import Facts, a_digit, cells_at, either, names
from gridwit.model.marks import values_in
from gridwit.model.steps import Reason
from gridwit.model.wording import counted, listed


def tell_pivot_wing(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts = Facts(deduction)
    digit, pivot, *pincers = deduction.notes
    options = facts.need_candidates(pivot)
    left, right = (
        f"{a_digit(option)} there makes {name_of(pincer)} {a_digit(digit)}"
        for pincer in pincers
        for option in facts.need_candidates(pincer)
        if option != digit
    )
    holders = [pivot, *pincers] if digit in options else pincers
    return facts.reason(
        f"{name_of(pivot)} is {either(options)}: {left}, and {right}. "
        f"So {names(holders, 'or')} is {digit}, and whichever it is, {facts.struck()}.",
        [pivot, *pincers],
    )


def tell_w_wing(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts = Facts(deduction)
    link, group, left, right = deduction.notes
    pair = facts.need_candidates(left)
    facts.need_candidates(right)
    facts.need_confined(group, link, set(GROUPS[group]) & (PEERS[left] | PEERS[right]))
    return facts.reason(
        f"{names([left, right])} are each {either(pair)}, and if both were {link}, "
        f"{group_name(group)} would have no place for {a_digit(link)}. "
        f"So one of them is {sum(pair) - link}, and whichever it is, {facts.struck()}.",
        [left, right, *facts.places(group, link)],
    )


def tell_almost_locked(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts = Facts(deduction)
    link, digit, group, spots, other, other_spots = deduction.notes
    ours, theirs = cells_at(group, spots), cells_at(other, other_spots)
    cells = sorted({*ours, *theirs})
    links, holders = (
        [cell for cell in cells if each in facts.candidates(cell)] for each in (link, digit)
    )
    for cell in cells:
        # Gaining either digit would give the set a place for it that the argument overlooks.
        for each in {link, digit}.difference(facts.candidates(cell)):
            facts.need_absent(cell, each)
    return facts.reason(
        f"{_set_of(facts, ours)}, and {_set_of(facts, theirs)}. At most one of "
        f"{names(links)} can be {link}, so one side goes without it and needs its {digit}: "
        f"{names(holders, 'or')} is {digit}, and whichever it is, {facts.struck()}.",
        cells,
    )


def _set_of(facts: Facts, cells: list[int]) -> str:
    digits = facts.digits_in(cells)
    facts.need_only(cells, digits)
    if len(cells) == 1:
        return f"{names(cells)} is {either(values_in(digits))}"
    return f"{names(cells)} take {counted(len(cells), 'digit')} out of {listed(values_in(digits))}"
