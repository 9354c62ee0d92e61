"""`gridwit print --technique`."""

import json
from pathlib import Path

import typer

from gridwit.cli.output import Printout, failure, print_all
from gridwit.cli.progress import Progress
from gridwit.cli.saving import replace_whole
from gridwit.drawing.order import EXERCISES_IN_A_WORKSHEET, FileFormat, PrintOrder
from gridwit.formats.writing import link_to
from gridwit.genres import board_of, taught_genres
from gridwit.model.errors import GridwitError, quoted
from gridwit.reasoning.exercises import Exercise, exercise_in
from gridwit.reasoning.generating import fresh_seed
from gridwit.reasoning.practice import curriculum


def print_worksheet(
    technique: str, genre_name: str | None, path: Path, order: PrintOrder, as_json: bool
) -> None:
    from gridwit.drawing.worksheet import worksheet  # Only printing needs ReportLab loaded.

    if order.format is not FileFormat.PDF:
        raise typer.BadParameter("a worksheet's name must end in .pdf.")
    named = (genre for genre in taught_genres() if genre_name in (None, genre.name))
    genres = [genre for genre in named if technique in curriculum(genre)]
    if len(genres) != 1:
        count = "more than one" if genres else "no"
        advice = "name its genre with --genre" if genres else "`gridwit techniques` lists them"
        raise typer.BadParameter(f"there is {count} technique {quoted(technique)}; {advice}.")
    exercises = list[Exercise]()
    try:
        with Progress(EXERCISES_IN_A_WORKSHEET) as progress:
            for progress.done in range(EXERCISES_IN_A_WORKSHEET):
                tries_whole = all(each.is_whole for each in exercises)
                exercises.append(exercise_in(genres[0], technique, fresh_seed(), tries_whole))
        links = [link_to(board_of(each.puzzle)) for each in exercises]
        data, page_count, _ = worksheet(technique, exercises, links, order)
        replace_whole(path, data)
    except GridwitError as error:
        return print_all([failure(str(error), as_json)], as_json)
    rows = [json.dumps(each.puzzle.to_json() | {"file": str(path)}) for each in exercises]
    summary = f"Wrote {path}: a worksheet on {technique}, on {page_count} pages."
    return print_all(map(Printout, rows if as_json else [summary]), as_json)
