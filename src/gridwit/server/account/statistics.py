"""The page of a player's own statistics."""

from fastapi import APIRouter, Request, Response

from gridwit.genres import all_genres
from gridwit.players import statistics
from gridwit.players.daily import day_at
from gridwit.players.statistics import Aid
from gridwit.players.statistics_scales import rating_scale, time_scale
from gridwit.server.http.identity import player_of
from gridwit.server.play.pages import templates
from gridwit.store.statistics import Histories

router = APIRouter(include_in_schema=False)


@router.get("/statistics")
def page(request: Request) -> Response:
    player_id, histories = player_of(request), Histories(request.app.state.database)
    solves = histories.solves(player_id) if player_id else []
    bouts = histories.bouts(player_id) if player_id else []
    chapters = []
    for genre in all_genres():
        own_solves = [solve for solve in solves if solve.genre == genre.name]
        own_bouts = [bout for bout in bouts if bout.genre == genre.name]
        if own_solves or own_bouts:
            chapters.append({"genre": genre} | times_of(own_solves) | matches_of(own_bouts))
    context = {
        "chapters": chapters,
        "solved": len(solves),
        "unaided": sum(statistics.aid_of(solve.category) is Aid.NONE for solve in solves),
        "played": len(bouts),
        "won": sum(bool(bout.is_win) for bout in bouts),
        "day_at": day_at,
    }
    return templates.TemplateResponse(request, "account/statistics.html", context)


def times_of(solves: list[statistics.Solve]) -> dict[str, object]:
    scale = time_scale([solve.elapsed_ms for solve in solves]) if solves else None
    return {"groups": statistics.groups_of(solves), "time_scale": scale}


def matches_of(bouts: list[statistics.MatchResult]) -> dict[str, object]:
    ratings = statistics.ratings_of(bouts)
    scale = rating_scale([rating.value for rating in ratings]) if ratings else None
    return {"wins": statistics.wins_of(bouts), "ratings": ratings, "rating_scale": scale}
