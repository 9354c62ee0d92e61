"""Takes a room's socket past the router, whose frames would be a fifth of a player's memory."""

import re

from fastapi import WebSocket
from starlette.types import ASGIApp, Receive, Scope, Send

from gridwit.server.brawl.sockets import room_socket
from gridwit.server.http.guards import is_from_elsewhere
from gridwit.server.http.identity import Client
from gridwit.server.services import Services

PATH = re.compile(r"/rooms/([^/]+)/socket")


class DirectRoomSockets:
    def __init__(self, app: ASGIApp, services: Services) -> None:
        self.app, self.services = app, services

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        found = scope["type"] == "websocket" and PATH.fullmatch(scope["path"])
        if not found or is_from_elsewhere(scope):
            return await self.app(scope, receive, send)
        socket = WebSocket(scope, receive, send)
        return await room_socket(socket, self.services, Client(socket, self.services), found[1])
