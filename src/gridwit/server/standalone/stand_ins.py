"""What Python in a browser lacks. Call `install` before anything else is imported."""

import json
import sys
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from types import SimpleNamespace
from typing import Any, TypeVar

T = TypeVar("T")


async def run_at_once(call: Callable[..., T], *arguments: object, **_options: object) -> T:
    return call(*arguments)


def submit_at_once(_executor: object, call: Callable[..., T], *arguments: object) -> Future[T]:
    future = Future[T]()
    try:
        future.set_result(call(*arguments))
    except Exception as error:
        future.set_exception(error)
    return future


def dumps(value: object, default: Callable[[Any], object] | None = None, _flags: int = 0) -> bytes:
    return json.dumps(value, default=default, separators=(",", ":")).encode()


def install() -> None:
    """There is no clock for a thread, and orjson has no wheel for browsers."""
    clocks: Any = time
    clocks.thread_time = time.monotonic
    modules: dict[str, Any] = sys.modules
    modules["orjson"] = SimpleNamespace(dumps=dumps, OPT_NON_STR_KEYS=0)


def run_threads_in_place() -> None:
    """There is only the one."""
    import anyio.to_thread

    patched: tuple[Any, Any] = anyio.to_thread, ThreadPoolExecutor
    patched[0].run_sync, patched[1].submit = run_at_once, submit_at_once
