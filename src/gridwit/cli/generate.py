import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated, Any

import typer

from gridwit.cli.batch import in_order
from gridwit.cli.describing import drawn, title_of
from gridwit.cli.options import GenreName, Jobs, Json
from gridwit.cli.output import Printout, failure, print_all
from gridwit.cli.progress import Progress
from gridwit.genres import MODULES, board_of, genre_named
from gridwit.model.errors import RequestError
from gridwit.model.genre import Genre
from gridwit.model.puzzle import Size
from gridwit.model.steps import Level
from gridwit.reasoning import generating
from gridwit.reasoning.shaping import Wish, generate_to_wish


def genres_named_in(context: typer.Context) -> list[Genre[Any]]:
    """While an option lacks its value, the parser leaves the genre among the spare words."""
    words = [context.params.get("genre"), *context.args]
    return [genre_named(word) for word in words if word in MODULES]


def sizes_of_genre(context: typer.Context) -> list[str]:
    return [str(size) for genre in genres_named_in(context) for size in genre.offered_sizes]


def options_of_genre(context: typer.Context) -> list[tuple[str, str]]:
    genres = genres_named_in(context)
    return [(option.name, option.summary) for genre in genres for option in genre.options]


def techniques_of_genre(context: typer.Context) -> list[str]:
    return [name for genre in genres_named_in(context) for name in genre.logic.by_name]


def generate(
    genre: GenreName,
    level: Annotated[
        Level | None,
        typer.Option(
            case_sensitive=False, help="How hard.  [default: medium, if the size reaches it]"
        ),
    ] = None,
    size: Annotated[
        str | None,
        typer.Option(
            metavar="WxH",
            autocompletion=sizes_of_genre,
            help="How large.  [default: the genre's own]",
        ),
    ] = None,
    count: Annotated[int, typer.Option(min=1, metavar="N", help="How many to make.")] = 1,
    seed: Annotated[
        str | None,
        typer.Option(
            metavar="S", help="The same seed gives the same puzzles.  [default: a new one]"
        ),
    ] = None,
    on: Annotated[
        list[str] | None,
        typer.Option(
            "--with",
            metavar="OPTION",
            autocompletion=options_of_genre,
            help="Switch on one of the genre's options.",
        ),
    ] = None,
    off: Annotated[
        list[str] | None,
        typer.Option(
            "--without", metavar="OPTION", autocompletion=options_of_genre, help="Switch one off."
        ),
    ] = None,
    cruxes: Annotated[
        int,
        typer.Option(
            min=0,
            metavar="N",
            show_default=False,
            help="Easier steps must run out at least so many times.",
        ),
    ] = 0,
    technique: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            autocompletion=techniques_of_genre,
            help="Each must need this technique, and nothing harder.",
        ),
    ] = None,
    as_json: Json = False,
    jobs: Jobs = None,
) -> None:
    """Make new puzzles, each with exactly one solution.

    The options are `symmetric` (on by default in Sudoku and Slitherlink, off in Bridges),
    `jigsaw`, `diagonals` and `killer` in Sudoku, `loops` in Bridges, which is on, and
    `wrap` and `walls` in Net.

    \b
    Examples:
      gridwit generate slitherlink --level hard --size 15x10
      gridwit generate bridges --level hard --cruxes 3
      gridwit generate sudoku --technique X-wing
      gridwit generate sudoku --with killer --size 6x6
      gridwit generate net --with wrap --count 20 --seed 7 --json
    """
    options = dict.fromkeys(on or (), True) | dict.fromkeys(off or (), False)
    try:
        sides = Size.parse(size) if size else genre_named(genre).default_size
        generating.with_defaults(genre_named(genre), options)
    except RequestError as error:
        raise typer.BadParameter(str(error)) from None
    seed = generating.fresh_seed() if seed is None else seed
    maker = GenerateTask(genre, level, sides, options, Wish(cruxes, technique), seed, as_json)
    print_all(until_failure(in_order(maker, range(count), jobs)), as_json, Progress(count))


@dataclass(frozen=True)
class GenerateTask:
    genre: str
    level: Level | None
    size: Size
    options: dict[str, bool]
    wish: Wish
    seed: str
    as_json: bool

    def __call__(self, number: int) -> Printout:
        seed = f"{self.seed}/{number}" if number else self.seed
        try:
            genre = genre_named(self.genre)
            made = generate_to_wish(genre, self.level, self.size, self.options, seed, self.wish)
        except RequestError as error:
            return failure(str(error), self.as_json)
        if self.as_json:
            return Printout(json.dumps(made.to_json()))
        board = board_of(made.puzzle)
        heading = f"{title_of(board)}, {made.level}, rated {made.rating}"
        if board.is_private:
            return Printout(f"{title_of(board)}, {made.level}\n\n{drawn(board, board.opening())}")
        return Printout(f"{heading}\n\n{drawn(board, board.opening())}\n\n{made.puzzle}")


def until_failure(printouts: Iterable[Printout]) -> Iterator[Printout]:
    """A request that cannot be met is said once, however many puzzles were wanted."""
    for printout in printouts:
        yield printout
        if printout.is_error:
            return
