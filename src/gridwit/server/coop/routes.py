"""Playing together: a game's invitation, and taking and leaving a seat."""

import re
from typing import Annotated

from fastapi import APIRouter, Body, Depends, HTTPException, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse

from gridwit.brawl.screen.requests import LONGEST_NAME, tidy_name
from gridwit.genres import genre_named
from gridwit.model.qr import qr_rows
from gridwit.play.records import SavedGame
from gridwit.play.session import FULL, MOST_SEATS
from gridwit.server.clock import now_ms
from gridwit.server.coop.partners import partners_of, publish_seats
from gridwit.server.http.identity import ClientDep
from gridwit.server.http.templates import render
from gridwit.server.play.access import GameDep, HostedGameDep
from gridwit.server.play.links import share_link
from gridwit.server.services import ServicesDep

CODE = re.compile(r"[\w-]{22}", re.ASCII)

router = APIRouter(include_in_schema=False)


@router.get("/page/games/{game_id}/invitation")
def invitation(services: ServicesDep, client: ClientDep, game: GameDep) -> dict[str, object]:
    """Its link is empty while it is closed."""
    code = services.coop.code_of(game.saved.id)
    link, caveat = client.link_for_others(f"together/{code}") if code else ("", "")
    return {"link": link, "caveat": caveat, "qr": qr_rows(link) if link else []}


@router.post("/page/games/{game_id}/invitation")
def invite(services: ServicesDep, client: ClientDep, game: HostedGameDep) -> dict[str, object]:
    with game.opened() as session:
        session.require_unfinished()
    services.coop.invite(game.saved.id, now_ms())
    return invitation(services, client, game)


@router.delete("/page/games/{game_id}/invitation")
def withdraw(services: ServicesDep, client: ClientDep, game: HostedGameDep) -> dict[str, object]:
    """Those who have joined stay."""
    services.coop.withdraw(game.saved.id)
    return invitation(services, client, game)


@router.get("/page/games/{game_id}/seats")
def partners(services: ServicesDep, game: GameDep) -> dict[str, object]:
    everyone = partners_of(services.coop.profiles(game.saved.id))
    others = [each["name"] for each in everyone if each["seat"] != game.player.seat]
    return {"is_host": game.is_host, "others": others}


@router.delete("/page/games/{game_id}/seats/{seat}", status_code=204)
def remove_guest(services: ServicesDep, game: HostedGameDep, seat: int) -> None:
    with game.opened() as session:
        session.remove_guest(seat)
        services.coop.renew(game.saved.id)  # They know the link.
    publish_seats(services.bus, game.saved.id)


def invited_game(services: ServicesDep, code: str) -> SavedGame:
    game_id = services.coop.game_of(code) if CODE.fullmatch(code) else None
    if not game_id or not (saved := services.games.find(game_id)):
        raise HTTPException(410, "This invitation is not open. Ask for a new link.")
    return saved


InvitedGameDep = Annotated[SavedGame, Depends(invited_game)]


@router.get("/together/{code}")
def invitation_page(
    request: Request, services: ServicesDep, client: ClientDep, saved: InvitedGameDep
) -> Response:
    """Only a press takes a seat, so a chat's preview of the link takes none."""
    player_id = client.player_id()
    if services.games.seat_of(saved, player_id) is not None:
        return RedirectResponse(f"/games/{saved.id}", 303)
    names = [partner["name"] for partner in partners_of(services.coop.profiles(saved.id))]
    page = render(
        request,
        "coop/join.html",
        genre=genre_named(saved.graded.genre),
        graded=saved.graded,
        names=names,
        is_solved=services.games.result(saved.id) is not None,
        full=FULL if len(names) >= MOST_SEATS else "",
        alone=share_link(saved),
        name=player_id and services.players.profile_of(player_id).name,
        longest_name=LONGEST_NAME,
    )
    return client.with_cookie(page)


@router.post("/together/{code}")
def join(
    services: ServicesDep,
    client: ClientDep,
    saved: InvitedGameDep,
    name: Annotated[str, Body(embed=True)] = "",
) -> Response:
    """`name` goes into a profile that has none."""
    secret, name = client.require_secret(), name.strip() and tidy_name(name)
    player_id = services.players.admit(secret, now_ms())
    if name and not services.players.profile_of(player_id).name:
        services.players.change(player_id, name=name)
    with services.sessions.opened(saved) as session:
        if session.join(player_id):
            publish_seats(services.bus, saved.id)
    return JSONResponse({"address": f"/games/{saved.id}"})
