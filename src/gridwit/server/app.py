"""Puts the server together."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing

from fastapi import FastAPI, Request
from fastapi.middleware.gzip import GZipMiddleware

from gridwit.players.ladder import Ladder
from gridwit.server import (
    api,
    bringing,
    coop,
    daily,
    desk_routes,
    editor,
    files,
    glyphs,
    history,
    importing,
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
from gridwit.server.brawl.services import Services
from gridwit.server.bus import Bus
from gridwit.server.desks import Desks
from gridwit.server.gate import Gate
from gridwit.server.guards import Guards
from gridwit.server.metrics import Metrics
from gridwit.server.postgres_bus import PostgresBus
from gridwit.server.site import Site
from gridwit.server.upkeep import sweeping
from gridwit.server.workers import Workers
from gridwit.store.database import Database
from gridwit.store.games import Games
from gridwit.store.health import Health
from gridwit.store.players import Players
from gridwit.version import VERSION


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    state = app.state
    # Two at least, so that one hard puzzle does not keep everybody from a new game.
    count = state.site.worker_count or max(2, os.cpu_count() or 1)
    few = 2 if count >= 4 else 1
    async with AsyncExitStack() as stack:
        state.workers = stack.enter_context(closing(Workers(count, has_slow_lane=True)))
        # Apart, so that no match waits for a hint or a picture.
        dealers, state.scanners = (stack.enter_context(closing(Workers(few))) for _ in range(2))
        state.pictures, state.bus = {}, Bus()
        if state.database.is_shared:
            state.bus = stack.enter_context(closing(PostgresBus(state.database)))
        pools = state.workers, dealers
        services = Services(
            state.database, state.bus.node, pools, state.pace, state.ladder, state.metrics
        )
        state.hall = await stack.enter_async_context(open_hall(services, state.bus))
        await stack.enter_async_context(sweeping(state.database))
        yield


async def healthz(request: Request) -> dict[str, str]:
    """200 while the store is whole and can be written."""
    await asyncio.to_thread(request.app.state.health.check)  # Not behind the routes' threads.
    return {"status": "ok"}


def create_app(
    database: Database,
    pace: Pace | None = None,
    lan_address: str | None = None,
    site: Site | None = None,
) -> FastAPI:
    # FastAPI's documentation pages load scripts from another host, so they are off.
    app = FastAPI(
        title="Gridwit", version=VERSION, lifespan=lifespan, docs_url=None, redoc_url=None
    )
    app.state.database, app.state.players = database, Players(database)
    app.state.games, app.state.health = Games(database), Health(database)
    app.state.desks = Desks(app.state.games)
    app.state.pace, app.state.lan_address = pace or Pace(), lan_address
    app.state.site, app.state.metrics = (site := site or Site()), Metrics()
    app.state.ladder = Ladder(site.stars_per_level)
    app.add_api_route("/healthz", healthz)
    solo = (pages, desk_routes, bringing, scanning, glyphs, library, editor, printing)
    lasting = (profile, importing, ladder, daily, lessons, statistics, history)
    for module in (api, files, *solo, *lasting, coop, routes, sockets):
        app.include_router(module.router)
    shop.open_shop(app, os.environ)
    furnished(app).add_middleware(Gate, site=site, metrics=app.state.metrics)
    return app


def furnished(app: FastAPI) -> FastAPI:
    """With what any site of Gridwit's pages needs: their files, their errors and their guards."""
    app.mount("/static", files.Files())
    for kind in refusals.KINDS:
        app.add_exception_handler(kind, refusals.refuse)
    app.add_middleware(GZipMiddleware, compresslevel=4)
    app.add_middleware(Guards)
    return app
