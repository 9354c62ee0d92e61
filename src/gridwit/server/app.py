"""Puts the server together."""

import mimetypes
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from fastapi import FastAPI, Request
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

from gridwit.players.ladder import USUAL_STARS, Ladder
from gridwit.server import (
    api,
    bringing,
    coop,
    daily,
    desk_routes,
    editor,
    glyphs,
    ladder,
    lessons,
    library,
    pages,
    printing,
    profile,
    refusals,
    scanning,
    shop,
    statistics,
)
from gridwit.server.brawl import routes, sockets
from gridwit.server.brawl.hall import open_hall
from gridwit.server.brawl.pace import Pace
from gridwit.server.bus import Bus
from gridwit.server.desks import Desks
from gridwit.server.guards import Guards
from gridwit.server.workers import Workers
from gridwit.store.database import Database
from gridwit.store.games import Games
from gridwit.store.players import Players
from gridwit.version import VERSION
from gridwit.web import STATIC


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    scanner_count = 2 if (os.cpu_count() or 1) >= 4 else 1
    # Two at least, so that one hard puzzle does not keep everybody from a new game.
    with closing(Workers(max(2, os.cpu_count() or 1))) as workers:
        app.state.workers = workers
        app.state.pictures, app.state.bus = {}, Bus()
        async with (
            open_hall(
                app.state.database, workers, app.state.pace, app.state.ladder
            ) as app.state.hall,
            scanning.open_scanners(app.state.database, scanner_count) as app.state.scanners,
        ):
            yield


def healthz(request: Request) -> dict[str, str]:
    """200 once the store answers."""
    request.app.state.database.check()
    return {"status": "ok"}


def create_app(
    database: Database,
    pace: Pace | None = None,
    lan_address: str | None = None,
    stars_per_level: int = USUAL_STARS,
) -> FastAPI:
    # FastAPI's documentation pages load scripts from another host, so they are off.
    app = FastAPI(
        title="Gridwit", version=VERSION, lifespan=lifespan, docs_url=None, redoc_url=None
    )
    app.state.database, app.state.players = database, Players(database)
    app.state.games = Games(database)
    app.state.desks = Desks(app.state.games)
    app.state.pace, app.state.lan_address = pace or Pace(), lan_address
    app.state.ladder = Ladder(stars_per_level)
    app.add_api_route("/healthz", healthz)
    solo = (pages, desk_routes, bringing, scanning, glyphs, library, editor, printing)
    lasting = (profile, ladder, daily, lessons, statistics)
    for module in (api, *solo, *lasting, coop, routes, sockets):
        app.include_router(module.router)
    shop.open_shop(app, os.environ)
    return furnished(app)


def furnished(app: FastAPI) -> FastAPI:
    """With what any site of Gridwit's pages needs: their files, their errors and their guards."""
    # Windows' registry may call a script plain text, which a browser will not run as a module.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", StaticFiles(directory=STATIC))
    for kind in refusals.KINDS:
        app.add_exception_handler(kind, refusals.refuse)
    app.add_middleware(GZipMiddleware, compresslevel=4)
    app.add_middleware(Guards)
    return app
