"""Puzzles that a player pastes or drops, and copies of those that they take out."""

from functools import partial

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.datastructures import UploadFile

from gridwit.genres import genre_named
from gridwit.model.errors import PuzzleError, RequestError
from gridwit.model.marks import Position
from gridwit.model.scene import Notes
from gridwit.play.imports import ImportedFile, tidy
from gridwit.play.viewing import reality_of
from gridwit.scan.kinds import LARGEST_FILE, MOST_PAGES, is_picture
from gridwit.server.clock import now_ms
from gridwit.server.http import identity
from gridwit.server.http.guards import UPLOAD_PATH
from gridwit.server.imports import jobs as bringing_jobs
from gridwit.server.imports.jobs import MOST_ENTRIES, File, GenreChoice, ParsedUpload
from gridwit.server.library import jobs as copying_jobs
from gridwit.server.play.pages import address_for, library_of, require_room_for, templates
from gridwit.server.play.routes import own_desk
from gridwit.server.scan import routes
from gridwit.server.workers.pool import WorkerPool
from gridwit.store.library import byte_count

READ_LIMIT_S = 45
MOST_FILES = 1000
MOST_TEXT_BYTES = 10_000_000

router = APIRouter(include_in_schema=False)
templates.env.globals["upload_limits"] = {
    "bytes": LARGEST_FILE,
    "text_bytes": MOST_TEXT_BYTES,
    "pages": MOST_PAGES,
    "puzzles": MOST_ENTRIES,
}


class Wanted(BaseModel):
    genre: str
    puzzle: str
    game: str | None = None
    """The id of the player's own game, whose puzzle and progress are then meant."""


@router.get("/bring")
def door(request: Request) -> Response:
    return templates.TemplateResponse(request, "imports/bring.html")


@router.post(UPLOAD_PATH)
async def bring(request: Request, genre: str | None = None) -> Response:
    """Answers with the `address` to go to, or with the `genres` to choose from."""
    files, chosen = await files_in(request), genre and genre_named(genre).name
    pictures = [file for file in files if file.name and is_picture(file.data)]
    texts = [file for file in files if not (file.name and is_picture(file.data))]
    try:
        found, remark = await unpacked(request, texts, chosen) if texts else None, ""
    except PuzzleError as error:
        if not pictures:
            raise
        found, remark = None, f"Left out: {error}"
    if isinstance(found, GenreChoice):
        return JSONResponse({"genres": {name: genre_named(name).title for name in found.genres}})
    secret = await run_in_threadpool(identity.secret_for, request)
    player_id = await run_in_threadpool(request.app.state.players.admit, secret, now_ms())
    if found and not pictures:
        address, remark = await opened(request, player_id, found)
    else:
        address = await routes.begin(request, player_id, pictures)
        if found:
            await run_in_threadpool(shelve, request, player_id, found.hauls)
            remark = "The puzzles that came as text are in your library."
    answer = JSONResponse({"address": address, "warning": remark})
    return identity.hand_over(secret, request, answer)


async def unpacked(
    request: Request, texts: list[File], genre: str | None
) -> ParsedUpload | GenreChoice:
    if sum(len(file.data) for file in texts) > MOST_TEXT_BYTES:
        raise HTTPException(413, f"That is past the limit of {MOST_TEXT_BYTES:,} bytes of text.")
    workers: WorkerPool = request.app.state.workers
    return await workers.run(partial(bringing_jobs.parse_upload, texts, genre), READ_LIMIT_S)


async def opened(request: Request, player_id: str, found: ParsedUpload) -> tuple[str, str]:
    """Where the puzzles are played or listed, and a remark for that page."""
    (first, *others), warnings = found.hauls, [found.warning]
    if others or len(first.puzzles) > 1:
        address = await run_in_threadpool(shelve, request, player_id, found.hauls)
    else:
        address = await address_for(request, player_id, first.puzzles[0])
        warnings += [f"Left out: {bringing_jobs.summary(first.problems)}"] if first.problems else []
    return address, " ".join(warnings).strip()


async def files_in(request: Request) -> list[File]:
    """The files of a multipart form. Those sent as `text` were pasted, and have no name."""
    body = await request.body()
    async with request.form(max_files=MOST_FILES, max_fields=0) as form:
        files = [
            File("" if field == "text" else name_of(part), await part.read())
            for field, part in form.multi_items()
            if isinstance(part, UploadFile)
        ]
    if not files:
        raise RequestError(f"An upload is a multipart form of 1 to {MOST_FILES:,} files.")
    # The parser passes over a last file that was cut short.
    if not body.endswith((b"--\r\n", b"--")):
        raise RequestError("The upload did not arrive whole; try again.")
    return files


def name_of(part: UploadFile) -> str:
    """Browsers escape a name's quotation marks."""
    return tidy((part.filename or "").replace("%22", '"'))


def shelve(request: Request, player_id: str, hauls: list[ImportedFile]) -> str:
    """The address at which to see them."""
    require_room_for(request, sum(byte_count(haul.puzzles) for haul in hauls))
    kept = [library_of(request).add(player_id, haul, now_ms()) for haul in hauls]
    return f"/library/{kept[0].id}" if len(kept) == 1 else "/library"


@router.post("/page/copies")
async def copies(request: Request, wanted: Wanted) -> Response:
    def as_played() -> tuple[str, str, tuple[Position, Notes] | None]:
        if not wanted.game:
            return wanted.genre, wanted.puzzle, None
        with own_desk(request, wanted.game) as desk:
            deal = desk.saved.deal
            progress = reality_of(desk.game) if desk.game.journal.work else None
            return deal.genre, deal.puzzle, progress

    workers: WorkerPool = request.app.state.workers
    job = partial(copying_jobs.copies, *await run_in_threadpool(as_played))
    return JSONResponse(await workers.run(job, READ_LIMIT_S))
