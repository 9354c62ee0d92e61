"""What the pages' scripts ask about boards. These routes are private, and change with the pages."""

from functools import lru_cache, partial
from typing import Annotated

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from gridwit.genres import genre_named
from gridwit.model.board import Board
from gridwit.model.errors import PuzzleError
from gridwit.model.marks import Position
from gridwit.server import jobs
from gridwit.server.pages import GENERATE_LIMIT_S
from gridwit.server.workers import Workers

router = APIRouter(prefix="/page", include_in_schema=False)


class Work(BaseModel):
    """What a player has entered on a board."""

    genre: str
    puzzle: str
    marks: dict[int, int]
    """The player's mask, by the index of its place."""
    notes: dict[str, Annotated[int, Field(ge=0, lt=1 << 16)]]


@lru_cache(maxsize=64)
def board_from(genre: str, puzzle: str) -> Board:
    board: Board = genre_named(genre).board(puzzle)
    return board


def position_with(board: Board, marks: dict[int, int]) -> Position:
    position = board.opening()
    for index, mask in marks.items():
        if not 0 <= index < len(position) or mask & ~board.legal(index) or not mask:
            raise PuzzleError("One of the marks does not belong on this board.")
        position[index] &= mask
    return position


@router.post("/judge")
def judge(work: Work) -> Response:
    board = board_from(work.genre, work.puzzle)
    judgement = genre_named(work.genre).judge(board, position_with(board, work.marks), work.notes)
    return JSONResponse(judgement.to_json())


@router.get("/picture/{name}")
async def picture(request: Request, name: str) -> Response:
    workers: Workers = request.app.state.workers
    pictures: dict[str, object] = request.app.state.pictures
    if name not in pictures:
        job = partial(jobs.picture, genre_named(name).name)
        pictures[name] = await workers.run(job, GENERATE_LIMIT_S)
    return JSONResponse(pictures[name])
