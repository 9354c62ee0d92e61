"""From the command line's choices to a running peer."""

import asyncio
import math
import secrets
import socket
from contextlib import suppress
from functools import partial
from pathlib import Path

from gridwit.brawl.peers.messages import HelloEntry, PeerSettings
from gridwit.brawl.screen.requests import tidy_name
from gridwit.brawl.settings import RoomSettings
from gridwit.genres import genre_named
from gridwit.model.errors import RequestError
from gridwit.model.steps import Level
from gridwit.server.http.lan import lan_host
from gridwit.server.listening import address_of, listen
from gridwit.server.peer.addresses import Invitation, is_loopback
from gridwit.server.peer.app import serve_peer
from gridwit.server.peer.journal import PeerJournal, journals_of
from gridwit.server.peer.runner import PeerOptions, PeerRunner, Reporter, is_resumable
from gridwit.store.folder import data_folder

SECRET_LETTERS, SECRET_LENGTH = "abcdefghjkmnpqrstuvwxyz23456789", 8
USUAL_PORT = 8766
EVERYWHERE = ("0.0.0.0", "::")
NEEDS_SECRET = "Beyond this machine a room has a secret: give --join as HOST:PORT/SECRET."


def settings_for(
    genre: str, level: Level, size: str | None, players: int, speed: float, mayhem: bool = False
) -> PeerSettings:
    if math.isnan(speed):
        raise RequestError("The speed must be a number.")
    chosen = RoomSettings.parse(genre, level, size)._replace(mayhem=mayhem)
    if not (played := genre_named(chosen.genre)).logic.techniques:
        raise RequestError(
            f"Peers cannot play a {played.title.lower()}, as each would hold its answers. "
            "Race on one with a referee: `gridwit serve`."
        )
    (width, height), rules = chosen.size, chosen.rules
    shared = ("penalty_ms_per_point", "rising_penalties", "mayhem")
    options = {name: getattr(rules, name) for name in shared}
    game = partial(PeerSettings, genre=genre, level=chosen.level, width=width, height=height)
    return game(players=players, speed=speed, **options)


def options_for(
    name: str, settings: PeerSettings | None, join: str | None, host: str | None, is_on_lan: bool
) -> PeerOptions:
    invitation = Invitation.parse(join) if join else None
    is_on_lan = is_on_lan or bool(invitation and not is_loopback(invitation.host))
    host = host or (EVERYWHERE[0] if is_on_lan else "127.0.0.1")
    if invitation and not invitation.secret and not is_loopback(host):
        raise RequestError(NEEDS_SECRET)
    secret = invitation.secret if invitation else "" if is_loopback(host) else new_secret()
    hello = HelloEntry(name=tidy_name(name), settings=settings)
    return PeerOptions(hello, invitation, secret, host)


def new_secret() -> str:
    return "".join(secrets.choice(SECRET_LETTERS) for _ in range(SECRET_LENGTH))


def open_listener(
    options: PeerOptions, port: int | None, folder: Path, is_fresh: bool
) -> socket.socket:
    """The port asked for, or that of an unfinished seat whose peer is gone, or a free one."""
    if port:
        return listen(options.host, port)
    journals = [] if is_fresh else journals_of(folder, options.hello.name)
    seats = [journal.port for journal in journals if is_resumable(options, journal.read())]
    for choice in seats + [USUAL_PORT] * (port is None):
        with suppress(RequestError):
            return listen(options.host, choice)
    return listen(options.host, 0)


def start(
    options: PeerOptions, port: int | None, data: Path | None, is_fresh: bool, report: Reporter
) -> None:
    folder = data_folder(data) / "peers"
    with open_listener(options, port, folder, is_fresh) as listener, suppress(KeyboardInterrupt):
        journal = PeerJournal(folder, options.hello.name, listener.getsockname()[1])
        if is_fresh:
            journal.discard()
        runner = PeerRunner(options, journal, report)
        host = (lan_host() or "127.0.0.1") if options.host in EVERYWHERE else options.host
        joining = Invitation(host, journal.port, runner.peer.secret)
        invitation, page = f"gridwit peer --name NAME --join {joining}", address_of(listener)
        is_back = runner.is_resumed
        report({"event": "listening", "page": page, "invitation": invitation, "is_back": is_back})
        asyncio.run(serve_peer(runner, listener, invitation))
