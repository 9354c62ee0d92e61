"""Grades a collection a batch at a time, so that others soon get their turn at a worker."""

from functools import partial

from gridwit.reasoning.solving import Verdict
from gridwit.server.library import jobs
from gridwit.server.workers.errors import StoppedError
from gridwit.server.workers.pool import WorkerPool
from gridwit.store.library import CollectionItem, ItemGrade

BATCH_LENGTH, BATCH_S = 300, 1.0


async def grades_of(workers: WorkerPool, items: list[CollectionItem]) -> list[ItemGrade]:
    """A puzzle that cannot be graded in time even on its own must not hold up the rest."""
    job = partial(jobs.grade_some, [(item.genre, item.puzzle) for item in items], BATCH_S)
    try:
        found = await workers.run(job, jobs.LIMIT_S)
    except StoppedError:
        if len(items) > 1:
            return await grades_of(workers, items[:1])
        return [ItemGrade(items[0].number, Verdict.UNKNOWN.value, None)]
    pairs = zip(items, found, strict=False)
    return [ItemGrade(item.number, graded.verdict, graded.level) for item, graded in pairs]
