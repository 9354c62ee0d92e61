"""From the offer to the payment page on another origin, and back."""

import stripe
from playwright.sync_api import expect

from brawling import Site
from stripe_double import ENVIRON, StripeDouble


def test_the_offer_leads_to_a_payment_that_opens_every_level(visit, tmp_path, monkeypatch, request):
    with StripeDouble() as double:
        monkeypatch.setattr(stripe, "api_base", double.address)
        for name, value in (ENVIRON | {"no_proxy": "127.0.0.1"}).items():
            monkeypatch.setenv(name, value)
        site = Site(tmp_path)
        request.addfinalizer(site.stop)
        page = visit("profile", server=site.address)
        expect(page.get_by_text("Not open yet").first).to_be_visible()
        page.get_by_role("button", name="Open every level for 0.99 USD").click()
        pay = page.get_by_role("button", name="Pay")
        expect(pay).to_be_visible()
        assert page.url == double.latest.url
        pay.click()
        expect(page.get_by_role("heading", name="Every level is open.")).to_be_visible()
        page.get_by_role("link", name="Your profile").click()
        expect(page.get_by_text("Your purchase opened every level.")).to_be_visible()
        expect(page.get_by_text("Not open yet")).to_have_count(0)
        expect(page.get_by_role("button", name="Open every level")).to_have_count(0)
