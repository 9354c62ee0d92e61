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
    for cells in (ours, theirs):
        facts.need_only(cells, facts.digits_in(cells))
    both = sorted({*ours, *theirs})
    holders, links = _need_holders(facts, both, digit), _need_holders(facts, both, link)
    if len(ours) == 1:
        start = f"if {names(ours)} is not {digit}, it is {link}"
    else:
        start = (
            f"if {names(ours)} have no {digit}, they hold {_digits_but(facts, ours, digit)}, "
            f"with the {link} in {names(sorted(set(ours).intersection(links)), 'or')}"
        )
    if len(theirs) == 1:
        end = f"{names(theirs)} is not {link}, so it is {digit}"
    else:
        end = (
            f"{names(theirs)} can have no {link}, which leaves those "
            f"{counted(len(theirs), 'cell')} just {_digits_but(facts, theirs, link)}, one each"
        )
    return facts.reason(
        f"{start}; then {end}. "
        f"So {names(holders, 'or')} is {digit}, and whichever it is, {facts.struck()}.",
        both,
    )


def _need_holders(facts: Facts, cells: list[int], digit: int) -> list[int]:
    """Rely on only some of these cells having a candidate, and return those."""
    holders = [cell for cell in cells if digit in facts.candidates(cell)]
    for cell in sorted(set(cells).difference(holders)):
        facts.need_absent(cell, digit)
    return holders


def _digits_but(facts: Facts, cells: list[int], digit: int) -> str:
    return listed(values_in(facts.digits_in(cells) & ~(1 << digit)))
