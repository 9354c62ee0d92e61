"""Sums: where one comes from, the ways to make it, and what they rule out."""

from collections.abc import Iterator, Sequence
from itertools import islice

from gridwit.engine.deduction import Deduction
from gridwit.genres.sudoku.board import SudokuBoard
from gridwit.genres.sudoku.sums import Sum, combinations_for
from gridwit.genres.sudoku.telling.facts import Facts, a_digit, none_that_sees
from gridwit.model.marks import values_in
from gridwit.model.overlay import Tone
from gridwit.model.steps import Reason
from gridwit.model.wording import listed

MOST_LISTED, MOST_WAYS = 4, 200


class SumFacts(Facts):
    """It opens the argument with how the sum is known."""

    def __init__(self, board: SudokuBoard, deduction: Deduction) -> None:
        super().__init__(board, deduction)
        self.sum: Sum = deduction.rule.sums[deduction.site]
        self.blanks = [cell for cell in self.sum.cells if not self.is_written(cell)]
        self.written = [self.candidates(c)[0] for c in self.sum.cells if self.is_written(c)]
        self.rest, cage = self.sum.total - sum(self.written), None
        for cell in set(self.sum.cells).difference(self.blanks):
            self.need_written(cell)
        if self.sum.split:
            cage, part = self.sum.split
            self._derive(part)
            self._show_sum(part, Tone.THIRD)
            self._show_sum(self.sum)
            self.frame(f"so the rest of {self.layout.cage_name(cage)} is {self.sum.total}.")
        elif self.sum.groups:
            self._derive(self.sum)
            self._show_sum(self.sum)
        else:
            cage = self.layout.cage_of[self.sum.cells[0]]
            self.canvas.region(Tone.FIRST, cage.cells)
        is_cage = cage and cage.cells == self.sum.cells
        self.name = self.layout.cage_name(cage) if cage and is_cage else f"that {self.sum.total}"

    def _derive(self, each: Sum) -> None:
        """Draws in frames of its own, and leaves only the area's rim."""
        side, canvas = self.layout.side, self.canvas
        area = [cell for group in each.groups for cell in self.groups[group]]
        whole, caged = len(each.groups) * side * (side + 1) // 2, sum(c.total for c in each.cages)
        canvas.rim(Tone.SECOND, area, 0.02)
        kept = list(canvas.areas)
        for cage in each.cages:
            canvas.wash(cage.cells)
        several, name = bool(each.groups[1:]), self.named(each.groups)
        them = "them" if several else "it"
        which = f"that cover {them}" if each.sticks_out else f"within {them}"
        self.frame(
            f"{name} {'add' if several else 'adds'} up to {whole}, "
            f"and the cages {which} to {caged}."
        )
        self._show_sum(each)
        many = "s" * bool(each.cells[1:])
        lying = "sticking out" if each.sticks_out else "left over"
        difference = (
            f"{caged} \N{MINUS SIGN} {whole}"
            if each.sticks_out
            else f"{whole} \N{MINUS SIGN} {caged}"
        )
        self.frame(
            f"so the cell{many} {lying}, {self.names(each.cells)}, "
            f"must make {difference} = {each.total}."
        )
        canvas.areas, canvas.links = kept, []

    def _show_sum(self, each: Sum, tone: Tone = Tone.FIRST) -> None:
        self.canvas.region(tone, each.cells)
        self.canvas.tag(each.cells[-1], each.total, tone)

    @property
    def wanting(self) -> str:
        """The subject of a sentence about the ways."""
        return f"the {self.rest} that {self.name} still lacks" if self.written else self.name

    def need_all_candidates(self) -> None:
        for cell in self.blanks:
            self.need_candidates(cell)

    def ways(self, chosen: tuple[int, ...] = ()) -> Iterator[tuple[int, ...]]:
        """The blanks' digits, by their candidates."""
        cell, later = self.blanks[len(chosen)], len(self.blanks) - len(chosen) - 1
        seen = {
            d for c, d in zip(self.blanks, chosen, strict=False) if c in self.layout.peers[cell]
        }
        for digit in self.candidates(cell):
            if (
                digit not in seen
                and later <= self.rest - sum(chosen) - digit <= later * self.layout.side
            ):
                yield from self.ways((*chosen, digit)) if later else [(*chosen, digit)]

    def listed_ways(self) -> str:
        """Nothing, if they are too many."""
        ways = list(islice(self.ways(), MOST_WAYS)) if len(self.blanks) <= 5 else []
        if 0 < len(ways) < MOST_LISTED:
            return f"{sums_text(ways)}{', in reading order' * bool(self.blanks[1:])}"
        sets = sorted({tuple(sorted(way)) for way in ways})
        lost = {digit for _, digit in self.losses}
        explains = len(ways) < MOST_WAYS and all(lost.isdisjoint(each) for each in sets)
        return sums_text(sets) if 0 < len(sets) <= MOST_LISTED and explains else ""

    def impossible(self) -> Reason:
        self.canvas.region(Tone.REFUTED, self.sum.cells)
        if not self.blanks:
            text = f"{self.name} would add up to {sum(self.written)}."
        elif self.written and self.rest <= 0:
            text = f"{self.name} would have {sum(self.written)} already, with more to come."
        else:
            text = f"nothing is left that makes {self.wanting}."
        return self.reason(text, self.sum.cells)


