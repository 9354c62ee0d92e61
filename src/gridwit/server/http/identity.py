"""A player is an anonymous cookie. Scripts cannot read it, and other sites cannot post with it."""

import re
import secrets

from fastapi import Request, Response
from fastapi.requests import HTTPConnection

from gridwit.store.players import Players

COOKIE = "gridwit_player"
COOKIE_LIFE_S = 400 * 24 * 3600
"""The longest that browsers allow. Each visit to a game starts it afresh."""
SECRET = re.compile(r"[\w-]{43}", re.ASCII)


def secret_in(request: HTTPConnection) -> str | None:
    secret = request.cookies.get(COOKIE, "")
    return secret if SECRET.fullmatch(secret) else None


def secret_for(request: Request) -> str:
    """An unknown secret is kept: servers on other ports of the same host share the cookie."""
    secret, players = secret_in(request), request.app.state.players
    return secret if secret and not players.is_revoked(secret) else secrets.token_urlsafe(32)


def player_of(request: Request) -> str | None:
    """Whoever is recognised also counts as online for a while."""
    players: Players = request.app.state.players
    secret = secret_in(request)
    player_id = players.holder_of(secret) if secret else None
    if player_id:
        request.app.state.hall.sightings.note(player_id)
    return player_id


def hand_over(secret: str, request: Request, response: Response) -> Response:
    # Lax, so that a puzzle's link in a chat opens the player's own game.
    is_secure = request.url.scheme == "https"
    response.set_cookie(
        COOKIE, secret, COOKIE_LIFE_S, secure=is_secure, httponly=True, samesite="lax"
    )
    return response
