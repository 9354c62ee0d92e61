"""The purchase, through the real SDK and a double of Stripe."""

import re
import secrets
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import stripe
from fastapi.testclient import TestClient

from gridwit.model.errors import RequestError
from gridwit.model.steps import LEVELS
from gridwit.players.ladder import USUAL_STARS, Standing
from gridwit.players.payments import KEY, PRICE, Stage
from gridwit.server.app import create_app
from gridwit.server.clock import now_ms
from gridwit.server.http.identity import COOKIE
from gridwit.server.services import Services
from gridwit.server.settings import SiteSettings as Settings
from gridwit.store.database import Database, database_url
from gridwit.store.purchases import Purchases, purchases
from gridwit.store.standings import Standings
from stripe_double import ENVIRON, LIVE_KEY, Session, StripeDouble, event, signature_of


@pytest.fixture(scope="module")
def double():
    with StripeDouble() as double, pytest.MonkeyPatch.context() as patch:
        patch.setattr(stripe, "api_base", double.address)
        patch.setenv("no_proxy", "127.0.0.1")
        yield double


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    return Database(database_url(tmp_path_factory.mktemp("data")))


@pytest.fixture(scope="module")
def app_with(double, database):
    def app_with(environ, **choices):
        with pytest.MonkeyPatch.context() as patch:
            for name in (*ENVIRON, PRICE):
                patch.setenv(name, environ.get(name, ""))
            return create_app(Services(database, **choices))

    return app_with


@pytest.fixture(scope="module")
def node(app_with):
    with TestClient(app_with(ENVIRON)) as node:
        yield node


@pytest.fixture(scope="module")
def tell(app_with):
    """Posts a webhook, always to another node than the player's, and gives the status."""
    other_node = TestClient(app_with(ENVIRON))

    def tell(body, signature=None):
        headers = {"Stripe-Signature": signature_of(body) if signature is None else signature}
        return other_node.post("/shop/webhook", content=body, headers=headers).status_code

    return tell


class Buyer:
    def __init__(self, node, double):
        self.node, self.double, secret = node, double, secrets.token_urlsafe(32)
        self.id = node.app.state.services.players.admit(secret, now_ms())
        self.store = Purchases(node.app.state.services.database)
        node.cookies.clear()
        node.cookies.set(COOKIE, secret, domain="testserver.local")

    def press_buy(self):
        return self.node.post("/shop/checkout").text

    def check_out(self):
        page = self.press_buy()
        assert f'content="0; url={self.double.latest.url}"' in page
        return self.double.latest

    def come_back(self):
        return self.node.get("/shop/return").text

    @property
    def has_it(self):
        return self.store.has_bought(self.id)

    @property
    def rows(self):
        with self.store.database.transaction() as connection:
            return connection.execute(purchases.select().filter_by(player_id=self.id)).all()


@pytest.fixture
def buyer(node, double):
    return Buyer(node, double)


def test_stripe_is_told_the_price_and_nothing_of_the_player(buyer):
    assert buyer.check_out().form == {
        "mode": "payment",
        "managed_payments[enabled]": "false",
        "line_items[0][quantity]": "1",
        "line_items[0][price_data][currency]": "usd",
        "line_items[0][price_data][unit_amount]": "99",
        "line_items[0][price_data][product_data][name]": "Gridwit: every level of quick match",
        "success_url": "http://testserver/shop/return",
        "cancel_url": "http://testserver/profile",
    }


def test_the_sdk_sends_no_telemetry(buyer, double):
    buyer.check_out()
    buyer.come_back()
    assert "telemetry" not in str(double.headers_seen[-1]).lower()


def test_a_repeated_webhook_grants_it_once_and_to_the_buyer_alone(buyer, tell, node, double):
    completed = buyer.check_out().pay()
    assert not buyer.has_it
    assert (tell(completed), buyer.has_it) == (200, True)
    granted = buyer.rows
    assert [tell(completed), tell(completed)] == [200, 200]
    assert buyer.rows == granted
    assert not Buyer(node, double).has_it


def test_the_players_return_may_beat_the_webhook(buyer, tell):
    completed = buyer.check_out().pay()
    assert "Every level is open" in buyer.come_back()
    granted = buyer.rows
    assert (tell(completed), buyer.has_it, buyer.rows) == (200, True, granted)


def test_a_browser_that_keeps_no_profile_cannot_pay(node):
    node.cookies.clear()
    assert "has no payment" in node.get("/shop/return").text
    assert node.post("/shop/checkout").status_code == 400


