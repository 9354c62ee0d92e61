"""The public API. Unlike the pages' own routes, it is a promise."""

from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Path, Query
from pydantic import BaseModel, ConfigDict, Field

from gridwit.genres import MODULES
from gridwit.model.steps import Level
from gridwit.players.daily import FIRST_DAY, chosen_day
from gridwit.server.api import jobs
from gridwit.server.clock import now_ms
from gridwit.server.daily.puzzles import daily_puzzle
from gridwit.server.http.errors import ErrorBody
from gridwit.server.services import ServicesDep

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


class SolveResponse(BaseModel):
    model_config = ConfigDict(extra="allow")

    genre: str
    puzzle: str
    verdict: Literal["unique", "multiple", "none", "unknown"]
    solution: str | None


class DailyResponse(BaseModel):
    genre: str
    date: str
    puzzle: str
    level: Level
    size: str = Field(description="WIDTHxHEIGHT.")


@router.post("/solve", response_model=SolveResponse)
async def solve(question: SolveRequest, services: ServicesDep) -> dict[str, object]:
    """Solve a puzzle. The verdict is `unknown` if the time limit runs out."""
    job = partial(jobs.solve, question.puzzle, question.genre, SOLVE_LIMIT_S)
    return await services.workers.run(job, SOLVE_LIMIT_S + GRACE_S)


@router.get("/daily/{genre}", response_model=DailyResponse)
async def daily(
    services: ServicesDep,
    genre: Annotated[str, Path(description=f"One of {', '.join(MODULES)}.")],
    date: Annotated[
        str | None, Query(description=f"YYYY-MM-DD, from {FIRST_DAY}. By default, today in UTC.")
    ] = None,
) -> dict[str, object]:
    """A day's puzzle, the same on every server. It is out once its date has begun anywhere."""
    day = chosen_day(date, now_ms())
    graded = await daily_puzzle(services, genre, day)
    facts = {"puzzle": graded.puzzle, "level": graded.level, "size": graded.size}
    return {"genre": graded.genre, "date": str(day), **facts}
