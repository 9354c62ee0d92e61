"""A genre's campaign, and the way to its next puzzle."""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response
from fastapi.responses import RedirectResponse

from gridwit.genres import MODULES, genre_named
from gridwit.players.campaign import next_stage, stages_of
from gridwit.server.campaign.progress import Progress, progress_in
from gridwit.server.http.identity import PlayerDep
from gridwit.server.http.templates import render
from gridwit.server.learn.topics import topics_of
from gridwit.server.play.links import puzzle_link
from gridwit.server.services import ServicesDep

router = APIRouter(prefix="/campaign/{name}", include_in_schema=False)


def progress_of(services: ServicesDep, player_id: PlayerDep, name: str) -> Progress:
    if name not in MODULES or not stages_of(name):
        raise HTTPException(404)
    return progress_in(services.games, genre_named(name), player_id)


ProgressDep = Annotated[Progress, Depends(progress_of)]


@router.get("")
def page(request: Request, progress: ProgressDep) -> Response:
    genre, stages, solved = progress
    context = {"genre": genre, "stages": stages, "solved": solved, "topics": topics_of(genre)}
    due = next_stage(genre.name, solved)
    return render(request, "campaign/campaign.html", due=due, link_to=puzzle_link, **context)


@router.get("/next")
def onward(progress: ProgressDep, after: Annotated[int, Query(ge=0)] = 0) -> Response:
    name = progress.genre.name
    stage = next_stage(name, progress.solved, after)
    return RedirectResponse(puzzle_link(name, stage.puzzle) if stage else f"/campaign/{name}", 303)
