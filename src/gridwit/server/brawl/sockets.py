"""The sockets of a room, of a finished match, and of the home page's counts."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from fastapi import APIRouter, HTTPException, WebSocket, WebSocketException

from gridwit.brawl.viewing import view
from gridwit.model.errors import GridwitError
from gridwit.server import identity
from gridwit.server.brawl import hosting, jobs, routes
from gridwit.server.brawl.hall import Hall
from gridwit.server.brawl.lines import Farewell, Line
from gridwit.server.brawl.room import Visitor
from gridwit.server.clock import now_ms
from gridwit.server.guards import is_from_elsewhere
from gridwit.store.database import new_id
from gridwit.web.screen.feed import Feed
from gridwit.web.screen.lobby import Lobby, Share

LOOPBACK = ("127.0.0.1", "localhost", "::1")
ONLY_HERE = "This link works only on this computer. For phones, start with “gridwit serve --lan”."
TRY_AGAIN = 1013

router = APIRouter()


@asynccontextmanager
async def line_to(socket: WebSocket) -> AsyncIterator[Line]:
    """A refusal inside closes the socket with its sentence."""
    if is_from_elsewhere(socket.scope):
        raise WebSocketException(1008)
    await socket.accept()
    line = Line(socket, socket.app.state.pace)
    try:
        yield line
    except HTTPException as refusal:
        await line.close(Farewell.FOR_GOOD, refusal.detail)
    except GridwitError:
        await line.close(TRY_AGAIN)
    finally:
        await line.close()


def share_of(socket: WebSocket, code: str) -> Share:
    """A host who opened the room on the server's own machine still needs a link for phones."""
    is_local = socket.url.hostname in LOOPBACK
    lan_address: str | None = socket.app.state.lan_address
    if is_local and lan_address:
        return Share(f"{lan_address}rooms/{code}", code)
    scheme = "https" if socket.url.is_secure else "http"
    link = f"{scheme}://{socket.url.netloc[:255]}/rooms/{code}"
    return Share(link, code, ONLY_HERE if is_local else "")


async def player_at(socket: WebSocket) -> str | None:
    secret = identity.secret_in(socket)
    admit = socket.app.state.players.admit
    return await asyncio.to_thread(admit, secret, now_ms()) if secret else None


async def only_pong(line: Line, _text: str) -> None:
    line.send({"type": "pong"})


@router.websocket("/rooms/{code}/socket")
async def room_socket(socket: WebSocket, code: str) -> None:
    hall: Hall = socket.app.state.hall
    async with line_to(socket) as line:
        if not (room := await hall.find(code)):
            raise HTTPException(410, routes.NO_ROOM)
        if not (player_id := await player_at(socket)):
            raise HTTPException(403, "A seat needs a cookie. Allow this site's, and reload.")
        # A crowd of watchers must not lock a player out of their own seat.
        is_returning = room.roster.index_of(player_id) is not None and player_id not in room.present
        if len(room.visitors) >= hall.services.pace.most_lines_per_room and not is_returning:
            raise HTTPException(403, "This room is full, even for watching.")
        visitor = Visitor(player_id, Feed(line.send), share_of(socket, code))
        room.visitors.append(visitor)
        try:
            await room.tick()
            await line.listen(partial(hosting.hear, room, visitor))
        finally:
            room.visitors.remove(visitor)
            hall.services.spawn(room.tick())


@router.websocket("/matches/{match_id}/socket")
async def replay_socket(socket: WebSocket, match_id: str) -> None:
    hall: Hall = socket.app.state.hall
    async with line_to(socket) as line:
        referee = await routes.finished(hall, match_id)
        feed, showing, end_ms = Feed(line.send), referee.showing, referee.events[-1].t
        feed.show_lobby(Lobby("over", showing.settings, ()))
        feed.show_view(showing, None, view(referee.match, None, end_ms), end_ms)
        job = partial(jobs.recap, referee.saved)
        feed.show_recap(await hall.services.workers.run(job, jobs.LIMIT_S))
        await line.listen(partial(only_pong, line))


@router.websocket("/census")
async def census_socket(socket: WebSocket) -> None:
    hall: Hall = socket.app.state.hall
    async with line_to(socket) as line:
        hall.onlookers[line] = await player_at(socket) or new_id()
        try:
            line.send(hall.census())
            await line.listen(partial(only_pong, line))
        finally:
            del hall.onlookers[line]
