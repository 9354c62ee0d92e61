"""The home page, the play page, and the ways from one to the other."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, RedirectResponse

from gridwit.genres import all_genres, genre_named
from gridwit.model.board import ClueBoard
from gridwit.model.puzzle import Size
from gridwit.model.steps import LEVELS, Level
from gridwit.play.events import written_settings
from gridwit.play.journal import HOST
from gridwit.play.messages import PlayPageData
from gridwit.play.records import SavedGame
from gridwit.play.session import Participant
from gridwit.players.campaign import stage_with
from gridwit.reasoning.hypotheses.presets import presets_of
from gridwit.server.http.identity import ClientDep, PlayerDep
from gridwit.server.http.templates import render
from gridwit.server.learn.topics import topics_of
from gridwit.server.play import home_jobs, jobs, links
from gridwit.server.play.access import require_not_racing
from gridwit.server.play.starting import UNSOUND, own_game_of, start_game
from gridwit.server.services import Services, ServicesDep
from gridwit.store.rooms import Rooms

router = APIRouter(include_in_schema=False)


@router.get("/")
def home(request: Request, services: ServicesDep, player_id: PlayerDep) -> Response:
    return render(
        request,
        "play/home.html",
        genres={genre.name: genre for genre in all_genres()},
        levels=LEVELS,
        first_level=links.FIRST_LEVEL,
        unfinished=services.games.unfinished(player_id) if player_id else [],
        offers_link=player_id and services.players.is_due_link(player_id),
        brawls=Rooms(services.database).under_way_for(player_id) if player_id else [],
    )


async def home_picture(services: Services, job: Callable[[str], object], name: str) -> Response:
    if (job, name) not in services.home_pictures:
        work = partial(job, genre_named(name).name)
        services.home_pictures[job, name] = await services.workers.run(work, jobs.LIMIT_S)
    return JSONResponse(services.home_pictures[job, name])


@router.get("/page/picture/{name}")
async def genre_picture(services: ServicesDep, name: str) -> Response:
    return await home_picture(services, home_jobs.sample_picture, name)


@router.get("/page/showcase")
async def showcase(services: ServicesDep) -> Response:
    name = next(genre.name for genre in all_genres() if genre.lesson and genre.lesson.showcase)
    return await home_picture(services, home_jobs.showcase, name)


@router.get("/new/{name}")
async def new_puzzle(
    request: Request,
    services: ServicesDep,
    name: str,
    level: str = links.FIRST_LEVEL,
    size: str = "",
    pure: bool = False,
) -> Response:
    genre, chosen_level = genre_named(name), Level.parse(level)
    options = links.chosen_options(request.query_params, genre)
    chosen_size = Size.parse(size) if size else genre.default_size
    job = partial(jobs.generate, name, chosen_level, chosen_size, options)
    graded = await services.workers.run(job, jobs.LIMIT_S)
    return await run_in_threadpool(start_game, services, request, graded, pure)


@router.get("/play/{name}")
async def linked_puzzle(
    request: Request,
    services: ServicesDep,
    player_id: PlayerDep,
    name: str,
    puzzle: str,
    warn: Literal["first", "always", "never"] = "first",
) -> Response:
    """Resumes or starts the visitor's own game. By default, only the first visit is warned."""
    genre, workers = genre_named(name), services.workers

    def known() -> SavedGame | None:
        text = genre.board(puzzle).puzzle.text
        return services.games.of_puzzle(player_id, name, text) if player_id else None

    if warn != "always" and (saved := await run_in_threadpool(known)):
        return RedirectResponse(f"/games/{saved.id}", 303)
    options = links.chosen_options(request.query_params, genre)
    graded = await workers.run(partial(jobs.grade, name, puzzle, options), jobs.LIMIT_S)
    if graded.verdict not in UNSOUND or warn == "never":
        return await run_in_threadpool(start_game, services, request, graded)
    return render(
        request,
        "play/unsound.html",
        genre=genre,
        graded=graded,
        flaw=await workers.run(partial(jobs.flaw, name, graded.puzzle), jobs.LIMIT_S),
        anyway=f"{links.play_link(graded)}&warn=never",
        editor=links.editor_link(graded),
    )


@router.get("/games/{game_id}")
def play_page(request: Request, services: ServicesDep, client: ClientDep, game_id: str) -> Response:
    if not (saved := services.games.find(game_id)):
        raise HTTPException(404)
    graded, player_id = saved.graded, client.player_id()
    if not player_id or (seat := services.games.seat_of(saved, player_id)) is None:
        return own_game_of(services, request, graded, player_id)
    if graded.is_private:
        require_not_racing(services, player_id, graded.puzzle)
    with services.sessions.opened(saved) as session:
        genre, board = session.game.genre, session.game.board
        view = session.view(Participant(player_id, seat))
        similar = links.similar_link(graded, session.game.is_pure)
        is_second_try = session.game.is_second_try
    collection, item = services.library.place_of(player_id, genre.name, graded.puzzle) or (
        None,
        None,
    )
    stage, onward = stage_with(genre.name, graded.puzzle), similar
    if collection and item:
        onward = f"/library/{collection.id}/next?after={item.number}"
    elif stage:
        onward = f"/campaign/{genre.name}/next?after={stage.number}"
    presets, is_private = presets_of(genre, graded.known_level), board.is_private
    data: PlayPageData = {
        "id": saved.id,
        "genre": genre.name,
        "puzzle": "" if is_private else graded.puzzle,
        "title": item.title if item else "",
        "link": links.share_link(saved),
        "is_unique": graded.solution is not None,
        "scene": genre.scene(board).to_json(),
        "presets": {name: written_settings(settings) for name, settings in presets.items()},
        "view": view,
        "is_open": services.coop.code_of(saved.id) is not None,
    }
    page = render(
        request,
        "play/play.html",
        genre=genre,
        title=graded.title,
        rules=genre.rules_of(board),
        variants=board.variants,
        level=graded.known_level,
        verdict=graded.verdict,
        size=board.puzzle.size,
        new=similar,
        next=onward,
        stage=stage,
        topic=stage and topics_of(genre)[stage.technique],
        collection=collection,
        item=item,
        unchecked=board.unchecked if isinstance(board, ClueBoard) else "",
        editor=links.editor_link(graded),
        is_second_try=is_second_try,
        is_host=seat == HOST,
        offers_link=services.players.is_due_link(player_id, is_finishing=True),
        is_daily=services.dailies.day_of(graded) is not None,
        page_data=data,
    )
    return client.with_cookie(page)
