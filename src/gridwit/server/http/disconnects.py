"""Lets a request stop waiting once its client has gone."""

import asyncio
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from starlette.types import Receive

from gridwit.model.errors import RequestError

T = TypeVar("T")
REQUEST: ContextVar[tuple[object, Receive] | None] = ContextVar("request", default=None)
"""The task that answers it, and its messages."""


@contextmanager
def watching(receive: Receive) -> Iterator[None]:
    known = REQUEST.set((asyncio.current_task(), receive))
    try:
        yield
    finally:
        REQUEST.reset(known)


async def unless_gone(work: Awaitable[T]) -> T:
    """Cancels the work if the client goes. The request's body must have been read already."""
    request = REQUEST.get()
    # A task that a request started, such as a room's, inherits this and outlives the client.
    if not request or request[0] is not asyncio.current_task():
        return await work
    working, going = asyncio.ensure_future(work), asyncio.ensure_future(disconnection(request[1]))
    try:
        await asyncio.wait((working, going), return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise RequestError("The request was abandoned.")
        return working.result()
    finally:
        working.cancel()
        going.cancel()


async def disconnection(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
