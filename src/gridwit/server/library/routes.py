"""The library's pages, and what their scripts ask. Another player's collection does not exist."""

from functools import partial
from typing import Annotated, Literal
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, HTTPException, Path, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, PlainTextResponse, RedirectResponse
from pydantic import BaseModel, Field

from gridwit.drawing.order import MOST_IN_A_BOOKLET
from gridwit.formats.writing import format_named
from gridwit.genres import all_genres
from gridwit.model.errors import RequestError
from gridwit.model.marks import Position
from gridwit.model.scene import Notes
from gridwit.model.steps import LEVELS
from gridwit.play.events import Event
from gridwit.play.imports import ImportedPuzzle, tidy
from gridwit.play.viewing import reality_of
from gridwit.reasoning.solving import Verdict
from gridwit.server.campaign.progress import campaigns
from gridwit.server.clock import now_ms
from gridwit.server.http.downloads import attachment
from gridwit.server.http.identity import ClientDep, PlayerDep
from gridwit.server.http.templates import render
from gridwit.server.library import jobs
from gridwit.server.library.grading import BATCH_LENGTH, grades_of
from gridwit.server.library.progress import as_played, head_start_for
from gridwit.server.play.access import own_game, require_not_racing
from gridwit.server.play.starting import address_for
from gridwit.server.printing.downloads import PrintChoices, printed
from gridwit.server.services import ServicesDep
from gridwit.store.library import Collection, CollectionItem, ItemFilter

PAGE_LENGTH = 60
PAST_ANY_NUMBER = 10**6
GRADE_WORDS = {level.value: level.value.capitalize() for level in LEVELS} | {
    Verdict.UNIQUE.value: "No level",
    Verdict.MULTIPLE.value: "Several solutions",
    Verdict.NONE.value: "No solution",
    Verdict.UNKNOWN.value: "Not graded",
}

router = APIRouter(include_in_schema=False)


class Renaming(BaseModel):
    title: str


class CopyRequest(BaseModel):
    genre: str
    puzzle: str
    game: str | None = None
    """The id of the player's own game, whose puzzle and progress are then meant."""


class NumberedPuzzles(PrintChoices):
    first: int = Field(gt=0, lt=PAST_ANY_NUMBER)
    last: int = Field(gt=0, lt=PAST_ANY_NUMBER)


def own_collection(services: ServicesDep, player_id: PlayerDep, collection_id: str) -> Collection:
    collection = services.library.find(collection_id)
    if not collection or collection.player_id != player_id:
        raise HTTPException(404)
    return collection


def choice_of(
    state: Literal["", "unsolved", "begun", "solved"] = "", level: str = "", genre: str = ""
) -> ItemFilter:
    return ItemFilter(state, tidy(level), tidy(genre))


CollectionDep = Annotated[Collection, Depends(own_collection)]
FilterDep = Annotated[ItemFilter, Depends(choice_of)]
Number = Annotated[int, Query(ge=0, lt=PAST_ANY_NUMBER)]


@router.get("/library")
def library_page(request: Request, services: ServicesDep, player_id: PlayerDep) -> Response:
    library = services.library
    collections = library.of_player(player_id) if player_id else []
    context = {
        "collections": [(each, library.tally(each)) for each in collections],
        "campaigns": campaigns(services.games, player_id),
        "scans": services.scans.waiting(player_id) if player_id else [],
    }
    return render(request, "library/library.html", **context)


