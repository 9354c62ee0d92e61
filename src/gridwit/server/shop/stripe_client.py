"""All that the shop says to Stripe and hears from it. Only this module imports the SDK."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import stripe
from fastapi import HTTPException

from gridwit.model.errors import RequestError
from gridwit.players.payments import ShopSettings, Stage

PRODUCT = "Gridwit: every level of quick match"
TIMEOUT_S = 10
SESSION_EVENTS = (
    "checkout.session.completed",
    "checkout.session.async_payment_succeeded",
    "checkout.session.async_payment_failed",
)
PAYMENT_EVENTS = (
    "charge.refunded",
    "refund.failed",
    "charge.dispute.closed",
    "charge.dispute.funds_reinstated",
)
FAILED_PAYMENTS = ("requires_payment_method", "canceled")

log = logging.getLogger(__name__)


class Checkout(NamedTuple):
    """A Checkout session as Stripe has it now."""

    id: str
    stage: Stage
    url: str | None = None
    """Where to pay, while it is open."""
    return_url: str | None = None


class Stripe:
    """Every method may wait for the network."""

    def __init__(self, settings: ShopSettings) -> None:
        stripe.enable_telemetry = False
        self.settings = settings
        self.client = stripe.StripeClient(
            settings.key,
            base_addresses={"api": stripe.api_base},
            max_network_retries=1,
            http_client=stripe.RequestsClient(timeout=TIMEOUT_S),
        )
        self.sessions = self.client.v1.checkout.sessions

    def create(self, return_url: str, cancel_url: str) -> Checkout:
        price = self.settings.price
        with translating_errors():
            session = self.sessions.create(
                {
                    "mode": "payment",
                    # Where it is on by default, a product with no tax code is refused.
                    "managed_payments": {"enabled": False},
                    "line_items": [
                        {
                            "quantity": 1,
                            "price_data": {
                                "currency": price.currency.lower(),
                                "unit_amount": price.minor_units,
                                "product_data": {"name": PRODUCT},
                            },
                        }
                    ],
                    "success_url": return_url,
                    "cancel_url": cancel_url,
                }
            )
        return Checkout(session.id, Stage.OPEN, session.url, return_url)

    def look_up(self, session_id: str) -> Checkout:
        with translating_errors():
            try:
                session = self.sessions.retrieve(
                    session_id, {"expand": ["payment_intent.latest_charge"]}
                )
            except stripe.InvalidRequestError as error:
                if error.code != "resource_missing":
                    raise
                # It was made with other keys, as before a host goes from test mode to live.
                return Checkout(session_id, Stage.LAPSED)
            stage = Stage.CHARGED_BACK if self.has_lost_dispute(session) else stage_of(session)
        return Checkout(session.id, stage, session.url, session.success_url)

    def has_lost_dispute(self, session: stripe.checkout.Session) -> bool:
        """A charge says that it was disputed, but not who won."""
        charge = charge_of(session)
        if charge is None or not charge.disputed:
            return False
        disputes = self.client.v1.disputes.list({"charge": charge.id})
        return any(dispute.status == "lost" for dispute in disputes.data)

    def expire(self, session_id: str) -> None:
        """Fails if the player has just paid."""
        with translating_errors():
            self.sessions.expire(session_id)

    def sessions_named_by(self, body: bytes, signature: str) -> list[str]:
        """The ids of the sessions that a webhook has news of, if Stripe signed it."""
        try:
            event = self.client.construct_event(body, signature, self.settings.webhook_secret)
        # The SDK raises a TypeError for a signature that is not ASCII.
        except (stripe.SignatureVerificationError, ValueError, TypeError):
            raise RequestError("That is not an event that Stripe has just signed.") from None
        subject = event.data.object
        if event.type in SESSION_EVENTS:
            return [subject["id"]]
        if event.type in PAYMENT_EVENTS and (payment_id := subject["payment_intent"]):
            with translating_errors():
                found = self.sessions.list({"payment_intent": payment_id})
            return [session.id for session in found.data]
        return []


def charge_of(session: stripe.checkout.Session) -> stripe.Charge | None:
    payment = session.payment_intent
    charge = payment.latest_charge if isinstance(payment, stripe.PaymentIntent) else None
    return charge if isinstance(charge, stripe.Charge) else None


def stage_of(session: stripe.checkout.Session) -> Stage:
    if session.status != "complete":
        return Stage.LAPSED if session.status == "expired" else Stage.OPEN
    payment = session.payment_intent
    if not isinstance(payment, stripe.PaymentIntent):
        return Stage.LAPSED
    # A session stays "paid" after a refund; only its charge tells.
    if (charge := charge_of(session)) is not None and charge.refunded:
        return Stage.REFUNDED
    if session.payment_status == "paid":
        return Stage.PAID
    return Stage.LAPSED if payment.status in FAILED_PAYMENTS else Stage.PENDING


@contextmanager
def translating_errors() -> Iterator[None]:
    """Stripe's reason is for the host. A 503 also makes Stripe send a webhook again."""
    try:
        yield
    except stripe.StripeError as error:
        log.error("A request to Stripe failed: %s", error)
        raise HTTPException(
            503, "Stripe cannot be used just now; try again in a minute. Any payment is safe."
        ) from None
