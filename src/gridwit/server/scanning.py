"""Pictures that a player brings: read a few pages at a time, checked, and played or shelved."""

import logging
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import PurePosixPath
from typing import Annotated, Literal, TypeVar

from fastapi import APIRouter, Depends, HTTPException, Path, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from gridwit.formats.splitting import LONGEST_PUZZLE
from gridwit.genres import all_genres
from gridwit.model.errors import PuzzleError, RequestError
from gridwit.play.brought import Brought
from gridwit.play.sighted import Batch
from gridwit.scan.limits import within_memory
from gridwit.scan.results import NO_PUZZLE, Cell
from gridwit.server import scanning_jobs
from gridwit.server.bringing_jobs import File, summary
from gridwit.server.clock import now_ms
from gridwit.server.identity import player_of
from gridwit.server.pages import address_for, library_of, require_room_for, templates
from gridwit.server.worker import StoppedError
from gridwit.server.workers import Workers
from gridwit.store.glyphs import Glyphs
from gridwit.store.scans import MOST_PUZZLES, Scan, Scans, Unread

T = TypeVar("T")
JOB_LIMIT_S = 30
FAILED = "The scanner failed on this file."
GONE = "That picture is no longer here. Look in your library, or bring it again."

router = APIRouter(include_in_schema=False)


class Checked(BaseModel):
    cells: frozenset[Cell] = frozenset()


class Accepted(BaseModel):
    puzzle: str = Field(max_length=LONGEST_PUZZLE)
    corrected: frozenset[Cell] = frozenset()


def scans_of(request: Request) -> Scans:
    return Scans(request.app.state.database)


def own_scan(request: Request, scan_id: str) -> Scan:
    scan = scans_of(request).find(scan_id)
    if not scan or scan.player_id != player_of(request):
        raise HTTPException(410, GONE)
    return scan


Own = Annotated[Scan, Depends(own_scan)]
Number = Annotated[int, Path(gt=0, le=MOST_PUZZLES)]


async def scanned(request: Request, player_id: str, job: Callable[..., T], **given: object) -> T:
    """Runs a job, which is also given the `lessons` of the player's dictionary."""
    scanners: Workers = request.app.state.scanners
    lessons = await run_in_threadpool(Glyphs(request.app.state.database, player_id).lessons)
    whole = partial(job, lessons=lessons, **given)
    return await scanners.run(partial(within_memory, whole), JOB_LIMIT_S)


async def batch_of(request: Request, player_id: str, data: bytes, pages_read: int) -> Batch:
    """A file that cannot be read must not hold up the others."""
    try:
        job = scanning_jobs.read_on
        batch = await scanned(request, player_id, job, data=data, pages_read=pages_read)
    except (PuzzleError, StoppedError) as error:
        return Batch([], pages_read, 0, scanning_jobs.stopped_at(pages_read + 1, str(error)))
    except RuntimeError:
        logging.getLogger(__name__).exception("The scanner failed")
        return Batch([], pages_read, 0, scanning_jobs.stopped_at(pages_read + 1, FAILED))
    is_barren = not pages_read and batch.is_last and not batch.puzzles
    cause = batch.problem or batch.omissions or NO_PUZZLE
    return batch._replace(problem=cause, omissions="") if is_barren else batch


async def begin(request: Request, player_id: str, pictures: Sequence[File]) -> str:
    """The address of a new scan. One file that turns out to be of no use is refused at once."""
    (name, data), *others = pictures
    await run_in_threadpool(require_room_for, request, sum(len(each.data) for each in pictures))
    batch = await batch_of(request, player_id, data, 0)
    if batch.is_last and not batch.puzzles and not others:
        raise PuzzleError(": ".join(filter(None, [name, batch.problem])))
    title = PurePosixPath(name).stem or "Picture"
    title += f" and {len(others)} more" if others else ""
    files = [File(name, b"" if batch.is_last else data), *others]
    scans = scans_of(request)
    scan = await run_in_threadpool(scans.begin, player_id, title, files, now_ms())
    await run_in_threadpool(scans.keep, scan, Unread(1, name, 0, 0), batch)
    return f"/scans/{scan.id}"


