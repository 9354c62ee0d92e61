"""From the command line's choices to a running peer."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from gridwit.brawl.peers.messages import Hello, Settings
from gridwit.brawl.rules import default_rules
from gridwit.genres import genre_named
from gridwit.model.errors import RequestError
from gridwit.model.steps import Level
from gridwit.server.lan import lan_host
from gridwit.server.listening import address_of, listen, open_browser
from gridwit.server.peer.addresses import Invitation, is_loopback
from gridwit.server.peer.app import serve_seat
from gridwit.server.peer.notebook import Notebook
from gridwit.server.peer.seat import Plan, Row, Seat
from gridwit.web.screen import lobby
from gridwit.web.screen.requests import tidy_name

SECRET_LETTERS, SECRET_LENGTH = "abcdefghjkmnpqrstuvwxyz23456789", 8
EVERYWHERE = ("0.0.0.0", "::")


def settings_for(
    genre: str, level: Level, size: str | None, players: int, speed: float
) -> Settings:
    width, height = lobby.Settings.parse(genre, level, size).size
    rules = default_rules(genre_named(genre).arena, level)
    return Settings(
        genre=genre,
        level=level,
        width=width,
        height=height,
        players=players,
        speed=speed,
        **rules._asdict(),
    )


def plan_for(
    name: str,
    settings: Settings | None,
    join: str | None,
    host: str | None,
    is_on_lan: bool,
    bot: int | None,
    *,
    stays: bool,
) -> Plan:
    invitation = Invitation.parse(join) if join else None
    is_on_lan = is_on_lan or bool(invitation and not is_loopback(invitation.host))
    host = host or (EVERYWHERE[0] if is_on_lan else "127.0.0.1")
    if invitation and not invitation.secret and not is_loopback(host):
        raise RequestError(
            "Beyond this machine a room has a secret: give --join as HOST:PORT/SECRET."
        )
    secret = invitation.secret if invitation else "" if is_loopback(host) else new_secret()
    return Plan(
        Hello(name=tidy_name(name), settings=settings), invitation, secret, host, bot, stays
    )


def new_secret() -> str:
    return "".join(secrets.choice(SECRET_LETTERS) for _ in range(SECRET_LENGTH))


def start(
    plan: Plan,
    port: int,
    data: Path | None,
    report: Callable[[Row], None],
    *,
    is_fresh: bool,
    opens_browser: bool,
) -> None:
    with listen(plan.host, port) as listener, suppress(KeyboardInterrupt):
        port = listener.getsockname()[1]
        notebook = Notebook(
            (data or user_data_path("gridwit", appauthor=False)) / "peers", plan.hello.name, port
        )
        if is_fresh:
            notebook.discard()
        seat = Seat(plan, port, notebook, report)
        host = (lan_host() or "127.0.0.1") if plan.host in EVERYWHERE else plan.host
        invitation = f"gridwit peer --name NAME --join {Invitation(host, port, seat.peer.secret)}"
        invitation += " --port 0" * is_loopback(host)
        report(
            {
                "event": "listening",
                "page": address_of(listener),
                "invitation": invitation,
                "is_back": seat.is_back,
            }
        )
        if opens_browser:
            open_browser(address_of(listener))
        asyncio.run(serve_seat(seat, listener, invitation))
