"""The pages of rooms and of finished matches, and the ways into a room."""

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, RedirectResponse
from pydantic import BaseModel

from gridwit.brawl.roster import Roster
from gridwit.brawl.script import script_of
from gridwit.brawl.settings import RoomSettings
from gridwit.genres import genre_named
from gridwit.server.brawl.access import charge_for_new_room, finished_match, require_room
from gridwit.server.brawl.registry import tidy_code
from gridwit.server.http.downloads import attachment
from gridwit.server.http.identity import ClientDep, PlayerDep
from gridwit.server.http.templates import render
from gridwit.server.play.access import HostedGameDep, require_not_racing
from gridwit.server.services import ServicesDep
from gridwit.store.database import new_id

router = APIRouter(include_in_schema=False)


class NewRoomRequest(BaseModel):
    genre: str
    level: str
    is_quick: bool = False
    has_bot: bool = False
    """A race that starts at once, against the bot that is at home at this level."""


@router.post("/rooms")
async def enter(services: ServicesDep, client: ClientDep, body: NewRoomRequest) -> dict[str, str]:
    registry = services.rooms
    settings = RoomSettings.parse(body.genre, body.level)._replace(big_finish=True)
    charge_for_new_room()
    if body.is_quick:
        code = await registry.quick_match_code(settings, await run_in_threadpool(client.player_id))
    else:
        roster = Roster(settings, starts_itself=body.has_bot)
        if body.has_bot:
            roster.seats.append(roster.new_bot(new_id(), settings.level.rank + 1))
        code = (await registry.open_room(roster)).code
    return {"address": f"/rooms/{code}"}


@router.post("/page/games/{game_id}/room")
async def race_on(services: ServicesDep, game: HostedGameDep) -> dict[str, str]:
    graded = game.saved.graded
    roster = Roster.for_own_puzzle(
        await run_in_threadpool(genre_named(graded.genre).board, graded.puzzle)
    )
    charge_for_new_room()
    return {"address": f"/rooms/{(await services.rooms.open_room(roster)).code}"}


@router.get("/rooms/{code}")
async def room_page(
    request: Request, services: ServicesDep, client: ClientDep, code: str
) -> Response:
    await require_room(services.rooms, tidy := tidy_code(code))
    if code != tidy:
        return RedirectResponse(f"/rooms/{tidy}", 303)
    page = render(request, "brawl/match.html", socket=f"/rooms/{code}/socket", home="/")
    return await run_in_threadpool(client.with_cookie, page)


@router.get("/matches/{match_id}")
async def replay_page(
    request: Request, services: ServicesDep, player_id: PlayerDep, match_id: str
) -> Response:
    saved, _ = await finished_match(services.rooms, match_id, player_id)
    return render(request, "brawl/match.html", socket=f"/matches/{saved.id}/socket", home="/")


@router.get("/matches/{match_id}/script")
async def script(services: ServicesDep, player_id: PlayerDep, match_id: str) -> Response:
    saved, referee = await finished_match(services.rooms, match_id, player_id)
    await run_in_threadpool(require_not_racing, services, player_id, saved.puzzle)
    headers = attachment(f"{saved.genre}-{saved.id}.json")
    names = [seat.name for seat in saved.seats]
    written = script_of(referee.match.setup, saved.level, names, referee.events)
    return JSONResponse(written, headers=headers)
