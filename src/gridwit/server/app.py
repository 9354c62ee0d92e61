"""Puts the server together."""

from importlib import import_module

from fastapi import FastAPI

from gridwit.server.http.admission import AdmissionMiddleware
from gridwit.server.http.common import with_common_parts
from gridwit.server.http.templates import templates
from gridwit.server.imports.opening import UPLOAD_LIMITS
from gridwit.server.services import Services
from gridwit.server.shop import routes
from gridwit.version import VERSION

ROUTE_MODULES = (
    *("api.routes", "http.routes", "play.page_routes", "play.routes", "imports.routes"),
    *("scan.routes", "scan.glyph_routes", "library.routes", "editor.routes", "printing.routes"),
    *("account.routes", "account.record_routes", "daily.routes", "learn.routes"),
    "campaign.routes",
    *("coop.routes", "coop.sockets", "brawl.routes", "brawl.sockets"),
)


def create_app(services: Services) -> FastAPI:
    # FastAPI's documentation pages load scripts from another host, so they are off.
    app = FastAPI(
        title="Gridwit",
        version=VERSION,
        lifespan=lambda _: services.running(),
        docs_url=None,
        redoc_url=None,
    )
    app.state.services = services
    templates.env.globals["upload_limits"] = UPLOAD_LIMITS
    for name in ROUTE_MODULES:
        app.include_router(import_module(f"gridwit.server.{name}").router)
    if services.shop:
        app.include_router(routes.router)
    with_common_parts(app).add_middleware(
        AdmissionMiddleware, site=services.settings, metrics=services.metrics
    )
    return app
