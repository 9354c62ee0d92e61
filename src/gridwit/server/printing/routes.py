"""Printing puzzles from the browser."""

import asyncio
import json
from functools import partial

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from gridwit.drawing.order import MOST_PER_PAGE, Format, Paper, Print, PrintOrder
from gridwit.genres import all_genres, genre_named
from gridwit.model.puzzle import Size
from gridwit.model.steps import LEVELS, Level
from gridwit.server.http.downloads import attachment, stem_for
from gridwit.server.play.pages import FIRST_LEVEL, GENERATE_LIMIT_S, templates
from gridwit.server.printing import jobs
from gridwit.server.workers.pool import WorkerPool
from gridwit.server.workers.process import OverloadError

PRINT_LIMIT_S = 60
MAKING_LIMIT_S = 120
COUNTS = (1, 4, 6, 12, 24, 48)
MEDIA_TYPES = {Format.PDF: "application/pdf", Format.SVG: "image/svg+xml", Format.PNG: "image/png"}

router = APIRouter(include_in_schema=False)


class Choices(BaseModel):
    format: Format = Format.PDF
    title: str = ""
    paper: Paper = Paper.A4
    per_page: int | None = Field(None, ge=1, le=MOST_PER_PAGE)
    solutions: bool | None = None
    codes: bool = True

    def order_for(self, count: int) -> PrintOrder:
        order = PrintOrder(**{name: getattr(self, name) for name in Choices.model_fields})
        order.require_count(count)
        return order


class Printable(BaseModel):
    genre: str
    puzzle: str
    title: str = ""


class GivenPuzzles(Choices):
    puzzles: list[Printable]


class NewPuzzles(Choices):
    genre: str
    level: Level = FIRST_LEVEL
    size: str = ""
    count: int = Field(ge=1, le=max(COUNTS))


@router.get("/print")
def booklet_page(request: Request) -> Response:
    context = {"genres": all_genres(), "levels": LEVELS, "level": FIRST_LEVEL, "counts": COUNTS}
    return templates.TemplateResponse(request, "printing/print.html", context)


@router.post("/page/print")
async def print_given(request: Request, asked: GivenPuzzles) -> Response:
    puzzles = [(each.genre, each.puzzle, each.title) for each in asked.puzzles]
    return await printed(request, puzzles, asked)


async def printed(
    request: Request, puzzles: list[tuple[str, str, str]], choices: Choices
) -> Response:
    """Each puzzle is its genre, its spelling and its title."""
    order = choices.order_for(len(puzzles))
    workers: WorkerPool = request.app.state.workers
    return download(await workers.run(partial(jobs.given, puzzles, order), PRINT_LIMIT_S), order)


@router.post("/page/print/new")
async def print_new(request: Request, asked: NewPuzzles) -> Response:
    """Each puzzle is a job of its own, so that other players' jobs get their turns between."""
    order, genre = asked.order_for(asked.count), genre_named(asked.genre)
    size = Size.parse(asked.size) if asked.size else genre.default_size
    workers: WorkerPool = request.app.state.workers
    job = partial(jobs.fresh, genre.name, asked.level, size)
    try:
        async with asyncio.timeout(MAKING_LIMIT_S):
            items = [await workers.run(job, GENERATE_LIMIT_S) for _ in range(asked.count)]
    except TimeoutError:
        raise OverloadError("Those puzzles take too long to make; ask for fewer.") from None
    return download(await workers.run(partial(jobs.bound, items, order), PRINT_LIMIT_S), order)


def download(result: Print, order: PrintOrder) -> Response:
    headers = attachment(f"{stem_for(order.title)}.{order.format}")
    headers["Gridwit-Warnings"] = json.dumps(result.warnings)
    return Response(result.data, headers=headers, media_type=MEDIA_TYPES[order.format])
