"""What a host sets to open the shop."""

import pytest

from gridwit.model.errors import RequestError
from gridwit.players.payments import KEY, PRICE, WEBHOOK_SECRET, shop_settings
from stripe_double import ENVIRON


@pytest.mark.parametrize(
    ("text", "shown", "minor_units"),
    [
        ("", "0.99 USD", 99),
        (" 1.1 eur ", "1.10 EUR", 110),
        ("19.99 GBP", "19.99 GBP", 1999),
        ("150 JPY", "150 JPY", 150),
        ("150 ISK", "150 ISK", 15_000),
        ("0.35 KWD", "0.35 KWD", 350),
    ],
)
def test_a_price_is_counted_as_stripe_counts_its_currency(text, shown, minor_units):
    price = shop_settings(ENVIRON | {PRICE: text}).price
    assert (str(price), price.minor_units) == (shown, minor_units)


@pytest.mark.parametrize(
    "text", ["0.99", "$1", "0 USD", "-1 USD", "0,99 EUR", "0.999 USD", "1e2 USD", "1.5 JPY"]
)
def test_a_price_that_cannot_be_charged_is_refused(text):
    with pytest.raises(RequestError, match=f"{PRICE} must be"):
        shop_settings(ENVIRON | {PRICE: text})


@pytest.mark.parametrize(
    ("environ", "advice"),
    [
        ({KEY: "sk_test_hush"}, f"set {WEBHOOK_SECRET},"),
        ({KEY: " ", WEBHOOK_SECRET: "whsec_hush"}, f"set {KEY},"),
        ({PRICE: "1 USD"}, f"set {KEY} and {WEBHOOK_SECRET},"),
        (ENVIRON | {KEY: "pk_test_hush"}, "starts sk_"),
        (ENVIRON | {WEBHOOK_SECRET: "sk_test_hush"}, "starts whsec_"),
    ],
)
def test_half_a_configuration_is_refused_without_repeating_it(environ, advice):
    with pytest.raises(RequestError, match=advice) as refusal:
        shop_settings(environ)
    assert "hush" not in str(refusal.value)


def test_empty_variables_are_as_good_as_none():
    assert shop_settings({KEY: "", WEBHOOK_SECRET: "", PRICE: ""}) is None
