"""The home page, the play page, and the way from one to the other."""

from functools import partial
from typing import Any
from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from fastapi.templating import Jinja2Templates

from gridwit.genres import all_genres, genre_named
from gridwit.model.genre import Genre
from gridwit.model.puzzle import Size
from gridwit.model.steps import LEVELS, Level
from gridwit.server import jobs
from gridwit.server.workers import Workers
from gridwit.web import TEMPLATES

GENERATE_LIMIT_S = 30
FIRST_LEVEL = Level.EASY

router = APIRouter(include_in_schema=False)
templates = Jinja2Templates(TEMPLATES)


@router.get("/")
def home(request: Request) -> Response:
    context = {"genres": all_genres(), "levels": LEVELS, "first_level": FIRST_LEVEL}
    return templates.TemplateResponse(request, "home.html", context)


@router.get("/new/{name}")
async def new(request: Request, name: str, level: str = FIRST_LEVEL, size: str = "") -> Response:
    """Generate a puzzle, and go to the address that holds it."""
    genre, chosen_level = genre_named(name), Level.parse(level)
    options = chosen_options(request, genre)
    chosen_size = Size.parse(size) if size else genre.default_size
    workers: Workers = request.app.state.workers
    job = partial(jobs.generate, name, chosen_level, chosen_size, options)
    puzzle = await workers.run(job, GENERATE_LIMIT_S)
    query = {"puzzle": puzzle, "level": chosen_level} | spelled_options(genre, options)
    return RedirectResponse(f"/play/{name}?{urlencode(query, safe='/:')}", 303)


@router.get("/play/{name}")
def play(request: Request, name: str, puzzle: str, level: str = "") -> Response:
    """The level and options in the address only label the page and shape the next puzzle."""
    genre = genre_named(name)
    board = genre.board(puzzle)
    known_level = Level.parse(level) if level else None
    following = {"level": known_level or FIRST_LEVEL, "size": board.puzzle.size}
    options = spelled_options(genre, chosen_options(request, genre))
    context = {
        "genre": genre,
        "level": known_level,
        "size": board.puzzle.size,
        "next": f"/new/{name}?{urlencode(following | options)}",
        "deal": {
            "genre": name,
            "puzzle": board.puzzle.text,
            "scene": genre.scene(board).to_json(),
            "judgement": genre.judge(board, board.opening(), {}).to_json(),
        },
    }
    return templates.TemplateResponse(request, "play.html", context)


def chosen_options(request: Request, genre: Genre[Any]) -> dict[str, bool]:
    """A form sends `off` for every option and then `on` for those ticked; the last one counts."""
    query = request.query_params
    return {
        option.name: query[option.name] == "on" if option.name in query else option.default
        for option in genre.options
    }


def spelled_options(genre: Genre[Any], options: dict[str, bool]) -> dict[str, str]:
    """Those that differ from the genre's defaults, for an address."""
    return {
        option.name: "on" if options[option.name] else "off"
        for option in genre.options
        if options[option.name] != option.default
    }
