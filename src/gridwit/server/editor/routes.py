"""The editor's page, and what it asks about a draft."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, TypeAlias

from fastapi import APIRouter, HTTPException, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, RedirectResponse
from pydantic import BaseModel, Field

from gridwit.formats.splitting import LONGEST_PUZZLE
from gridwit.genres import all_genres, genre_named
from gridwit.model.draft import Clues
from gridwit.model.errors import RequestError, quoted
from gridwit.model.genre import Genre
from gridwit.model.marks import Place
from gridwit.model.puzzle import Size
from gridwit.model.steps import Level
from gridwit.model.symmetry import Symmetry
from gridwit.reasoning.drafting import drafting_of
from gridwit.reasoning.setting import Plan
from gridwit.server.editor import jobs
from gridwit.server.http.templates import render
from gridwit.server.services import ServicesDep
from gridwit.server.workers.pool import WorkerPool

JOB_LIMIT_S = 12
"""Ends a job that overruns its own limit, as grading a huge board may."""

Cell: TypeAlias = Annotated[Place, Field(min_length=2, max_length=2)]

router = APIRouter(include_in_schema=False)


class Pasted(BaseModel):
    text: str


class PlanRequest(BaseModel):
    symmetry: Symmetry = Symmetry.NONE
    level: Level | None = None
    places: list[Cell] = []
    locks: list[Cell] = []
    solution: list[tuple[Cell, Annotated[str, Field(pattern="^[1-9A-Gx]$")]]] = []

    def plan(self) -> Plan:
        drawn: Clues = dict(self.solution)
        return Plan(self.symmetry, self.level, set(self.places), set(self.locks), drawn)


class DraftRequest(BaseModel):
    spelling: str = Field(max_length=LONGEST_PUZZLE)
    start: int = Field(0, ge=0)
    places: list[tuple[int, ...]] = []
    plan: PlanRequest = PlanRequest()
    width: int = 1
    height: int = 1
    switches: frozenset[str] = frozenset()


def editable_genres() -> list[Genre[Any]]:
    return [genre for genre in all_genres() if genre.drafting]


@router.get("/edit")
def default_editor() -> Response:
    return RedirectResponse(f"/edit/{editable_genres()[0].name}", 303)


@router.get("/edit/{name}")
def editor(request: Request, name: str) -> Response:
    genre = genre_named(name)
    context = {"genre": genre, "drafting": drafting_of(name), "genres": editable_genres()}
    return render(request, "editor/editor.html", symmetries=list(Symmetry), **context)


@router.get("/page/edit/{name}/sheet")
def sheet(
    name: str, size: str = "", switch: Annotated[list[str] | None, Query()] = None
) -> Response:
    """An empty board to write on. It needs no worker, so analysis never holds it up."""
    genre, drafting, switches = genre_named(name), drafting_of(name), frozenset(switch or ())
    chosen = Size.parse(size) if size else genre.default_size
    chosen.require_readable()
    if unknown := switches.difference(drafting.switches):
        raise RequestError(f"{genre.title} has no switch {quoted(min(unknown))}.")
    return JSONResponse(
        {
            "input_family": drafting.input_for(switches),
            "scene": drafting.sheet(chosen, switches).to_json(),
            "slots": [(slot.lead, slot.signs) for slot in drafting.slots(chosen, switches)],
        }
    )


@router.post("/page/edit/{name}/read")
async def read(services: ServicesDep, name: str, pasted: Pasted) -> Response:
    # A kept draft comes back even while every worker is busy.
    if draft := await run_in_threadpool(jobs.spelled, name, pasted.text):
        return JSONResponse(draft)
    return await answered(services.workers, partial(jobs.pasted, name, pasted.text))


@router.post("/page/edit/{name}/share")
def share(name: str, asked: DraftRequest) -> Response:
    """The spelling to play, copy or print."""
    drafting = drafting_of(name)
    draft = drafting.read(asked.spelling)
    if missing := drafting.missing(draft):
        raise RequestError(missing)
    board = genre_named(name).board(drafting.spell(drafting.shareable(draft)))
    return JSONResponse({"puzzle": board.puzzle.text})


@router.post("/page/edit/{name}/{topic}")
async def ask(services: ServicesDep, name: str, topic: str, asked: DraftRequest) -> Response:
    by_topic: dict[str, Callable[[str, str], object]] = {
        "verdict": jobs.verdict,
        "level": jobs.level,
        "solution": jobs.solution,
        "redundant": partial(jobs.redundant, start=asked.start),
        "add-clue": jobs.add_clue,
        "make-unique": partial(jobs.make_unique, plan=asked.plan.plan()),
        "fill": partial(jobs.fill, plan=asked.plan.plan()),
        "reshape": partial(
            jobs.reshape, size=Size(asked.width, asked.height), switches=asked.switches
        ),
        "survey": jobs.survey,
        "trim": partial(jobs.trim, places=asked.places, symmetry=asked.plan.symmetry),
    }
    if topic not in by_topic:
        raise HTTPException(404)
    return await answered(services.workers, partial(by_topic[topic], name, asked.spelling))


async def answered(workers: WorkerPool, job: Callable[[], object]) -> Response:
    return JSONResponse(await workers.run(job, JOB_LIMIT_S))
