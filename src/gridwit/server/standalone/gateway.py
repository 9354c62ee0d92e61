"""Stands in for the web server: turns a page's messages into ASGI, and answers once saved."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from http.cookies import SimpleCookie
from typing import Any, NamedTuple
from urllib.parse import unquote

from fastapi import Request
from starlette.datastructures import Headers
from starlette.types import Message, Scope

from gridwit.server.http.client_socket import CloseCode
from gridwit.server.http.disconnects import watching
from gridwit.server.http.errors import error_response
from gridwit.server.http.identity import COOKIE, new_secret
from gridwit.server.standalone.app import create_app
from gridwit.server.standalone.site import Run, Site
from gridwit.store.database import ConflictError, StoreError

TRIES = 3
"""A request that another tab overtook has stored nothing, so it can run again."""
log = logging.getLogger(__name__)


class Answer(NamedTuple):
    status: int
    headers: Headers
    body: bytes


class Gateway:
    """`web/static/standalone/engine.js` lists the messages."""

    def __init__(self, site: Site, post: Callable[[Message], None]) -> None:
        self._site, self._post, self._app = site, post, create_app()
        self._inboxes: dict[int, asyncio.Queue[Message]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def receive(self, message: Message) -> None:
        match message["type"]:
            case "request":
                self._begin(message["id"], self._request(message))
            case "connect":
                self._begin(message["id"], self._socket(message))
            case _ if inbox := self._inboxes.get(message["id"]):
                inbox.put_nowait(message)

    def _begin(self, number: int, work: Coroutine[Any, Any, None]) -> None:
        self._inboxes[number] = asyncio.Queue()
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.remove)
        task.add_done_callback(lambda _: self._inboxes.pop(number))

    def _scope(self, kind: str, message: Message, run: Run | None) -> Scope:
        path, _, query = message["address"].partition("?")
        headers = {"host": "localhost", **message.get("headers", {})}
        if run:
            self._app.state.services = run.services
            headers["cookie"] = f"{COOKIE}={run.stored.secret}"
        return {
            "type": kind,
            "asgi": {"spec_version": "2.4"},
            "app": self._app,
            "method": message.get("method"),
            "path": unquote(path),
            "query_string": query.encode(),
            "headers": Headers(headers).raw,
        }

    async def _request(self, message: Message) -> None:
        trouble = ""
        for _ in range(TRIES):
            answer = None
            try:
                answer = await self._answer(message, run := await self._site.current())
                await self._site.save(run)
                trouble = ""
                break
            except StoreError as error:
                is_overtaken = isinstance(error, ConflictError)
                trouble = "" if is_overtaken else str(error)
                # With a full store, a player can still look, and export.
                if not answer or is_overtaken or message["method"] != "GET":
                    page = await error_response(Request(self._scope("http", message, None)), error)
                    answer = Answer(page.status_code, page.headers, bytes(page.body))
                if not is_overtaken:
                    break
        assert answer
        fields = answer._asdict() | {"headers": dict(answer.headers), "trouble": trouble}
        self._post({"id": message["id"], "type": "response", **fields})

    async def _answer(self, message: Message, run: Run) -> Answer:
        unread, sent = [{"type": "http.request", "body": message["body"]}], list[Message]()

        async def receive() -> Message:
            return unread.pop() if unread else await self._inboxes[message["id"]].get()

        async def send(event: Message) -> None:
            sent.append(event)

        try:
            with watching(receive):
                await self._app(self._scope("http", message, run), receive, send)
        except Exception:
            log.exception("A request failed.")  # The app has already sent its error.
        headers = Headers(raw=sent[0]["headers"])
        if (cookie := SimpleCookie(headers.get("set-cookie")).get(COOKIE)) is not None:
            run.stored.secret = cookie.value or new_secret()
        return Answer(sent[0]["status"], headers, b"".join(e.get("body", b"") for e in sent[1:]))

    async def _socket(self, message: Message) -> None:
        number, inbox = message["id"], self._inboxes[message["id"]]
        closing = {"id": number, "type": "websocket.close", "code": int(CloseCode.TRY_AGAIN)}

        async def send(event: Message) -> None:
            try:
                await self._site.save(run)
            except StoreError as error:
                self._post(closing | {"reason": str(error)})
                raise OSError from error
            self._post({"id": number, **event})

        inbox.put_nowait({"type": "websocket.connect"})
        try:
            run = await self._site.current()
            run.cleanup.callback(self._post, closing)
            await self._app(self._scope("websocket", message, run), inbox.get, send)
        except (StoreError, OSError):
            pass  # The page connects again.
        finally:
            self._post(closing)
