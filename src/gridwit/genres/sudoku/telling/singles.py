"""Words for written digits, and for the contradictions that end a trial."""

from gridwit.engine.deduction import Deduction
from gridwit.genres.sudoku.board import DIGITS, GROUPS, SudokuBoard, group_name, name_of
from gridwit.genres.sudoku.telling.facts import Facts, a_digit, names, shared_group_name
from gridwit.model.marks import values_in
from gridwit.model.steps import Reason
from gridwit.model.wording import listed


def tell_elimination(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts, cell = Facts(deduction), deduction.site
    digit = facts.candidates(cell)[0]
    facts.need_written(cell)
    for peer, _, after in deduction.changes:
        if not after:
            facts.need_written(peer)
            where = shared_group_name(cell, peer)
            text = f"{where} would have two {digit}s, at {names(sorted([cell, peer]))}."
            return facts.reason(text, [cell, peer])
    text = f"{name_of(cell)} is {digit}, so no other cell in its row, column or block can be."
    return facts.reason(text, [cell])


def tell_full_house(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts = Facts(deduction)
    group, digit = deduction.notes
    ((last, _, after),) = deduction.changes
    for cell in GROUPS[group]:
        if cell != last:
            facts.need_written(cell)
    text = f"{group_name(group)} lacks only {a_digit(digit)}"
    if after:
        return facts.reason(
            f"{text}, so its last empty cell, {name_of(last)}, is {digit}.", GROUPS[group]
        )
    facts.need_absent(last, digit)
    text += f", but its last empty cell, {name_of(last)}, cannot be {digit}."
    return facts.reason(text, GROUPS[group])


def tell_hidden_single(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts = Facts(deduction)
    group, digit = deduction.notes
    places = facts.need_places(group, digit)
    if not places:
        text = f"{group_name(group)} has no place left for {a_digit(digit)}."
        return facts.reason(text, GROUPS[group])
    text = f"the only place left for {a_digit(digit)} in {group_name(group)} is {names(places)}"
    blockers = sorted(cell for cell in facts.premises if facts.masks[cell] == 1 << digit)
    is_plain = all(map(facts.is_written, facts.premises))
    if blockers and is_plain:
        subject = (
            f"{digit}s at {names(blockers)} rule"
            if blockers[1:]
            else f"{digit} at {names(blockers)} rules"
        )
        text += f": the {subject} out the other empty cells"
    elif not is_plain:
        struck = [cell for cell in sorted(facts.premises) if not facts.is_written(cell)]
        text += f", now that it has been ruled out at {names(struck)}"
    return facts.reason(f"{text}.", GROUPS[group])


def tell_naked_single(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts, cell = Facts(deduction), deduction.site
    candidates = facts.need_candidates(cell)
    if not candidates:
        return facts.reason(f"no digit is left for {name_of(cell)}.", [cell])
    lost = values_in(DIGITS & ~facts.masks[cell])
    struck = [digit for digit in lost if not facts.holders(cell, digit)]
    why = "every other digit is already in its row, column or block"
    if struck:
        why = f"{listed(struck)} {'have' if struck[1:] else 'has'} been ruled out there, and {why}"
    return facts.reason(f"{name_of(cell)} is {candidates[0]}: {why}.", [cell])
