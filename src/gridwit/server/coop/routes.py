"""Playing together: a game's invitation, and taking and leaving a seat."""

import re
from typing import Annotated

from fastapi import APIRouter, Body, HTTPException, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse

from gridwit.brawl.screen.requests import LONGEST_NAME, tidy_name
from gridwit.genres import genre_named
from gridwit.model.errors import RequestError
from gridwit.model.qr import qr_rows
from gridwit.play import commands
from gridwit.play.journal import HOST
from gridwit.server.clock import now_ms
from gridwit.server.coop import sockets
from gridwit.server.coop.partners import MOST_SEATS, company_of, tell_of_seats
from gridwit.server.http import identity
from gridwit.server.http.lan import link_for_others
from gridwit.server.play.pages import link_to, templates
from gridwit.server.play.routes import desks_of, own_desk, own_game, seated
from gridwit.server.play.sessions import Desk
from gridwit.store.coop import Coop
from gridwit.store.games import Logged, SavedGame

CODE = re.compile(r"[\w-]{22}", re.ASCII)
CLOSED = "This invitation is not open. Ask for a new link."
FULL = f"All {MOST_SEATS} seats at this board are taken."

router = APIRouter(include_in_schema=False)
router.include_router(sockets.router)


def coop_of(request: Request) -> Coop:
    return Coop(request.app.state.database)


def require_host(request: Request, game_id: str) -> None:
    if seated(request, game_id)[1].seat != HOST:
        raise HTTPException(403, "Only the host can do that.")


def invitation_to(request: Request, game_id: str) -> dict[str, object]:
    """Its link is empty while it is closed."""
    code = coop_of(request).code_of(game_id)
    link, caveat = link_for_others(request, f"together/{code}") if code else ("", "")
    return {"link": link, "caveat": caveat, "qr": qr_rows(link) if link else []}


@router.get("/page/games/{game_id}/invitation")
def invitation(request: Request, game_id: str) -> dict[str, object]:
    return invitation_to(request, own_game(request, game_id).id)


@router.post("/page/games/{game_id}/invitation")
def invite(request: Request, game_id: str) -> dict[str, object]:
    require_host(request, game_id)
    with own_desk(request, game_id) as desk:
        desk.require_unfinished()
    coop_of(request).invite(game_id, now_ms())
    return invitation_to(request, game_id)


@router.delete("/page/games/{game_id}/invitation")
def withdraw(request: Request, game_id: str) -> dict[str, object]:
    """Those who have joined stay."""
    require_host(request, game_id)
    coop_of(request).withdraw(game_id)
    return invitation_to(request, game_id)


@router.get("/page/games/{game_id}/seats")
def partners(request: Request, game_id: str) -> dict[str, object]:
    """Who else plays on this board."""
    seat, company = seated(request, game_id)[1].seat, company_of(coop_of(request).profiles(game_id))
    return {"is_host": seat == HOST, "others": [each.name for each in company if each.seat != seat]}


@router.delete("/page/games/{game_id}/seats/{seat}", status_code=204)
def unseat(request: Request, game_id: str, seat: int) -> None:
    """The guest's marks stay. They know the link, so an open one is replaced."""
    require_host(request, game_id)
    if seat == HOST or seat not in coop_of(request).profiles(game_id):
        raise RequestError("No guest has that seat.")
    with own_desk(request, game_id) as desk:
        desk.require_unfinished()
        coop = coop_of(request)
        if coop.code_of(game_id):
            coop.withdraw(game_id)
            coop.invite(game_id, now_ms())
        coop.unseat(game_id, seat)
    tell_of_seats(request, game_id)


def invited_to(request: Request, code: str) -> SavedGame:
    game_id = coop_of(request).game_of(code) if CODE.fullmatch(code) else None
    if not game_id or not (saved := desks_of(request).store.find(game_id)):
        raise HTTPException(410, CLOSED)
    return saved


@router.get("/together/{code}")
def doorstep(request: Request, code: str) -> Response:
    """Only a press takes a seat, so a chat's preview of the link takes none."""
    saved, player_id = invited_to(request, code), identity.player_of(request)
    games = desks_of(request).store
    if games.seat_of(saved, player_id) is not None:
        return RedirectResponse(f"/games/{saved.id}", 303)
    company = company_of(coop_of(request).profiles(saved.id))
    context = {
        "genre": genre_named(saved.deal.genre),
        "deal": saved.deal,
        "names": [partner.name for partner in company],
        "is_solved": games.result(saved.id) is not None,
        "full": FULL if len(company) >= MOST_SEATS else "",
        "alone": link_to(saved.deal),
        "name": player_id and request.app.state.players.profile_of(player_id).name,
        "longest_name": LONGEST_NAME,
    }
    page = templates.TemplateResponse(request, "coop/together.html", context)
    return identity.hand_over(identity.secret_for(request), request, page)


@router.post("/together/{code}")
def join(request: Request, code: str, name: Annotated[str, Body(embed=True)] = "") -> Response:
    """`name` goes into a profile that has none."""
    saved, players = invited_to(request, code), request.app.state.players
    if not (secret := identity.secret_in(request)):
        raise HTTPException(403, "A seat needs a cookie. Allow this site's, and reload.")
    name = name.strip() and tidy_name(name)
    player_id = players.admit(secret, now_ms())
    if name and not players.profile_of(player_id).name:
        players.change(player_id, name=name)
    with desks_of(request).opened(saved) as desk:
        if desk.in_turn(lambda: take_seat(coop_of(request), desk, player_id)):
            tell_of_seats(request, saved.id)
    return JSONResponse({"address": f"/games/{saved.id}"})


def take_seat(coop: Coop, desk: Desk, player_id: str) -> bool:
    """Joining is an event, so of two who reach for the last seat, one must count again."""
    if desk.store.seat_of(desk.saved, player_id) is not None:
        return False
    desk.require_unfinished()
    if len(coop.profiles(desk.saved.id)) >= MOST_SEATS:
        raise RequestError(FULL)
    joining = Logged(desk.sequence, None, commands.join(desk.game))
    coop.seat(desk.saved.id, player_id, joining, now_ms())
    return True
