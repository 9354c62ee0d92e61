"""What the play page's scripts ask of a player's own game. These routes change with the pages."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Literal, TypeAlias

from fastapi import APIRouter, Body, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from gridwit.play import stories, viewing
from gridwit.play.requests import Command, CommandRequest
from gridwit.play.session import keep_time
from gridwit.reasoning.hypotheses.work import REALITY
from gridwit.server.coop.partners import publish_moves, publish_seats
from gridwit.server.http.identity import Client, ClientDep
from gridwit.server.play.access import GameDep, own_game
from gridwit.server.services import ServicesDep

HINT_LIMIT_S = 30

Elapsed: TypeAlias = Annotated[int, Field(ge=0, lt=10**12)]

router = APIRouter(prefix="/page/games/{game_id}", include_in_schema=False)


class CommandBody(BaseModel):
    """A `CommandRequest`, with the bounds that a stranger's input needs."""

    id: str = Field(pattern=r"^[0-9a-z]{1,64}$")
    command: Command = Field(discriminator="kind")
    elapsed_ms: Elapsed = 0
    is_confirmed: bool = False
    node: str = REALITY
    checks: bool = False
    held_tag: str = Field("", max_length=32)


class StoryPosition(BaseModel):
    position: list[int]
    node: str = REALITY


@router.get("")
def view(game: GameDep, node: str = REALITY, checks: bool = False) -> Response:
    with game.opened() as session:
        return JSONResponse({"view": session.view(game.player, node, checks=checks)})


@router.post("/commands")
async def command(client: ClientDep, game_id: str, body: CommandBody) -> Response:
    """Its game is no dependency, as that would take a thread of its own."""
    return await client.services.move_limiter.run(partial(run_command, client, game_id, body))


def run_command(client: Client, game_id: str, body: CommandBody) -> Response:
    services, game = client.services, own_game(client.services, client, game_id)
    held_tag, request = (fields := dict(body)).pop("held_tag"), CommandRequest(**fields)
    with game.opened() as session:
        length = session.log_length
        whole = session.handle(request, game.player)
        if session.game.is_shared and session.log_length > length:
            publish_moves(services.bus, game.saved.id, session.log_length, bool(session.result))
        reply = session.sent_views.shortened(whole, game.player.seat, held_tag)
        return JSONResponse(reply, 400 if "error" in reply else 200)


@router.put("/time", status_code=204)
def report_time(
    services: ServicesDep, game: GameDep, elapsed_ms: Annotated[Elapsed, Body(embed=True)] = 0
) -> None:
    keep_time(services.games, game.saved, game.player.seat, elapsed_ms)


@router.delete("", status_code=204)
def give_up(services: ServicesDep, game: GameDep) -> None:
    with game.opened() as session:
        session.give_up(game.player.seat)
    publish_seats(services.bus, game.saved.id)


@router.get("/picture")
def picture(game: GameDep) -> Response:
    with game.opened() as session:
        return JSONResponse(
            viewing.picture_of(session.game.board, *viewing.reality_of(session.game))
        )


@router.get("/why")
def why(game: GameDep, node: str = REALITY, place: int | None = None) -> Response:
    with game.opened() as session:
        return JSONResponse(stories.why_story(session.game, node, place).to_json())


@router.post("/flags")
def flags(game: GameDep, shown: StoryPosition) -> Response:
    with game.opened() as session:
        return JSONResponse({"flags": viewing.flags_at(session.game, shown.position, shown.node)})


@router.post("/help/{kind}")
async def give_help(
    services: ServicesDep, game: GameDep, kind: Literal["hint", "watch"], elapsed_ms: Elapsed = 0
) -> Response:
    """The session is free while a worker thinks."""

    def ask() -> stories.Story | Callable[[], stories.Story]:
        with game.opened() as session:
            return session.ask_for_help(kind, elapsed_ms, game.player.seat)

    found = await run_in_threadpool(ask)
    if not callable(found):
        return JSONResponse({**found.to_json(), "has_mistakes": True})
    return JSONResponse((await services.workers.run(found, HINT_LIMIT_S)).to_json())
