"""The routes that need no other people, pictures or PDFs, and the one that only a browser needs."""

from fastapi import APIRouter, FastAPI, Response

from gridwit.play.records import GradedPuzzle
from gridwit.play.session import opening_log
from gridwit.server.app import app_with
from gridwit.server.clock import now_ms
from gridwit.server.http import errors
from gridwit.server.http.guards import GuardMiddleware
from gridwit.server.http.identity import ClientDep
from gridwit.server.services import ServicesDep

ROUTE_MODULES = (
    *("play.routes", "play.page_routes", "brawl.routes", "brawl.sockets", "daily.routes"),
    *("learn.routes", "campaign.routes", "imports.routes", "library.routes", "editor.routes"),
    *("account.routes", "account.record_routes", "standalone.app"),
)

router = APIRouter()


@router.put("/page/stock/{game_id}")
def adopt(services: ServicesDep, client: ClientDep, game_id: str, graded: GradedPuzzle) -> Response:
    """Records a game that began, on a puzzle made at build time, before Python had loaded."""
    if not services.games.find(game_id):
        log = opening_log(graded, is_pure=False)
        services.games.start(client.ensure_player(), graded, log, now_ms(), game_id)
    return client.with_cookie(Response(status_code=204))


def create_app() -> FastAPI:
    app = app_with(ROUTE_MODULES, openapi_url=None)
    for kind in errors.KINDS:
        app.add_exception_handler(kind, errors.error_response)
    app.add_middleware(GuardMiddleware)
    return app
