"""`gridwit serve`: play in a browser."""

from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

import typer

from gridwit.players.ladder import USUAL_STARS


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on; 0.0.0.0 lets other devices in.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8765,
    data: Annotated[
        Path | None, typer.Option(file_okay=False, help="The folder for saved games.")
    ] = None,
    database: Annotated[
        str | None, typer.Option(metavar="URL", help="sqlite:///FILE, in place of --data.")
    ] = None,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let phones on this network in, and print a QR code.")
    ] = False,
    stars: Annotated[
        int, typer.Option(min=0, help="How many open the next level of quick match; 0 opens all.")
    ] = USUAL_STARS,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
) -> None:
    """Play in a browser, and answer the HTTP API."""
    import gc

    from gridwit.server.lan import invitation, lan_address
    from gridwit.server.listening import address_of, create_server, listen, open_browser
    from gridwit.store.database import Database, database_url

    with (
        listen("0.0.0.0" if lan else host, port) as listener,
        closing(Database(database_url(data, database))) as store,
        suppress(KeyboardInterrupt),
    ):
        for_phones = lan_address(listener.getsockname()[1]) if lan else None
        server, address = create_server(store, None, for_phones, stars), address_of(listener)
        typer.echo(f"Gridwit is at {address} (Ctrl-C stops it).", err=True)
        if lan:
            typer.echo(invitation(for_phones), err=True)
        if not no_browser:
            open_browser(address)
        # Otherwise a full collection, which visits every imported object, stalls a move.
        gc.freeze()
        server.run([listener])