@pytest.mark.parametrize(
    "sign",
    [
        lambda body: "",
        lambda body: "nonsense",
        lambda body: b"t=1,v1=\xe9",
        lambda body: signature_of(body, secret="whsec_other"),
        lambda body: signature_of(body + b" "),
        lambda body: signature_of(body, age_s=600),
    ],
    ids=["none", "nonsense", "not ascii", "another secret", "another body", "stale"],
)
def test_a_forged_webhook_is_refused(buyer, tell, sign):
    completed = buyer.check_out().pay()
    assert (tell(completed, sign(completed)), buyer.has_it) == (400, False)


@pytest.mark.parametrize("body", [b"", b"{", b"\xff"])
def test_a_webhook_that_is_not_json_is_refused(tell, body):
    assert tell(body) == 400


def test_an_unpaid_session_grants_nothing_whatever_a_webhook_says(buyer, tell):
    claim = buyer.check_out().to_json() | {"status": "complete", "payment_status": "paid"}
    assert tell(event("checkout.session.completed", claim)) == 200
    assert "No payment was made" in buyer.come_back()
    assert not buyer.has_it


def test_the_accounts_other_business_is_passed_over(buyer, tell, double):
    buyer.check_out()
    foreign = Session({}, double.address)
    double.sessions[foreign.id] = foreign
    others = [
        event("customer.created", {"object": "customer"}),
        event("charge.refunded", {"object": "charge", "payment_intent": None}),
    ]
    assert [tell(foreign.pay()), tell(foreign.refund()), *map(tell, others)] == [200] * 4
    assert (buyer.has_it, buyer.store.of_session(foreign.id)) == (False, None)


def test_a_slow_payment_grants_it_on_arrival_and_cannot_be_doubled(buyer, tell, double):
    session = buyer.check_out()
    completed = session.pay("processing")
    assert (tell(completed), buyer.has_it) == (200, False)
    assert "on its way" in buyer.press_buy()
    assert double.latest is session
    assert (tell(session.clear()), tell(completed), buyer.has_it) == (200, 200, True)


def test_a_slow_payment_that_fails_can_be_made_again(buyer, tell):
    first = buyer.check_out()
    tell(first.pay("processing"))
    bounced = first.bounce()
    assert (tell(bounced), buyer.has_it) == (200, False)
    tell(buyer.check_out().pay())
    assert (tell(bounced), buyer.has_it) == (200, True)


def test_only_a_full_refund_takes_it_back_and_it_stays_back(buyer, tell):
    session = buyer.check_out()
    completed = session.pay()
    tell(completed)
    assert (tell(session.refund(is_whole=False)), buyer.has_it) == (200, True)
    assert (tell(session.refund()), buyer.has_it) == (200, False)
    assert (tell(completed), buyer.has_it) == (200, False)
    assert "was refunded" in buyer.come_back()


@pytest.mark.parametrize("status", ["needs_response", "warning_closed", "won"])
def test_a_dispute_that_is_not_lost_leaves_it(buyer, tell, status):
    session = buyer.check_out()
    tell(session.pay())
    assert (tell(session.dispute(status)), buyer.has_it) == (200, True)


def test_a_lost_dispute_takes_it_back_and_it_can_be_bought_again(buyer, tell):
    session = buyer.check_out()
    completed = session.pay()
    tell(completed)
    lost = session.dispute("lost")
    assert (tell(lost), tell(completed), buyer.has_it) == (200, 200, False)
    assert "took your payment back" in buyer.come_back()
    tell(buyer.check_out().pay())
    assert (tell(lost), buyer.has_it) == (200, True)


def test_money_that_comes_back_to_the_host_restores_it(buyer, tell):
    session = buyer.check_out()
    session.pay()
    assert (tell(session.refund()), buyer.has_it) == (200, False)
    assert (tell(session.fail_refund()), buyer.has_it) == (200, True)
    assert (tell(session.dispute("lost")), buyer.has_it) == (200, False)
    assert (tell(session.dispute("won", "funds_reinstated")), buyer.has_it) == (200, True)


def test_a_second_refund_during_a_restoration_is_not_undone(buyer, tell, double, monkeypatch):
    session = buyer.check_out()
    session.pay()
    tell(session.refund())
    session.fail_refund()
    monkeypatch.setattr(double, "before_answering", session.refund)
    assert "was refunded" in buyer.come_back()
    assert not buyer.has_it


def test_under_live_keys_only_a_live_purchase_counts(buyer, tell, app_with, node):
    tell(buyer.check_out().pay())
    assert "Your purchase opened" in node.get("/profile").text
    live = ENVIRON | {KEY: LIVE_KEY}
    with TestClient(app_with(live), cookies=node.cookies) as buyer.node:
        assert "Not open yet" in buyer.node.get("/profile").text
        assert "No payment was made" in buyer.come_back()
        buyer.check_out().pay()
        assert "Every level is open" in buyer.come_back()
    app_with(live)
    assert buyer.has_it


