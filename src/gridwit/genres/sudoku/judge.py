"""The rules of Sudoku: no digit repeats in a group or a cage, and each cage has its sum."""

from collections import defaultdict
from collections.abc import Iterator

from gridwit.genres.sudoku.board import UNWRITTEN, SudokuBoard
from gridwit.genres.sudoku.layout import Layout
from gridwit.model.judgement import Fault, Judgement
from gridwit.model.marks import Position, is_single
from gridwit.model.scene import Notes
from gridwit.model.wording import counted


def judge(board: SudokuBoard, position: Position, notes: Notes) -> Judgement:
    digits = [mask.bit_length() - 1 if is_single(mask) else 0 for mask in position]
    layout = board.layout
    faults = [
        *repeats(layout, digits),
        *wrong_sums(layout, digits),
        *cells_without_digits(layout, position),
    ]
    is_won = all(digits) and not faults
    return Judgement(is_won, faults, parade=sorted(board.places, key=sum) if is_won else ())


def repeats(layout: Layout, digits: list[int]) -> Iterator[Fault]:
    for _, name, group in layout.bonds:
        written = [digits[cell] for cell in group if digits[cell]]
        if len(set(written)) == len(written):
            continue
        holders = defaultdict(list)
        for cell in group:
            holders[digits[cell]].append(layout.places[cell])
        for digit, cells in holders.items():
            if digit and len(cells) > 1:
                many = counted(len(cells), str(digit))
                yield Fault(f"There are {many} in {name}.", cells)


def wrong_sums(layout: Layout, digits: list[int]) -> Iterator[Fault]:
    for cage in layout.cages:
        written = [cell for cell in cage.cells if digits[cell]]
        total, is_full = sum(digits[cell] for cell in written), len(written) == len(cage.cells)
        if written and (total != cage.total if is_full else total >= cage.total):
            verb = "add up to" if is_full else "already make"
            text = f"The digits in {layout.cage_name(cage)} {verb} {total}."
            yield Fault(text, [layout.places[cell] for cell in written])


def cells_without_digits(layout: Layout, position: Position) -> Iterator[Fault]:
    for cell, mask in enumerate(position):
        if not mask & ~UNWRITTEN:
            yield Fault(f"No digit is left for {layout.name_of(cell)}.", [layout.places[cell]])
