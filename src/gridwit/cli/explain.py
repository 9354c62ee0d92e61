from collections.abc import Sequence
from functools import partial
from typing import Annotated

import typer

from gridwit.cli.answering import Answering, drawn, title_of
from gridwit.cli.options import GenreFlag, Inputs, Jobs, Json, TimeLimit, Without
from gridwit.cli.solve import VERDICTS
from gridwit.cli.writeup import paragraph, write_up
from gridwit.genres import genre_named
from gridwit.model.board import Board
from gridwit.reasoning import explaining
from gridwit.reasoning.explaining import Explanation
from gridwit.reasoning.solving import DEFAULT_TIME_LIMIT, solve_within


def explain(
    inputs: Inputs,
    in_full: Annotated[bool, typer.Option("--full", help="Write out routine steps too.")] = False,
    without: Without = None,
    genre: GenreFlag = None,
    as_json: Json = False,
    jobs: Jobs = None,
    time_limit: TimeLimit = DEFAULT_TIME_LIMIT,
) -> None:
    """Solve puzzles step by step, as a person would, always by the easiest step there is.

    \b
    Examples:
      gridwit explain 3x2t0:3a21b
      gridwit explain puzzle.txt --without "adjacent 3s" --full
    """
    answer = partial(explained, without or (), time_limit)
    Answering(answer, partial(describe, in_full), genre, as_json).run(inputs, jobs)


def explained(without: Sequence[str], time_limit: float, board: Board) -> Explanation:
    return explaining.explain(board, solve_within(board, time_limit), without)


def describe(in_full: bool, board: Board, explanation: Explanation) -> str:
    rules = genre_named(board.puzzle.genre).rules
    parts = [
        f"{title_of(board)}: {VERDICTS[explanation.verdict]}.",
        paragraph(f"{rules} In the steps, r2c5 means row 2, column 5."),
        drawn(board, board.opening()),
    ]
    if explanation.steps:
        parts.append("\n".join(write_up(board, explanation.steps, in_full)))
    return "\n\n".join([*parts, paragraph(explanation.ending)])
