"""The sockets of a room, of a finished match, and of the home page's counts."""

from contextlib import suppress
from functools import partial

from fastapi import APIRouter, HTTPException, WebSocket
from fastapi.concurrency import run_in_threadpool

from gridwit.brawl.screen.feed import MatchInfo, ScreenFeed
from gridwit.brawl.screen.lobby import empty_lobby
from gridwit.brawl.viewing import view
from gridwit.model.errors import RequestError
from gridwit.server.brawl import jobs
from gridwit.server.brawl.access import finished_match, require_room
from gridwit.server.brawl.relay import JoinRequest
from gridwit.server.clock import now_ms
from gridwit.server.http.client_socket import ClientSocket
from gridwit.server.http.identity import Client, ClientDep
from gridwit.server.http.sockets import accepted
from gridwit.server.play.access import require_not_racing
from gridwit.server.services import Services, ServicesDep
from gridwit.store.database import new_id
from gridwit.store.players import hash_of

router = APIRouter()


async def player_at(services: Services, client: Client) -> str | None:
    admit = services.players.admit
    return await run_in_threadpool(admit, client.secret, now_ms()) if client.secret else None


async def answer_ping(page: ClientSocket, _text: str) -> None:
    page.send({"type": "pong"})


@router.websocket("/rooms/{code}/socket")
async def room_socket(
    socket: WebSocket, services: ServicesDep, client: ClientDep, code: str
) -> None:
    registry = services.rooms
    async with accepted(socket, services.timing) as page:
        await require_room(registry, code)
        secret, player_id = client.secret, await player_at(services, client)
        if not (secret and player_id):
            raise HTTPException(403, "A seat needs a cookie. Allow this site's, and reload.")
        link, caveat = client.link_for_others(f"rooms/{code}")
        async with registry.secret_guard.guarding(page, player_id, secret):
            await registry.serve(JoinRequest(code, player_id, hash_of(secret), link, caveat), page)


@router.websocket("/matches/{match_id}/socket")
async def replay_socket(
    socket: WebSocket, services: ServicesDep, client: ClientDep, match_id: str
) -> None:
    async with accepted(socket, services.timing) as page:
        player_id = await run_in_threadpool(client.player_id)
        saved, referee = await finished_match(services.rooms, match_id, player_id)
        await run_in_threadpool(require_not_racing, services, player_id, saved.puzzle)
        info = MatchInfo(saved.id, referee.match.setup, saved.level, saved.players)
        feed, end_ms = ScreenFeed(page.send), referee.events[-1].t
        feed.show_lobby(empty_lobby("over", info.settings))
        feed.show_view(info, None, view(referee.match, None, end_ms), end_ms)
        job = partial(jobs.recap, saved, referee.events)
        feed.show_result(await services.workers.run(job, jobs.LIMIT_S))
        await page.listen(partial(answer_ping, page))


@router.websocket("/census")
async def counts_socket(socket: WebSocket, services: ServicesDep, client: ClientDep) -> None:
    registry = services.rooms
    async with accepted(socket, services.timing) as page:
        player_id = None
        with suppress(RequestError):  # The counts are for anyone.
            player_id = await player_at(services, client)
        registry.home_pages[page] = player_id or new_id()
        try:
            page.send(registry.counts)
            await page.listen(partial(answer_ping, page))
        finally:
            del registry.home_pages[page]
