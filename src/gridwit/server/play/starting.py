"""Starts a game, of a new puzzle or of one that came from elsewhere."""

from functools import partial

from fastapi import HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, RedirectResponse

from gridwit.genres import is_private
from gridwit.play.imports import ImportedPuzzle
from gridwit.play.records import GradedPuzzle, SavedGame
from gridwit.play.session import opening_log
from gridwit.reasoning.solving import Verdict
from gridwit.server.clock import now_ms
from gridwit.server.http.identity import Client
from gridwit.server.play import jobs
from gridwit.server.play.links import play_link, puzzle_link
from gridwit.server.services import Services

UNSOUND = (Verdict.MULTIPLE, Verdict.NONE)


def start_game(
    services: Services, request: Request, graded: GradedPuzzle, is_pure: bool = False
) -> Response:
    client, log = Client(request, services), opening_log(graded, is_pure)
    address = f"/games/{services.games.start(client.ensure_player(), graded, log, now_ms()).id}"
    # A script would follow a redirect, and so fetch the page once before the browser does.
    is_script = request.headers.get("accept") == "application/json"
    return client.with_cookie(
        JSONResponse({"address": address}) if is_script else RedirectResponse(address, 303)
    )


def own_game_of(
    services: Services, request: Request, graded: GradedPuzzle, player_id: str | None
) -> Response:
    """For a visitor at somebody else's game."""
    if not graded.is_private:
        return RedirectResponse(play_link(graded), 303)
    if graded.is_brought:
        raise HTTPException(
            403, "This game is of someone's own file. Ask them to invite you to it."
        )
    own = player_id and services.games.of_puzzle(player_id, graded.genre, graded.puzzle)
    return (
        RedirectResponse(f"/games/{own.id}", 303) if own else start_game(services, request, graded)
    )


async def address_for(services: Services, player_id: str, imported: ImportedPuzzle) -> str:
    """Where a puzzle is played. One with progress gets a new game, beside any older one."""
    genre, puzzle, games = imported.genre, imported.puzzle, services.games
    head_start = [imported.head_start] if imported.head_start else []
    if not head_start and not await run_in_threadpool(is_private, genre, puzzle):
        return puzzle_link(genre, puzzle)
    graded = await services.workers.run(partial(jobs.grade, genre, puzzle, {}), jobs.LIMIT_S)

    def begun() -> SavedGame:
        log = [*opening_log(graded, is_pure=False), *head_start]
        last = games.of_puzzle(player_id, graded.genre, graded.puzzle)
        stored = [logged.event for logged in games.log(last.id)] if last else []
        if last and (not head_start or [each for each in stored if each["kind"] != "carry"] == log):
            return last
        return games.start(player_id, graded, log, now_ms())

    saved = await run_in_threadpool(begun)
    return f"{play_link(graded)}&warn=always" if graded.verdict in UNSOUND else f"/games/{saved.id}"
