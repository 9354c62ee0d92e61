"""The shop's routes, which exist only where the host has set it up."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import RedirectResponse

from gridwit.server.http.identity import KnownPlayerDep, PlayerDep
from gridwit.server.http.templates import render
from gridwit.server.services import ServicesDep
from gridwit.server.shop.purchases import PurchaseSync

router = APIRouter(prefix="/shop", include_in_schema=False)


async def shop_of(services: ServicesDep) -> PurchaseSync | None:
    return services.shop


ShopDep = Annotated[PurchaseSync, Depends(shop_of)]


@router.post("/checkout")
def checkout(
    request: Request, services: ServicesDep, shop: ShopDep, player_id: KnownPlayerDep
) -> Response:
    # The offer may have been on the screen since before the last level opened.
    if services.ladder.is_all_open(services.standings.of(player_id)):
        return RedirectResponse("/profile", 303)
    # The guards have matched the origin to the host, and it has the scheme that a proxy hides.
    site = request.headers.get("origin") or str(request.base_url).rstrip("/")
    if url := shop.payment_page(player_id, f"{site}/shop/return", f"{site}/profile"):
        # A page that moves on by itself, as `form-action 'self'` forbids a redirect.
        return render(request, "shop/shop.html", payment_page=url)
    return RedirectResponse("/shop/return", 303)


@router.get("/return")
def return_page(request: Request, shop: ShopDep, player_id: PlayerDep) -> Response:
    return render(request, "shop/shop.html", stage=shop.stage_of(player_id) if player_id else None)


@router.post("/webhook")
async def webhook(request: Request, shop: ShopDep) -> Response:
    signature = request.headers.get("stripe-signature", "")
    await run_in_threadpool(shop.handle_webhook, await request.body(), signature)
    return Response()
