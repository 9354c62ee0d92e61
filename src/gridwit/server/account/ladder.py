"""A visitor's place on the ladder of quick match."""

from fastapi import APIRouter, Request
from fastapi.requests import HTTPConnection

from gridwit.players.ladder import Ladder, Standing
from gridwit.server.http import identity
from gridwit.store.standings import Standings

router = APIRouter(include_in_schema=False)


def standing_of(request: HTTPConnection, player_id: str | None) -> Standing:
    return Standings(request.app.state.database).of(player_id)


@router.get("/page/ladder")
def rungs(request: Request) -> dict[str, object]:
    ladder: Ladder = request.app.state.ladder
    found = ladder.rungs(standing_of(request, identity.player_of(request)))
    return {"needed": ladder.stars_per_level, "rungs": [rung._asdict() for rung in found]}
