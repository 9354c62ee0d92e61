"""Turns an upload into a game, a collection or a scan."""

from functools import partial

from fastapi import HTTPException, Request
from fastapi.concurrency import run_in_threadpool
from starlette.datastructures import UploadFile

from gridwit.model.errors import RequestError
from gridwit.play.imports import ImportedFile, tidy
from gridwit.scan.kinds import LARGEST_FILE, MOST_PAGES
from gridwit.server.clock import now_ms
from gridwit.server.imports import jobs
from gridwit.server.imports.jobs import AmbiguousGenre, ParsedUpload, UploadedFile
from gridwit.server.play.starting import address_for
from gridwit.server.services import Services
from gridwit.store.library import byte_count

PARSE_LIMIT_S = 45
MOST_FILES = 1000
MOST_TEXT_BYTES = 10_000_000
UPLOAD_LIMITS = {
    "bytes": LARGEST_FILE,
    "text_bytes": MOST_TEXT_BYTES,
    "pages": MOST_PAGES,
    "puzzles": jobs.MOST_ENTRIES,
}


async def files_in(request: Request) -> list[UploadedFile]:
    """The files of a multipart form. Those sent as `text` were pasted, and have no name."""
    body = await request.body()
    async with request.form(max_files=MOST_FILES, max_fields=0) as form:
        files = [
            UploadedFile("" if field == "text" else name_of(part), await part.read())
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


async def parsed(
    services: Services, texts: list[UploadedFile], genre: str | None
) -> ParsedUpload | AmbiguousGenre:
    if sum(len(file.data) for file in texts) > MOST_TEXT_BYTES:
        raise HTTPException(413, f"That is past the limit of {MOST_TEXT_BYTES:,} bytes of text.")
    return await services.workers.run(partial(jobs.parse_upload, texts, genre), PARSE_LIMIT_S)


async def opened(services: Services, player_id: str, upload: ParsedUpload) -> tuple[str, str]:
    """Where the puzzles are played or listed, and a remark for that page."""
    (first, *others), warnings = upload.files, [upload.warning]
    if others or len(first.puzzles) > 1:
        address = await run_in_threadpool(add_to_library, services, player_id, upload.files)
    else:
        address = await address_for(services, player_id, first.puzzles[0])
        warnings += [f"Left out: {jobs.summary(first.problems)}"] if first.problems else []
    return address, " ".join(warnings).strip()


def add_to_library(services: Services, player_id: str, files: list[ImportedFile]) -> str:
    """The address at which to see them."""
    services.require_storage(sum(byte_count(file.puzzles) for file in files))
    kept = [services.library.add(player_id, file, now_ms()) for file in files]
    return f"/library/{kept[0].id}" if len(kept) == 1 else "/library"
