"""A player's own page: name, colour and progress, and moving, exporting or deleting it all."""

import secrets
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from gridwit.brawl.screen.requests import LONGEST_NAME, tidy_name
from gridwit.genres import all_genres
from gridwit.model.errors import RequestError, quoted
from gridwit.model.qr import qr_rows
from gridwit.players.profile import COLOURS
from gridwit.server.account.ladder import standing_of
from gridwit.server.clock import now_ms
from gridwit.server.http import identity, revocation
from gridwit.server.http.lan import link_for_others
from gridwit.server.play.pages import templates
from gridwit.store.player_data import PlayerData
from gridwit.store.players import Players
from gridwit.store.rooms import Rooms
from gridwit.store.standings import Standings

NO_SUCH_PROFILE = (
    "This link leads to no profile. It may be cut short, replaced, or for another site."
)

router = APIRouter(include_in_schema=False)


class Changes(BaseModel):
    name: str | None = None
    colour: str | None = None


class Move(BaseModel):
    secret: str
    is_sure: bool = False


def players_of(request: Request) -> Players:
    players: Players = request.app.state.players
    return players


def known_player(request: Request) -> str:
    if player_id := identity.player_of(request):
        return player_id
    raise RequestError("This browser has no profile. Allow this site's cookie, and reload.")


Own = Annotated[str, Depends(known_player)]


@router.get("/profile")
def page(request: Request) -> Response:
    secret, state = identity.secret_for(request), request.app.state
    player_id = players_of(request).admit(secret, now_ms())
    standing = standing_of(request, player_id)
    rungs = state.ladder.rungs(standing)
    context = {
        "profile": players_of(request).profile_of(player_id),
        "colours": COLOURS,
        "longest_name": LONGEST_NAME,
        "rungs": rungs,
        "needed": state.ladder.stars_per_level,
        "has_bought": standing.has_bought,
        "is_all_open": all(rung.is_open for rung in rungs),
        "genres": all_genres(),
        "ratings": Standings(state.database).ratings_of(player_id),
    }
    shown = templates.TemplateResponse(request, "account/profile.html", context)
    return identity.hand_over(secret, request, shown)


@router.patch("/page/profile")
def change(request: Request, player_id: Own, changes: Changes) -> dict[str, str]:
    columns = {} if changes.name is None else {"name": tidy_name(changes.name)}
    if changes.colour is not None:
        if changes.colour not in COLOURS:
            raise RequestError(f"There is no colour {quoted(changes.colour)}.")
        columns["colour"] = changes.colour
    if columns:
        players_of(request).change(player_id, **columns)
    return columns


@router.post("/page/profile/link")
def link(request: Request, player_id: Own, is_new: bool = False) -> Response:
    """The secret follows a `#`, so that no server or proxy logs it."""
    secret = secrets.token_urlsafe(32) if is_new else identity.secret_for(request)
    if is_new:
        players_of(request).rekey(player_id, secret)
        revocation.tell_of_new_secret(request.app.state.bus, player_id, secret)
    players_of(request).change(player_id, knows_link=True)
    address, caveat = link_for_others(request, f"move#{secret}")
    answer = JSONResponse({"link": address, "qr": qr_rows(address), "caveat": caveat})
    return identity.hand_over(secret, request, answer)


@router.put("/page/profile/offered", status_code=204)
def note_offered(request: Request, player_id: Own) -> None:
    players_of(request).change(player_id, knows_link=True)


@router.get("/move")
def arrival(request: Request) -> Response:
    return templates.TemplateResponse(request, "account/move.html")


@router.post("/page/profile/move")
def move(request: Request, wish: Move) -> Response:
    """First says whose the link is, and what it would displace. If sure, it makes the move."""
    players = players_of(request)
    player_id = players.holder_of(wish.secret) if identity.SECRET.fullmatch(wish.secret) else None
    if not player_id:
        raise RequestError(NO_SUCH_PROFILE)
    if wish.is_sure:
        return identity.hand_over(wish.secret, request, JSONResponse({}))
    current = identity.player_of(request)
    displaces = current and current != player_id and players.has_played(current)
    return JSONResponse({"name": players.profile_of(player_id).name, "displaces": bool(displaces)})


@router.get("/profile/export")
def export(request: Request, player_id: Own) -> Response:
    headers = {"Content-Disposition": 'attachment; filename="gridwit-profile.json"'}
    return JSONResponse(
        PlayerData(request.app.state.database, player_id).exported(), headers=headers
    )


@router.delete("/page/profile")
def delete(request: Request, player_id: Own) -> Response:
    Rooms(request.app.state.database).erase_name(player_id)
    PlayerData(request.app.state.database, player_id).erase()
    revocation.tell_of_deletion(request.app.state.bus, player_id)
    answer = JSONResponse({})
    answer.delete_cookie(identity.COOKIE)
    return answer
