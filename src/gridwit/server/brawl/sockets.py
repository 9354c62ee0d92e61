"""The sockets of a room, of a finished match, and of the home page's counts."""

from contextlib import suppress
from functools import partial

from fastapi import APIRouter, HTTPException, WebSocket
from fastapi.concurrency import run_in_threadpool

from gridwit.brawl.screen.feed import Feed
from gridwit.brawl.screen.lobby import empty_lobby
from gridwit.brawl.viewing import view
from gridwit.model.errors import RequestError
from gridwit.server.brawl import jobs, routes
from gridwit.server.brawl.relay import Arrival
from gridwit.server.clock import now_ms
from gridwit.server.http.client_socket import ClientSocket
from gridwit.server.http.identity import Client, ClientDep
from gridwit.server.http.sockets import accepted
from gridwit.server.services import Services, ServicesDep
from gridwit.store.database import new_id
from gridwit.store.players import hash_of

router = APIRouter()


async def player_at(services: Services, client: Client) -> str | None:
    admit = services.players.admit
    return await run_in_threadpool(admit, client.secret, now_ms()) if client.secret else None


async def only_pong(line: ClientSocket, _text: str) -> None:
    line.send({"type": "pong"})


@router.websocket("/rooms/{code}/socket")
async def room_socket(
    socket: WebSocket, services: ServicesDep, client: ClientDep, code: str
) -> None:
    hall = services.rooms
    async with accepted(socket, services.timing) as line:
        await routes.require_room(hall, code)
        secret, player_id = client.secret, await player_at(services, client)
        if not (secret and player_id):
            raise HTTPException(403, "A seat needs a cookie. Allow this site's, and reload.")
        link, caveat = client.link_for_others(f"rooms/{code}")
        async with hall.secret_guard.guarding(line, player_id, secret):
            await hall.admit(Arrival(code, player_id, hash_of(secret), link, caveat), line)


@router.websocket("/matches/{match_id}/socket")
async def replay_socket(socket: WebSocket, services: ServicesDep, match_id: str) -> None:
    hall = services.rooms
    async with accepted(socket, services.timing) as line:
        referee = await routes.finished(hall, match_id)
        feed, showing, end_ms = Feed(line.send), referee.showing, referee.events[-1].t
        feed.show_lobby(empty_lobby("over", showing.settings))
        feed.show_view(showing, None, view(referee.match, None, end_ms), end_ms)
        job = partial(jobs.recap, referee.heading, referee.events)
        feed.show_result(await hall.services.workers.run(job, jobs.LIMIT_S))
        await line.listen(partial(only_pong, line))


@router.websocket("/census")
async def census_socket(socket: WebSocket, services: ServicesDep, client: ClientDep) -> None:
    hall = services.rooms
    async with accepted(socket, services.timing) as line:
        player_id = None
        with suppress(RequestError):  # The counts are for anyone.
            player_id = await player_at(services, client)
        hall.onlookers[line] = player_id or new_id()
        try:
            line.send(hall.census)
            await line.listen(partial(only_pong, line))
        finally:
            del hall.onlookers[line]
