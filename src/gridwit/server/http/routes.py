"""The addresses that belong to no feature."""

import asyncio

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from gridwit.server.http.static_files import service_worker_source
from gridwit.server.http.templates import render
from gridwit.server.services import ServicesDep

NOT_FOR_CRAWLERS = (
    "api/ campaign/ daily/ games/ matches/ move new/ page/ play/ profile rooms/ together/"
)
"""A crawler that follows a link to a puzzle would start a game."""

router = APIRouter()


@router.get("/healthz")
async def healthz(services: ServicesDep) -> dict[str, str]:
    """200 while the store is whole and can be written."""
    await asyncio.to_thread(services.health.check)  # Not behind the routes' threads.
    return {"status": "ok"}


@router.get("/worker.js", include_in_schema=False)
def service_worker() -> Response:
    """Served from the top, as a service worker sees only the addresses below its own."""
    return Response(service_worker_source(), media_type="text/javascript")


@router.get("/robots.txt", include_in_schema=False)
def robots() -> Response:
    rules = "".join(f"Disallow: /{path}\n" for path in NOT_FOR_CRAWLERS.split())
    return PlainTextResponse(f"User-agent: *\n{rules}")


@router.get("/offline", include_in_schema=False)
def offline(request: Request) -> Response:
    return render(request, "offline.html")
