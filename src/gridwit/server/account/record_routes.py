"""What a player has done: their history, their statistics and their stars."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from gridwit.genres import all_genres
from gridwit.players import statistics
from gridwit.players.daily import day_at
from gridwit.players.statistics_scales import rating_scale, time_scale
from gridwit.server.http.identity import PlayerDep
from gridwit.server.http.templates import render
from gridwit.server.services import ServicesDep

PAGE_LENGTH = 50

router = APIRouter(include_in_schema=False)


@router.get("/history")
def history_page(
    request: Request,
    services: ServicesDep,
    player_id: PlayerDep,
    page: Annotated[int, Query(ge=1, le=10**6)] = 1,
) -> Response:
    end = page * PAGE_LENGTH
    found = services.histories.latest(player_id, end + 1) if player_id else []
    return render(
        request,
        "account/history.html",
        finished=found[end - PAGE_LENGTH : end],
        page=page,
        has_older=len(found) > end,
        titles={genre.name: genre.title for genre in all_genres()},
        day_at=day_at,
    )


@router.get("/statistics")
def statistics_page(request: Request, services: ServicesDep, player_id: PlayerDep) -> Response:
    solves = services.histories.solves(player_id) if player_id else []
    matches = services.histories.matches(player_id) if player_id else []
    chapters = []
    for genre in all_genres():
        own_solves = [solve for solve in solves if solve.genre == genre.name]
        own_matches = [match for match in matches if match.genre == genre.name]
        if own_solves or own_matches:
            chapters.append({"genre": genre} | times_of(own_solves) | matches_of(own_matches))
    return render(
        request,
        "account/statistics.html",
        chapters=chapters,
        solved=len(solves),
        unaided=sum(statistics.aid_of(each.category) is statistics.Aid.NONE for each in solves),
        played=len(matches),
        won=sum(bool(match.is_win) for match in matches),
        day_at=day_at,
    )


def times_of(solves: list[statistics.Solve]) -> dict[str, object]:
    scale = time_scale([solve.elapsed_ms for solve in solves]) if solves else None
    return {"groups": statistics.groups_of(solves), "time_scale": scale}


def matches_of(matches: list[statistics.MatchResult]) -> dict[str, object]:
    ratings = statistics.ratings_of(matches)
    scale = rating_scale([rating.value for rating in ratings]) if ratings else None
    return {"wins": statistics.wins_of(matches), "ratings": ratings, "rating_scale": scale}


@router.get("/page/ladder")
def ladder(services: ServicesDep, player_id: PlayerDep) -> dict[str, object]:
    rungs = services.ladder.rungs(services.standings.of(player_id))
    return {"needed": services.ladder.stars_per_level, "rungs": [rung._asdict() for rung in rungs]}
