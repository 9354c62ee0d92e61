"""The home page, the play page, and the ways from one to the other."""

from functools import partial
from typing import Any, Literal
from urllib.parse import urlencode

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, RedirectResponse
from fastapi.templating import Jinja2Templates

from gridwit.genres import all_genres, genre_named
from gridwit.model.genre import Genre
from gridwit.model.puzzle import Size
from gridwit.model.steps import LEVELS, Level
from gridwit.play.events import written_settings
from gridwit.play.imports import ImportedPuzzle
from gridwit.play.journal import HOST
from gridwit.reasoning.hypotheses import presets
from gridwit.reasoning.solving import Verdict
from gridwit.server.clock import now_ms
from gridwit.server.http import identity
from gridwit.server.play import jobs
from gridwit.server.play.sessions import Desks, SeatedPlayer, level_of, opening_log
from gridwit.server.workers.pool import WorkerPool
from gridwit.store.coop import Coop
from gridwit.store.dailies import Dailies
from gridwit.store.games import Games, GradedPuzzle, SavedGame
from gridwit.store.library import Library
from gridwit.store.quota import require_room
from gridwit.store.rooms import Rooms
from gridwit.web import TEMPLATES

GENERATE_LIMIT_S = 30
FIRST_LEVEL = Level.EASY
UNSOUND = (Verdict.MULTIPLE, Verdict.NONE)

router = APIRouter(include_in_schema=False)
templates = Jinja2Templates(TEMPLATES)


def library_of(request: Request) -> Library:
    return Library(request.app.state.database)


def require_room_for(request: Request, byte_count: int) -> None:
    state = request.app.state
    require_room(state.database, state.site.storage_mb * 10**6, byte_count)


@router.get("/")
def home(request: Request) -> Response:
    player_id = identity.player_of(request)
    context = {
        "genres": {genre.name: genre for genre in all_genres()},
        "levels": LEVELS,
        "first_level": FIRST_LEVEL,
        "unfinished": request.app.state.games.unfinished(player_id) if player_id else [],
        "offers_link": player_id and request.app.state.players.is_due_link(player_id),
        "brawls": Rooms(request.app.state.database).under_way_for(player_id) if player_id else [],
    }
    return templates.TemplateResponse(request, "play/home.html", context)


@router.get("/page/picture/{name}")
async def picture(request: Request, name: str) -> Response:
    workers: WorkerPool = request.app.state.workers
    pictures: dict[str, object] = request.app.state.pictures
    if name not in pictures:
        job = partial(jobs.picture, genre_named(name).name)
        pictures[name] = await workers.run(job, GENERATE_LIMIT_S)
    return JSONResponse(pictures[name])


@router.get("/new/{name}")
async def new(
    request: Request, name: str, level: str = FIRST_LEVEL, size: str = "", pure: bool = False
) -> Response:
    """Generate a puzzle, and start a game of it."""
    genre, chosen_level = genre_named(name), Level.parse(level)
    options = chosen_options(request, genre)
    chosen_size = Size.parse(size) if size else genre.default_size
    workers: WorkerPool = request.app.state.workers
    job = partial(jobs.generate, name, chosen_level, chosen_size, options)
    graded = await workers.run(job, GENERATE_LIMIT_S)
    return await run_in_threadpool(start, request, GradedPuzzle(**graded, options=options), pure)


@router.get("/play/{name}")
async def shared(
    request: Request, name: str, puzzle: str, warn: Literal["first", "always", "never"] = "first"
) -> Response:
    """A puzzle's link, which resumes or starts the visitor's own game of it.

    By default, an unsound puzzle is warned of until the visitor has a game of it.
    """
    genre = genre_named(name)

    def known() -> SavedGame | None:
        games: Games = request.app.state.games
        text, player_id = genre.board(puzzle).puzzle.text, identity.player_of(request)
        return games.of_puzzle(player_id, name, text) if player_id else None

    if warn != "always" and (saved := await run_in_threadpool(known)):
        return RedirectResponse(f"/games/{saved.id}", 303)
    deal = await deal_of(request, name, puzzle, chosen_options(request, genre))
    if deal.verdict in UNSOUND and warn != "never":
        return await warning_of(request, deal)
    return await run_in_threadpool(start, request, deal, False)


async def deal_of(
    request: Request, genre: str, puzzle: str, options: dict[str, bool]
) -> GradedPuzzle:
    workers: WorkerPool = request.app.state.workers
    job = partial(jobs.grade, genre, puzzle, jobs.SOLVE_LIMIT_S)
    return GradedPuzzle(**await workers.run(job, GENERATE_LIMIT_S), options=options)


async def warning_of(request: Request, deal: GradedPuzzle) -> Response:
    workers: WorkerPool = request.app.state.workers
    context = {
        "genre": genre_named(deal.genre),
        "deal": deal,
        "flaw": await workers.run(partial(jobs.flaw, deal.genre, deal.puzzle), GENERATE_LIMIT_S),
        "anyway": f"{link_to(deal)}&warn=never",
        "editor": editor_link(deal),
    }
    return templates.TemplateResponse(request, "play/unsound.html", context)


