"""`gridwit serve`: play in a browser."""

import gc
import ipaddress
import signal
from contextlib import suppress
from typing import Annotated, Any

import typer

from gridwit.cli.options import DatabaseUrl, DataFolder
from gridwit.server.settings import SiteSettings

USUAL = SiteSettings()


def setting(name: str, words: str, **more: Any) -> Any:  # noqa: ANN401
    """Each can be given in the environment too."""
    variable = f"GRIDWIT_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", envvar=variable, help=words, **more)


def networks(texts: list[str] | None) -> list[str]:
    try:
        return [str(ipaddress.ip_network(text, strict=False)) for text in texts or ()]
    except ValueError:
        raise typer.BadParameter("give an address or a network, like 10.0.0.0/8.") from None


def serve(
    host: Annotated[
        str, setting("host", "The address to listen on; 0.0.0.0 lets other devices in.")
    ] = "127.0.0.1",
    port: Annotated[int, setting("port", "0 picks a free one.", min=0, max=65535)] = 8765,
    data: DataFolder = None,
    database: DatabaseUrl = None,
    lan: Annotated[bool, setting("lan", "Let phones on this network in, by a QR code.")] = False,
    no_browser: Annotated[bool, setting("no-browser", "Open no browser.")] = False,
    stars: Annotated[
        int, setting("stars", "How many open the next level of quick match; 0 opens all.", min=0)
    ] = USUAL.stars_per_level,
    hostname: Annotated[
        list[str] | None, setting("hostname", "The site's name on the internet. May be repeated.")
    ] = None,
    proxy: Annotated[
        list[str] | None,
        setting(
            "proxy", "Believe forwarded headers from here. May be repeated.", callback=networks
        ),
    ] = None,
    crowd: Annotated[
        int, setting("crowd", "How many people may share one address.", min=1)
    ] = USUAL.crowd,
    connections: Annotated[
        int, setting("connections", "The most that this node holds at once.", min=1)
    ] = USUAL.most_connections,
    workers: Annotated[
        int | None, setting("workers", "Processes for solving.  [default: all cores]", min=1)
    ] = None,
    metrics_port: Annotated[
        int | None,
        setting("metrics-port", "Serve Prometheus on 127.0.0.1.  [default: off]", min=1, max=65535),
    ] = None,
    storage: Annotated[
        int, setting("storage", "Megabytes for all uploads and collections.", min=0)
    ] = USUAL.storage_mb,
    verbose: Annotated[bool, setting("verbose", "Log every request.")] = False,
) -> None:
    """Play in a browser, and answer the HTTP API.

    \b
    Examples:
      gridwit serve
      gridwit serve --lan
      gridwit serve --database postgresql:///gridwit --hostname example.org --proxy 127.0.0.1
    """
    gc.disable()  # Loading makes many objects and no garbage.
    from gridwit.server import listening
    from gridwit.server.http.lan import invitation, lan_address
    from gridwit.server.http.logs import start_logging
    from gridwit.server.interpreter import tune_process
    from gridwit.server.services import Services
    from gridwit.store.database import database_url, opened_for_serving

    gc.freeze()
    gc.enable()
    start_logging(verbose)
    # Uvicorn raises the signal again when it has stopped, which must leave time to close the store.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    names = [name.lower().partition(":")[0] for name in hostname or ()]
    site = SiteSettings(
        stars, names, proxy or (), crowd, connections, workers, metrics_port, storage
    )
    with (
        listening.listen("0.0.0.0" if lan else host, port) as listener,
        opened_for_serving(database_url(data, database)) as store,
        suppress(KeyboardInterrupt),
    ):
        for_phones = lan_address(listener.getsockname()[1]) if lan else None
        server = listening.create_server(Services(store, site, lan_address=for_phones))
        address = listening.address_of(listener)
        typer.echo(f"Gridwit is at {address} (Ctrl-C stops it).", err=True)
        if lan:
            typer.echo(invitation(for_phones), err=True)
        if not no_browser:
            listening.open_browser(address)
        tune_process(lambda: len(server.server_state.connections))
        server.run([listener])
