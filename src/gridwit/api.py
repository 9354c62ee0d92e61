"""The public functions. Each takes a `Puzzle`, or any text that `read` takes."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import islice

from gridwit.formats.entries import board_in, entries_in
from gridwit.genres import board_of, genre_named
from gridwit.model.board import Board
from gridwit.model.errors import PuzzleError
from gridwit.model.marks import Mark
from gridwit.model.puzzle import Puzzle, Size
from gridwit.model.steps import Level, Scope
from gridwit.reasoning import explaining, generating, grading, solving
from gridwit.reasoning.explaining import Explanation, Hint
from gridwit.reasoning.generating import Generated
from gridwit.reasoning.grading import Grade
from gridwit.reasoning.solving import DEFAULT_TIME_LIMIT, Answer


@dataclass(frozen=True, slots=True)
class Technique:
    """A way of reasoning. A puzzle's rating starts from the cost of the hardest that it needs."""

    name: str
    scope: Scope
    level: Level
    cost: float
    summary: str


def read(text: str, genre: str | None = None) -> Puzzle:
    """Read one puzzle: a canonical spelling, a Tatham game ID, or a JSON row.

    `genre` settles a text that could be two genres. Raises `PuzzleError`.
    """
    return board_from(text, genre).puzzle


def solve(puzzle: Puzzle | str, *, time_limit: float = DEFAULT_TIME_LIMIT) -> Answer:
    """Whether a puzzle has one solution, several or none; `unknown` after `time_limit` seconds."""
    return solving.solve_within(board_from(puzzle), time_limit)


def grade(puzzle: Puzzle | str, *, time_limit: float = DEFAULT_TIME_LIMIT) -> Grade:
    """The level and rating of a puzzle with one solution. `time_limit` bounds proving that."""
    board = board_from(puzzle)
    return grading.grade(board, solving.solve_within(board, time_limit))


def explain(
    puzzle: Puzzle | str, *, without: Collection[str] = (), time_limit: float = DEFAULT_TIME_LIMIT
) -> Explanation:
    """The steps from the empty board to the solution, using no technique named in `without`."""
    board = board_from(puzzle)
    return explaining.explain(board, solving.solve_within(board, time_limit), without)


def hint(
    puzzle: Puzzle | str,
    marks: Iterable[Mark] = (),
    *,
    without: Collection[str] = (),
    time_limit: float = DEFAULT_TIME_LIMIT,
) -> Hint:
    """The mistakes among a player's marks or, if there are none, the easiest next step.

    Raises `RequestError` unless the puzzle has exactly one solution.
    """
    board = board_from(puzzle)
    return explaining.hint(board, solving.solve_within(board, time_limit), list(marks), without)


def generate(
    genre: str,
    *,
    level: Level | str | None = None,
    size: tuple[int, int] | int | str | None = None,
    seed: int | str | None = None,
    **options: bool,
) -> Generated:
    """A new puzzle with exactly one solution. A seed gives the same one on every machine.

    `size` is `(10, 7)`, `"10x7"` or a side. The options are `symmetric` (Sudoku), `loops`
    (Bridges), `wrap` and `walls` (Net). Raises `RequestError` if the size cannot reach the level.
    """
    kind = genre_named(genre)
    sides = (
        Size.parse(str(size)) if isinstance(size, int | str) else Size(*(size or kind.default_size))
    )
    aim = None if level is None else Level.parse(level)
    return generating.generate(
        kind, aim, sides, options, generating.fresh_seed() if seed is None else str(seed)
    )


def techniques(genre: str) -> tuple[Technique, ...]:
    """A genre's techniques, easiest first."""
    ladder = genre_named(genre).techniques
    return tuple(
        Technique(each.name, each.scope, each.level, each.cost, each.summary) for each in ladder
    )


def board_from(puzzle: Puzzle | str, genre: str | None = None) -> Board:
    if isinstance(puzzle, Puzzle):
        return board_of(puzzle)
    entries = list(islice(entries_in(puzzle.splitlines()), 2))
    if len(entries) != 1:
        raise PuzzleError(
            "The text has several lines; give one puzzle, with its rows joined by '/'."
            if entries
            else "There is no puzzle here: the text is empty."
        )
    return board_in(entries[0].fields(), genre)
