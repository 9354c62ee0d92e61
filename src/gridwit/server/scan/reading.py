"""Has the scanning workers read a player's pictures, a few pages at a time."""

import logging
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import PurePosixPath
from typing import TypeVar

from fastapi.concurrency import run_in_threadpool

from gridwit.model.errors import PuzzleError
from gridwit.play.scans import ScanBatch
from gridwit.scan.limits import within_memory
from gridwit.scan.results import NO_PUZZLE
from gridwit.server.clock import now_ms
from gridwit.server.imports.jobs import UploadedFile
from gridwit.server.scan import jobs
from gridwit.server.services import Services
from gridwit.server.workers.errors import StoppedError
from gridwit.store.glyphs import Glyphs
from gridwit.store.scans import UnreadFile

T = TypeVar("T")
JOB_LIMIT_S = 30
FAILED = "The scanner failed on this file."


async def run_scanner(
    services: Services, player_id: str, job: Callable[..., T], **given: object
) -> T:
    """The job is also given the `lessons` of the player's dictionary."""
    lessons = await run_in_threadpool(Glyphs(services.database, player_id).lessons)
    whole = partial(job, lessons=lessons, **given)
    return await services.scanners.run(partial(within_memory, whole), JOB_LIMIT_S)


async def read_batch(services: Services, player_id: str, data: bytes, pages_read: int) -> ScanBatch:
    """A file that cannot be read must not hold up the others."""
    try:
        batch = await run_scanner(
            services, player_id, jobs.read_on, data=data, pages_read=pages_read
        )
    except (PuzzleError, StoppedError) as error:
        return ScanBatch([], pages_read, 0, jobs.stopped_at(pages_read + 1, str(error)))
    except RuntimeError:
        logging.getLogger(__name__).exception("The scanner failed")
        return ScanBatch([], pages_read, 0, jobs.stopped_at(pages_read + 1, FAILED))
    is_empty = not pages_read and batch.is_last and not batch.puzzles
    cause = batch.problem or batch.omissions or NO_PUZZLE
    return batch._replace(problem=cause, omissions="") if is_empty else batch


async def begin_scan(services: Services, player_id: str, pictures: Sequence[UploadedFile]) -> str:
    """Its address. One file that turns out to be of no use is refused at once."""
    (name, data), *others = pictures
    await run_in_threadpool(services.require_storage, sum(len(each.data) for each in pictures))
    batch = await read_batch(services, player_id, data, 0)
    if batch.is_last and not batch.puzzles and not others:
        raise PuzzleError(": ".join(filter(None, [name, batch.problem])))
    title = PurePosixPath(name).stem or "Picture"
    title += f" and {len(others)} more" if others else ""
    files = [UploadedFile(name, b"" if batch.is_last else data), *others]
    scan = await run_in_threadpool(services.scans.begin, player_id, title, files, now_ms())
    await run_in_threadpool(services.scans.keep, scan, UnreadFile(1, name, 0, 0), batch)
    return f"/scans/{scan.id}"
