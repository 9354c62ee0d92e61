"""The rule, stated without the engine. Crosses are optional, so only filled cells can win."""

from collections.abc import Sequence

from gridwit.genres.nonogram.board import NonogramBoard, runs_in
from gridwit.genres.nonogram.line import EMPTY, FILLED, OPEN
from gridwit.model.judgement import Fault, Flag, Judgement
from gridwit.model.marks import Place, Position
from gridwit.model.scene import Notes
from gridwit.model.wording import capitalised


def judge(board: NonogramBoard, position: Position, notes: Notes) -> Judgement:
    faults, done, is_won = list[Fault](), list[Place](), True
    for line, (clue, cells) in enumerate(zip(board.clues, board.lines, strict=True)):
        masks, numbers = [position[cell] for cell in cells], board.number_places(line)
        runs = runs_in([mask == FILLED for mask in masks])
        is_won = is_won and runs == clue
        if runs == clue:
            done += numbers
        elif flaw := flaw_in(clue, runs, masks):
            faults.append(Fault(capitalised(f"{board.line_name(line)} {flaw}."), numbers))
        else:
            leading = finished_count(clue, masks)
            trailing = finished_count(clue[leading:][::-1], masks[::-1])
            done += numbers[:leading] + numbers[len(numbers) - trailing :]
    filled = (at for at, mask in zip(board.places, position, strict=True) if mask == FILLED)
    return Judgement(
        is_won, faults, {Flag.DONE: done}, parade=sorted(filled, key=sum) if is_won else ()
    )


def flaw_in(clue: Sequence[int], runs: Sequence[int], masks: Sequence[int]) -> str:
    """Only what can be seen at a glance, as anything more would do the player's thinking."""
    if sum(runs) > sum(clue):
        return "has too many filled cells"
    if max(runs, default=0) > max(clue, default=0):
        return "has a run that is too long"
    if sum(runs) + masks.count(OPEN) < sum(clue):
        return "has too few cells left"
    return "does not match its clue" if sum(runs) == sum(clue) else ""


def finished_count(clue: Sequence[int], masks: Sequence[int]) -> int:
    """How many runs are whole, from the start up to the first open cell."""
    known = masks[: [*masks, OPEN].index(OPEN)]
    runs = runs_in([mask != EMPTY for mask in known])
    matches = [run == size for run, size in zip(runs, clue, strict=False)]
    return [*matches, False].index(False)
