"""Chains, told a link at a time. A true claim is a full disc, and a false one a hollow square."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from gridwit.engine.deduction import Deduction
from gridwit.genres.sudoku.board import SudokuBoard
from gridwit.genres.sudoku.rules.inferences import DIGIT_BITS, DIGIT_MASK
from gridwit.genres.sudoku.telling.canvas import Candidates
from gridwit.genres.sudoku.telling.facts import Facts, either
from gridwit.model.overlay import Part, Tone
from gridwit.model.steps import Reason
from gridwit.model.telling import first_short
from gridwit.model.wording import listed


class Links(Facts):
    def __init__(self, board: SudokuBoard, deduction: Deduction, notes: Sequence[int]) -> None:
        """`notes` are all the claims that will be told."""
        digits = {note & DIGIT_MASK for note in notes}
        super().__init__(board, deduction, min(digits) if len(digits) == 1 else 0)
        self.rule = deduction.rule
        self.cells = [cell for note in notes for cell in self.claim(note)[0]]

    def claim(self, note: int) -> Candidates:
        digit, cells = note & DIGIT_MASK, self.rule.cells_of(note >> DIGIT_BITS)
        places = self.having(cells, digit)
        for cell in set(cells).difference(places):
            self.need_absent(cell, digit)
        return places, digit

    def affirmed(self, claim: Candidates) -> str:
        return f"{self.names(claim[0], 'or')} is {claim[1]}"

    def denied(self, claim: Candidates, aside: str = "") -> str:
        return f"{self.names(claim[0])}{aside} {'are' if claim[0][1:] else 'is'} not {claim[1]}"

    def mark(self, claim: Candidates, tone: Tone) -> None:
        cells, digit = claim
        self.canvas.mark(cells, digit, tone)
        if cells[1:]:
            self.canvas.rim(tone, cells, 0.03)

    def weak(self, true: Candidates, false: Candidates) -> str:
        """Draws and says why one claim rules out another."""
        self.mark(false, Tone.SECOND)
        self.canvas.link(true, false, Part.DASHED, is_arrow=True)
        if true[0] == false[0]:
            return self.denied(false)
        bonds = self.layout.shared_bonds(*true[0], *false[0])
        return self.denied(false, f", in the same {bonds[0].kind}," if bonds else "")

    def strong(self, false: Candidates, true: Candidates) -> tuple[str, list[int]]:
        """Likewise for why one is left. Also gives the cells that show it."""
        self.mark(true, Tone.FIRST)
        self.canvas.link(false, true, Part.SOLID, is_arrow=True)
        cells, digit = true
        if cells == false[0]:
            self.need_candidates(cells[0])
            self.canvas.wash(cells)
            return f"it is {digit}", []
        groups = self.layout.shared_groups(*cells, *false[0])
        group = min(groups, key=lambda group: len(self.places(group, digit)))
        self.need_places(group, digit)
        where = self.names(cells, "or")
        return f"the {digit} of {self.group_name(group)} is in {where}", self.groups[group]

    def tell_link(self, opening: str, false: Candidates, true: Candidates) -> None:
        """Its group is lit in its own frame alone, or a long chain would light the whole board."""
        clause, cells = self.strong(false, true)
        areas = list(self.canvas.areas)
        self.canvas.wash(cells)
        self.frame(f"{opening} {clause}.")
        self.canvas.areas = areas

    def follow(self, chain: Sequence[Candidates]) -> None:
        """From a true claim that has been told, to the last true one."""
        for cause, false, true in zip(chain[::2], chain[1::2], chain[2::2], strict=False):
            self.tell_link(f"then {self.weak(cause, false)}, so", false, true)

    def tell_chain(self, notes: Sequence[int]) -> list[Candidates]:
        chain = list(map(self.claim, notes))
        self.mark(chain[0], Tone.SECOND)
        self.tell_link(f"if {self.denied(chain[0])},", chain[0], chain[1])
        self.follow(chain[1:])
        return chain


def tell_chain(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts = Links(board, deduction, deduction.notes)
    first, *_, last = facts.tell_chain(deduction.notes)
    facts.mark(first, Tone.THIRD)
    facts.mark(last, Tone.THIRD)
    facts.canvas.sight_lines([first, last], facts.losses)
    argument = f"so {facts.affirmed(first)}, or else {facts.affirmed(last)}. Either way,"
    return facts.striking(argument, "whatever clashes with both is ruled out", facts.cells)


def tell_loop(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts = Links(board, deduction, deduction.notes)
    chain = facts.tell_chain(deduction.notes)
    back = facts.weak(chain[-1], chain[0])
    facts.frame(f"then {back}, as at the start. So all the discs are true, or all the squares are.")
    for ends in zip(chain[1::2], [*chain[2::2], chain[0]], strict=True):
        seen = [loss for loss in facts.losses if all(_clash(facts, loss, end) for end in ends)]
        facts.canvas.sight_lines(ends, seen)
    return facts.striking(
        "one end of every link in the loop is true, so",
        "whatever clashes with both ends of one is ruled out",
        facts.cells,
    )


def _clash(facts: Facts, one: Candidates, other: Candidates) -> bool:
    return one[1] == other[1] and other[0][0] in facts.layout.peers[one[0][0]]


def tell_remote_pair(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts, cells = Facts(board, deduction), deduction.notes
    pair, canvas, ends = facts.candidates(cells[0]), facts.canvas, [cells[0], cells[-1]]
    for number, cell in enumerate(cells):
        facts.need_candidates(cell)
        canvas.region((Tone.FIRST, Tone.SECOND)[number % 2], [cell])
        canvas.mark([cell], pair[number % 2])
        canvas.mark([cell], pair[1 - number % 2], Tone.SECOND)
    for one, other in pairwise(cells):
        canvas.link(([one], pair[0]), ([other], pair[0]), Part.SOLID)
    turns = f"are each {either(pair)}, and each sees the next, so the two digits take turns."
    facts.frame(first_short(f"{facts.names(cells)} {turns}", f"these cells {turns}"))
    canvas.sight_lines([([end], pair[0]) for end in ends], facts.losses)
    argument = f"{facts.names(ends)} hold {listed(pair)} between them, so"
    return facts.striking(argument, "no cell that sees both has either", cells)


def tell_cell_forcing(board: SudokuBoard, deduction: Deduction) -> Reason:
    cell, *notes = deduction.notes
    facts = Links(board, deduction, list(filter(None, notes)))
    facts.canvas.region(Tone.THIRD, [cell])
    fork = f"{facts.name_of(cell)} is {either(facts.need_candidates(cell))}"
    return _tell_branches(facts, fork, notes)


def tell_region_forcing(board: SudokuBoard, deduction: Deduction) -> Reason:
    (digit, group), notes = (
        divmod(deduction.notes[0], len(board.layout.groups)),
        deduction.notes[1:],
    )
    facts = Links(board, deduction, list(filter(None, notes)))
    facts.canvas.region(Tone.THIRD, facts.groups[group])
    places = facts.names(facts.need_places(group, digit), "or")
    return _tell_branches(facts, f"the {digit} of {facts.group_name(group)} is in {places}", notes)


def _tell_branches(facts: Links, fork: str, notes: list[int]) -> Reason:
    """Each branch is drawn on its own, and then all together."""
    runs = (run for is_branch, run in groupby(notes, bool) if is_branch)
    branches, canvas = [list(map(facts.claim, run)) for run in runs], facts.canvas
    for start, *_ in branches:
        facts.mark(start, Tone.THIRD)
    facts.frame(f"{fork}. Follow each in turn.")
    areas, starts, drawn = list(canvas.areas), dict(canvas.marked), []
    for branch in branches:
        canvas.areas, canvas.links, canvas.marked = list(areas), [], dict(starts)
        facts.mark(branch[0], Tone.FIRST)
        if branch[2:]:
            facts.frame(f"take it that {facts.affirmed(branch[0])}.")
        facts.follow(branch)
        opening = "then" if branch[2:] else f"if {facts.affirmed(branch[0])},"
        facts.frame(f"{opening} {facts.weak(*branch[-2:])}.")
        drawn.append((canvas.areas[len(areas) :], canvas.links, canvas.marked))
    canvas.areas, canvas.links = areas, []
    for own_areas, links, marked in drawn:
        canvas.areas += own_areas
        canvas.links += links
        canvas.marked |= marked | starts
    return facts.striking(f"{fork}, and in each case", "", facts.cells)
