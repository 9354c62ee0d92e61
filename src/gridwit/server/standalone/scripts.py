"""Connects the gateway to the scripts round it. Only Pyodide can import this."""

import tempfile
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any, TypeAlias

from pyodide.ffi import JsException, to_js

from gridwit.server.standalone.gateway import Gateway
from gridwit.server.standalone.jobs import JobRunner
from gridwit.server.standalone.site import Site
from gridwit.server.standalone.stand_ins import run_threads_in_place
from gridwit.server.standalone.storage import Summary
from gridwit.server.workers.pool import WorkerPool

ScriptValue: TypeAlias = Any
BLANK = Path(__file__).with_name("blank.sqlite3")
"""The build adds it."""


async def settled(promise: Awaitable[ScriptValue]) -> ScriptValue:
    try:
        return await promise
    except JsException as error:
        raise OSError(str(error)) from error


class ScriptStore:
    def __init__(self, script: ScriptValue) -> None:
        self._script = script

    async def stamp(self) -> str:
        return str(await settled(self._script.stamp()))

    async def read(self) -> tuple[Summary, bytes] | None:
        if not (found := await settled(self._script.read())):
            return None
        return Summary(**found.summary.to_py()), b"".join(each.to_bytes() for each in found.blocks)

    async def write(self, expected: str, summary: Summary, blocks: dict[int, bytes]) -> bool:
        changes = to_js(summary._asdict()), to_js(list(blocks.items()))
        return bool(await settled(self._script.write(expected, *changes)))


class ScriptWorker:
    def __init__(self, script: ScriptValue) -> None:
        self._script = script

    async def ready(self) -> None:
        await settled(self._script.ready())

    async def run(self, job: bytes) -> bytes:
        return bytes((await settled(self._script.run(to_js(job)))).to_bytes())

    def stop(self) -> None:
        self._script.stop()


def serve(store: object, jobs: object, post: Callable[[object], None]) -> Callable[[Any], None]:
    """Returns what takes the page's messages."""
    run_threads_in_place()
    pool = WorkerPool(1, new_worker=lambda: JobRunner(ScriptWorker(jobs)))
    site = Site(ScriptStore(store), Path(tempfile.mkdtemp()), BLANK.read_bytes(), pool)
    gateway = Gateway(site, lambda message: post(to_js(message)))

    def receive(message: ScriptValue) -> None:
        fields = message.to_py()
        gateway.receive(fields | {"body": bytes(fields.get("body", b""))})

    return receive
