"""The sockets of a room, of a finished match, and of the home page's counts."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from fastapi import APIRouter, HTTPException, WebSocket, WebSocketException
from fastapi.concurrency import run_in_threadpool

from gridwit.brawl.screen.feed import Feed
from gridwit.brawl.screen.lobby import empty_lobby
from gridwit.brawl.viewing import view
from gridwit.model.errors import GridwitError, RequestError
from gridwit.server.brawl import jobs, routes
from gridwit.server.brawl.registry import RoomRegistry
from gridwit.server.brawl.relay import Arrival
from gridwit.server.clock import now_ms
from gridwit.server.http import identity
from gridwit.server.http.client_socket import ClientSocket, CloseCode
from gridwit.server.http.guards import is_from_elsewhere
from gridwit.server.http.lan import link_for_others
from gridwit.store.database import new_id
from gridwit.store.players import hash_of

router = APIRouter()


@asynccontextmanager
async def line_to(socket: WebSocket) -> AsyncIterator[ClientSocket]:
    """A refusal inside closes the socket with its sentence."""
    if is_from_elsewhere(socket.scope):
        raise WebSocketException(1008)
    await socket.accept()
    line = ClientSocket(socket, socket.app.state.pace)
    try:
        yield line
    except HTTPException as refusal:
        is_passing = refusal.status_code == 429
        await line.close(CloseCode.TRY_AGAIN if is_passing else CloseCode.FOR_GOOD, refusal.detail)
    except RequestError as refusal:
        await line.close(CloseCode.FOR_GOOD, str(refusal))
    except GridwitError as error:
        await line.close(CloseCode.TRY_AGAIN, str(error))
    finally:
        await line.close()


async def player_at(socket: WebSocket) -> str | None:
    secret = identity.secret_in(socket)
    admit = socket.app.state.players.admit
    return await run_in_threadpool(admit, secret, now_ms()) if secret else None


async def only_pong(line: ClientSocket, _text: str) -> None:
    line.send({"type": "pong"})


@router.websocket("/rooms/{code}/socket")
async def room_socket(socket: WebSocket, code: str) -> None:
    hall: RoomRegistry = socket.app.state.hall
    async with line_to(socket) as line:
        await routes.require_room(hall, code)
        secret, player_id = identity.secret_in(socket), await player_at(socket)
        if not (secret and player_id):
            raise HTTPException(403, "A seat needs a cookie. Allow this site's, and reload.")
        link, caveat = link_for_others(socket, f"rooms/{code}")
        async with hall.secret_guard.guarding(line, player_id, secret):
            await hall.admit(Arrival(code, player_id, hash_of(secret), link, caveat), line)


@router.websocket("/matches/{match_id}/socket")
async def replay_socket(socket: WebSocket, match_id: str) -> None:
    hall: RoomRegistry = socket.app.state.hall
    async with line_to(socket) as line:
        referee = await routes.finished(hall, match_id)
        feed, showing, end_ms = Feed(line.send), referee.showing, referee.events[-1].t
        feed.show_lobby(empty_lobby("over", showing.settings))
        feed.show_view(showing, None, view(referee.match, None, end_ms), end_ms)
        job = partial(jobs.recap, referee.heading, referee.events)
        feed.show_result(await hall.services.workers.run(job, jobs.LIMIT_S))
        await line.listen(partial(only_pong, line))


@router.websocket("/census")
async def census_socket(socket: WebSocket) -> None:
    hall: RoomRegistry = socket.app.state.hall
    async with line_to(socket) as line:
        player_id = None
        with suppress(RequestError):  # The counts are for anyone.
            player_id = await player_at(socket)
        hall.onlookers[line] = player_id or new_id()
        try:
            line.send(hall.census)
            await line.listen(partial(only_pong, line))
        finally:
            del hall.onlookers[line]
