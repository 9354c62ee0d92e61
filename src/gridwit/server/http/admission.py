"""The first thing that a request meets: the Host check, its address's rate limits, and the log."""

import logging
import re
import time

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gridwit.server.http import errors
from gridwit.server.http.disconnects import watching
from gridwit.server.http.guards import HEADERS
from gridwit.server.http.metrics import Metrics
from gridwit.server.http.rate_limits import CLIENT_LIMITS, ClientLimits, RateLimits, too_many
from gridwit.server.settings import SiteSettings

LOCAL_HOST = re.compile(r"\[[0-9a-f:.]+\]|[0-9.]+|[\w-]+|[\w.-]+\.(?:localhost|local|home\.arpa)")
"""Names that no stranger can register, and so point at this machine from a page of their own."""
HEALTH_PATH = "/healthz"
log = logging.getLogger(__name__)


async def error_app(scope: Scope, refusal: HTTPException) -> ASGIApp:
    response = await errors.error_response(Request(scope), refusal)
    response.headers.update(HEADERS)
    return response


class AdmissionMiddleware:
    def __init__(self, app: ASGIApp, site: SiteSettings, metrics: Metrics) -> None:
        self.app, self.site, self.metrics = app, site, metrics
        self.limits_by_address, self.connection_count = RateLimits(site.crowd), 0
        metrics.connections.set_function(lambda: self.connection_count)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or scope["path"] == HEALTH_PATH:
            return await self.app(scope, receive, send)
        caller = self.limits_by_address.at((scope.get("client") or ("",))[0])
        refusal = self._refusal(scope, caller)
        is_http = scope["type"] == "http"
        if refusal and not is_http:
            return await send({"type": "websocket.close"})
        caller.connection_count += 1
        self.connection_count += 1
        known = CLIENT_LIMITS.set(caller)
        try:
            if is_http:
                app = await error_app(scope, refusal) if refusal else self.app
                return await self._answer(app, scope, receive, send, caller)
            return await self.app(scope, receive, send)
        finally:
            CLIENT_LIMITS.reset(known)
            caller.connection_count -= 1
            self.connection_count -= 1

    def _refusal(self, scope: Scope, caller: ClientLimits) -> HTTPException | None:
        host = re.sub(r"\.?(?::\d*)?$", "", Headers(scope=scope).get("host", "")[:300].lower())
        if not LOCAL_HOST.fullmatch(host) and host not in self.site.hostnames:
            return HTTPException(
                421, "This site does not go by that name. Its host can add it with --hostname."
            )
        if self.connection_count >= self.site.most_connections:
            return HTTPException(503, "The server is full; try again in a minute.")
        if caller.connection_count >= caller.most_connections:
            return too_many("connections")
        if scope["path"].startswith("/static/"):
            return None
        if scope.get("method", "GET") != "GET" and caller.upload_bytes.left < 0:
            return too_many("uploads")
        return None if caller.requests.take() else too_many("requests")

    async def _answer(
        self, app: ASGIApp, scope: Scope, receive: Receive, send: Send, caller: ClientLimits
    ) -> None:
        began_s, status = time.monotonic(), 500

        async def metered_receive() -> Message:
            message = await receive()
            caller.upload_bytes.charge(len(message.get("body", b"")))
            return message

        async def recording_send(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            with watching(receive):
                await app(scope, metered_receive, recording_send)
        finally:
            seconds, route = (
                time.monotonic() - began_s,
                getattr(scope.get("route"), "path", "other"),
            )
            self.metrics.requests.labels(route, status).observe(seconds)
            facts = {"method": scope["method"], "route": route, "status": status}
            log.info("A request was answered.", extra=facts | {"ms": round(seconds * 1000, 1)})
