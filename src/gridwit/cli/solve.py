from functools import partial

from gridwit.cli.answering import PuzzleTask
from gridwit.cli.describing import VERDICTS, drawn, title_of
from gridwit.cli.in_bulk import printouts_of
from gridwit.cli.inputs import entries_of, may_wait, progress_over
from gridwit.cli.options import GenreFlag, Inputs, Jobs, Json, TimeLimit
from gridwit.cli.output import print_all
from gridwit.engine.mode import IS_COMPILED
from gridwit.formats.reading import Reading
from gridwit.reasoning.solving import DEFAULT_TIME_LIMIT, Answer, Verdict, solve_by_logic


def solve(
    inputs: Inputs,
    genre: GenreFlag = None,
    as_json: Json = False,
    jobs: Jobs = None,
    time_limit: TimeLimit = DEFAULT_TIME_LIMIT,
) -> None:
    """Solve puzzles, and say whether each has just one solution.

    \b
    Examples:
      gridwit solve 3x2t0:3a21b
      gridwit solve puzzles.jsonl --json
    """
    answering = PuzzleTask(partial(solved, time_limit), describe, genre, as_json)
    # Interpreted, threads would share one core, and the solver is most of the time anyway.
    entries = entries_of(inputs, genre, in_runs=IS_COMPILED)
    printouts = printouts_of(answering, entries, jobs, may_wait(inputs))
    print_all(printouts, as_json, progress_over(inputs))


def solved(time_limit: float, reading: Reading) -> Answer:
    return solve_by_logic(reading.board, time_limit)


def describe(reading: Reading, answer: Answer) -> str:
    board = reading.board
    heading = f"{title_of(board)}: {VERDICTS[answer.verdict]}."
    if answer.solution is None:
        return f"{heading} {answer.clash or ''}".rstrip() + f"\n\n{drawn(board, board.opening())}"
    if answer.verdict is not Verdict.UNIQUE:
        heading += " Here is one."
    return f"{heading}\n\n{drawn(board, board.solved_position(answer.solution))}"
