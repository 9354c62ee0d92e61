"""Takes a profile's export back in, on this site or another."""

from functools import partial

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool

from gridwit.model.wording import counted, listed
from gridwit.players import daily
from gridwit.server.account import jobs
from gridwit.server.account.routes import Own
from gridwit.server.clock import now_ms
from gridwit.server.daily.routes import deal_of
from gridwit.server.http.guards import IMPORT_PATH
from gridwit.server.http.rate_limits import CLIENT_LIMITS
from gridwit.server.play.pages import require_room_for
from gridwit.server.workers.pool import WorkerPool
from gridwit.store.restoring import ProfileRestorer

LIMIT_S = 120
NO_STARS = "This site sells the levels that stars open, so stars were not brought over."

router = APIRouter(include_in_schema=False)


@router.post(IMPORT_PATH)
async def take_in(request: Request, player_id: Own) -> dict[str, str]:
    state = request.app.state
    workers: WorkerPool = state.workers
    profile = await workers.run(partial(jobs.parse_export, await request.body()), LIMIT_S)
    if caller := CLIENT_LIMITS.get():
        caller.upload_bytes.charge(profile.byte_count)
    await run_in_threadpool(require_room_for, request, profile.byte_count)
    importing, with_stars = ProfileRestorer(state.database, player_id, now_ms()), state.till is None
    added = await run_in_threadpool(importing.add, profile, with_stars=with_stars)
    # A game counts as a daily only once this site has made that day's puzzle.
    for genre, day in set(profile.days):
        if daily.FIRST_DAY <= day <= daily.day_at(now_ms(), daily.EASTMOST_MIN):
            await deal_of(request, genre, day)
    new = listed(counted(count, noun) for noun, count in added.items() if count) if +added else ""
    sentences = [f"Added {new}." if new else "You had all of that already."]
    if profile.unread_count:
        sentences.append(
            f"The file is damaged: {counted(profile.unread_count, 'part')} could not be read."
        )
    if not with_stars and any(match.entry.has_star for match in profile.matches):
        sentences.append(NO_STARS)
    return {"outcome": " ".join(sentences)}
