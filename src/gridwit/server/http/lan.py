"""How phones in the house find this server."""

import io
import socket

import segno
from starlette.requests import HTTPConnection

LOOPBACK = ("127.0.0.1", "localhost", "::1")
ONLY_HERE = "This link works only on this computer. For phones, start with “gridwit serve --lan”."
UNROUTED = ("192.0.2.1", 9)
"""An address kept for documentation. It only stands for "somewhere beyond this machine"."""


def lan_host() -> str | None:
    """None without a network. To connect a datagram socket picks a route but sends nothing."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(UNROUTED)
            host = probe.getsockname()[0]
    except OSError:
        return None
    return None if host.startswith(("127.", "0.")) else host


def lan_address(port: int) -> str | None:
    host = lan_host()
    return host and f"http://{host}:{port}/"


def invitation(address: str | None) -> str:
    if address is None:
        return "This machine seems to be on no network, so there is no address for phones."
    picture = io.StringIO()
    segno.make_qr(address).terminal(picture, border=2, compact=True)
    return f"Phones on this network can open {address} or scan this:\n{picture.getvalue()}"


def link_for_others(request: HTTPConnection, lan_address: str | None, path: str) -> tuple[str, str]:
    """And a caveat, or "". Someone at the server's own machine still needs a link for phones."""
    is_local = request.url.hostname in LOOPBACK
    if is_local and lan_address:
        return f"{lan_address}{path}", ""
    scheme = "https" if request.url.is_secure else "http"
    return f"{scheme}://{request.url.netloc[:255]}/{path}", ONLY_HERE if is_local else ""
