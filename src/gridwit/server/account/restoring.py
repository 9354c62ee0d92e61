"""Takes a profile's export back in, on this site or another."""

from functools import partial

from fastapi.concurrency import run_in_threadpool

from gridwit.model.wording import counted, listed
from gridwit.players import daily
from gridwit.server.account import jobs
from gridwit.server.clock import now_ms
from gridwit.server.daily.puzzles import daily_puzzle
from gridwit.server.http.rate_limits import CLIENT_LIMITS
from gridwit.server.services import Services
from gridwit.store.restoring import ProfileRestorer

LIMIT_S = 120
NO_STARS = "This site sells the levels that stars open, so stars were not brought over."


async def restore(services: Services, player_id: str, packed: bytes) -> str:
    """What came of it, in words."""
    profile = await services.workers.run(partial(jobs.parse_export, packed), LIMIT_S)
    if limits := CLIENT_LIMITS.get():
        limits.upload_bytes.charge(profile.byte_count)
    await run_in_threadpool(services.require_storage, profile.byte_count)
    restorer, with_stars = (
        ProfileRestorer(services.database, player_id, now_ms()),
        not services.shop,
    )
    added = await run_in_threadpool(restorer.add, profile, with_stars=with_stars)
    # A game counts as a daily only once this site has made that day's puzzle.
    for genre, day in set(profile.days):
        if daily.FIRST_DAY <= day <= daily.day_at(now_ms(), daily.EASTMOST_MIN):
            await daily_puzzle(services, genre, day)
    new = listed(counted(count, noun) for noun, count in added.items() if count) if +added else ""
    sentences = [f"Added {new}." if new else "You had all of that already."]
    if profile.unread_count:
        sentences.append(
            f"The file is damaged: {counted(profile.unread_count, 'part')} could not be read."
        )
    if not with_stars and any(match.entry.has_star for match in profile.matches):
        sentences.append(NO_STARS)
    return " ".join(sentences)
