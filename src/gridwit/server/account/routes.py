"""A player's own page: name, colour and progress, and moving, exporting or deleting it all."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from gridwit.brawl.screen.requests import LONGEST_NAME, tidy_name
from gridwit.genres import all_genres
from gridwit.model.appearance import COLOURS
from gridwit.model.errors import RequestError, quoted
from gridwit.model.qr import qr_rows
from gridwit.server.account.restoring import restore
from gridwit.server.http import identity, revocation
from gridwit.server.http.downloads import attachment
from gridwit.server.http.guards import IMPORT_PATH
from gridwit.server.http.identity import ClientDep, KnownPlayerDep
from gridwit.server.http.templates import render
from gridwit.server.play.access import require_not_racing
from gridwit.server.services import ServicesDep
from gridwit.store.player_data import PlayerData
from gridwit.store.rooms import Rooms

NO_SUCH_PROFILE = (
    "This link leads to no profile. It may be cut short, replaced, or for another site."
)

router = APIRouter(include_in_schema=False)


class ProfileChanges(BaseModel):
    name: str | None = None
    colour: str | None = None


class SignIn(BaseModel):
    secret: str
    is_sure: bool = False


@router.get("/profile")
def page(request: Request, services: ServicesDep, client: ClientDep) -> Response:
    player_id = client.ensure_player()
    standing = services.standings.of(player_id)
    shown = render(
        request,
        "account/profile.html",
        profile=services.players.profile_of(player_id),
        colours=COLOURS,
        longest_name=LONGEST_NAME,
        rungs=services.ladder.rungs(standing),
        needed=services.ladder.stars_per_level,
        has_bought=standing.has_bought,
        is_all_open=services.ladder.is_all_open(standing),
        price=services.shop and services.shop.price,
        genres=all_genres(),
        ratings=services.standings.ratings_of(player_id),
    )
    return client.with_cookie(shown)


@router.patch("/page/profile")
def change(
    services: ServicesDep, player_id: KnownPlayerDep, changes: ProfileChanges
) -> dict[str, str]:
    columns = {} if changes.name is None else {"name": tidy_name(changes.name)}
    if changes.colour is not None:
        if changes.colour not in COLOURS:
            raise RequestError(f"There is no colour {quoted(changes.colour)}.")
        columns["colour"] = changes.colour
    if columns:
        services.players.change(player_id, **columns)
    return columns


@router.post("/page/profile/link")
def secret_link(
    services: ServicesDep, client: ClientDep, player_id: KnownPlayerDep, is_new: bool = False
) -> Response:
    """The secret follows a `#`, so that no server or proxy logs it."""
    if is_new:
        client.use_secret(secret := identity.new_secret())
        services.players.rekey(player_id, secret)
        revocation.publish_new_secret(services.bus, player_id, secret)
    services.players.change(player_id, knows_link=True)
    link, caveat = client.link_for_others(f"move#{client.secret}")
    return client.with_cookie(JSONResponse({"link": link, "qr": qr_rows(link), "caveat": caveat}))


@router.put("/page/profile/offered", status_code=204)
def note_link_offered(services: ServicesDep, player_id: KnownPlayerDep) -> None:
    services.players.change(player_id, knows_link=True)


@router.get("/move")
def sign_in_page(request: Request) -> Response:
    return render(request, "account/move.html")


@router.post("/page/profile/move")
def sign_in(services: ServicesDep, client: ClientDep, asked: SignIn) -> Response:
    """First says whose the link is, and what it would displace. Only then does it sign in."""
    players = services.players
    player_id = players.holder_of(asked.secret) if identity.SECRET.fullmatch(asked.secret) else None
    if not player_id:
        raise RequestError(NO_SUCH_PROFILE)
    if asked.is_sure:
        client.use_secret(asked.secret)
        return client.with_cookie(JSONResponse({}))
    current = client.player_id()
    displaces = current and current != player_id and players.has_played(current)
    return JSONResponse({"name": players.profile_of(player_id).name, "displaces": bool(displaces)})


@router.get("/profile/export")
def export(services: ServicesDep, player_id: KnownPlayerDep) -> Response:
    require_not_racing(services, player_id)
    exported = PlayerData(services.database, player_id).exported()
    return JSONResponse(exported, headers=attachment("gridwit-profile.json"))


@router.post(IMPORT_PATH)
async def import_export(
    request: Request, services: ServicesDep, player_id: KnownPlayerDep
) -> dict[str, str]:
    return {"outcome": await restore(services, player_id, await request.body())}


@router.delete("/page/profile")
def delete(services: ServicesDep, player_id: KnownPlayerDep) -> Response:
    Rooms(services.database).erase_name(player_id)
    PlayerData(services.database, player_id).erase()
    revocation.publish_deletion(services.bus, player_id)
    answer = JSONResponse({})
    answer.delete_cookie(identity.COOKIE)
    return answer
