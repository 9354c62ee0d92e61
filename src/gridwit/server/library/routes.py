"""The library's pages, and what their scripts ask. Another player's collection does not exist."""

from functools import partial
from typing import Annotated, Literal
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, HTTPException, Path, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, PlainTextResponse, RedirectResponse
from pydantic import BaseModel, Field

from gridwit.drawing.order import MOST_IN_A_BOOKLET
from gridwit.formats.writing import FORMATS, format_named
from gridwit.genres import all_genres
from gridwit.model.errors import RequestError
from gridwit.model.steps import LEVELS
from gridwit.play.events import Event
from gridwit.play.imports import ImportedPuzzle, adds_to, tidy
from gridwit.reasoning.solving import Verdict
from gridwit.server.clock import now_ms
from gridwit.server.http.downloads import attachment
from gridwit.server.http.identity import player_of
from gridwit.server.library import jobs as copying_jobs
from gridwit.server.play import jobs
from gridwit.server.play.pages import address_for, library_of, templates
from gridwit.server.play.sessions import Desks
from gridwit.server.printing import routes
from gridwit.server.workers.pool import WorkerPool
from gridwit.server.workers.process import StoppedError
from gridwit.store.games import Games
from gridwit.store.library import Choice, Collection, Grading, Item
from gridwit.store.scans import Scans

PAGE_LENGTH = 60
BATCH_LENGTH = 300
BATCH_S = 1.0
"""A batch starts no puzzle after this long, so that others soon get their turn at a worker."""
JOB_LIMIT_S = 30
PAST_ANY_NUMBER = 10**6
GRADE_WORDS = {level.value: level.value.capitalize() for level in LEVELS} | {
    Verdict.MULTIPLE.value: "Several solutions",
    Verdict.NONE.value: "No solution",
    Verdict.UNKNOWN.value: "Not graded",
}

router = APIRouter(include_in_schema=False)


class Renaming(BaseModel):
    title: str


class NumberedPuzzles(routes.Choices):
    first: int = Field(gt=0, lt=PAST_ANY_NUMBER)
    last: int = Field(gt=0, lt=PAST_ANY_NUMBER)


def own_collection(request: Request, collection_id: str) -> Collection:
    collection = library_of(request).find(collection_id)
    if not collection or collection.player_id != player_of(request):
        raise HTTPException(404)
    return collection


def choice_of(
    state: Literal["", "unsolved", "begun", "solved"] = "", level: str = "", genre: str = ""
) -> Choice:
    return Choice(state, tidy(level), tidy(genre))


Own = Annotated[Collection, Depends(own_collection)]
Chosen = Annotated[Choice, Depends(choice_of)]
Number = Annotated[int, Query(ge=0, lt=PAST_ANY_NUMBER)]


@router.get("/library")
def shelf(request: Request) -> Response:
    library, player_id = library_of(request), player_of(request)
    collections = library.of_player(player_id) if player_id else []
    context = {
        "collections": [(each, library.tally(each)) for each in collections],
        "scans": Scans(request.app.state.database).waiting(player_id) if player_id else [],
    }
    return templates.TemplateResponse(request, "library/library.html", context)