def progress_of(request: Request, scan_id: str) -> dict[str, object]:
    scans, scan = scans_of(request), own_scan(request, scan_id)
    unread = scans.unread(scan)
    found = scans.found(scan)
    return {
        "id": scan.id,
        "file_count": scan.file_count,
        "unread": unread._asdict() if unread else None,
        "puzzles": [
            {"number": each.number, "genre": each.genre, "origin": each.origin, "state": each.state}
            for each in found
        ],
        "problem": summary(scan.problems) if scan.problems else "" if found else NO_PUZZLE,
    }


@router.get("/scans/{scan_id}")
def page(request: Request, scan: Own) -> Response:
    titles = {genre.name: genre.title for genre in all_genres()}
    context = {"scan": scan, "progress": progress_of(request, scan.id), "titles": titles}
    return templates.TemplateResponse(request, "scan.html", context)


@router.post("/page/scans/{scan_id}/pages")
async def read_on(request: Request, scan: Own) -> Response:
    """Reads one batch. The page asks again while a file is `unread`."""
    scans = scans_of(request)
    file = await run_in_threadpool(scans.unread, scan)
    if file and (data := await run_in_threadpool(scans.data, scan, file)):
        batch = await batch_of(request, scan.player_id, data, file.pages_read)
        await run_in_threadpool(scans.keep, scan, file, batch)
    return JSONResponse(await run_in_threadpool(progress_of, request, scan.id))


async def part_of(
    request: Request, scan: Scan, number: int, name: Literal["evidence", "backdrop"]
) -> bytes:
    if part := await run_in_threadpool(scans_of(request).part, scan, number, name):
        return part
    raise HTTPException(404)


@router.get("/page/scans/{scan_id}/puzzles/{number}/backdrop")
async def backdrop(request: Request, scan: Own, number: Number) -> Response:
    return Response(await part_of(request, scan, number, "backdrop"), media_type="image/jpeg")


@router.post("/page/scans/{scan_id}/puzzles/{number}/review")
async def review(request: Request, scan: Own, number: Number, checked: Checked) -> Response:
    """Reads a puzzle again, with the dictionary as it now stands."""
    scans, evidence = scans_of(request), await part_of(request, scan, number, "evidence")
    read = (await run_in_threadpool(scans.found, scan))[number - 1]
    job = partial(scanning_jobs.review, evidence, read, checked=checked.cells)
    found = await scanned(request, scan.player_id, job)
    state: Literal["doubted", "vouched"] = "doubted" if found.is_doubted else "vouched"
    await run_in_threadpool(scans.judge, scan, number, state, found.puzzle)
    picture = await run_in_threadpool(scans.part, scan, number, "backdrop")
    return JSONResponse(found._asdict() | {"has_backdrop": bool(picture), "written": read.written})


@router.post("/page/scans/{scan_id}/puzzles/{number}/accept")
async def accept(request: Request, scan: Own, number: Number, version: Accepted) -> Response:
    """Answers with the `address` at which it is played."""
    evidence = await part_of(request, scan, number, "evidence")
    job = partial(scanning_jobs.accepted, spelling=version.puzzle, corrected=version.corrected)
    read = (await run_in_threadpool(scans_of(request).found, scan))[number - 1]
    text, lessons = await scanned(request, scan.player_id, job, evidence=evidence, read=read)

    def kept() -> Brought:
        for lesson in lessons:
            Glyphs(request.app.state.database, scan.player_id).teach(lesson, now_ms())
        scans_of(request).judge(scan, number, "accepted", text)
        return scans_of(request).found(scan)[number - 1].as_brought()

    address = await address_for(request, scan.player_id, await run_in_threadpool(kept))
    return JSONResponse({"address": address})


@router.delete("/page/scans/{scan_id}/puzzles/{number}", status_code=204)
def reject(request: Request, scan: Own, number: Number) -> None:
    scans_of(request).judge(scan, number, "rejected")


@router.post("/page/scans/{scan_id}/shelve")
def shelve(request: Request, scan: Own) -> Response:
    """Ends a scan. Only what the scanner or the player vouches for goes into the collection."""
    scans = scans_of(request)
    if scans.unread(scan):
        raise RequestError("Some pages have not been read yet.")
    haul = scans.haul_of(own_scan(request, scan.id))
    kept = library_of(request).add(scan.player_id, haul, now_ms()) if haul.puzzles else None
    scans.delete(scan)
    return JSONResponse({"address": f"/library/{kept.id}" if kept else "/bring"})


@router.delete("/page/scans/{scan_id}", status_code=204)
def discard(request: Request, scan: Own) -> None:
    scans_of(request).delete(scan)
