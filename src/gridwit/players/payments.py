"""What the one purchase costs, and how far a payment for it has come."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple, Self

from gridwit.model.errors import RequestError

KEY, WEBHOOK_SECRET, PRICE = "GRIDWIT_STRIPE_KEY", "GRIDWIT_STRIPE_WEBHOOK_SECRET", "GRIDWIT_PRICE"
DEFAULT_PRICE = "0.99 USD"
PRICE_TEXT = re.compile(r"(\d{1,6}(?:\.\d{1,2})?) +([A-Z]{3})", re.ASCII)

# Stripe counts in hundredths of every currency but these.
COUNTED_WHOLE = {
    "BIF", "CLP", "DJF", "GNF", "JPY", "KMF", "KRW", "MGA",
    "PYG", "RWF", "VND", "VUV", "XAF", "XOF", "XPF",
}  # fmt: skip
COUNTED_IN_THOUSANDTHS = {"BHD", "JOD", "KWD", "OMR", "TND"}
# It counts these in hundredths too, but charges only whole ones.
CHARGED_WHOLE = {"ISK", "UGX"}


class Stage(StrEnum):
    """A payment advances only down this list, so stale news cannot undo newer news."""

    OPEN = "open"
    PENDING = "pending"
    """The player has paid by a slow method, such as a bank debit."""
    LAPSED = "lapsed"
    """The page expired unused, or the slow payment failed."""
    PAID = "paid"
    REFUNDED = "refunded"
    CHARGED_BACK = "charged_back"
    """The player's bank took the money back: the host lost a dispute."""

    @property
    def earlier(self) -> list["Stage"]:
        stages = list(Stage)
        return stages[: stages.index(self)]


class Price(NamedTuple):
    amount: Decimal
    currency: str

    @classmethod
    def parse(cls, text: str) -> Self:
        found = PRICE_TEXT.fullmatch(text.upper())
        if not found or not Decimal(found[1]):
            raise RequestError(
                f"{PRICE} must be an amount above zero and a currency, such as '{DEFAULT_PRICE}'."
            )
        price = cls(Decimal(found[1]), found[2])
        if price.amount % 1 and not price.has_fractions:
            raise RequestError(f"{PRICE} must be a whole number of {price.currency}.")
        return price

    @property
    def has_fractions(self) -> bool:
        return self.currency not in COUNTED_WHOLE | CHARGED_WHOLE

    @property
    def minor_units(self) -> int:
        if self.currency in COUNTED_WHOLE:
            return int(self.amount)
        return int(self.amount * (1000 if self.currency in COUNTED_IN_THOUSANDTHS else 100))

    def __str__(self) -> str:
        return f"{self.amount:.{2 if self.has_fractions else 0}f} {self.currency}"


@dataclass(frozen=True)
class ShopSettings:
    key: str = field(repr=False)
    webhook_secret: str = field(repr=False)
    price: Price

    @property
    def is_live(self) -> bool:
        return "_test_" not in self.key


def shop_settings(environ: Mapping[str, str]) -> ShopSettings | None:
    """None if the host has set nothing. No refusal repeats a value, which may be a secret."""
    given = {name: environ.get(name, "").strip() for name in (KEY, WEBHOOK_SECRET, PRICE)}
    if not any(given.values()):
        return None
    if missing := [name for name in (KEY, WEBHOOK_SECRET) if not given[name]]:
        present = [name for name, value in given.items() if value]
        raise RequestError(
            f"The shop is half set up: set {' and '.join(missing)}, "
            f"or unset {' and '.join(present)}."
        )
    if not re.fullmatch(r"[sr]k_[!-~]+", given[KEY]):
        raise RequestError(f"{KEY} must be a secret or restricted key, which starts sk_ or rk_.")
    if not re.fullmatch(r"whsec_[!-~]+", given[WEBHOOK_SECRET]):
        raise RequestError(f"{WEBHOOK_SECRET} must be a signing secret, which starts whsec_.")
    price = Price.parse(given[PRICE] or DEFAULT_PRICE)
    return ShopSettings(given[KEY], given[WEBHOOK_SECRET], price)
