"""Lessons: each genre's rules, practice in each technique, and a look back at a finished game."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from gridwit.genres import genre_named, taught_genres, taught_names
from gridwit.model.genre import Genre
from gridwit.play.commands import LARGEST_NOTE
from gridwit.play.session import events_to_review
from gridwit.play.viewing import checked_position, picture_of
from gridwit.players.campaign import stages_of
from gridwit.reasoning.generating import fresh_seed
from gridwit.reasoning.practice import curriculum
from gridwit.server.http.templates import render
from gridwit.server.learn import jobs
from gridwit.server.learn.messages import Topic
from gridwit.server.learn.topics import slug_of, topics_of
from gridwit.server.play.access import GameDep
from gridwit.server.services import ServicesDep

LIMIT_S = 30
LONGEST_PUZZLE = 400
"""In characters. Lessons' boards are small, so judging one needs no worker."""

router = APIRouter(include_in_schema=False)


class LessonBoard(BaseModel):
    """A lesson's board as the player has it. Nothing of it is stored."""

    puzzle: str = Field(max_length=LONGEST_PUZZLE)
    position: list[int]
    notes: dict[str, Annotated[int, Field(ge=0, le=LARGEST_NOTE)]] = {}


def known_genre(name: str) -> Genre[Any]:
    if name not in taught_names():
        raise HTTPException(404)
    return genre_named(name)


def technique_at(genre: Genre[Any], slug: str) -> str:
    for name in curriculum(genre):
        if slug_of(name) == slug:
            return name
    raise HTTPException(404)


@router.get("/learn")
def contents(request: Request) -> Response:
    return render(request, "learn/learn.html", genres=taught_genres(), stages_of=stages_of)


@router.get("/learn/{name}")
def syllabus(request: Request, name: str) -> Response:
    genre = known_genre(name)
    levels: dict[str, list[Topic]] = {}
    for topic in topics_of(genre).values():
        levels.setdefault(topic["level"], []).append(topic)
    context = {"genre": genre, "levels": levels}
    return render(request, "learn/learn-genre.html", **context)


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
    page_data = {**picture_of(board, board.opening(), {}), **board.puzzle.to_json(), "tasks": tasks}
    context = {"genre": genre, "has_campaign": bool(stages_of(name)), "page_data": page_data}
    return render(request, "learn/lesson.html", **context)


@router.get("/learn/{name}/{slug}")
def practice(request: Request, name: str, slug: str) -> Response:
    genre = known_genre(name)
    technique, topics = technique_at(genre, slug), topics_of(genre)
    later = list(topics.values())[list(topics).index(technique) + 1 :]
    context = {
        "genre": genre,
        "topic": topics[technique],
        "following": later[0] if later else None,
        "page_data": {"genre": name, "technique": technique, "path": f"/page/learn/{name}/{slug}"},
    }
    return render(request, "learn/practice.html", **context)


@router.get("/page/learn/{name}/{slug}")
async def position(
    services: ServicesDep, name: str, slug: str, seed: Annotated[str, Query(max_length=64)] = ""
) -> Response:
    technique = technique_at(known_genre(name), slug)
    job = partial(jobs.drill, name, technique, seed or fresh_seed())
    return JSONResponse(await services.workers.run(job, LIMIT_S))


@router.get("/page/learn/{name}/{slug}/example")
async def example(services: ServicesDep, name: str, slug: str) -> Response:
    job = partial(jobs.example, name, technique_at(known_genre(name), slug))
    return JSONResponse(await services.workers.run(job, LIMIT_S))


@router.post("/page/learn/{name}/judgement")
def judgement(name: str, shown: LessonBoard) -> Response:
    genre = known_genre(name)
    board = genre.board(shown.puzzle)
    masks = checked_position(board, shown.position)
    return JSONResponse(genre.judge(board, masks, shown.notes).to_json())


@router.get("/page/games/{game_id}/review")
async def review(services: ServicesDep, game: GameDep) -> Response:
    log = await run_in_threadpool(events_to_review, services.games, game.saved)
    topics = topics_of(genre_named(game.saved.graded.genre))
    job = partial(jobs.review_of, game.saved.graded, log, game.player.seat, topics)
    return JSONResponse(await services.workers.run(job, LIMIT_S))
