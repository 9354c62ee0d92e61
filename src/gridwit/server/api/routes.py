"""The public API. Unlike the pages' own routes, it is a promise."""

from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Path, Query, Request
from pydantic import BaseModel, ConfigDict, Field

from gridwit.genres import MODULES
from gridwit.model.steps import Level
from gridwit.players.daily import FIRST_DAY, chosen_day
from gridwit.server.clock import now_ms
from gridwit.server.daily.routes import deal_of
from gridwit.server.http.errors import ErrorBody
from gridwit.server.play import jobs
from gridwit.server.workers.pool import WorkerPool

SOLVE_LIMIT_S = 20
GRACE_S = 10
"""For starting a worker and reading the puzzle, which the solver's own limit does not cover."""

router = APIRouter(
    prefix="/api/v1",
    responses={
        "4XX": {"model": ErrorBody, "description": "Bad or oversized input"},
        503: {"model": ErrorBody, "description": "The server is too busy"},
    },
)


class SolveRequest(BaseModel):
    puzzle: str = Field(description="One puzzle, in any form that `gridwit solve` reads.")
    genre: str | None = Field(None, description="Settles a text that could be two genres.")


class Answer(BaseModel):
    model_config = ConfigDict(extra="allow")

    genre: str
    puzzle: str
    verdict: Literal["unique", "multiple", "none", "unknown"]
    solution: str | None


class Daily(BaseModel):
    genre: str
    date: str
    puzzle: str
    level: Level
    size: str = Field(description="WIDTHxHEIGHT.")


@router.post("/solve", response_model=Answer)
async def solve(question: SolveRequest, request: Request) -> dict[str, object]:
    """Solve a puzzle. The verdict is `unknown` if the time limit runs out."""
    workers: WorkerPool = request.app.state.workers
    job = partial(jobs.solve, question.puzzle, question.genre, SOLVE_LIMIT_S)
    return await workers.run(job, SOLVE_LIMIT_S + GRACE_S)


@router.get("/daily/{genre}", response_model=Daily)
async def daily(
    request: Request,
    genre: Annotated[str, Path(description=f"One of {', '.join(MODULES)}.")],
    date: Annotated[
        str | None, Query(description=f"YYYY-MM-DD, from {FIRST_DAY}. By default, today in UTC.")
    ] = None,
) -> dict[str, object]:
    """A day's puzzle, the same on every server. It is out once its date has begun anywhere."""
    day = chosen_day(date, now_ms())
    deal = await deal_of(request, genre, day)
    facts = {"puzzle": deal.puzzle, "level": deal.level, "size": deal.size}
    return {"genre": deal.genre, "date": str(day), **facts}
