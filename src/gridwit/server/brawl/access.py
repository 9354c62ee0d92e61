"""Which rooms and finished matches a request may reach."""

from fastapi import HTTPException

from gridwit.brawl.referee import Referee
from gridwit.server.brawl.registry import NO_ROOM, RoomRegistry
from gridwit.server.http.rate_limits import CLIENT_LIMITS, too_many
from gridwit.store.matches import SavedMatch


def charge_for_new_room() -> None:
    if (limits := CLIENT_LIMITS.get()) and not limits.rooms.take():
        raise too_many("new rooms")


async def require_room(registry: RoomRegistry, code: str) -> None:
    """Once an address has guessed too often, a right guess is refused like a wrong one."""
    if (limits := CLIENT_LIMITS.get()) and not limits.wrong_codes.take():
        raise too_many("wrong room codes")
    is_wrong = False
    try:
        if is_wrong := not await registry.has_room(code):
            raise HTTPException(410, NO_ROOM)
    finally:
        if limits and not is_wrong:
            limits.wrong_codes.charge(-1)


async def finished_match(
    registry: RoomRegistry, match_id: str, player_id: str | None
) -> tuple[SavedMatch, Referee]:
    """A match under way is refused: its log holds values that are open on somebody's board."""
    saved = await registry.services.in_store(registry.services.matches.load, match_id)
    if saved and saved.rules.is_brought and player_id not in [seat.id for seat in saved.seats]:
        raise HTTPException(
            403, "This match was on a private file, so only its players can see it."
        )
    if saved and (referee := saved.referee()).is_sealed:
        return saved._replace(log=()), referee
    raise HTTPException(410, "There is no finished match at this address.")
