"""The sockets of a room, of a finished match, and of the home page's counts."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from fastapi import APIRouter, HTTPException, WebSocket, WebSocketException

from gridwit.brawl.viewing import view
from gridwit.model.errors import GridwitError, RequestError
from gridwit.server import identity
from gridwit.server.brawl import hosting, jobs, routes
from gridwit.server.brawl.hall import Hall
from gridwit.server.brawl.lines import Farewell, Line
from gridwit.server.brawl.room import Room, Visitor
from gridwit.server.clock import now_ms
from gridwit.server.guards import is_from_elsewhere
from gridwit.server.lan import link_for_others
from gridwit.store.database import new_id
from gridwit.web.screen.feed import Feed
from gridwit.web.screen.lobby import Lobby, Share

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


async def player_at(socket: WebSocket) -> str | None:
    secret = identity.secret_in(socket)
    admit = socket.app.state.players.admit
    return await asyncio.to_thread(admit, secret, now_ms()) if secret else None


async def only_pong(line: Line, _text: str) -> None:
    line.send({"type": "pong"})


async def hear(room: Room, visitor: Visitor, text: str) -> None:
    """A name that is given in a room is the profile's from then on."""
    name, services = visitor.name, room.services
    await hosting.hear(room, visitor, text)
    if visitor.name and visitor.name != name:
        await services.in_store(
            partial(services.players.change, visitor.player_id, name=visitor.name)
        )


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
        services, settings = hall.services, room.roster.settings
        if room.roster.is_quick:
            try:
                await services.require_open(settings.level, player_id)
            except RequestError as error:
                raise HTTPException(403, str(error)) from None
        link, caveat = link_for_others(socket, f"rooms/{code}")
        visitor = Visitor(player_id, Feed(line.send), Share(link, code, caveat))
        visitor.name = (await services.in_store(services.players.profile_of, player_id)).name
        visitor.rating = await services.rating_of(player_id, settings.genre)
        room.visitors.append(visitor)
        try:
            await room.tick()
            await line.listen(partial(hear, room, visitor))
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
