"""Lessons: each genre's rules, practice in each technique, and a look back at a finished game."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from gridwit.genres import MODULES, all_genres, genre_named
from gridwit.model.errors import PuzzleError, RequestError
from gridwit.model.genre import Genre
from gridwit.model.telling_outline import summary_of
from gridwit.model.wording import capitalised
from gridwit.play.commands import LARGEST_NOTE
from gridwit.play.journal import HOST
from gridwit.reasoning.generating import fresh_seed
from gridwit.reasoning.practice import curriculum
from gridwit.server.learn import jobs as lessons_jobs
from gridwit.server.play import jobs
from gridwit.server.play.pages import templates
from gridwit.server.play.routes import seated
from gridwit.server.workers.pool import WorkerPool
from gridwit.store.games import Games

LIMIT_S = 30
LONGEST_PUZZLE = 400
"""In characters. Lessons' boards are small, so judging one needs no worker."""

router = APIRouter(include_in_schema=False)


class Attempt(BaseModel):
    """A lesson's board as the player has it. Nothing of it is stored."""

    puzzle: str = Field(max_length=LONGEST_PUZZLE)
    position: list[int]
    notes: dict[str, Annotated[int, Field(ge=0, le=LARGEST_NOTE)]] = {}


def known_genre(name: str) -> Genre[Any]:
    if name not in MODULES:
        raise HTTPException(404)
    return genre_named(name)


def slug_of(technique: str) -> str:
    return technique.lower().replace(" ", "-").replace("+", "-plus-")


def topics_of(genre: Genre[Any]) -> dict[str, dict[str, str]]:
    """What a page says of each technique, easiest first."""
    return {
        name: {
            "title": capitalised(name),
            "level": level.value,
            "summary": summary_of(genre, name),
            "path": f"/learn/{genre.name}/{slug_of(name)}",
        }
        for name, level in curriculum(genre).items()
    }


def technique_at(genre: Genre[Any], slug: str) -> str:
    for name in curriculum(genre):
        if slug_of(name) == slug:
            return name
    raise HTTPException(404)


@router.get("/learn")
def contents(request: Request) -> Response:
    return templates.TemplateResponse(request, "learn/learn.html", {"genres": all_genres()})


@router.get("/learn/{name}")
def syllabus(request: Request, name: str) -> Response:
    genre = known_genre(name)
    levels: dict[str, list[dict[str, str]]] = {}
    for topic in topics_of(genre).values():
        levels.setdefault(topic["level"], []).append(topic)
    context = {"genre": genre, "levels": levels}
    return templates.TemplateResponse(request, "learn/learn-genre.html", context)


@router.get("/learn/{name}/rules")
def rules(request: Request, name: str) -> Response:
    genre = known_genre(name)
    if not genre.lesson:
        raise HTTPException(404)
    board = genre.board(genre.lesson.puzzle)
    tasks = [
        {"focus": task.focus, "marks": [(board.index_of(mark), mark.keep) for mark in task.marks]}
        for task in genre.lesson.tasks
    ]
    deal = jobs.pictured(board, board.opening(), {}) | board.puzzle.to_json() | {"tasks": tasks}
    return templates.TemplateResponse(request, "learn/lesson.html", {"genre": genre, "deal": deal})


@router.get("/learn/{name}/{slug}")
def practice(request: Request, name: str, slug: str) -> Response:
    genre = known_genre(name)
    technique, topics = technique_at(genre, slug), topics_of(genre)
    later = list(topics.values())[list(topics).index(technique) + 1 :]
    context = {
        "genre": genre,
        "topic": topics[technique],
        "following": later[0] if later else None,
        "deal": {"genre": name, "path": f"/page/learn/{name}/{slug}"},
    }
    return templates.TemplateResponse(request, "learn/practice.html", context)


@router.get("/page/learn/{name}/{slug}")
async def position(
    request: Request, name: str, slug: str, seed: Annotated[str, Query(max_length=64)] = ""
) -> Response:
    workers: WorkerPool = request.app.state.workers
    technique = technique_at(known_genre(name), slug)
    job = partial(lessons_jobs.drill, name, technique, seed or fresh_seed())
    return JSONResponse(await workers.run(job, LIMIT_S))


@router.get("/page/learn/{name}/{slug}/example")
async def example(request: Request, name: str, slug: str) -> Response:
    workers: WorkerPool = request.app.state.workers
    job = partial(lessons_jobs.example, name, technique_at(known_genre(name), slug))
    return JSONResponse(await workers.run(job, LIMIT_S))


@router.post("/page/learn/{name}/judgement")
def judgement(name: str, attempt: Attempt) -> Response:
    genre = known_genre(name)
    board = genre.board(attempt.puzzle)
    opening = board.opening()
    if len(attempt.position) != len(opening):
        raise PuzzleError(f"A position of this puzzle has {len(opening)} places.")
    masks = [mask & most or most for mask, most in zip(attempt.position, opening, strict=True)]
    return JSONResponse(genre.judge(board, masks, attempt.notes).to_json())


@router.get("/page/games/{game_id}/review")
async def review(request: Request, game_id: str) -> Response:
    """Only once the game is finished, as it would otherwise be a hint that no record shows."""
    games: Games = request.app.state.games
    workers: WorkerPool = request.app.state.workers
    saved, sitter = await run_in_threadpool(seated, request, game_id)
    if sitter.seat != HOST:
        raise HTTPException(404)
    deal = saved.deal
    result = await run_in_threadpool(games.result, game_id)
    if not result or deal.solution is None:
        raise RequestError("Only a finished game of a puzzle with one solution has a review.")
    log = [logged.event for logged in await run_in_threadpool(games.log, game_id)]
    job = partial(lessons_jobs.look_back, deal.genre, deal.puzzle, deal.solution, log)
    found = await workers.run(job, LIMIT_S)
    return JSONResponse(found | {"topics": topics_of(genre_named(deal.genre))})
