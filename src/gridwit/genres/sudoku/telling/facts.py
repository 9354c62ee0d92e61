"""The phrases and premises that the tellers share."""

from collections.abc import Iterable
from functools import reduce
from operator import or_

from gridwit.engine.deduction import Deduction
from gridwit.genres.sudoku.board import (
    CELLS,
    DIGITS,
    GROUPS,
    GROUPS_OF,
    PEERS,
    UNWRITTEN,
    group_name,
    name_of,
)
from gridwit.model.marks import values_in
from gridwit.model.steps import Reason
from gridwit.model.wording import capitalised, listed


class Facts:
    """The grid just before a deduction. It gathers the premises of what a teller relies on."""

    def __init__(self, deduction: Deduction) -> None:
        self.masks = deduction.network.masks(81)
        self.changes = deduction.changes
        self.premises: dict[int, int] = {}

    def candidates(self, cell: int) -> list[int]:
        return values_in(self.masks[cell] & DIGITS)

    def digits_in(self, cells: Iterable[int]) -> int:
        return reduce(or_, (self.masks[cell] for cell in cells)) & DIGITS

    def places(self, group: int, digit: int) -> list[int]:
        return [cell for cell in GROUPS[group] if self.masks[cell] >> digit & 1]

    def is_written(self, cell: int) -> bool:
        return not self.masks[cell] & UNWRITTEN

    def holders(self, cell: int, digit: int) -> list[int]:
        """The peers of a cell in which a digit is written."""
        return sorted(peer for peer in PEERS[cell] if self.masks[peer] == 1 << digit)

    def need_written(self, cell: int) -> None:
        self._need(cell, UNWRITTEN)

    def need_absent(self, cell: int, digit: int) -> None:
        """Prefers a written digit as the cause, so that a needless earlier step can be dropped."""
        if self.is_written(cell):
            self.need_written(cell)
        elif holders := self.holders(cell, digit):
            self.need_written(max(holders, key=self.premises.__contains__))
        else:
            self._need(cell, 1 << digit)

    def need_only(self, cells: Iterable[int], digits: int) -> None:
        for cell in cells:
            for digit in values_in(DIGITS & ~digits):
                self.need_absent(cell, digit)

    def need_candidates(self, cell: int) -> list[int]:
        """Rely on a cell having no other candidates than it has, and return them."""
        self.need_only([cell], self.masks[cell])
        return self.candidates(cell)

    def need_places(self, group: int, digit: int) -> list[int]:
        """Rely on a digit having no other places in a group than it has, and return them."""
        places = self.places(group, digit)
        self.need_confined(group, digit, places)
        return places

    def need_confined(self, group: int, digit: int, cells: Iterable[int]) -> None:
        for cell in sorted(set(GROUPS[group]).difference(cells)):
            self.need_absent(cell, digit)

    def _need(self, cell: int, values: int) -> None:
        self.premises[cell] = self.premises.get(cell, 0) | values

    @property
    def victims(self) -> list[int]:
        return sorted(cell for cell, _, _ in self.changes)

    def struck(self) -> str:
        """What the deduction rules out: `r1c2 and r1c3 cannot be 5, and r2c2 cannot be 4 or 5`."""
        cells_by_loss: dict[int, list[int]] = {}
        for cell, before, after in sorted(self.changes):
            cells_by_loss.setdefault(before & ~after & DIGITS, []).append(cell)
        *first, last = (
            f"{names(cells)} cannot be {either(values_in(lost))}"
            for lost, cells in cells_by_loss.items()
        )
        return ", ".join([*first, f"and {last}"]) if first else last

    def reason(self, text: str, focus: Iterable[int]) -> Reason:
        places = [CELLS[cell] for cell in dict.fromkeys(focus)]
        return Reason(sentence(text), places, list(self.premises.items()))


def sentence(text: str) -> str:
    """Capitalised, unless it opens with a cell's name."""
    return text if text[1].isdigit() else capitalised(text)


def names(cells: Iterable[int], joint: str = "and") -> str:
    return listed(map(name_of, cells), joint)


def either(digits: Iterable[int]) -> str:
    return listed(digits, "or")


def a_digit(digit: int) -> str:
    return f"{'an' if digit == 8 else 'a'} {digit}"


def cells_at(group: int, spots: int) -> list[int]:
    return [GROUPS[group][spot] for spot in values_in(spots)]


def shared_groups(*cells: int) -> list[int]:
    return [group for group in GROUPS_OF[cells[0]] if set(cells) <= set(GROUPS[group])]


def shared_group_name(*cells: int) -> str:
    return group_name(shared_groups(*cells)[0])
