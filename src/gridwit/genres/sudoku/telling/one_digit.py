"""Words for the patterns that follow one digit across the grid."""

from gridwit.engine.deduction import Deduction
from gridwit.genres.sudoku.board import GROUPS, PEERS, SudokuBoard, group_name, name_of
from gridwit.genres.sudoku.telling.facts import Facts, a_digit, cells_at, names, shared_group_name
from gridwit.model.marks import values_in
from gridwit.model.steps import Reason
from gridwit.model.wording import listed


def tell_fish(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts = Facts(deduction)
    digit, kind, base, cover = deduction.notes
    places, fins = [], []
    for line in values_in(base):
        group = kind * 9 + line
        body = cells_at(group, cover)
        places += facts.places(group, digit)
        fins += [cell for cell in facts.places(group, digit) if cell not in body]
        facts.need_confined(group, digit, body + fins)
    fish = f"the {digit}s of {_lines(kind, base)} must all lie in {_lines(1 - kind, cover)}"
    if fins:
        text = (
            f"if {names(fins, 'or')} is {digit}, that rules out {names(facts.victims)} in the same "
            f"block. Otherwise {fish}, one in each, so again {facts.struck()}."
        )
    else:
        text = f"{fish}, one in each. Those can have no other {digit}, so {facts.struck()}."
    return facts.reason(text, places)


def _lines(kind: int, lines: int) -> str:
    return f"{('rows', 'columns')[kind]} {listed(line + 1 for line in values_in(lines))}"


def tell_two_lines(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts = Facts(deduction)
    digit, line, foot, tip, other, other_foot, other_tip = deduction.notes
    ours, theirs = facts.need_places(line, digit), facts.need_places(other, digit)
    return facts.reason(
        f"the {digit} of {group_name(line)} is in {names(ours, 'or')}, and that of "
        f"{group_name(other)} in {names(theirs, 'or')}. As {names([foot, other_foot])} share "
        f"{shared_group_name(foot, other_foot)}, they are not both {digit}, so "
        f"{names([tip, other_tip], 'or')} is; either way, {facts.struck()}.",
        ours + theirs,
    )


def tell_empty_rectangle(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts = Facts(deduction)
    digit, block, near, far, line = deduction.notes
    facts.need_confined(block, digit, GROUPS[near] + GROUPS[far])
    ends = facts.need_places(line, digit)
    tip, foot = sorted(ends, key=GROUPS[near].__contains__)
    return facts.reason(
        f"the {digit} of {group_name(line)} is in {name_of(tip)} or {name_of(foot)}, and in "
        f"{name_of(foot)} it would push the {digit} of {group_name(block)} out of "
        f"{group_name(near)} and into {group_name(far)}. Either way, {facts.struck()}.",
        ends + facts.places(block, digit),
    )


def tell_colouring(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts = Facts(deduction)
    digit, *cluster = deduction.notes
    cells, colours, joints = cluster[0::3], cluster[1::3], cluster[2::3]
    for group in joints[1:]:
        facts.need_places(group, digit)
    sides = [
        sorted(cell for cell, colour in zip(cells, colours, strict=True) if colour == side)
        for side in range(2)
    ]
    choice = (
        f"following the rows, columns and blocks with just two places for {a_digit(digit)} shows "
        f"that it goes either in {_all_of(sides[0])} or in {_all_of(sides[1])}."
    )
    for side in sides:
        if clash := [(cell, peer) for cell in side for peer in side if peer in PEERS[cell]]:
            ending = f"But {names(clash[0])} share {shared_group_name(*clash[0])}, so"
            return facts.reason(f"{choice} {ending} {facts.struck()}.", cells)
    return facts.reason(f"{choice} Either way, {facts.struck()}.", cells)


def _all_of(cells: list[int]) -> str:
    return ("", "both ", "all of ")[min(len(cells), 3) - 1] + names(cells)
