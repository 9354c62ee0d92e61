"""Keeps the stored purchases in step with Stripe.

A webhook or a player's return is only a cue to ask Stripe how a session stands now, so it does not
matter how often they come, in what order, or to which node.
"""

from collections.abc import Mapping
from contextlib import suppress
from importlib.util import find_spec
from typing import TYPE_CHECKING

from gridwit.model.errors import RequestError
from gridwit.players.ladder import Ladder
from gridwit.players.payments import Stage, shop_settings
from gridwit.server.clock import now_ms
from gridwit.store.database import ConflictError, Database
from gridwit.store.purchases import Purchases

if TYPE_CHECKING:
    from gridwit.server.shop.stripe_client import Checkout, Stripe

TAKEN_BACK = (Stage.REFUNDED, Stage.CHARGED_BACK)
"""Neither is final: a refund may fail, and a bank may change its ruling."""


class PurchaseSync:
    def __init__(self, purchases: Purchases, stripe: "Stripe") -> None:
        self.purchases, self.stripe, self.price = purchases, stripe, stripe.settings.price

    def payment_page(self, player_id: str, return_url: str, cancel_url: str) -> str | None:
        """The one page on which the player can pay, or None if they have paid already."""
        # Another tab got there first: its page is shared, and this one's is never shown.
        with suppress(ConflictError):
            return self.find_or_make_page(player_id, return_url, cancel_url)
        return self.find_or_make_page(player_id, return_url, cancel_url)

    def find_or_make_page(self, player_id: str, return_url: str, cancel_url: str) -> str | None:
        if self.purchases.has_bought(player_id):
            return None
        if last := self.purchases.latest_of(player_id):
            checkout = self.catch_up(last.session_id)
            if checkout.stage in (Stage.PENDING, Stage.PAID):
                return None
            if checkout.stage is Stage.OPEN:
                if (last.price, checkout.return_url) == (self.price, return_url):
                    return checkout.url
                self.stripe.expire(checkout.id)
                self.purchases.advance(checkout.id, Stage.LAPSED, now_ms())
        checkout = self.stripe.create(return_url, cancel_url)
        attempt = last.attempt + 1 if last else 1
        self.purchases.begin(player_id, attempt, checkout.id, self.price, now_ms())
        return checkout.url

    def stage_of(self, player_id: str) -> Stage | None:
        """Asks Stripe too, as the player may be quicker than the webhook."""
        if self.purchases.has_bought(player_id):
            return Stage.PAID
        last = self.purchases.latest_of(player_id)
        return self.catch_up(last.session_id).stage if last else None

    def handle_webhook(self, body: bytes, signature: str) -> None:
        """Sessions of other sites on the same account, and of deleted profiles, are passed over."""
        for session_id in self.stripe.sessions_named_by(body, signature):
            if self.purchases.of_session(session_id):
                self.catch_up(session_id)

    def catch_up(self, session_id: str) -> "Checkout":
        # Read before Stripe is asked, so that its answer is the newer of the two.
        stored = self.purchases.of_session(session_id)
        checkout = self.stripe.look_up(session_id)
        if stored and stored.stage in TAKEN_BACK and checkout.stage is Stage.PAID:
            self.purchases.restore(stored, now_ms())
            # News of another refund, heard just before that, would have changed nothing.
            checkout = self.stripe.look_up(session_id)
        self.purchases.advance(session_id, checkout.stage, now_ms())
        return checkout


def open_shop(
    database: Database, environ: Mapping[str, str], ladder: Ladder
) -> PurchaseSync | None:
    """None where the host has set no keys, or has no locked level to sell."""
    settings = shop_settings(environ)
    if not settings or not ladder.stars_per_level:
        return None
    if not find_spec("stripe"):
        raise RequestError(
            "Stripe's keys are set, but its SDK is missing: install Gridwit as 'gridwit[shop]'."
        )
    from gridwit.server.shop.stripe_client import Stripe

    purchases = Purchases(database)
    if settings.is_live:
        purchases.lapse_test_purchases(now_ms())
    return PurchaseSync(purchases, Stripe(settings))