def sums_text(ways: Sequence[Sequence[int]]) -> str:
    return listed(("+".join(map(str, way)) for way in ways), "or")


def tell_last(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts = SumFacts(board, deduction)
    if not deduction.changes:
        for cell in facts.blanks if 0 < facts.rest <= board.layout.side else ():
            facts.need_absent(cell, facts.rest)
        return facts.impossible()
    name, total = facts.names(facts.blanks), facts.sum.total
    if facts.written:
        so_far = "+".join(map(str, facts.written))
        return facts.reason(
            f"so far {facts.name} has {so_far}, so {name} is {facts.rest}.", facts.sum.cells
        )
    why = "so" if facts.sum.groups else f"{name} is a cage by itself, so"
    return facts.reason(f"{why} {name if facts.sum.groups else 'it'} is {total}.", facts.sum.cells)


def tell_combinations(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts = SumFacts(board, deduction)
    if not deduction.changes:
        return facts.impossible()
    masks = combinations_for(facts.rest, len(facts.blanks), board.layout.side)
    ways = sorted(each for each in map(values_in, masks) if not set(facts.written) & set(each))
    for cell in facts.blanks:
        facts.show(cell)
    if len(ways) <= MOST_LISTED:
        argument = f"{facts.wanting} can only be {sums_text(ways)}, so"
    else:
        usable = listed(sorted({digit for way in ways for digit in way}))
        argument = f"the ways to make {facts.wanting} use only {usable}, so"
    return facts.striking(argument, "no other digit goes there", facts.sum.cells)


def tell_fit(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts = SumFacts(board, deduction)
    facts.need_all_candidates()
    if not deduction.changes:
        return facts.impossible()
    if ways := facts.listed_ways():
        argument = f"with these candidates, {facts.wanting} can only be {ways}, so"
        return facts.striking(argument, "the others go", facts.sum.cells)
    argument = f"with a struck digit, the other cells could not complete {facts.wanting}, so"
    return facts.striking(argument, "those go", facts.sum.cells)


def tell_needed(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts, (digit,) = SumFacts(board, deduction), deduction.notes
    facts.need_all_candidates()
    places = facts.having(facts.blanks, digit)
    facts.canvas.mark(places, digit)
    ways = islice(facts.ways(), MOST_WAYS) if len(facts.blanks) <= 5 else ()
    found = [tuple(sorted(way)) for way in ways]
    if 0 < len(sets := sorted(set(found))) <= MOST_LISTED and len(found) < MOST_WAYS:
        facts.frame(f"with these candidates, {facts.wanting} can only be {sums_text(sets)}.")
    facts.canvas.sight_lines([([cell], digit) for cell in places], facts.losses)
    argument = f"every way to fill {facts.name} has {a_digit(digit)}, so"
    return facts.striking(argument, none_that_sees(places, digit), facts.sum.cells)
