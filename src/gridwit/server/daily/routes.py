"""The daily's page, the way into each day's game, and what the pages ask about a player's days."""

from datetime import date
from functools import partial
from typing import Annotated, Any, TypeAlias

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, RedirectResponse

from gridwit.genres import all_genres, genre_named
from gridwit.model.genre import Genre
from gridwit.players import daily
from gridwit.server.clock import now_ms
from gridwit.server.http import identity
from gridwit.server.play import pages
from gridwit.server.play.routes import own_game
from gridwit.server.workers.pool import WorkerPool
from gridwit.store.dailies import Attempt, Dailies
from gridwit.store.games import GradedPuzzle

Offset: TypeAlias = Annotated[int, Query(ge=daily.WESTMOST_MIN, le=daily.EASTMOST_MIN)]
"""Pages send their time zone rather than their date, as a device's clock may be wrong."""

router = APIRouter(include_in_schema=False)


def dailies_of(request: Request) -> Dailies:
    return Dailies(request.app.state.database)


async def deal_of(request: Request, name: str, day: date) -> GradedPuzzle:
    """Made and stored when it is first asked for."""
    genre, dailies = genre_named(name), dailies_of(request)
    if deal := (await run_in_threadpool(dailies.of_day, day)).get(genre.name):
        return deal
    workers: WorkerPool = request.app.state.workers
    made = await workers.run(partial(daily.puzzle_of, genre.name, day), pages.GENERATE_LIMIT_S)
    return await run_in_threadpool(dailies.keep, day, made)


def attempts_of(request: Request) -> dict[date, dict[str, Attempt]]:
    player_id = identity.player_of(request)
    return dailies_of(request).attempts(player_id) if player_id else {}


@router.get("/daily")
def page(request: Request, date: str | None = None) -> Response:
    daily.chosen_day(date, now_ms())
    return pages.templates.TemplateResponse(request, "daily/daily.html", {"genres": all_genres()})


@router.get("/daily/{name}")
async def play(request: Request, name: str, date: str | None = None) -> Response:
    """Resumes or starts the visitor's own game of a daily."""
    day = daily.chosen_day(date, now_ms())
    deal = await deal_of(request, name, day)
    attempts = await run_in_threadpool(attempts_of, request)
    if attempt := attempts.get(day, {}).get(deal.genre):
        return RedirectResponse(f"/games/{attempt.game_id}", 303)
    return await run_in_threadpool(pages.start, request, deal, False)


@router.get("/page/daily")
def look(request: Request, offset_min: Offset = 0, date: str | None = None) -> Response:
    day = daily.chosen_day(date, now_ms(), offset_min)
    return JSONResponse({"sheet": sheet_of(request, day, offset_min)})


@router.get("/page/games/{game_id}/daily")
def look_from_game(request: Request, game_id: str, offset_min: Offset = 0) -> Response:
    """The sheet is null unless the game is of a daily."""
    day = dailies_of(request).day_of(own_game(request, game_id).deal)
    return JSONResponse({"sheet": day and sheet_of(request, day, offset_min)})


def sheet_of(request: Request, day: date, offset_min: int) -> dict[str, object]:
    """A day's puzzles, the month round it, and the streak. It makes no puzzle."""
    today, attempts = daily.day_at(now_ms(), offset_min), attempts_of(request)
    stored, tried = dailies_of(request).of_day(day), attempts.get(day, {})
    kept = {
        each
        for each, games in attempts.items()
        for game in games.values()
        if game.finished_ms is not None and daily.is_on_time(each, game.finished_ms)
    }
    return {
        "day": str(day),
        "today": str(today),
        "first_day": str(daily.FIRST_DAY),
        "streak": daily.streak_of(kept, today)._asdict(),
        "puzzles": [
            described(genre, day, stored.get(genre.name)) | progress(tried.get(genre.name))
            for genre in all_genres()
        ],
        "month": {
            str(each): {
                "is_kept": each in kept,
                "states": {genre: progress(game)["state"] for genre, game in games.items()},
            }
            for each, games in attempts.items()
            if each.replace(day=1) == day.replace(day=1)
        },
    }


def described(genre: Genre[Any], day: date, stored: GradedPuzzle | None) -> dict[str, object]:
    plan = stored or daily.plan_of(genre, day)
    return {"genre": genre.name, "title": genre.title, "level": plan.level, "size": str(plan.size)}


def progress(attempt: Attempt | None) -> dict[str, object]:
    if attempt is None or attempt.finished_ms is None:
        return {"state": "begun" if attempt else "new"}
    return {"state": "solved", "elapsed_ms": attempt.elapsed_ms, "category": attempt.category}
