"""Words for the techniques that rely on the puzzle having one solution."""

from gridwit.engine.deduction import Deduction
from gridwit.genres.sudoku.board import SudokuBoard, group_name, name_of
from gridwit.genres.sudoku.telling.facts import Facts, cells_at, either, names
from gridwit.model.marks import values_in
from gridwit.model.steps import Reason
from gridwit.model.wording import listed


class Rectangle(Facts):
    def __init__(self, deduction: Deduction) -> None:
        super().__init__(deduction)
        self.floor, self.roof = deduction.notes[-4:-2], deduction.notes[-2:]
        self.pair = self.digits_in(self.floor)
        self.extras = self.digits_in(self.roof) & ~self.pair
        self.need_only(self.floor, self.pair)

    def concluding(self, ending: str, others: list[int]) -> Reason:
        corners = sorted(self.floor + self.roof)
        return self.reason(
            f"if {names(corners)} held only {listed(f'{d}s' for d in values_in(self.pair))}, the "
            f"two digits could swap places and the puzzle would have two solutions. {ending}.",
            corners + others,
        )


def tell_lone_corner(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts = Rectangle(deduction)
    facts.need_only(set(facts.roof).difference(facts.victims), facts.pair)
    return facts.concluding(f"Three of them have no other choice, so {facts.struck()}", [])


def tell_same_extra(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts = Rectangle(deduction)
    facts.need_only(facts.roof, facts.pair | facts.extras)
    way_out = f"{either(values_in(facts.extras))} in {names(facts.roof, 'or')}"
    return facts.concluding(f"The only way out is the {way_out}, so {facts.struck()}", [])


def tell_extras_in_subset(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts = Rectangle(deduction)
    group, spots = deduction.notes[:2]
    others = cells_at(group, spots)
    digits = facts.extras | facts.digits_in(others)
    facts.need_only(facts.roof, facts.pair | digits)
    facts.need_only(others, digits)
    return facts.concluding(
        f"So {names(facts.roof, 'or')} is {either(values_in(facts.extras))}, and together with "
        f"{names(others)} it uses up {listed(values_in(digits))} in {group_name(group)}: "
        f"{facts.struck()}",
        others,
    )


def tell_locked_digit(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts = Rectangle(deduction)
    group, digit = deduction.notes[:2]
    facts.need_places(group, digit)
    return facts.concluding(
        f"{names(facts.floor)} have no other choice, and the {digit} of {group_name(group)} is in "
        f"{names(facts.roof, 'or')}, so {facts.struck()}",
        [],
    )


def tell_bug(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts = Facts(deduction)
    ((odd, _, after),) = deduction.changes
    for cell in range(81):
        facts.need_candidates(cell)
    digit = after.bit_length() - 1
    return facts.reason(
        f"if {name_of(odd)} were not {digit}, every empty cell would have two candidates and every "
        "missing digit two places in each row, column and block, and such a grid never has exactly "
        f"one solution. So {name_of(odd)} is {digit}.",
        [odd],
    )
