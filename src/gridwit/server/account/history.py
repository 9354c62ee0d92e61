"""The list of a player's finished games and brawls."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from gridwit.genres import all_genres
from gridwit.players.daily import day_at
from gridwit.server.http.identity import player_of
from gridwit.server.play.pages import templates
from gridwit.store.statistics import Histories

PAGE_LENGTH = 50

router = APIRouter(include_in_schema=False)


@router.get("/history")
def page(request: Request, page: Annotated[int, Query(ge=1, le=10**6)] = 1) -> Response:
    player_id, histories = player_of(request), Histories(request.app.state.database)
    start = (page - 1) * PAGE_LENGTH
    found = histories.latest(player_id, start + PAGE_LENGTH + 1) if player_id else []
    context = {
        "finished": found[start : start + PAGE_LENGTH],
        "page": page,
        "has_older": len(found) > start + PAGE_LENGTH,
        "titles": {genre.name: genre.title for genre in all_genres()},
        "day_at": day_at,
    }
    return templates.TemplateResponse(request, "account/history.html", context)
