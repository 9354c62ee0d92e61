"""The public functions. Each takes a `Puzzle`, a `Found`, or any text that `read` takes."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from io import BufferedReader, BytesIO
from os import PathLike
from pathlib import Path
from typing import TypeAlias

from gridwit.formats import writing
from gridwit.formats.entries import entries_in_text, read_one
from gridwit.formats.reading import Entry, Reading
from gridwit.genres import board_of, genre_named
from gridwit.model.errors import PuzzleError
from gridwit.model.marks import Mark
from gridwit.model.puzzle import Puzzle, Size
from gridwit.model.steps import Level, Scope
from gridwit.reasoning import explaining, generating, grading, solving
from gridwit.reasoning.explaining import Explanation, Hint
from gridwit.reasoning.generating import Generated
from gridwit.reasoning.grading import Grade
from gridwit.reasoning.shaping import Wish, generate_to_wish
from gridwit.reasoning.solving import DEFAULT_TIME_LIMIT, Answer
from gridwit.scan.entries import entries_in_any
from gridwit.scan.results import Scanned

Source: TypeAlias = str | bytes | PathLike[str]
"""The text itself, a file's bytes, or a file. A `str` is never taken for a file's name."""


@dataclass(frozen=True, slots=True)
class Found:
    """A puzzle from an input, with the progress and the title that came with it."""

    puzzle: Puzzle
    marks: tuple[Mark, ...] = ()
    notes: Mapping[str, int] = field(default_factory=dict)
    """Pencil marks, shading and turned tiles, which assert nothing."""
    title: str = ""
    warning: str = ""

    def _repr_svg_(self) -> str:
        from gridwit.drawing.notebook import board_svg

        return board_svg(self.puzzle)


@dataclass(frozen=True, slots=True)
class Technique:
    """A way of reasoning. A puzzle's rating starts from the cost of the hardest that it needs."""

    name: str
    scope: Scope
    level: Level
    cost: float
    summary: str


def read(text: str, genre: str | None = None) -> Puzzle:
    """Read the one puzzle in a text, in any format.

    `genre` settles a text that could be two genres. Raises `PuzzleError`.
    """
    return read_one(text, genre).puzzle


def read_all(
    source: Source,
    genre: str | None = None,
    *,
    on_error: Callable[[PuzzleError], object] | None = None,
) -> Iterator[Found]:
    """Each puzzle in an input, one at a time.

    One that cannot be read raises `PuzzleError`, or is passed to `on_error` and skipped.
    Pictures and PDFs are scanned, and a `warning` names the cells that may be misread.
    """
    name = genre and genre_named(genre).name
    for entry in entries_from(source, name):
        try:
            found = entry.read(name)
        except PuzzleError as error:
            if on_error is None:
                raise PuzzleError(entry.placed(error)) from error
            on_error(PuzzleError(entry.placed(error)))
        else:
            yield Found(found.puzzle, found.marks, found.notes, found.title, found.warning)


def convert(
    puzzles: Iterable[Found | Puzzle | str] | Found | Puzzle | str, to: str = "text"
) -> str:
    """A file's text, in one of the formats of `gridwit convert`."""
    several = [puzzles] if isinstance(puzzles, Found | Puzzle | str) else puzzles
    return writing.write(map(reading_from, several), to)


def solve(puzzle: Found | Puzzle | str, *, time_limit: float = DEFAULT_TIME_LIMIT) -> Answer:
    """Whether a puzzle has one solution, several or none; `unknown` after `time_limit` seconds."""
    return solving.solve_by_logic(reading_from(puzzle).board, time_limit)


def grade(puzzle: Found | Puzzle | str, *, time_limit: float = DEFAULT_TIME_LIMIT) -> Grade:
    """The level and rating of a puzzle with one solution. `time_limit` bounds proving that."""
    board = reading_from(puzzle).board
    return grading.grade(board, solving.solve_by_logic(board, time_limit))


def explain(
    puzzle: Found | Puzzle | str,
    *,
    without: Collection[str] = (),
    time_limit: float = DEFAULT_TIME_LIMIT,
) -> Explanation:
    """The steps from the empty board to the solution, using no technique named in `without`."""
    board = reading_from(puzzle).board
    return explaining.explain(board, solving.solve_by_logic(board, time_limit), without)


def hint(
    puzzle: Found | Puzzle | str,
    marks: Iterable[Mark] = (),
    *,
    without: Collection[str] = (),
    time_limit: float = DEFAULT_TIME_LIMIT,
) -> Hint:
    """The mistakes among a player's marks or, if there are none, the easiest next step.

    A game in progress brings its own marks. Raises `RequestError` unless the puzzle
    has exactly one solution.
    """
    reading = reading_from(puzzle)
    answer = solving.solve_by_logic(reading.board, time_limit)
    return explaining.hint(reading.board, answer, [*reading.marks, *marks], without)


def generate(
    genre: str,
    *,
    level: Level | str | None = None,
    size: tuple[int, int] | int | str | None = None,
    seed: int | str | None = None,
    cruxes: int = 0,
    technique: str | None = None,
    **options: bool,
) -> Generated:
    """A new puzzle with exactly one solution. A seed gives the same one on every machine.

    `size` is `(10, 7)`, `"10x7"` or a side. It has at least `cruxes` points at which easier steps
    run out, and needs `technique` and nothing harder. The options are `symmetric` (Sudoku,
    Slitherlink, Bridges), `jigsaw`, `diagonals` and `killer` (Sudoku), `loops` (Bridges), `wrap`
    and `walls` (Net). Raises `RequestError` if the size cannot have that.
    """
    kind = genre_named(genre)
    sides = (
        Size.parse(str(size)) if isinstance(size, int | str) else Size(*(size or kind.default_size))
    )
    aim = None if level is None else Level.parse(level)
    seed = generating.fresh_seed() if seed is None else str(seed)
    return generate_to_wish(kind, aim, sides, options, seed, Wish(cruxes, technique))


def techniques(genre: str) -> tuple[Technique, ...]:
    """A genre's techniques, easiest first."""
    listed = genre_named(genre).logic.techniques
    return tuple(
        Technique(each.name, each.scope, each.level, each.cost, each.summary) for each in listed
    )


def reading_from(puzzle: Found | Puzzle | str) -> Reading:
    if isinstance(puzzle, Found):
        return Reading(board_of(puzzle.puzzle), puzzle.marks, puzzle.notes, puzzle.title)
    return Reading(board_of(puzzle)) if isinstance(puzzle, Puzzle) else read_one(puzzle)


def entries_from(source: Source, genre: str | None) -> Iterator[Entry]:
    if isinstance(source, str):
        yield from entries_in_text(source, genre=genre)
    elif isinstance(source, bytes):
        yield from entries_in_any(BufferedReader(BytesIO(source)), "", genre, scanned)
    else:
        with Path(source).open("rb") as stream:
            yield from entries_in_any(stream, str(source), genre, scanned)


def scanned(data: bytes) -> list[Scanned]:
    from gridwit.scan.scanning import scan

    return scan(data)