@router.get("/library/{collection_id}")
def collection_page(
    request: Request,
    services: ServicesDep,
    collection: CollectionDep,
    choice: FilterDep,
    page: Number = 1,
) -> Response:
    library = services.library
    count, kinds = library.tally(collection, choice).total, library.kinds(collection)
    genres = {genre for genre, *_ in kinds}
    last_page = max(1, -(-count // PAGE_LENGTH))
    page = min(max(1, page), last_page)
    items = library.items(collection, choice, (page - 1) * PAGE_LENGTH, PAGE_LENGTH)
    context = {
        "collection": collection,
        "tally": library.tally(collection),
        "genres": {genre.name: genre.title for genre in all_genres() if genre.name in genres},
        "grade_words": GRADE_WORDS,
        "formats": jobs.formats_for(kinds),
        "choice": choice,
        "query": urlencode({name: value for name, value in choice._asdict().items() if value}),
        "count": count,
        "page": page,
        "last_page": last_page,
        "items": items,
        "has_next": library.next_unsolved(collection, 0) is not None,
        "print_range": (items[0].number, items[-1].number) if items else (1, 1),
    }
    return render(request, "library/collection.html", **context)


@router.get("/library/{collection_id}/next")
def next_unsolved(services: ServicesDep, collection: CollectionDep, after: Number = 0) -> Response:
    item = services.library.next_unsolved(collection, after)
    address = f"/library/{collection.id}"
    return RedirectResponse(f"{address}/puzzles/{item.number}" if item else address, 303)


@router.get("/library/{collection_id}/puzzles/{number}")
async def play(
    services: ServicesDep,
    collection: CollectionDep,
    number: Annotated[int, Path(gt=0, lt=PAST_ANY_NUMBER)],
) -> Response:
    def opened() -> tuple[CollectionItem, Event | None]:
        library = services.library
        if not (item := library.item(collection, number)):
            raise HTTPException(404)
        library.note_opened(collection, now_ms())
        return item, head_start_for(services, collection, item)

    item, head_start = await run_in_threadpool(opened)
    imported = ImportedPuzzle(item.genre, item.puzzle, item.size, item.title, head_start)
    address = await address_for(services, collection.player_id, imported)
    if item.is_newly_brought:
        await run_in_threadpool(services.library.note_compared, collection, item)
    return RedirectResponse(address, 303)


@router.get("/library/{collection_id}/export")
async def export(
    services: ServicesDep, collection: CollectionDep, choice: FilterDep, format: str
) -> Response:
    suffix = format_named(format).suffix
    await run_in_threadpool(require_not_racing, services, collection.player_id)
    items = await run_in_threadpool(services.library.items, collection, choice)
    if not items:
        raise RequestError("No puzzle fits those filters.")
    puzzles = await run_in_threadpool(as_played, services.games, collection, items)
    text = await services.workers.run(partial(jobs.export, puzzles, format), jobs.LIMIT_S)
    return PlainTextResponse(text, headers=attachment(collection.title + suffix))


@router.post("/page/library/{collection_id}/print")
async def print_some(
    services: ServicesDep, collection: CollectionDep, choice: FilterDep, asked: NumberedPuzzles
) -> Response:
    await run_in_threadpool(require_not_racing, services, collection.player_id)
    numbered = partial(services.library.numbered, collection, choice, asked.first, asked.last)
    items = await run_in_threadpool(numbered, MOST_IN_A_BOOKLET + 1)
    # A booklet counts from 1, so the collection's number is worth printing only where it differs.
    puzzles = [
        (item.genre, item.puzzle, item.title or ("" if item.number == n else f"No. {item.number}"))
        for n, item in enumerate(items, 1)
    ]
    return await printed(services, puzzles, asked)


@router.post("/page/library/{collection_id}/grades")
async def grade_some(
    services: ServicesDep, collection: CollectionDep, first: Number = 1
) -> Response:
    """Grades one batch, from the number `first` on. The page asks again while any are `left`."""
    library = services.library
    items = await run_in_threadpool(library.ungraded, collection, first, BATCH_LENGTH)
    grades = await grades_of(services.workers, items) if items else []
    await run_in_threadpool(library.keep_grades, collection, grades)
    tally = await run_in_threadpool(library.tally, collection)
    words = {number: GRADE_WORDS[level or verdict] for number, verdict, level in grades}
    return JSONResponse({"grades": words, "left": tally.ungraded})


@router.put("/page/library/{collection_id}/title", status_code=204)
def rename(services: ServicesDep, collection: CollectionDep, renaming: Renaming) -> None:
    if not (title := tidy(renaming.title)):
        raise RequestError("A collection needs a title.")
    services.library.rename(collection, title)


@router.delete("/page/library/{collection_id}", status_code=204)
def delete(services: ServicesDep, collection: CollectionDep) -> None:
    services.library.delete(collection)


@router.post("/page/copies")
async def copies(services: ServicesDep, client: ClientDep, asked: CopyRequest) -> Response:
    def with_progress() -> tuple[str, str, tuple[Position, Notes] | None]:
        if not asked.game:
            return asked.genre, asked.puzzle, None
        with own_game(services, client, asked.game).opened() as session:
            game, graded = session.game, session.saved.graded
            return graded.genre, graded.puzzle, reality_of(game) if game.journal.work else None

    job = partial(jobs.copies, *await run_in_threadpool(with_progress))
    return JSONResponse(await services.workers.run(job, jobs.LIMIT_S))
