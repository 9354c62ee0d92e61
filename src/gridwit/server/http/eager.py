"""Starts a coroutine at once, as Python 3.12's eager tasks do. Most never have to wait."""

import asyncio
import types
from collections.abc import Coroutine, Generator
from typing import Any


def start_eagerly(work: Coroutine[Any, Any, None]) -> asyncio.Task[None] | None:
    """A task for the rest, if there is any. Until it first waits, the work is in no task."""
    try:
        awaited = work.send(None)
    except StopIteration:
        return None
    return asyncio.create_task(finish(work, awaited))


async def finish(work: Coroutine[Any, Any, None], awaited: object) -> None:
    await resume(work, awaited)


@types.coroutine
def resume(work: Coroutine[Any, Any, None], awaited: object) -> Generator[object, None, None]:
    try:
        while True:
            try:
                yield awaited
            except BaseException as error:
                awaited = work.throw(error)
            else:
                awaited = work.send(None)
    except StopIteration:
        return
