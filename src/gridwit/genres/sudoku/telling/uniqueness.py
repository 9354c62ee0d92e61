"""The techniques that rely on the puzzle having one solution."""

from collections.abc import Sequence

from gridwit.engine.deduction import Deduction
from gridwit.genres.sudoku.board import SudokuBoard
from gridwit.genres.sudoku.telling.facts import Facts, either, none_that_sees
from gridwit.model.marks import values_in
from gridwit.model.overlay import Part, Tone, middle_of, stroke
from gridwit.model.steps import Reason
from gridwit.model.wording import listed


def show_rectangle(facts: Facts, corners: Sequence[int], pair: int) -> None:
    """Opens the argument. The corners are in order round the rectangle."""
    canvas, digits = facts.canvas, values_in(pair)
    outline = [middle_of(facts.layout.places[cell]) for cell in (*corners, corners[0])]
    canvas.areas.append(stroke(Tone.SUPPOSED, outline, 0.12, Part.HALO))
    for cell in corners:
        canvas.region(Tone.SUPPOSED, [cell])
        facts.show(cell)
        for digit in () if facts.is_written(cell) else digits:
            canvas.mark(facts.having([cell], digit), digit, Tone.SECOND)
    facts.frame(
        f"none of {facts.names(sorted(corners))} is a given. If they held only "
        f"{listed(f'{digit}s' for digit in digits)}, the two digits could swap places, and the "
        "puzzle would have two solutions."
    )


class Rectangle(Facts):
    def __init__(self, board: SudokuBoard, deduction: Deduction) -> None:
        super().__init__(board, deduction)
        self.floor, self.roof = deduction.notes[-4:-2], deduction.notes[-2:]
        self.corners = [*self.floor, *self.roof[::-1]]
        self.pair = self.digits_in(self.floor)
        self.extras = self.digits_in(self.roof) & ~self.pair
        self.need_only(self.floor, self.pair)
        show_rectangle(self, self.corners, self.pair)

    def way_out(self) -> Reason:
        """Both cells of the roof have the same one extra candidate."""
        (digit,) = values_in(self.extras)
        for cell in self.roof:
            self.need_candidates(cell)
        self.canvas.mark(self.roof, digit)
        self.canvas.sight_lines([([cell], digit) for cell in self.roof], self.losses)
        argument = f"the only way out is the {digit} in {self.names(self.roof, 'or')}, so"
        return self.striking(argument, none_that_sees(self.roof, digit), self.corners)


def tell_lone_corner(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts = Rectangle(board, deduction)
    facts.need_only(set(facts.roof).difference(facts.victims), facts.pair)
    return facts.striking("three of them hold only those two, so", "", facts.corners)


def tell_same_extra(board: SudokuBoard, deduction: Deduction) -> Reason:
    return Rectangle(board, deduction).way_out()


def tell_extras_in_subset(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts, (group, spots) = Rectangle(board, deduction), deduction.notes[:2]
    others = facts.cells_at(group, spots)
    digits = facts.extras | facts.digits_in(others)
    facts.need_only(facts.roof, facts.pair | digits)
    for digit in values_in(facts.extras):
        facts.canvas.mark(facts.having(facts.roof, digit), digit)
    facts.frame(f"so {facts.names(facts.roof, 'or')} is {either(values_in(facts.extras))}.")
    facts.need_only(others, digits)
    facts.canvas.rim(Tone.PLAIN, facts.groups[group], 0.02)
    facts.canvas.region(Tone.FIRST, others)
    for digit in values_in(digits):
        facts.canvas.mark(facts.having(others, digit), digit)
    return facts.striking(
        f"together with {facts.names(others)}, that cell uses up {listed(values_in(digits))} in "
        f"{facts.group_name(group)}, so",
        "no other cell there has one",
        facts.corners + others,
    )


def tell_locked_digit(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts, (group, digit) = Rectangle(board, deduction), deduction.notes[:2]
    one, other = facts.need_places(group, digit)
    facts.canvas.rim(Tone.FIRST, facts.groups[group], 0.02)
    facts.canvas.mark(facts.roof, digit)
    facts.canvas.link(([one], digit), ([other], digit), Part.SOLID)
    return facts.striking(
        f"{facts.names(facts.floor)} hold only those two, and the {digit} of "
        f"{facts.group_name(group)} is in {facts.names(facts.roof, 'or')}, so",
        "neither of those can be the other digit",
        facts.corners,
    )


def tell_avoidable(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts = Rectangle(board, deduction)
    left, _ = facts.roof
    if not facts.is_written(left):
        return facts.way_out()
    facts.need_written(left)
    return facts.striking("three of them are written so already, so", "", facts.corners)


def tell_hidden(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts, (digit, corner, opposite) = Facts(board, deduction), deduction.notes
    (x, y), (far_x, far_y) = board.places[corner], board.places[opposite]
    beside = [board.indexes[x, far_y], board.indexes[far_x, y]]
    corners, other = [corner, beside[0], opposite, beside[1]], sum(facts.candidates(corner)) - digit
    facts.need_candidates(corner)
    show_rectangle(facts, corners, facts.digits_in([corner]))
    for line, cell in zip(board.layout.groups_of[opposite], beside, strict=False):
        facts.need_places(line, digit)
        facts.canvas.rim(Tone.FIRST, facts.groups[line], 0.02)
        facts.canvas.link(([opposite], digit), ([cell], digit), Part.SOLID, is_arrow=True)
        facts.canvas.link(([cell], digit), ([corner], digit), Part.DASHED, is_arrow=True)
    facts.canvas.mark(beside, digit)
    facts.canvas.mark([corner], other)
    return facts.striking(
        f"if {facts.name_of(opposite)} were {other}, its row and column would have their {digit}s "
        f"at {facts.names(beside)}, and {facts.name_of(corner)} would be {other}. So",
        "",
        corners,
    )


def tell_bug(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts, ((odd, _, after),) = Facts(board, deduction), deduction.changes
    digit, name, canvas = after.bit_length() - 1, facts.name_of(odd), facts.canvas
    for cell in range(len(board.places)):
        facts.need_candidates(cell)
    for group in board.layout.groups_of[odd]:
        canvas.wash(facts.groups[group])
        canvas.mark(facts.places(group, digit), digit, Tone.SECOND)
    canvas.mark([odd], digit, Tone.PROVED)
    facts.frame(
        f"but for the {digit} in {name}, every empty cell has two candidates, and every missing "
        "digit has two places in each group."
    )
    return facts.reason(f"such a grid never has exactly one solution, so {name} is {digit}.", [odd])
