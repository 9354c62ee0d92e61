from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from gridwit.cli.answering import PuzzleTask
from gridwit.cli.describing import drawn, title_of
from gridwit.cli.inputs import json_in
from gridwit.cli.options import GenreFlag, Inputs, Json, TimeLimit, Without
from gridwit.cli.output import failure, print_all
from gridwit.cli.writeup import Writer
from gridwit.formats.reading import Reading
from gridwit.model.errors import PuzzleError
from gridwit.model.marks import Mark
from gridwit.reasoning import explaining
from gridwit.reasoning.explaining import Hint
from gridwit.reasoning.solving import DEFAULT_TIME_LIMIT, solve_by_logic


def hint(
    inputs: Inputs,
    marks: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A JSON list of your marks so far.")
    ] = None,
    without: Without = None,
    genre: GenreFlag = None,
    as_json: Json = False,
    time_limit: TimeLimit = DEFAULT_TIME_LIMIT,
) -> None:
    """Point out your mistakes, or else give the easiest next step.

    A mark is {"at": PLACE, "is": VALUE} or {"at": PLACE, "not": VALUE}. Those in a saved
    game count too.

    \b
    Examples:
      gridwit hint 3x2t0:3a21b
      gridwit hint game.sav
      gridwit hint puzzle.txt --marks marks.json
    """
    try:
        made = marks_in(marks) if marks else []
    except PuzzleError as error:
        print_all([failure(f"{marks}: {error}", as_json)], as_json)
    else:
        answer = partial(hinted, made, without or (), time_limit)
        PuzzleTask(answer, partial(describe, made), genre, as_json).run(inputs, jobs=1)


def marks_in(path: Path) -> list[Mark]:
    data = json_in(path)
    if not isinstance(data, list):
        raise PuzzleError("The file must hold a JSON list of marks.")
    return [Mark.from_json(mark) for mark in data]


def hinted(
    marks: Sequence[Mark], without: Sequence[str], time_limit: float, reading: Reading
) -> Hint:
    answer = solve_by_logic(reading.board, time_limit)
    return explaining.hint(reading.board, answer, [*reading.marks, *marks], without)


def describe(marks: Sequence[Mark], reading: Reading, result: Hint) -> str:
    board = reading.board
    writer = Writer(board, [*reading.marks, *marks])
    if not result.step:
        lines = [f"Mistake: it is not so that {board.say(mark)}." for mark in result.mistakes]
        verdict = "\n".join(lines) or "Nothing is left: the puzzle is solved."
        return "\n\n".join([title_of(board), drawn(board, writer.position), verdict])
    step = "\n".join(writer.written(result.step))
    return "\n\n".join([title_of(board), writer.pointed(result.step), step, writer.key])
