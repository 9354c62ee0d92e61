"""How phones in the house find this server."""

import io
import socket

import segno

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
