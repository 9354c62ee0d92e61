"""Written digits, and the contradictions that end a trial."""

from gridwit.engine.deduction import Deduction
from gridwit.genres.sudoku.board import SudokuBoard
from gridwit.genres.sudoku.telling.facts import Facts, a_digit
from gridwit.model.marks import values_in
from gridwit.model.overlay import Part, Tone, cross, middle_of, stroke, towards
from gridwit.model.steps import Reason
from gridwit.model.telling import first_short
from gridwit.model.wording import listed


def tell_elimination(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts, cell = Facts(board, deduction), deduction.site
    digit, canvas = facts.candidates(cell)[0], facts.canvas
    facts.need_written(cell)
    for peer, _, after in deduction.changes:
        if not after:
            facts.need_written(peer)
            bond = board.layout.shared_bonds(cell, peer)[0]
            canvas.rim(Tone.REFUTED, bond.cells, 0.05)
            for each in (cell, peer):
                canvas.ring(each, Tone.REFUTED)
            cells = facts.names(sorted([cell, peer]))
            text = f"{bond.name} would have two {digit}s, at {cells}."
            return facts.reason(text, [cell, peer])
    canvas.ring(cell)
    for peer in facts.victims:
        canvas.strike(peer, digit)
    text = (
        f"{facts.name_of(cell)} is {digit}, so no other cell in its {facts.bonds_at(cell)} can be."
    )
    return facts.reason(text, [cell])


def tell_full_house(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts, (group, digit) = Facts(board, deduction), deduction.notes
    ((last, _, after),), cells = deduction.changes, facts.groups[group]
    facts.canvas.region(Tone.FIRST if after else Tone.REFUTED, cells)
    for cell in cells:
        if cell != last:
            facts.need_written(cell)
    text, name = f"{facts.group_name(group)} lacks only {a_digit(digit)}", facts.name_of(last)
    if after:
        return facts.reason(f"{text}, so its last empty cell, {name}, is {digit}.", cells)
    _draw_absence(facts, [last], digit)
    return facts.reason(f"{text}, but its last empty cell, {name}, cannot be {digit}.", cells)


def tell_hidden_single(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts, (group, digit) = Facts(board, deduction), deduction.notes
    places, cells, where = (
        facts.need_places(group, digit),
        facts.groups[group],
        facts.group_name(group),
    )
    facts.canvas.region(Tone.FIRST if places else Tone.REFUTED, cells)
    others = [cell for cell in cells if cell not in places and not facts.is_written(cell)]
    blockers, struck = _draw_absence(facts, others, digit)
    if not places:
        return facts.reason(f"{where} has no place left for {a_digit(digit)}.", cells)
    text, why = f"the only place left for {a_digit(digit)} in {where} is {facts.names(places)}", ""
    if struck:
        why = f", now that it has been ruled out at {facts.names(struck)}"
    elif blockers:
        many = len(blockers) > 1
        subject = f"{digit}{'s' * many} at {facts.names(blockers)} rule{'s' * (not many)}"
        why = f": the {subject} out the other empty cells"
    return facts.reason(first_short(f"{text}{why}.", f"{text}."), cells)


def _draw_absence(facts: Facts, cells: list[int], digit: int) -> tuple[list[int], list[int]]:
    """Returns the written digits that keep a digit out of these cells, and the other cells."""
    canvas, layout, struck = facts.canvas, facts.layout, []
    blocked: dict[int, list[int]] = {}
    for cell in cells:
        holder = facts.need_absent(cell, digit)
        if holder is None:
            struck.append(cell)
            canvas.strike(cell, digit, Tone.PLAIN)
        else:
            blocked.setdefault(holder, []).append(cell)
    for holder, barred in blocked.items():
        canvas.ring(holder)
        start = middle_of(layout.places[holder])
        for cell in barred:
            end = middle_of(layout.places[cell])
            is_in_line = layout.shared_bonds(holder, cell)[0].kind in ("row", "column", "diagonal")
            part, width = (Part.HALO, 0.16) if is_in_line else (Part.DOTTED, 0.04)
            ray = stroke(Tone.KNOWN, [towards(start, end, 0.4), end], width, part)
            canvas.links += ray, cross(Tone.PLAIN, end, 0.13)
    return sorted(blocked), struck


def tell_naked_single(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts, cell = Facts(board, deduction), deduction.site
    candidates, canvas, name, struck = facts.candidates(cell), facts.canvas, facts.name_of(cell), []
    canvas.wash(board.layout.peers[cell], Tone.FIRST)
    for digit in values_in(board.layout.digits & ~facts.masks[cell]):
        holder = facts.need_absent(cell, digit)
        if holder is None:
            struck.append(digit)
            canvas.strike(cell, digit, Tone.PLAIN)
        else:
            canvas.ring(holder)
    if not candidates:
        canvas.region(Tone.REFUTED, [cell])
        return facts.reason(f"no digit is left for {name}.", [cell])
    why = f"every other digit is already in its {facts.bonds_at(cell)}"
    if struck:
        canvas.mark([cell], candidates[0], Tone.PROVED)
        why = f"{listed(struck)} {'have' if struck[1:] else 'has'} been ruled out there, and {why}"
    text = first_short(
        f"{name} is {candidates[0]}: {why}.", f"{name} is {candidates[0]}: no other digit is left."
    )
    return facts.reason(text, [cell])
