"""One port serves the other peers, and the match screen to this machine alone."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import uvicorn
from fastapi import FastAPI, HTTPException, Request, Response, WebSocket
from starlette.requests import HTTPConnection

from gridwit.server.http.client_socket import ClientSocket
from gridwit.server.http.common import with_common_parts
from gridwit.server.http.guards import LARGEST_BODY_BYTES, is_from_elsewhere
from gridwit.server.http.templates import templates
from gridwit.server.peer.addresses import is_loopback
from gridwit.server.peer.links import PATH
from gridwit.server.peer.runner import PeerRunner
from gridwit.server.peer.screen import PeerScreen
from gridwit.server.timing import Timing

SHUTDOWN_S = 1
NOT_YOURS = "This is another player's peer. Start your own with `gridwit peer --join`."


def is_own_browser(connection: HTTPConnection) -> bool:
    """The host is checked too, so that a site cannot point its own name at this machine."""
    hosts = connection.client.host if connection.client else "", connection.url.hostname or ""
    return all(map(is_loopback, hosts)) and not is_from_elsewhere(connection.scope)


def create_app(runner: PeerRunner, invitation: str) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        yield
        await runner.leave()

    app = with_common_parts(FastAPI(openapi_url=None, lifespan=lifespan))
    app.add_api_websocket_route(PATH, runner.links.answer)

    @app.get("/")
    def page(request: Request) -> Response:
        if not is_own_browser(request):
            raise HTTPException(403, NOT_YOURS)
        return templates.TemplateResponse(request, "brawl/match.html", {"socket": "/socket"})

    @app.websocket("/socket")
    async def screen_socket(connection: WebSocket) -> None:
        if not is_own_browser(connection):
            await connection.close()
            return
        await connection.accept()
        client = ClientSocket(connection, Timing())
        screen = PeerScreen(runner, client.send, invitation)
        updating = asyncio.create_task(screen.keep_updated())
        try:
            await client.listen(screen.receive)
        finally:
            updating.cancel()
            await client.close()

    return app


async def serve_peer(runner: PeerRunner, listener: socket.socket, invitation: str) -> None:
    """Until the peer is done, or Ctrl-C stops the server."""
    config = uvicorn.Config(
        create_app(runner, invitation),
        log_level="critical",
        proxy_headers=False,
        ws_max_size=LARGEST_BODY_BYTES,
        timeout_graceful_shutdown=SHUTDOWN_S,
    )
    server = uvicorn.Server(config)
    playing = asyncio.create_task(runner.run())
    playing.add_done_callback(lambda _: setattr(server, "should_exit", True))
    try:
        await server.serve([listener])
    finally:
        playing.cancel()
    with suppress(asyncio.CancelledError):  # Only a failure is of interest.
        await playing