async def address_for(request: Request, player_id: str, brought: ImportedPuzzle) -> str:
    """Where a brought puzzle is played. One with progress gets a new game, beside any older one."""
    if not brought.head_start:
        return f"/play/{brought.genre}?{urlencode({'puzzle': brought.puzzle}, safe='/:')}"
    games: Games = request.app.state.games
    deal, head_start = await deal_of(request, brought.genre, brought.puzzle, {}), brought.head_start

    def begun() -> SavedGame:
        log = [*opening_log(deal, is_pure=False), head_start]
        last = games.of_puzzle(player_id, deal.genre, deal.puzzle)
        stored = [logged.event for logged in games.log(last.id)] if last else []
        if last and [event for event in stored if event["kind"] != "carry"] == log:
            return last
        return games.start(player_id, deal, log, now_ms())

    saved = await run_in_threadpool(begun)
    return f"{link_to(deal)}&warn=always" if deal.verdict in UNSOUND else f"/games/{saved.id}"


def start(request: Request, deal: GradedPuzzle, is_pure: bool) -> Response:
    secret, state = identity.secret_for(request), request.app.state
    player_id = state.players.admit(secret, now_ms())
    saved = state.games.start(player_id, deal, opening_log(deal, is_pure), now_ms())
    address = f"/games/{saved.id}"
    # A script would follow a redirect, and so fetch the page once before the browser does.
    is_script = request.headers.get("accept") == "application/json"
    answer = JSONResponse({"address": address}) if is_script else RedirectResponse(address, 303)
    return identity.hand_over(secret, request, answer)


@router.get("/games/{game_id}")
def play(request: Request, game_id: str) -> Response:
    desks: Desks = request.app.state.desks
    saved = desks.store.find(game_id)
    if not saved:
        raise HTTPException(404)
    player_id = identity.player_of(request)
    if not player_id or (seat := desks.store.seat_of(saved, player_id)) is None:
        return RedirectResponse(link_to(saved.deal), 303)
    deal, level = saved.deal, level_of(saved.deal)
    with desks.opened(saved) as desk:
        genre, board = desk.game.genre, desk.game.board
        view = desk.view(sitter=SeatedPlayer(player_id, seat))
        pure = {"pure": "on"} if desk.game.is_pure else {}
        is_second_try = desk.game.is_second_try
    following = {"level": level or FIRST_LEVEL, "size": deal.size} | spelled_options(deal) | pure
    fresh = f"/new/{genre.name}?{urlencode(following)}"
    place = library_of(request).place_of(player_id, deal.genre, deal.puzzle)
    collection, item = place or (None, None)
    context = {
        "genre": genre,
        "level": level,
        "verdict": deal.verdict,
        "size": board.puzzle.size,
        "new": fresh,
        "next": f"/library/{collection.id}/next?after={item.number}"
        if collection and item
        else fresh,
        "collection": collection,
        "item": item,
        "editor": editor_link(deal),
        "is_second_try": is_second_try,
        "is_host": seat == HOST,
        "offers_link": request.app.state.players.is_due_link(player_id, is_finishing=True),
        "is_daily": Dailies(desks.store.database).day_of(deal) is not None,
        "deal": {
            "id": saved.id,
            "genre": genre.name,
            "puzzle": deal.puzzle,
            "title": item.title if item else "",
            "link": link_to(deal),
            "is_unique": deal.solution is not None,
            "scene": genre.scene(board).to_json(),
            "presets": {
                name: written_settings(settings)
                for name, settings in presets.presets_of(genre, level).items()
            },
            "view": view,
            "is_open": Coop(desks.store.database).code_of(saved.id) is not None,
        },
    }
    page = templates.TemplateResponse(request, "play/play.html", context)
    return identity.hand_over(identity.secret_for(request), request, page)


def link_to(deal: GradedPuzzle) -> str:
    query = {"puzzle": deal.puzzle} | spelled_options(deal)
    return f"/play/{deal.genre}?{urlencode(query, safe='/:')}"


def editor_link(deal: GradedPuzzle) -> str:
    return f"/edit/{deal.genre}?{urlencode({'puzzle': deal.puzzle}, safe='/:')}"


def chosen_options(request: Request, genre: Genre[Any]) -> dict[str, bool]:
    """A form sends `off` for every option and then `on` for those ticked; the last one counts."""
    query = request.query_params
    return {
        option.name: query[option.name] == "on" if option.name in query else option.default
        for option in genre.options
    }


def spelled_options(deal: GradedPuzzle) -> dict[str, str]:
    """Those that differ from the genre's defaults, for an address."""
    return {
        option.name: "off" if option.default else "on"
        for option in genre_named(deal.genre).options
        if deal.options.get(option.name, option.default) != option.default
    }
