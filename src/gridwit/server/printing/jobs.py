"""The printing that runs in a worker. This imports no web framework."""

from collections.abc import Sequence

from gridwit.drawing.order import (
    PrintedFile,
    PrintItem,
    PrintOrder,
    PuzzleToPrint,
    item_of,
    require_few_cells,
)
from gridwit.formats.writing import link_to
from gridwit.genres import board_of, genre_named
from gridwit.model.errors import GridwitError, PuzzleError
from gridwit.model.puzzle import Size
from gridwit.model.steps import Level
from gridwit.reasoning.exercises import Exercise, exercise_in
from gridwit.reasoning.generating import fresh_seed
from gridwit.reasoning.shaping import for_a_player
from gridwit.reasoning.solving import Verdict
from gridwit.server.play.jobs import SOLVE_LIMIT_S


def given(puzzles: Sequence[tuple[str, str, str]], order: PrintOrder) -> PrintedFile:
    """Each puzzle is its genre, its spelling and its title."""
    drafts = []
    for number, (genre, text, title) in enumerate(puzzles, 1):
        try:
            board = genre_named(genre).board(text)
        except GridwitError as error:
            raise PuzzleError(f"Puzzle {number}: {error}") from None
        drafts.append(PuzzleToPrint(board.puzzle, title, link_to(board, order.site)))
    require_few_cells([draft.puzzle for draft in drafts])
    return rendered([item_of(SOLVE_LIMIT_S, draft) for draft in drafts], order)


def new_item(genre: str, level: Level, size: Size, site: str) -> PrintItem:
    made = for_a_player(genre_named(genre), level, size, {})
    draft = PuzzleToPrint(made.puzzle, "", link_to(board_of(made.puzzle), site))
    return PrintItem(draft, Verdict.UNIQUE, made.solution, made.level)


def rendered(items: Sequence[PrintItem], order: PrintOrder) -> PrintedFile:
    from gridwit.drawing.render import printed  # The server itself never needs ReportLab loaded.

    return printed(items, order)


def exercise(genre: str, technique: str, tries_whole: bool) -> Exercise:
    return exercise_in(genre_named(genre), technique, fresh_seed(), tries_whole)


def worksheet_of(technique: str, exercises: Sequence[Exercise], order: PrintOrder) -> PrintedFile:
    from gridwit.drawing.worksheet import worksheet

    links = [link_to(board_of(each.puzzle), order.site) for each in exercises]
    return worksheet(technique, exercises, links, order)
