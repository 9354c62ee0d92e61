"""What the pages' scripts ask of a player's own games. These routes change with the pages."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from gridwit.model.errors import PuzzleError, RequestError
from gridwit.play import commands, stories, viewing
from gridwit.play.game import Help
from gridwit.reasoning.desk.work import REALITY
from gridwit.server import jobs
from gridwit.server.desk_commands import Command, LeavesPureError, event_for
from gridwit.server.desks import Desk, Desks, level_of
from gridwit.server.identity import player_of
from gridwit.server.workers import Workers
from gridwit.store.games import SavedGame

HINT_LIMIT_S = 30

router = APIRouter(prefix="/page/games/{game_id}", include_in_schema=False)


class Clock(BaseModel):
    elapsed_ms: Annotated[int, Field(ge=0, lt=10**12)] = 0


class Order(Clock):
    """A command, and which node to show after it."""

    id: str = Field(pattern=r"^[0-9a-z]{1,64}$")
    command: Command
    may_leave_pure: bool = False
    node: str = REALITY
    checks: bool = False


class Moment(BaseModel):
    """A position that a story shows in place of a node's own."""

    position: list[int]
    node: str = REALITY


def own_game(request: Request, game_id: str) -> SavedGame:
    """Another player's game is answered like one that does not exist."""
    saved: SavedGame | None = request.app.state.games.find(game_id)
    if not saved or saved.player_id != player_of(request):
        raise HTTPException(404)
    return saved


def own_desk(request: Request, game_id: str) -> AbstractContextManager[Desk]:
    desks: Desks = request.app.state.desks
    return desks.opened(own_game(request, game_id))


@router.get("")
def look(request: Request, game_id: str, node: str = REALITY, checks: bool = False) -> Response:
    with own_desk(request, game_id) as desk:
        return JSONResponse({"view": desk.view(node, checks=checks)})


@router.post("/commands")
def obey(request: Request, game_id: str, order: Order) -> Response:
    """A refusal comes with the view too, as the page has drawn the move already."""
    with own_desk(request, game_id) as desk:
        level, refusal = level_of(desk.saved.deal), {}
        decide = partial(event_for, desk.game, level, order.command, order.may_leave_pure)
        node, sequence = order.node, desk.sequence
        try:
            desk.play(order.id, decide, order.elapsed_ms)
        except (PuzzleError, RequestError) as error:
            refusal = {"error": str(error), "leaves_pure": isinstance(error, LeavesPureError)}
        if order.command.kind in ("undo", "redo") and desk.sequence > sequence:
            journal = desk.game.journal
            moves = journal.future if order.command.kind == "undo" else journal.past
            node = viewing.scene_of_move(desk.game, moves[-1], node)
        view = desk.view(node, checks=order.checks)
        return JSONResponse({"view": view, **refusal}, 400 if refusal else 200)


@router.put("/time", status_code=204)
def keep_time(request: Request, game_id: str, clock: Clock) -> None:
    request.app.state.games.keep_time(own_game(request, game_id).id, clock.elapsed_ms)


@router.delete("", status_code=204)
def discard(request: Request, game_id: str) -> None:
    with own_desk(request, game_id) as desk:
        if desk.result:
            raise RequestError("A finished game stays in your records.")
        desk.store.discard(game_id)


@router.get("/picture")
def picture(request: Request, game_id: str) -> Response:
    with own_desk(request, game_id) as desk:
        game = desk.game
        reality = game.tree[REALITY]
        return JSONResponse(jobs.pictured(game.board, reality.position, reality.notes))


@router.get("/why")
def why(request: Request, game_id: str, node: str = REALITY, place: int | None = None) -> Response:
    """Of a place in a node or, without a place, of the node's verdict or its redness."""
    with own_desk(request, game_id) as desk:
        if place is None:
            return JSONResponse(stories.verdict_story(desk.game, node).to_json())
        if not 0 <= place < len(desk.game.board.places):
            raise PuzzleError("This puzzle has no such place.")
        return JSONResponse(stories.mark_story(desk.game, node, place).to_json())


@router.post("/flags")
def flags(request: Request, game_id: str, moment: Moment) -> Response:
    with own_desk(request, game_id) as desk:
        return JSONResponse({"flags": viewing.flags_at(desk.game, moment.position, moment.node)})


@router.post("/help/{kind}")
async def help_out(request: Request, game_id: str, kind: Literal["hint", "watch"]) -> Response:
    """From reality, and only if it has no mistakes. The desk is free while a worker thinks."""

    def prepared() -> stories.Story | Callable[[], stories.Story]:
        with own_desk(request, game_id) as desk:
            game = desk.game
            desk.play(None, partial(commands.ask_for, game, Help.HINT), 0)
            if game.mistakes():
                return stories.mistakes_story(game)
            job = jobs.hint if kind == "hint" else jobs.watch
            return partial(job, game.board.puzzle, game.tree[REALITY].position, game.truth or [])

    workers: Workers = request.app.state.workers
    found = await run_in_threadpool(prepared)
    if isinstance(found, stories.Story):
        return JSONResponse(found.to_json() | {"has_mistakes": True})
    return JSONResponse((await workers.run(found, HINT_LIMIT_S)).to_json())
