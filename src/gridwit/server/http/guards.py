"""What every request passes through: an origin check, a bound on its body, and strict headers."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gridwit.scan.kinds import LARGEST_FILE

LARGEST_BODY_BYTES = 1_000_000
"""A 100x100 game with every mark and note takes about half of this."""
LARGEST_UPLOAD_BYTES = LARGEST_FILE + LARGEST_BODY_BYTES
"""The largest picture, and room for the headers of a form's files."""
UPLOAD_PATH, IMPORT_PATH = "/page/bring", "/page/profile/import"
"""The routes that take files."""

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; "
        "font-src 'self'; img-src 'self'; connect-src 'self'; manifest-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}
FILE_POLICY = "default-src 'none'; form-action 'none'; base-uri 'none'; frame-ancestors 'none'"
"""A static file loads nothing itself, and the pages' longer policy adds 15 kB to a first visit."""
FILE_CACHING = "no-cache"
"""Modules import each other by plain names, so a browser must not mix two versions of them."""
PAGE_CACHING = "no-store"
"""Back and Forward do not revalidate, and would show a game as it was when the page first came."""


class GuardMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_file = scope.get("path", "").startswith("/static/")

        async def send_with_headers(message: Message) -> None:
            # After "not modified", a browser keeps the headers that the file first came with.
            if message["type"] == "http.response.start" and message["status"] != 304:
                caching = FILE_CACHING if is_file else PAGE_CACHING
                MutableHeaders(scope=message).update(HEADERS | {"Cache-Control": caching})
                if is_file and message["status"] == 200:
                    MutableHeaders(scope=message)["Content-Security-Policy"] = FILE_POLICY
            await send(message)

        app = self.app
        if scope["type"] == "http":
            is_upload = scope["path"] in (UPLOAD_PATH, IMPORT_PATH)
            most = LARGEST_UPLOAD_BYTES if is_upload else LARGEST_BODY_BYTES
            receive = bounded(receive, int(Headers(scope=scope).get("content-length", 0)), most)
            if scope["method"] not in ("GET", "HEAD") and is_from_elsewhere(scope):
                app = JSONResponse({"error": "A page on another site cannot do that."}, 403)
        await app(scope, receive, send_with_headers)


def is_from_elsewhere(scope: Scope) -> bool:
    """Browsers name the origin of every request that can change something; programs need not."""
    headers = Headers(scope=scope)
    origin = headers.get("origin")
    return origin is not None and origin.partition("://")[2] != headers.get("host")


def bounded(receive: Receive, announced_bytes: int, most_bytes: int) -> Receive:
    """Refuses a long body before reading it, or, if it comes in chunks, as it passes the bound."""
    received_bytes = 0

    async def receive_within_bound() -> Message:
        nonlocal received_bytes
        if announced_bytes <= most_bytes:
            message = await receive()
            received_bytes += len(message.get("body", b""))
            if received_bytes <= most_bytes:
                return message
        raise HTTPException(413, f"The request is past the limit of {most_bytes:,} bytes.")

    return receive_within_bound
