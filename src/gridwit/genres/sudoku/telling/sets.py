"""Sets of cells that have few digits to spare."""

from itertools import cycle

from gridwit.engine.deduction import Deduction
from gridwit.genres.sudoku.board import SudokuBoard
from gridwit.genres.sudoku.telling.canvas import Candidates
from gridwit.genres.sudoku.telling.facts import Facts, a_digit, none_that_sees
from gridwit.model.marks import values_in
from gridwit.model.overlay import Part, Tone
from gridwit.model.steps import Reason
from gridwit.model.wording import NUMBERS, listed


def tell_set_chain(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts, notes = Facts(board, deduction), deduction.notes
    digit, canvas = notes[0], facts.canvas
    sets = list(map(facts.cells_at, notes[1::3], notes[2::3]))
    turns = zip(
        sets, notes[::3], [*notes[3::3], digit], cycle((Tone.FIRST, Tone.SECOND, Tone.THIRD))
    )
    held: Candidates | None = None
    for cells, lacking, kept, tone in turns:
        facts.need_only(cells, facts.digits_in(cells))
        absent, present = (_need_holders(facts, cells, each) for each in (lacking, kept))
        canvas.region(tone, cells)
        canvas.mark(absent, lacking, Tone.SECOND)
        canvas.mark(present, kept)
        if held:
            canvas.link(held, (absent, lacking), Part.DASHED, is_arrow=True)
        facts.frame(_turn(facts, cells, lacking, kept, is_first=not held))
        held = present, kept
    ends = [facts.having(cells, digit) for cells in (sets[0], sets[-1])]
    holders = sorted({cell for end in ends for cell in end})
    canvas.mark(holders, digit)
    canvas.sight_lines([([cell], digit) for cell in holders], facts.losses)
    return facts.striking(
        f"so {facts.names(holders, 'or')} is {digit}, and whichever it is,",
        none_that_sees(holders, digit),
        [cell for cells in sets for cell in cells],
    )


def _turn(facts: Facts, cells: list[int], lacking: int, kept: int, *, is_first: bool) -> str:
    names = facts.names(cells)
    if len(cells) == 1:
        clause = f"{names} is not {lacking}"
        return f"if {clause}, it is {kept}." if is_first else f"then {clause}, so it is {kept}."
    clause, rest = f"{names} have no {lacking}", values_in(facts.digits_in(cells) ^ 1 << lacking)
    left = f"those {NUMBERS[len(cells)]} cells hold {listed(rest)}"
    start = f"if {clause}, {left}" if is_first else f"then {clause}, so {left}"
    return f"{start}. One of them is {a_digit(kept)}."


def _need_holders(facts: Facts, cells: list[int], digit: int) -> list[int]:
    """Rely on only some of these cells having a candidate, and return those."""
    holders = facts.having(cells, digit)
    for cell in sorted(set(cells).difference(holders)):
        facts.need_absent(cell, digit)
    return holders


def tell_sue_de_coq(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts, (line, block, core, line_arm, block_arm) = Facts(board, deduction), deduction.notes
    arms = facts.cells_at(line, line_arm), facts.cells_at(block, block_arm)
    cells, canvas = sorted([*facts.cells_at(line, core), *arms[0], *arms[1]]), facts.canvas
    canvas.rim(Tone.FIRST, facts.groups[line], 0.03)
    canvas.rim(Tone.SECOND, facts.groups[block], 0.08)
    canvas.wash(cells)
    for cell in cells:
        facts.need_candidates(cell)
    digits, (ours, theirs) = facts.digits_in(cells), map(facts.digits_in, arms)
    facts.frame(
        f"{facts.names(cells)} are {NUMBERS[len(cells)]} cells with only "
        f"{NUMBERS[len(cells)]} digits between them."
    )
    for tone, mask in (
        (Tone.FIRST, ours),
        (Tone.SECOND, theirs),
        (Tone.THIRD, digits ^ ours ^ theirs),
    ):
        for digit in values_in(mask):
            canvas.mark(facts.having(cells, digit), digit, tone)
    facts.frame(
        f"none can be there twice: {listed(values_in(digits ^ theirs))} "
        f"{'lie' if (digits ^ theirs).bit_count() > 1 else 'lies'} only in "
        f"{facts.group_name(line)}, and {listed(values_in(digits ^ ours))} only in "
        f"{facts.group_name(block)}."
    )
    return facts.striking(
        "so each is there once, and", "goes nowhere else in its line or block", cells
    )
