"""The shop's routes, which exist only where the host has set it up."""

from collections.abc import Mapping
from importlib.util import find_spec

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import RedirectResponse

from gridwit.model.errors import RequestError
from gridwit.players.ladder import Ladder
from gridwit.players.payments import shop_settings
from gridwit.server.account.ladder import standing_of
from gridwit.server.account.routes import Own
from gridwit.server.clock import now_ms
from gridwit.server.http import identity
from gridwit.server.play.pages import templates
from gridwit.server.shop.purchases import PurchaseSync
from gridwit.store.purchases import Purchases

router = APIRouter(prefix="/shop", include_in_schema=False)


def open_shop(app: FastAPI, environ: Mapping[str, str]) -> None:
    """Sets `app.state.till`, which is None where there is no shop."""
    app.state.till = None
    settings = shop_settings(environ)
    if not settings or not app.state.ladder.stars_per_level:
        return
    if not find_spec("stripe"):
        raise RequestError(
            "Stripe's keys are set, but its SDK is missing: install Gridwit as 'gridwit[shop]'."
        )
    from gridwit.server.shop.stripe_client import Stripe

    purchases = Purchases(app.state.database)
    if settings.is_live:
        purchases.lapse_test_purchases(now_ms())
    app.state.till = PurchaseSync(purchases, Stripe(settings))
    app.include_router(router)


@router.post("/checkout")
def checkout(request: Request, player_id: Own) -> Response:
    till: PurchaseSync = request.app.state.till
    ladder: Ladder = request.app.state.ladder
    # The offer may have been on the screen since before the last level opened.
    if all(rung.is_open for rung in ladder.rungs(standing_of(request, player_id))):
        return RedirectResponse("/profile", 303)
    # The guards have matched the origin to the host, and it has the scheme that a proxy hides.
    site = request.headers.get("origin") or str(request.base_url).rstrip("/")
    if url := till.payment_page(player_id, f"{site}/shop/return", f"{site}/profile"):
        # A page that moves on by itself, as `form-action 'self'` forbids a redirect.
        return templates.TemplateResponse(request, "shop/shop.html", {"payment_page": url})
    return RedirectResponse("/shop/return", 303)


@router.get("/return")
def come_back(request: Request) -> Response:
    till: PurchaseSync = request.app.state.till
    player_id = identity.player_of(request)
    stage = till.stage_of(player_id) if player_id else None
    return templates.TemplateResponse(request, "shop/shop.html", {"stage": stage})


@router.post("/webhook")
async def webhook(request: Request) -> Response:
    till: PurchaseSync = request.app.state.till
    signature = request.headers.get("stripe-signature", "")
    await run_in_threadpool(till.hear, await request.body(), signature)
    return Response()
