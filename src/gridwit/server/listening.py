"""Opens the server's port, and serves on it."""

import errno
import os
import socket
import threading
import webbrowser

import uvicorn

from gridwit.model.errors import RequestError, quoted
from gridwit.server.app import create_app
from gridwit.server.http.client_socket import LARGEST_MESSAGE_BYTES
from gridwit.server.http.lean_protocol import LeanProtocol
from gridwit.server.services import Services

SHUTDOWN_S = 2


def listen(host: str, port: int) -> socket.socket:
    """Bound before the server starts, so that a failure is one sentence and port 0 is known."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        listener = socket.create_server(address, family=family, backlog=2048)
    except (socket.gaierror, UnicodeError):
        raise RequestError(f"There is no host {quoted(host)} to listen on.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise RequestError(f"Port {port} is in use; choose another with --port.") from None
        cause = os.strerror(error.errno or 0).lower()
        raise RequestError(f"Cannot listen on {quoted(host)}, port {port}: {cause}.") from None
    # Connections inherit this. Without it, each small answer waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_of(listener: socket.socket) -> str:
    """Where a browser on this machine finds the server."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def open_browser(address: str) -> None:
    # A terminal's browser would hold up the server that it is waiting for.
    threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()


def create_server(services: Services) -> uvicorn.Server:
    """Start it with `run([listener])`."""
    site, app = services.settings, create_app(services)
    if site.metrics_port is not None:
        services.metrics.serve(site.metrics_port)
    config = uvicorn.Config(
        app,
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=bool(site.proxies),
        forwarded_allow_ips=list(site.proxies),
        timeout_graceful_shutdown=SHUTDOWN_S,
        ws=LeanProtocol,
        ws_max_size=LARGEST_MESSAGE_BYTES,
        ws_per_message_deflate=False,
    )
    return uvicorn.Server(config)
