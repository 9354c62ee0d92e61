"""The rule, stated without the engine."""

from gridwit.model.judgement import Fault, Judgement
from gridwit.model.marks import Position, is_single
from gridwit.model.scene import Notes
from latin.board import CELLS, DIGITS, LINES, LatinBoard


def judge(board: LatinBoard, position: Position, notes: Notes) -> Judgement:
    faults = [
        Fault(f"The {digit} is repeated in {name}.", cells)
        for name, line in LINES.items()
        for digit in DIGITS
        if len(cells := [CELLS[cell] for cell in line if position[cell] == 1 << digit]) > 1
    ]
    return Judgement(all(map(is_single, position)) and not faults, faults)
