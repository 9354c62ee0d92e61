"""A player is an anonymous cookie. Scripts cannot read it, and other sites cannot post with it."""

import re
import secrets
from typing import Annotated, TypeAlias

from fastapi import Depends, HTTPException, Response
from fastapi.requests import HTTPConnection

from gridwit.model.errors import RequestError
from gridwit.server.clock import now_ms
from gridwit.server.http.lan import link_for_others
from gridwit.server.services import Services, services_of

COOKIE = "gridwit_player"
COOKIE_LIFE_S = 400 * 24 * 3600
"""The longest that browsers allow. Each visit to a game starts it afresh."""
SECRET = re.compile(r"[\w-]{43}", re.ASCII)


def new_secret() -> str:
    return secrets.token_urlsafe(32)


class Client:
    """Whoever sent a request. Its methods read the store, so keep them off the event loop."""

    def __init__(self, connection: HTTPConnection, services: Services) -> None:
        self._connection, self.services = connection, services
        cookie = connection.cookies.get(COOKIE, "")
        self.secret = cookie if SECRET.fullmatch(cookie) else None

    def player_id(self) -> str | None:
        """Whoever is recognised also counts as online for a while."""
        player_id = self.services.players.holder_of(self.secret) if self.secret else None
        if player_id:
            self.services.rooms.recent_players.note(player_id)
        return player_id

    def require_secret(self) -> str:
        if not self.secret:
            raise HTTPException(403, "A seat needs a cookie. Allow this site's, and reload.")
        return self.secret

    def ensure_secret(self) -> str:
        """An unknown secret is kept: servers on other ports of the same host share the cookie."""
        if not self.secret or self.services.players.is_revoked(self.secret):
            self.secret = new_secret()
        return self.secret

    def ensure_player(self) -> str:
        """A new player must then be sent their cookie."""
        return self.services.players.admit(self.ensure_secret(), now_ms())

    def use_secret(self, secret: str) -> None:
        """From the next `with_cookie` on."""
        self.secret = secret

    def with_cookie(self, response: Response) -> Response:
        # Lax, so that a puzzle's link in a chat opens the player's own game.
        is_secure, secret = self._connection.url.scheme == "https", self.ensure_secret()
        response.set_cookie(
            COOKIE, secret, COOKIE_LIFE_S, secure=is_secure, httponly=True, samesite="lax"
        )
        return response

    def link_for_others(self, path: str) -> tuple[str, str]:
        return link_for_others(self._connection, self.services.lan_address, path)


async def client_of(connection: HTTPConnection) -> Client:
    return Client(connection, await services_of(connection))


ClientDep: TypeAlias = Annotated[Client, Depends(client_of)]


def player_of(client: ClientDep) -> str | None:
    return client.player_id()


def known_player(client: ClientDep) -> str:
    if player_id := client.player_id():
        return player_id
    raise RequestError("This browser has no profile. Allow this site's cookie, and reload.")


PlayerDep: TypeAlias = Annotated[str | None, Depends(player_of)]
KnownPlayerDep: TypeAlias = Annotated[str, Depends(known_player)]
