"""Printing puzzles from the browser."""

import asyncio
from dataclasses import replace
from functools import partial

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from gridwit.drawing.order import EXERCISES_IN_A_WORKSHEET, FileFormat
from gridwit.genres import generated_genres, genre_named
from gridwit.model.errors import OverloadError
from gridwit.model.puzzle import Size
from gridwit.model.steps import LEVELS, Level
from gridwit.reasoning.exercises import Exercise
from gridwit.server.http.templates import render
from gridwit.server.play.access import GameDep
from gridwit.server.play.jobs import LIMIT_S
from gridwit.server.play.links import FIRST_LEVEL
from gridwit.server.printing import jobs
from gridwit.server.printing.downloads import PRINT_LIMIT_S, PrintChoices, download, printed
from gridwit.server.services import ServicesDep

MAKING_LIMIT_S = 120
COUNTS = (1, 4, 6, 12, 24, 48)

router = APIRouter(include_in_schema=False)


class Printable(BaseModel):
    genre: str
    puzzle: str
    title: str = ""


class GivenPuzzles(PrintChoices):
    puzzles: list[Printable]


class NewPuzzles(PrintChoices):
    genre: str
    level: Level = FIRST_LEVEL
    size: str = ""
    count: int = Field(ge=1, le=max(COUNTS))


class WorksheetRequest(PrintChoices):
    genre: str
    technique: str


@router.get("/print")
def booklet_page(request: Request) -> Response:
    context = {
        "genres": generated_genres(),
        "levels": LEVELS,
        "level": FIRST_LEVEL,
        "counts": COUNTS,
    }
    return render(request, "printing/print.html", **context)


@router.post("/page/print")
async def print_given(services: ServicesDep, asked: GivenPuzzles) -> Response:
    puzzles = [(each.genre, each.puzzle, each.title) for each in asked.puzzles]
    return await printed(services, puzzles, asked)


@router.post("/page/games/{game_id}/print")
async def print_game(services: ServicesDep, game: GameDep, asked: PrintChoices) -> Response:
    """For a puzzle whose text its page does not have."""
    graded = game.saved.graded
    return await printed(services, [(graded.genre, graded.puzzle, "")], asked)


@router.post("/page/print/new")
async def print_new(services: ServicesDep, asked: NewPuzzles) -> Response:
    """Each puzzle is a job of its own, so that other players' jobs get their turns between."""
    order, genre = asked.order_for(asked.count, services), genre_named(asked.genre)
    size = Size.parse(asked.size) if asked.size else genre.default_size
    workers = services.workers
    job = partial(jobs.new_item, genre.name, asked.level, size, order.site)
    try:
        async with asyncio.timeout(MAKING_LIMIT_S):
            items = [await workers.run(job, LIMIT_S) for _ in range(asked.count)]
    except TimeoutError:
        raise OverloadError("Those puzzles take too long to make; ask for fewer.") from None
    return download(await workers.run(partial(jobs.rendered, items, order), PRINT_LIMIT_S), order)


@router.post("/page/print/worksheet")
async def print_worksheet(services: ServicesDep, asked: WorksheetRequest) -> Response:
    genre, technique, workers = genre_named(asked.genre).name, asked.technique, services.workers
    order = replace(asked.order_for(EXERCISES_IN_A_WORKSHEET, services), format=FileFormat.PDF)
    exercises = list[Exercise]()
    for _ in range(EXERCISES_IN_A_WORKSHEET):
        job = partial(jobs.exercise, genre, technique, all(each.is_whole for each in exercises))
        exercises.append(await workers.run(job, LIMIT_S))
    file = await workers.run(partial(jobs.worksheet_of, technique, exercises, order), PRINT_LIMIT_S)
    return download(file, replace(order, title=f"{genre} {technique}"))
