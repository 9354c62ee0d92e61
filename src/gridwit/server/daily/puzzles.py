"""Each day's puzzle is made and stored when it is first asked for."""

from datetime import date
from functools import partial

from fastapi.concurrency import run_in_threadpool

from gridwit.genres import genre_named
from gridwit.play.records import GradedPuzzle
from gridwit.players import daily
from gridwit.server.play.jobs import LIMIT_S
from gridwit.server.services import Services


async def daily_puzzle(services: Services, name: str, day: date) -> GradedPuzzle:
    genre = genre_named(name).name
    if graded := (await run_in_threadpool(services.dailies.of_day, day)).get(genre):
        return graded
    made = await services.workers.run(partial(daily.puzzle_of, genre, day), LIMIT_S)
    return await run_in_threadpool(services.dailies.keep, day, made)
