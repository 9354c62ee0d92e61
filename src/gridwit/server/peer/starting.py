"""From the command line's choices to a running peer."""

import asyncio
import math
import secrets
import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from gridwit.brawl.peers.messages import Hello, Settings
from gridwit.brawl.rules import default_rules
from gridwit.brawl.screen import lobby
from gridwit.brawl.screen.requests import tidy_name
from gridwit.genres import genre_named
from gridwit.model.errors import RequestError
from gridwit.model.steps import Level
from gridwit.server.http.lan import lan_host
from gridwit.server.listening import address_of, listen, open_browser
from gridwit.server.peer.addresses import Invitation, is_loopback
from gridwit.server.peer.app import serve_seat
from gridwit.server.peer.notebook import Notebook, notebooks_of
from gridwit.server.peer.seat import Plan, Row, Seat, is_resumable
from gridwit.store.folder import data_folder

SECRET_LETTERS, SECRET_LENGTH = "abcdefghjkmnpqrstuvwxyz23456789", 8
USUAL_PORT = 8766
EVERYWHERE = ("0.0.0.0", "::")


def settings_for(
    genre: str, level: Level, size: str | None, players: int, speed: float, mayhem: bool = False
) -> Settings:
    if math.isnan(speed):
        raise RequestError("The speed must be a number.")
    width, height = lobby.Settings.parse(genre, level, size).size
    rules = default_rules(genre_named(genre).arena, level)._replace(mayhem=mayhem)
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


def take_port(plan: Plan, port: int | None, folder: Path, is_fresh: bool) -> socket.socket:
    """The port asked for, or that of an unfinished seat whose peer is gone, or a free one."""
    if port:
        return listen(plan.host, port)
    notebooks = [] if is_fresh else notebooks_of(folder, plan.hello.name)
    seats = [notebook.port for notebook in notebooks if is_resumable(plan, notebook.pages())]
    for choice in seats + [USUAL_PORT] * (port is None):
        with suppress(RequestError):
            return listen(plan.host, choice)
    return listen(plan.host, 0)


def start(
    plan: Plan,
    port: int | None,
    data: Path | None,
    report: Callable[[Row], None],
    *,
    is_fresh: bool,
    opens_browser: bool,
) -> None:
    folder = data_folder(data) / "peers"
    with take_port(plan, port, folder, is_fresh) as listener, suppress(KeyboardInterrupt):
        notebook = Notebook(folder, plan.hello.name, listener.getsockname()[1])
        if is_fresh:
            notebook.discard()
        seat = Seat(plan, notebook, report)
        host = (lan_host() or "127.0.0.1") if plan.host in EVERYWHERE else plan.host
        joining = Invitation(host, notebook.port, seat.peer.secret)
        invitation, page = f"gridwit peer --name NAME --join {joining}", address_of(listener)
        report(
            {"event": "listening", "page": page, "invitation": invitation, "is_back": seat.is_back}
        )
        if opens_browser:
            open_browser(page)
        asyncio.run(serve_seat(seat, listener, invitation))
