from functools import partial

from gridwit.cli.answering import PuzzleTask
from gridwit.cli.describing import VERDICTS, title_of
from gridwit.cli.options import GenreFlag, Inputs, Jobs, Json, TimeLimit
from gridwit.formats.reading import Reading
from gridwit.reasoning import grading
from gridwit.reasoning.solving import DEFAULT_TIME_LIMIT, solve_by_logic


def grade(
    inputs: Inputs,
    genre: GenreFlag = None,
    as_json: Json = False,
    jobs: Jobs = None,
    time_limit: TimeLimit = DEFAULT_TIME_LIMIT,
) -> None:
    """Say how hard puzzles are, by the hardest technique each needs.

    \b
    Examples:
      gridwit grade 3x2t0:3a21b
      gridwit grade puzzles.jsonl --json
    """
    PuzzleTask(partial(graded, time_limit), describe, genre, as_json).run(inputs, jobs)


def graded(time_limit: float, reading: Reading) -> grading.Grade:
    return grading.grade(reading.board, solve_by_logic(reading.board, time_limit))


def describe(reading: Reading, result: grading.Grade) -> str:
    if not result.level:
        return f"{title_of(reading.board)}: {VERDICTS[result.verdict]}, so it has no level."
    heading = f"{title_of(reading.board)}: {result.level}, rated {result.rating}."
    return f"{heading} Hardest technique: {result.hardest}."
