"""Pictures that a player brings: read a few pages at a time, checked, and played or kept."""

from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, HTTPException, Path, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from gridwit.formats.splitting import LONGEST_PUZZLE
from gridwit.genres import all_genres
from gridwit.model.errors import RequestError
from gridwit.play.imports import ImportedPuzzle
from gridwit.scan.results import NO_PUZZLE, Cell
from gridwit.server.clock import now_ms
from gridwit.server.http.identity import PlayerDep
from gridwit.server.http.templates import render
from gridwit.server.imports.jobs import summary
from gridwit.server.play.starting import address_for
from gridwit.server.scan import jobs
from gridwit.server.scan.reading import read_batch, run_scanner
from gridwit.server.services import Services, ServicesDep
from gridwit.store.glyphs import Glyphs
from gridwit.store.scans import MOST_PUZZLES, Scan

GONE = "That picture is no longer here. Look in your library, or bring it again."

router = APIRouter(include_in_schema=False)


class Checked(BaseModel):
    cells: frozenset[Cell] = frozenset()


class Accepted(BaseModel):
    puzzle: str = Field(max_length=LONGEST_PUZZLE)
    corrected: frozenset[Cell] = frozenset()


def own_scan(services: ServicesDep, player_id: PlayerDep, scan_id: str) -> Scan:
    scan = services.scans.find(scan_id)
    if not scan or scan.player_id != player_id:
        raise HTTPException(410, GONE)
    return scan


ScanDep = Annotated[Scan, Depends(own_scan)]
Number = Annotated[int, Path(gt=0, le=MOST_PUZZLES)]


def progress_of(services: Services, scan: Scan) -> dict[str, object]:
    scans, scan = services.scans, own_scan(services, scan.player_id, scan.id)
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
def page(request: Request, services: ServicesDep, scan: ScanDep) -> Response:
    titles = {genre.name: genre.title for genre in all_genres()}
    context = {"scan": scan, "progress": progress_of(services, scan), "titles": titles}
    return render(request, "scan/scan.html", **context)


@router.post("/page/scans/{scan_id}/pages")
async def read_on(services: ServicesDep, scan: ScanDep) -> Response:
    """Reads one batch. The page asks again while a file is `unread`."""
    scans = services.scans
    file = await run_in_threadpool(scans.unread, scan)
    if file and (data := await run_in_threadpool(scans.data, scan, file)):
        batch = await read_batch(services, scan.player_id, data, file.pages_read)
        await run_in_threadpool(scans.keep, scan, file, batch)
    return JSONResponse(await run_in_threadpool(progress_of, services, scan))


async def part_of(
    services: Services, scan: Scan, number: int, name: Literal["evidence", "backdrop"]
) -> bytes:
    if part := await run_in_threadpool(services.scans.part, scan, number, name):
        return part
    raise HTTPException(404)


@router.get("/page/scans/{scan_id}/puzzles/{number}/backdrop")
async def backdrop(services: ServicesDep, scan: ScanDep, number: Number) -> Response:
    return Response(await part_of(services, scan, number, "backdrop"), media_type="image/jpeg")


@router.post("/page/scans/{scan_id}/puzzles/{number}/review")
async def review(
    services: ServicesDep, scan: ScanDep, number: Number, checked: Checked
) -> Response:
    """Reads a puzzle again, with the dictionary as it now stands."""
    scans, evidence = services.scans, await part_of(services, scan, number, "evidence")
    read = (await run_in_threadpool(scans.found, scan))[number - 1]
    job = partial(jobs.review, evidence, read, checked=checked.cells)
    found = await run_scanner(services, scan.player_id, job)
    state: Literal["doubted", "vouched"] = "doubted" if found.is_doubted else "vouched"
    await run_in_threadpool(scans.judge, scan, number, state, found.puzzle)
    picture = await run_in_threadpool(scans.part, scan, number, "backdrop")
    return JSONResponse(found._asdict() | {"has_backdrop": bool(picture), "written": read.written})


@router.post("/page/scans/{scan_id}/puzzles/{number}/accept")
async def accept(
    services: ServicesDep, scan: ScanDep, number: Number, version: Accepted
) -> Response:
    """Answers with the `address` at which it is played."""
    evidence = await part_of(services, scan, number, "evidence")
    job = partial(jobs.accepted, spelling=version.puzzle, corrected=version.corrected)
    read = (await run_in_threadpool(services.scans.found, scan))[number - 1]
    puzzle, lessons = await run_scanner(services, scan.player_id, job, evidence=evidence, read=read)

    def kept() -> ImportedPuzzle:
        for lesson in lessons:
            Glyphs(services.database, scan.player_id).teach(lesson, now_ms())
        services.scans.judge(scan, number, "accepted", puzzle.text, str(puzzle.size))
        return services.scans.found(scan)[number - 1].as_imported()

    address = await address_for(services, scan.player_id, await run_in_threadpool(kept))
    return JSONResponse({"address": address})


@router.delete("/page/scans/{scan_id}/puzzles/{number}", status_code=204)
def reject(services: ServicesDep, scan: ScanDep, number: Number) -> None:
    services.scans.judge(scan, number, "rejected")


@router.post("/page/scans/{scan_id}/shelve")
def keep_in_library(services: ServicesDep, scan: ScanDep) -> Response:
    """Ends a scan. Only what the scanner or the player vouches for goes into the collection."""
    scans = services.scans
    if scans.unread(scan):
        raise RequestError("Some pages have not been read yet.")
    imported = scans.as_imported_file(own_scan(services, scan.player_id, scan.id))
    kept = services.library.add(scan.player_id, imported, now_ms()) if imported.puzzles else None
    scans.delete(scan)
    return JSONResponse({"address": f"/library/{kept.id}" if kept else "/bring"})


@router.delete("/page/scans/{scan_id}", status_code=204)
def discard(services: ServicesDep, scan: ScanDep) -> None:
    services.scans.delete(scan)