@router.get("/library/{collection_id}")
def contents(request: Request, collection: Own, choice: Chosen, page: Number = 1) -> Response:
    library = library_of(request)
    count, genres = library.tally(collection, choice).total, library.genres(collection)
    last_page = max(1, -(-count // PAGE_LENGTH))
    page = min(max(1, page), last_page)
    items = library.items(collection, choice, (page - 1) * PAGE_LENGTH, PAGE_LENGTH)
    context = {
        "collection": collection,
        "tally": library.tally(collection),
        "genres": {genre.name: genre.title for genre in all_genres() if genre.name in genres},
        "grade_words": GRADE_WORDS,
        "formats": {name: FORMATS[name] for name in copying_jobs.formats_for(genres)},
        "choice": choice,
        "query": urlencode({name: value for name, value in choice._asdict().items() if value}),
        "count": count,
        "page": page,
        "last_page": last_page,
        "items": items,
        "has_next": library.next_unsolved(collection, 0) is not None,
        "print_range": (items[0].number, items[-1].number) if items else (1, 1),
    }
    return templates.TemplateResponse(request, "library/collection.html", context)


@router.get("/library/{collection_id}/next")
def onward(request: Request, collection: Own, after: Number = 0) -> Response:
    item = library_of(request).next_unsolved(collection, after)
    address = f"/library/{collection.id}"
    return RedirectResponse(f"{address}/puzzles/{item.number}" if item else address, 303)


@router.get("/library/{collection_id}/puzzles/{number}")
async def play(
    request: Request, collection: Own, number: Annotated[int, Path(gt=0, lt=PAST_ANY_NUMBER)]
) -> Response:
    def opened() -> tuple[Item, Event | None]:
        library = library_of(request)
        if not (item := library.item(collection, number)):
            raise HTTPException(404)
        library.note_opened(collection, now_ms())
        return item, head_start_for(request, collection, item)

    item, head_start = await run_in_threadpool(opened)
    brought = ImportedPuzzle(item.genre, item.puzzle, item.size, item.title, head_start)
    address = await address_for(request, collection.player_id, brought)
    if item.is_newly_brought:
        await run_in_threadpool(library_of(request).note_compared, collection, item)
    return RedirectResponse(address, 303)


def head_start_for(request: Request, collection: Collection, item: Item) -> Event | None:
    """Newer progress from a file starts a game beside the one that the player has."""
    desks: Desks = request.app.state.desks
    saved = desks.store.of_puzzle(collection.player_id, item.genre, item.puzzle)
    if not saved:
        return item.head_start
    if not item.head_start or not item.is_newly_brought:
        return None
    with desks.opened(saved) as desk:
        return item.head_start if adds_to(desk.game, item.head_start) else None


def as_played(games: Games, collection: Collection, items: list[Item]) -> list[copying_jobs.Played]:
    latest, played = games.latest_by_puzzle(collection.player_id), []
    for item in items:
        saved = latest.get((item.genre, item.puzzle))
        log = [logged.event for logged in games.log(saved.id)] if saved else []
        head_start = item.head_start if item.is_newly_brought or not saved else None
        played.append(
            copying_jobs.Played(
                item.genre, item.puzzle, item.title, saved and saved.deal.solution, log, head_start
            )
        )
    return played


@router.get("/library/{collection_id}/export")
async def export(request: Request, collection: Own, choice: Chosen, format: str) -> Response:
    suffix = format_named(format).suffix
    items = await run_in_threadpool(library_of(request).items, collection, choice)
    if not items:
        raise RequestError("No puzzle fits those filters.")
    workers: WorkerPool = request.app.state.workers
    puzzles = await run_in_threadpool(as_played, request.app.state.games, collection, items)
    text = await workers.run(partial(copying_jobs.export, puzzles, format), JOB_LIMIT_S)
    return PlainTextResponse(text, headers=attachment(collection.title + suffix))


@router.post("/page/library/{collection_id}/print")
async def print_some(
    request: Request, collection: Own, choice: Chosen, asked: NumberedPuzzles
) -> Response:
    numbered = partial(library_of(request).numbered, collection, choice, asked.first, asked.last)
    items = await run_in_threadpool(numbered, MOST_IN_A_BOOKLET + 1)
    # A booklet counts from 1, so the collection's number is worth printing only where it differs.
    puzzles = [
        (item.genre, item.puzzle, item.title or ("" if item.number == n else f"No. {item.number}"))
        for n, item in enumerate(items, 1)
    ]
    return await routes.printed(request, puzzles, asked)


@router.post("/page/library/{collection_id}/grades")
async def grade_some(request: Request, collection: Own, first: Number = 1) -> Response:
    """Grades one batch, from the number `first` on. The page asks again while any are `left`."""
    library = library_of(request)
    items = await run_in_threadpool(library.ungraded, collection, first, BATCH_LENGTH)
    grades = await grades_of(request.app.state.workers, items) if items else []
    await run_in_threadpool(library.keep_grades, collection, grades)
    tally = await run_in_threadpool(library.tally, collection)
    words = {number: GRADE_WORDS[level or verdict] for number, verdict, level in grades}
    return JSONResponse({"grades": words, "left": tally.ungraded})


async def grades_of(workers: WorkerPool, items: list[Item]) -> list[Grading]:
    """A puzzle that cannot be graded in time even on its own must not hold up the rest."""
    job = partial(jobs.grade_some, [(item.genre, item.puzzle) for item in items], BATCH_S)
    try:
        found = await workers.run(job, JOB_LIMIT_S)
    except StoppedError:
        if len(items) > 1:
            return await grades_of(workers, items[:1])
        return [Grading(items[0].number, Verdict.UNKNOWN.value, None)]
    pairs = zip(items, found, strict=False)
    return [Grading(item.number, each["verdict"], each["level"]) for item, each in pairs]


@router.put("/page/library/{collection_id}/title", status_code=204)
def rename(request: Request, collection: Own, renaming: Renaming) -> None:
    if not (title := tidy(renaming.title)):
        raise RequestError("A collection needs a title.")
    library_of(request).rename(collection, title)


@router.delete("/page/library/{collection_id}", status_code=204)
def delete(request: Request, collection: Own) -> None:
    library_of(request).delete(collection)
