"""The phrases, premises and drawing that the tellers share."""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import groupby
from operator import or_

from gridwit.engine.deduction import Deduction
from gridwit.genres.sudoku.board import UNWRITTEN, SudokuBoard
from gridwit.genres.sudoku.layout import BLOCK
from gridwit.genres.sudoku.telling.canvas import Candidates, Canvas
from gridwit.model.marks import is_single, values_in
from gridwit.model.steps import Frame, Reason
from gridwit.model.telling import first_short
from gridwit.model.wording import capitalised, listed


class Facts:
    """The grid just before a deduction. It gathers the premises of what a teller relies on."""

    def __init__(self, board: SudokuBoard, deduction: Deduction, sole: int = 0) -> None:
        """`sole` is the digit of a step that is about no other."""
        self.layout, self.changes = board.layout, deduction.changes
        self.groups, self.name_of = board.layout.groups, board.layout.name_of
        self.group_name = board.layout.group_name
        self.masks = deduction.network.masks(len(board.places))
        self.premises: dict[int, int] = {}
        self.lead_up: list[Frame] = []
        self.canvas = Canvas(board.layout, sole)
        for cell, mask in enumerate(self.masks if sole else ()):
            if mask & UNWRITTEN and mask >> sole & 1:
                self.canvas.show(cell, [sole])

    def candidates(self, cell: int) -> list[int]:
        return values_in(self.masks[cell] & ~UNWRITTEN)

    def digits_in(self, cells: Iterable[int]) -> int:
        return reduce(or_, (self.masks[cell] for cell in cells)) & ~UNWRITTEN

    def having(self, cells: Iterable[int], digit: int) -> list[int]:
        return [cell for cell in cells if self.masks[cell] >> digit & 1]

    def places(self, group: int, digit: int) -> list[int]:
        return self.having(self.groups[group], digit)

    def cells_at(self, group: int, spots: int) -> list[int]:
        return [self.groups[group][spot] for spot in values_in(spots)]

    def is_written(self, cell: int) -> bool:
        return not self.masks[cell] & UNWRITTEN

    def holders(self, cell: int, digit: int) -> list[int]:
        """The peers of a cell in which a digit is written."""
        return sorted(peer for peer in self.layout.peers[cell] if self.masks[peer] == 1 << digit)

    # Premises

    def need_written(self, cell: int) -> None:
        self._need(cell, UNWRITTEN)

    def need_absent(self, cell: int, digit: int) -> int | None:
        """Prefers a written digit as the cause, so that a needless earlier step can be dropped.

        Returns the cell that has it.
        """
        holders = [cell] if self.is_written(cell) else self.holders(cell, digit)
        if not holders:
            self._need(cell, 1 << digit)
            return None
        self.need_written(holder := max(holders, key=self.premises.__contains__))
        return holder

    def need_only(self, cells: Iterable[int], digits: int) -> None:
        for cell in cells:
            self.show(cell)
            for digit in values_in(self.layout.digits & ~digits):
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
        for cell in sorted(set(self.groups[group]).difference(cells)):
            self.need_absent(cell, digit)

    def _need(self, cell: int, values: int) -> None:
        self.premises[cell] = self.premises.get(cell, 0) | values

    # Telling

    def show(self, cell: int) -> None:
        if not self.is_written(cell) and not self.canvas.sole:
            self.canvas.show(cell, self.candidates(cell))

    def names(self, cells: Iterable[int], joint: str = "and") -> str:
        return listed(map(self.name_of, cells), joint)

    def shared_group_name(self, *cells: int) -> str:
        return self.layout.shared_bonds(*cells)[0].name

    def named(self, groups: Sequence[int]) -> str:
        """Such as `rows 1 and 5 and the centre block`."""
        layout, parts = self.layout, []
        for kind, run in groupby(groups, lambda group: group // layout.side):
            same = list(run)
            if kind < BLOCK and same[1:]:
                numbers = listed(group % layout.side + 1 for group in same)
                parts.append(f"{layout.kind_name(same[0])}s {numbers}")
            else:
                parts += map(layout.group_name, same)
        return listed(parts)

    def bonds_at(self, cell: int) -> str:
        """Such as `row, column or block`."""
        return listed(self.layout.kinds_at(cell), "or")

    @property
    def victims(self) -> list[int]:
        return sorted(cell for cell, _, _ in self.changes)

    @property
    def losses(self) -> list[Candidates]:
        return [
            ([cell], digit)
            for cell, before, after in self.changes
            for digit in values_in(before & ~after & ~UNWRITTEN)
        ]

    def frame(self, text: str) -> None:
        """One stage of the argument, with what has been drawn so far."""
        self.lead_up.append(Frame(capitalised(text), self.canvas.overlay))

    def striking(self, argument: str, in_general: str, focus: Iterable[int]) -> Reason:
        """Ends the argument with the struck candidates or, if they are too many, in general."""
        cells_by_loss: dict[int, list[int]] = {}
        for cell, before, after in sorted(self.changes):
            cells_by_loss.setdefault(before & ~after & ~UNWRITTEN, []).append(cell)
        *first, last = (
            f"{self.names(cells)} cannot be {either(values_in(lost))}"
            for lost, cells in cells_by_loss.items()
        )
        struck = ", ".join([*first, f"and {last}"]) if first else last
        for (cell,), digit in self.losses:
            self.canvas.strike(cell, digit)
        return self.reason(first_short(f"{argument} {struck}.", f"{argument} {in_general}."), focus)

    def reason(self, text: str, focus: Iterable[int]) -> Reason:
        for cell, _, after in self.changes:
            digit = after.bit_length() - 1
            if is_single(after) and digit and (cell, digit) in self.canvas.marked:
                self.canvas.cover(cell)
            elif is_single(after) and digit:
                self.canvas.write(cell, digit)
        places = [self.layout.places[cell] for cell in dict.fromkeys(focus)]
        premises, overlay = list(self.premises.items()), self.canvas.overlay
        return Reason(capitalised(text), places, premises, overlay, self.lead_up, draws_facts=True)


def either(digits: Iterable[int]) -> str:
    return listed(digits, "or")


def a_digit(digit: int) -> str:
    return f"{'an' if digit in (8, 11) else 'a'} {digit}"


def none_that_sees(holders: Sequence[object], digit: int) -> str:
    return f"no cell that sees {'both' if len(holders) == 2 else 'them all'} can be {digit}"
