"""Puts the server together."""

from collections.abc import Iterable
from importlib import import_module
from typing import Any

from fastapi import FastAPI

from gridwit.server.brawl.direct import DirectRoomSockets
from gridwit.server.http.admission import AdmissionMiddleware
from gridwit.server.http.common import with_common_parts
from gridwit.server.http.templates import templates
from gridwit.server.imports.opening import UPLOAD_LIMITS
from gridwit.server.services import Services
from gridwit.server.shop import routes
from gridwit.version import VERSION

ROUTE_MODULES = (
    *("play.routes", "api.routes", "http.routes", "play.page_routes", "imports.routes"),
    *("scan.routes", "scan.glyph_routes", "library.routes", "editor.routes", "printing.routes"),
    *("account.routes", "account.record_routes", "daily.routes", "learn.routes"),
    "campaign.routes",
    *("coop.routes", "coop.sockets", "brawl.routes", "brawl.sockets"),
)


def app_with(route_modules: Iterable[str], **options: Any) -> FastAPI:  # noqa: ANN401
    # FastAPI's documentation pages load scripts from another host, so they are off.
    app = FastAPI(title="Gridwit", version=VERSION, docs_url=None, redoc_url=None, **options)
    templates.env.globals["upload_limits"] = UPLOAD_LIMITS
    for name in route_modules:
        app.include_router(import_module(f"gridwit.server.{name}").router)
    return app


def create_app(services: Services) -> FastAPI:
    app = app_with(ROUTE_MODULES, lifespan=lambda _: services.running())
    app.state.services = services
    if services.shop:
        app.include_router(routes.router)
    with_common_parts(app).add_middleware(DirectRoomSockets, services=services)
    app.add_middleware(AdmissionMiddleware, site=services.settings, metrics=services.metrics)
    return app
