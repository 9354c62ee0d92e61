"""As much of Stripe as the shop uses, on loopback: its API, its payment page and its events."""

import hmac
import json
import secrets
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

KEY, WEBHOOK_SECRET = "sk_test_double", "whsec_double"
LIVE_KEY = "rk_live_double"
MODES = {f"Bearer {KEY}": "test", f"Bearer {LIVE_KEY}": "live"}
ENVIRON = {"GRIDWIT_STRIPE_KEY": KEY, "GRIDWIT_STRIPE_WEBHOOK_SECRET": WEBHOOK_SECRET}


def signature_of(body, secret=WEBHOOK_SECRET, age_s=0):
    at_s = int(time.time()) - age_s
    digest = hmac.new(secret.encode(), f"{at_s}.".encode() + body, "sha256").hexdigest()
    return f"t={at_s},v1={digest}"


def event(kind, subject):
    return json.dumps({"object": "event", "type": kind, "data": {"object": subject}}).encode()


class Session:
    """Each thing that can happen to it returns the body of the webhook that tells of it."""

    def __init__(self, form, address, mode="test"):
        self.form, self.id = form, f"cs_{mode}_{secrets.token_hex(8)}"
        self.url, self.payment_id = f"{address}/pay/{self.id}#a%2Fb", f"pi_{self.id}"
        self.status, self.payment, self.is_refunded = "open", None, False
        self.charge_id, self.disputes = f"ch_{self.id}", []

    def pay(self, payment="succeeded"):
        assert self.status == "open"
        self.status, self.payment = "complete", payment
        return event("checkout.session.completed", self.to_json())

    def clear(self):
        self.payment = "succeeded"
        return event("checkout.session.async_payment_succeeded", self.to_json())

    def bounce(self):
        self.payment = "requires_payment_method"
        return event("checkout.session.async_payment_failed", self.to_json())

    def refund(self, is_whole=True):
        self.is_refunded = is_whole
        return event("charge.refunded", self.charge())

    def fail_refund(self):
        self.is_refunded = False
        return event("refund.failed", {"object": "refund", "payment_intent": self.payment_id})

    def dispute(self, status, kind="closed"):
        self.disputes = [{"object": "dispute", "payment_intent": self.payment_id, "status": status}]
        return event(f"charge.dispute.{kind}", self.disputes[0])

    def charge(self):
        return {
            "object": "charge",
            "id": self.charge_id,
            "payment_intent": self.payment_id,
            "refunded": self.is_refunded,
            "disputed": bool(self.disputes),
        }

    def to_json(self, expand=None):
        payment = self.payment_id
        if expand == "payment_intent.latest_charge":
            payment = {"object": "payment_intent", "id": payment, "status": self.payment}
            payment["latest_charge"] = self.charge()
        return {
            "object": "checkout.session",
            "id": self.id,
            "status": self.status,
            "payment_status": "paid" if self.payment == "succeeded" else "unpaid",
            "payment_intent": payment if self.payment else None,
            "url": self.url if self.status == "open" else None,
            "success_url": self.form.get("success_url"),
        }


class StripeDouble(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.sessions, self.headers_seen, self.is_down = {}, [], False
        self.before_answering = lambda: None
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    @property
    def latest(self):
        return list(self.sessions.values())[-1]

    def answer(self, method, path, form, mode):
        if self.is_down:
            return 500, {"error": {"type": "api_error", "message": "The double is down."}}
        if path == "/v1/disputes":
            (session,) = (s for s in self.sessions.values() if s.charge_id == form["charge"])
            return 200, {"object": "list", "data": session.disputes, "has_more": False}
        match method, path.removeprefix("/v1/checkout/sessions").split("/")[1:]:
            case "POST", []:
                session = Session(form, self.address, mode)
                self.sessions[session.id] = session
                return 200, session.to_json()
            case "GET", []:
                wanted = form["payment_intent"]
                found = [s.to_json() for s in self.sessions.values() if s.payment_id == wanted]
                return 200, {"object": "list", "data": found, "has_more": False}
            case "GET", [name] if name in self.sessions and name.startswith(f"cs_{mode}_"):
                return 200, self.sessions[name].to_json(form.get("expand[0]"))
            case "POST", [name, "expire"]:
                if self.sessions[name].status != "open":
                    return 400, {"error": {"type": "invalid_request_error"}}
                self.sessions[name].status = "expired"
                return 200, self.sessions[name].to_json()
        return 404, {"error": {"type": "invalid_request_error", "code": "resource_missing"}}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address = urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        if address.path.startswith("/pay/"):
            self.show_payment_page(self.server.sessions[address.path.removeprefix("/pay/")])
        elif not (mode := MODES.get(self.headers.get("Authorization"))):
            self.reply(401, json.dumps({"error": {"type": "invalid_request_error"}}))
        else:
            self.server.headers_seen.append(self.headers)
            form = dict(parse_qsl(body or address.query))
            status, answer = self.server.answer(self.command, address.path, form, mode)
            self.server.before_answering()
            self.reply(status, json.dumps(answer), {"Stripe-Should-Retry": "false"})

    do_POST = do_GET

    def show_payment_page(self, session):
        if self.command == "POST":
            session.pay()
            self.reply(303, "", {"Location": session.form["success_url"]})
        else:
            page = "<form method=post><button>Pay</button></form>"
            self.reply(200, page, {"Content-Type": "text/html"})

    def reply(self, status, text, headers=()):
        self.send_response(status)
        for name, value in {"Request-Id": "req_double", **dict(headers)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass
