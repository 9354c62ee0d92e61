"""Puts the server together."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing

from fastapi import FastAPI, Request
from fastapi.middleware.gzip import GZipMiddleware

from gridwit.players.ladder import Ladder
from gridwit.server.account import history, ladder, restoring, statistics
from gridwit.server.account import routes as profile
from gridwit.server.api import routes as api
from gridwit.server.brawl import routes, sockets
from gridwit.server.brawl.registry import open_registry
from gridwit.server.brawl.services import BrawlServices
from gridwit.server.bus.local import Bus
from gridwit.server.bus.postgres import PostgresBus
from gridwit.server.cleanup import sweeping
from gridwit.server.coop import routes as coop
from gridwit.server.daily import routes as daily
from gridwit.server.editor import routes as editor
from gridwit.server.http import errors, static_files
from gridwit.server.http.admission import AdmissionMiddleware
from gridwit.server.http.guards import GuardMiddleware
from gridwit.server.http.metrics import Metrics
from gridwit.server.imports import routes as bringing
from gridwit.server.learn import routes as lessons
from gridwit.server.library import routes as library
from gridwit.server.play import pages
from gridwit.server.play import routes as desk_routes
from gridwit.server.play.sessions import Desks
from gridwit.server.printing import routes as printing
from gridwit.server.scan import glyph_routes
from gridwit.server.scan import routes as scanning
from gridwit.server.settings import SiteSettings
from gridwit.server.shop import routes as shop
from gridwit.server.timing import Timing
from gridwit.server.workers.pool import WorkerPool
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
        state.workers = stack.enter_context(closing(WorkerPool(count, has_slow_lane=True)))
        # Apart, so that no match waits for a hint or a picture.
        dealers, state.scanners = (stack.enter_context(closing(WorkerPool(few))) for _ in range(2))
        state.pictures, state.bus = {}, Bus()
        if state.database.is_shared:
            state.bus = stack.enter_context(closing(PostgresBus(state.database)))
        pools = state.workers, dealers
        services = BrawlServices(
            state.database, state.bus.node, pools, state.pace, state.ladder, state.metrics
        )
        state.hall = await stack.enter_async_context(open_registry(services, state.bus))
        await stack.enter_async_context(sweeping(state.database))
        yield


async def healthz(request: Request) -> dict[str, str]:
    """200 while the store is whole and can be written."""
    await asyncio.to_thread(request.app.state.health.check)  # Not behind the routes' threads.
    return {"status": "ok"}


def create_app(
    database: Database,
    pace: Timing | None = None,
    lan_address: str | None = None,
    site: SiteSettings | None = None,
) -> FastAPI:
    # FastAPI's documentation pages load scripts from another host, so they are off.
    app = FastAPI(
        title="Gridwit", version=VERSION, lifespan=lifespan, docs_url=None, redoc_url=None
    )
    app.state.database, app.state.players = database, Players(database)
    app.state.games, app.state.health = Games(database), Health(database)
    app.state.desks = Desks(app.state.games)
    app.state.pace, app.state.lan_address = pace or Timing(), lan_address
    app.state.site, app.state.metrics = (site := site or SiteSettings()), Metrics()
    app.state.ladder = Ladder(site.stars_per_level)
    app.add_api_route("/healthz", healthz)
    solo = (pages, desk_routes, bringing, scanning, glyph_routes, library, editor, printing)
    lasting = (profile, restoring, ladder, daily, lessons, statistics, history)
    for module in (api, static_files, *solo, *lasting, coop, routes, sockets):
        app.include_router(module.router)
    shop.open_shop(app, os.environ)
    with_common_parts(app).add_middleware(AdmissionMiddleware, site=site, metrics=app.state.metrics)
    return app


def with_common_parts(app: FastAPI) -> FastAPI:
    """With what any site of Gridwit's pages needs: their files, their errors and their guards."""
    app.mount("/static", static_files.HashedStaticFiles())
    for kind in errors.KINDS:
        app.add_exception_handler(kind, errors.error_response)
    app.add_middleware(GZipMiddleware, compresslevel=4)
    app.add_middleware(GuardMiddleware)
    return app
