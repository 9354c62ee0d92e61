"""The daily's page, the way into each day's game, and what the pages ask about a player's days."""

from datetime import date
from typing import Annotated, TypeAlias

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, RedirectResponse

from gridwit.genres import generated_genres
from gridwit.players import daily
from gridwit.players.daily_progress import DailyProgress, progress_on
from gridwit.server.clock import now_ms
from gridwit.server.daily.puzzles import daily_puzzle
from gridwit.server.http.identity import PlayerDep
from gridwit.server.http.templates import render
from gridwit.server.play.access import GameDep
from gridwit.server.play.starting import start_game
from gridwit.server.services import Services, ServicesDep

Offset: TypeAlias = Annotated[int, Query(ge=daily.WESTMOST_MIN, le=daily.EASTMOST_MIN)]
"""Pages send their time zone rather than their date, as a device's clock may be wrong."""

router = APIRouter(include_in_schema=False)


@router.get("/daily")
def page(request: Request, date: str | None = None) -> Response:
    daily.chosen_day(date, now_ms())
    return render(request, "daily/daily.html", genres=generated_genres())


@router.get("/daily/{name}")
async def play(
    request: Request,
    services: ServicesDep,
    player_id: PlayerDep,
    name: str,
    date: str | None = None,
) -> Response:
    """Resumes or starts the visitor's own game of a daily."""
    day = daily.chosen_day(date, now_ms())
    graded = await daily_puzzle(services, name, day)
    attempts = await run_in_threadpool(services.dailies.attempts, player_id)
    if attempt := attempts.get(day, {}).get(graded.genre):
        return RedirectResponse(f"/games/{attempt.game_id}", 303)
    return await run_in_threadpool(start_game, services, request, graded)


@router.get("/page/daily")
def progress(
    services: ServicesDep, player_id: PlayerDep, offset_min: Offset = 0, date: str | None = None
) -> Response:
    day = daily.chosen_day(date, now_ms(), offset_min)
    return JSONResponse({"progress": progress_of(services, player_id, day, offset_min)})


@router.get("/page/games/{game_id}/daily")
def progress_after_game(services: ServicesDep, game: GameDep, offset_min: Offset = 0) -> Response:
    """Null unless the game is of a daily."""
    day, player_id = services.dailies.day_of(game.saved.graded), game.player.player_id
    return JSONResponse({"progress": day and progress_of(services, player_id, day, offset_min)})


def progress_of(
    services: Services, player_id: str | None, day: date, offset_min: int
) -> DailyProgress:
    today, dailies = daily.day_at(now_ms(), offset_min), services.dailies
    return progress_on(day, today, dailies.of_day(day), dailies.attempts(player_id))
