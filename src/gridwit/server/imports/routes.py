"""Puzzles that a player pastes or drops."""

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse

from gridwit.genres import genre_named
from gridwit.model.errors import PuzzleError
from gridwit.scan.kinds import is_picture
from gridwit.server.http.guards import UPLOAD_PATH
from gridwit.server.http.identity import ClientDep
from gridwit.server.http.templates import render
from gridwit.server.imports import opening
from gridwit.server.imports.jobs import AmbiguousGenre
from gridwit.server.scan.reading import begin_scan
from gridwit.server.services import ServicesDep

router = APIRouter(include_in_schema=False)


@router.get("/bring")
def page(request: Request) -> Response:
    return render(request, "imports/page.html")


@router.post(UPLOAD_PATH)
async def upload(
    request: Request, services: ServicesDep, client: ClientDep, genre: str | None = None
) -> Response:
    """Answers with the `address` to go to, or with the `genres` to choose from."""
    files, chosen = await opening.files_in(request), genre and genre_named(genre).name
    pictures = [file for file in files if file.name and is_picture(file.data)]
    texts = [file for file in files if not (file.name and is_picture(file.data))]
    if pictures and not services.settings.can_scan:
        raise PuzzleError("Pictures and PDFs need Gridwit's server. Here, type it into the editor.")
    try:
        found, remark = await opening.parsed(services, texts, chosen) if texts else None, ""
    except PuzzleError as error:
        if not pictures:
            raise
        found, remark = None, f"Left out: {error}"
    if isinstance(found, AmbiguousGenre):
        return JSONResponse({"genres": {name: genre_named(name).title for name in found.genres}})
    player_id = await run_in_threadpool(client.ensure_player)
    if found and not pictures:
        address, remark = await opening.opened(services, player_id, found)
    else:
        address = await begin_scan(services, player_id, pictures)
        if found:
            await run_in_threadpool(opening.add_to_library, services, player_id, found.files)
            remark = "The puzzles that came as text are in your library."
    answer = JSONResponse({"address": address, "warning": remark})
    return await run_in_threadpool(client.with_cookie, answer)
