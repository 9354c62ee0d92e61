"""What the pages' scripts ask of a player's own games. These routes change with the pages."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from typing import Annotated, Literal, TypeAlias

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from gridwit.model.errors import PuzzleError, RequestError
from gridwit.play import commands, hints, stories, viewing
from gridwit.play.game import Help
from gridwit.play.journal import HOST
from gridwit.play.requests import Command, UnconfirmedError, event_for
from gridwit.reasoning.hypotheses.work import REALITY
from gridwit.server.coop.partners import tell_of_moves, tell_of_seats
from gridwit.server.http.identity import player_of
from gridwit.server.play import jobs
from gridwit.server.play.sessions import Desk, Desks, SeatedPlayer, level_of
from gridwit.server.workers.pool import WorkerPool
from gridwit.store.coop import Coop
from gridwit.store.games import Games, SavedGame

HINT_LIMIT_S = 30
NOT_YOURS = "This game has been discarded, or you have no seat at it."
SPARED = "A partner has since changed or built on that move, so the board stays as it is."
PARTLY_SPARED = "What a partner has since changed or built on stays as it is."
REWOUND = "The board is back to where it had no mistake. Undo brings back what went."
NO_MISTAKE = "You have made no mistake so far. This counts as a check against the solution."

router = APIRouter(prefix="/page/games/{game_id}", include_in_schema=False)


Elapsed: TypeAlias = Annotated[int, Field(ge=0, lt=10**12)]


class Clock(BaseModel):
    elapsed_ms: Elapsed = 0


class Order(Clock):
    """A command, and which node to show after it."""

    id: str = Field(pattern=r"^[0-9a-z]{1,64}$")
    command: Command
    is_confirmed: bool = False
    node: str = REALITY
    checks: bool = False


class Moment(BaseModel):
    """A position that a story shows in place of a node's own."""

    position: list[int]
    node: str = REALITY


def seated(request: Request, game_id: str) -> tuple[SavedGame, SeatedPlayer]:
    """A game in which the player has no seat is answered like one that does not exist."""
    games: Games = request.app.state.games
    saved, player_id = games.find(game_id), player_of(request)
    if not saved or not player_id or (seat := games.seat_of(saved, player_id)) is None:
        raise HTTPException(404, NOT_YOURS)
    return saved, SeatedPlayer(player_id, seat)


def own_game(request: Request, game_id: str) -> SavedGame:
    """One that the player began, or is a guest in."""
    return seated(request, game_id)[0]


def desks_of(request: Request) -> Desks:
    desks: Desks = request.app.state.desks
    return desks


def own_desk(request: Request, game_id: str) -> AbstractContextManager[Desk]:
    return desks_of(request).opened(own_game(request, game_id))


@router.get("")
def look(request: Request, game_id: str, node: str = REALITY, checks: bool = False) -> Response:
    saved, sitter = seated(request, game_id)
    with desks_of(request).opened(saved) as desk:
        return JSONResponse({"view": desk.view(node, checks=checks, sitter=sitter)})


@router.post("/commands")
def obey(request: Request, game_id: str, order: Order) -> Response:
    """A refusal comes with the view too, as the page has drawn the move already."""
    saved, sitter = seated(request, game_id)
    with desks_of(request).opened(saved) as desk:
        game, command, node = desk.game, order.command, order.node
        level = level_of(saved.deal)
        decide = partial(event_for, game, level, command, order.is_confirmed, sitter.seat)
        words: dict[str, object] = {}
        moves = game.journal.time
        try:
            is_new = desk.play(order.id, decide, order.elapsed_ms, sitter.seat)
        except (PuzzleError, RequestError) as error:
            is_new = False
            words = {"error": str(error)}
            if isinstance(error, UnconfirmedError):
                words["question"] = error.question._asdict()
        if is_new and command.kind == "rewind":
            words = {"remark": NO_MISTAKE if game.journal.time == moves else REWOUND}
        if is_new and game.is_shared:
            tell_of_moves(request, game_id, desk.sequence)
        if is_new and command.kind in ("undo", "redo"):
            reversal = game.journal.last_reversal
            node = viewing.scene_of_move(game, reversal.changed, node)
            if reversal.spared:
                words = {"remark": PARTLY_SPARED if reversal.changed else SPARED}
        view = desk.view(node, checks=order.checks, sitter=sitter)
        return JSONResponse({"view": view, **words}, 400 if "error" in words else 200)


@router.put("/time", status_code=204)
def keep_time(request: Request, game_id: str, clock: Clock) -> None:
    """A guest's time counts only with their moves."""
    if seated(request, game_id)[1].seat == HOST:
        request.app.state.games.keep_time(game_id, clock.elapsed_ms)


@router.delete("", status_code=204)
def discard(request: Request, game_id: str) -> None:
    """A guest only gives up their seat."""
    saved, sitter = seated(request, game_id)
    with desks_of(request).opened(saved) as desk:
        if desk.result:
            raise RequestError("A finished game stays in your records.")
        if sitter.seat == HOST:
            desk.discard()
        else:
            Coop(desk.store.database).unseat(game_id, sitter.seat)
    tell_of_seats(request, game_id)


@router.get("/picture")
def picture(request: Request, game_id: str) -> Response:
    with own_desk(request, game_id) as desk:
        game = desk.game
        return JSONResponse(jobs.pictured(game.board, *viewing.reality_of(game)))


@router.get("/why")
def why(request: Request, game_id: str, node: str = REALITY, place: int | None = None) -> Response:
    with own_desk(request, game_id) as desk:
        return JSONResponse(stories.why_story(desk.game, node, place).to_json())


@router.post("/flags")
def flags(request: Request, game_id: str, moment: Moment) -> Response:
    with own_desk(request, game_id) as desk:
        return JSONResponse({"flags": viewing.flags_at(desk.game, moment.position, moment.node)})


@router.post("/help/{kind}")
async def help_out(
    request: Request, game_id: str, kind: Literal["hint", "watch"], elapsed_ms: Elapsed = 0
) -> Response:
    """From reality, and only if it has no mistakes. The desk is free while a worker thinks."""

    def prepared() -> stories.Story | Callable[[], stories.Story]:
        saved, sitter = seated(request, game_id)
        with desks_of(request).opened(saved) as desk:
            game = desk.game
            desk.play(None, partial(commands.ask_for, game, Help.HINT), elapsed_ms, sitter.seat)
            if game.mistakes():
                return stories.mistakes_story(game)
            job = jobs.hint if kind == "hint" else jobs.watch
            standpoint = hints.standpoint_of(game, sitter.seat)
            shown, _ = viewing.reality_of(game)
            return partial(job, game.board.puzzle, standpoint, game.truth or [], shown)

    workers: WorkerPool = request.app.state.workers
    found = await run_in_threadpool(prepared)
    if isinstance(found, stories.Story):
        return JSONResponse(found.to_json() | {"has_mistakes": True})
    return JSONResponse((await workers.run(found, HINT_LIMIT_S)).to_json())