def test_a_refund_may_come_before_its_completion(buyer, tell):
    session = buyer.check_out()
    completed, refunded = session.pay(), session.refund()
    assert (tell(refunded), tell(completed), buyer.has_it) == (200, 200, False)


def test_a_node_with_stale_news_cannot_undo_a_refund(buyer, tell):
    session = buyer.check_out()
    session.pay()
    tell(session.refund())
    buyer.store.advance(session.id, Stage.PAID, 0)
    assert not buyer.has_it


def test_an_old_refund_leaves_a_new_purchase_alone(buyer, tell):
    first = buyer.check_out()
    tell(first.pay())
    refunded = first.refund()
    tell(refunded)
    tell(buyer.check_out().pay())
    assert (tell(refunded), buyer.has_it) == (200, True)


def test_webhooks_about_a_deleted_profile_succeed(buyer, tell, node):
    session = buyer.check_out()
    assert session.id in node.get("/profile/export").text
    node.delete("/page/profile")
    assert (tell(session.pay()), tell(session.refund()), buyer.rows) == (200, 200, [])


def test_pressing_again_never_makes_a_second_way_to_pay(buyer, double):
    session = buyer.check_out()
    assert buyer.check_out() is session
    session.pay()
    assert "Every level is open" in buyer.press_buy()
    assert "Your purchase opened every level" in buyer.press_buy()
    assert double.latest is session


def test_a_player_with_every_level_open_is_sold_nothing(buyer, monkeypatch):
    veteran = Standing(dict.fromkeys(LEVELS, USUAL_STARS))
    monkeypatch.setattr(Standings, "of", lambda *_: veteran)
    assert "/shop/checkout" not in buyer.press_buy()
    assert buyer.rows == []


def test_two_tabs_at_the_same_moment_share_one_payment_page(buyer, double, monkeypatch):
    both_have_asked, count = threading.Barrier(2, timeout=30), len(double.sessions)

    def hold_the_first_two():
        both_have_asked.wait()
        double.before_answering = lambda: None

    monkeypatch.setattr(double, "before_answering", hold_the_first_two)
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(Buyer.press_buy, [buyer, buyer])
    (row,) = buyer.rows
    assert len(double.sessions) == count + 2
    assert row.session_id in first and row.session_id in second


def test_a_page_that_expired_or_was_made_with_other_keys_is_replaced(buyer, double):
    first = buyer.check_out()
    first.status = "expired"
    del double.sessions[buyer.check_out().id]
    buyer.check_out()
    assert sorted(row.stage for row in buyer.rows) == ["lapsed", "lapsed", "open"]


def test_a_new_price_closes_the_page_with_the_old_one(buyer, app_with, node):
    old = buyer.check_out()
    with TestClient(app_with(ENVIRON | {PRICE: "150 JPY"}), cookies=node.cookies) as buyer.node:
        new = buyer.check_out()
    assert (old.status, new.form["line_items[0][price_data][unit_amount]"]) == ("expired", "150")


def test_while_stripe_is_down_a_webhook_is_left_to_come_again(buyer, tell, double, monkeypatch):
    completed = buyer.check_out().pay()
    monkeypatch.setattr(double, "is_down", True)
    assert (tell(completed), buyer.has_it) == (503, False)
    assert "try again in a minute" in buyer.press_buy()
    double.is_down = False
    assert (tell(completed), buyer.has_it) == (200, True)


def test_keys_without_the_sdk_stop_the_server_with_advice(app_with, monkeypatch):
    monkeypatch.setitem(sys.modules, "stripe", None)
    with pytest.raises(RequestError, match=r"gridwit\[shop\]"):
        app_with(ENVIRON)
    assert app_with({}).state.services.shop is None


@pytest.mark.parametrize(
    ("environ", "stars_per_level"), [({}, 20), (ENVIRON, 0)], ids=["no keys", "no ladder"]
)
def test_there_is_no_trace_of_a_shop(app_with, buyer, node, environ, stars_per_level):
    words = re.compile("shop|stripe|purchase|payment|checkout|USD", re.IGNORECASE)
    assert words.search(node.get("/profile").text)
    with TestClient(app_with(environ, settings=Settings(stars_per_level))) as site:
        answers = site.post("/shop/checkout"), site.post("/shop/webhook"), site.get("/shop/return")
        assert [answer.status_code for answer in answers] == [404] * 3
        for path in ("/", "/profile", "/openapi.json"):
            assert not words.search(site.get(path).raise_for_status().text)
