"""The pages of rooms and of finished matches, and the ways into a room."""

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, RedirectResponse
from pydantic import BaseModel

from gridwit.brawl.screen.lobby import Settings
from gridwit.brawl.script import script_of
from gridwit.server.brawl.referee import Referee
from gridwit.server.brawl.registry import NO_ROOM, RoomRegistry, tidy_code
from gridwit.server.brawl.roster import Roster
from gridwit.server.http.identity import ClientDep
from gridwit.server.http.rate_limits import CLIENT_LIMITS, too_many
from gridwit.server.http.templates import render
from gridwit.server.services import ServicesDep

NO_MATCH = "There is no finished match at this address."

router = APIRouter(include_in_schema=False)


class Wish(BaseModel):
    genre: str
    level: str
    is_quick: bool = False


@router.post("/rooms")
async def enter(services: ServicesDep, client: ClientDep, wish: Wish) -> dict[str, str]:
    hall = services.rooms
    settings = Settings.parse(wish.genre, wish.level)
    if (caller := CLIENT_LIMITS.get()) and not caller.rooms.take():
        raise too_many("new rooms")
    if wish.is_quick:
        code = await hall.quick_code(settings, await run_in_threadpool(client.player_id))
    else:
        code = (await hall.open_room(Roster(settings))).code
    return {"address": f"/rooms/{code}"}


@router.get("/rooms/{code}")
async def room_page(
    request: Request, services: ServicesDep, client: ClientDep, code: str
) -> Response:
    tidy = tidy_code(code)
    await require_room(services.rooms, tidy)
    if code != tidy:
        return RedirectResponse(f"/rooms/{tidy}", 303)
    page = screen(request, f"/rooms/{code}/socket")
    return await run_in_threadpool(client.with_cookie, page)


@router.get("/matches/{match_id}")
async def replay_page(request: Request, services: ServicesDep, match_id: str) -> Response:
    referee = await finished(services.rooms, match_id)
    return screen(request, f"/matches/{referee.showing.match_id}/socket")


@router.get("/matches/{match_id}/script")
async def script(services: ServicesDep, match_id: str) -> Response:
    referee = await finished(services.rooms, match_id)
    saved, names = referee.heading, [seat.name for seat in referee.seats]
    headers = {"Content-Disposition": f'attachment; filename="{saved.genre}-{saved.id}.json"'}
    written = script_of(referee.match.setup, saved.level, names, referee.events)
    return JSONResponse(written, headers=headers)


async def require_room(hall: RoomRegistry, code: str) -> None:
    """Once an address has guessed too often, a right guess is refused like a wrong one."""
    caller = CLIENT_LIMITS.get()
    if caller and not caller.wrong_codes.take():
        raise too_many("wrong room codes")
    is_wrong = False
    try:
        if is_wrong := not await hall.has_room(code):
            raise HTTPException(410, NO_ROOM)
    finally:
        if caller and not is_wrong:
            caller.wrong_codes.charge(-1)


def screen(request: Request, socket: str) -> Response:
    return render(request, "brawl/match.html", socket=socket, home="/")


async def finished(hall: RoomRegistry, match_id: str) -> Referee:
    """A match under way stays shut: its log holds values that are open on somebody's board."""
    saved = await hall.services.in_store(hall.services.matches.load, match_id)
    if saved and (referee := Referee(saved, hall.services)).is_sealed:
        return referee
    raise HTTPException(410, NO_MATCH)
