"""`gridwit serve`: play in a browser."""

from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

import typer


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
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
) -> None:
    """Play in a browser, and answer the HTTP API."""
    import gc
    import threading
    import webbrowser

    from gridwit.server.listening import address_of, create_server, listen
    from gridwit.store.database import Database, database_url

    with (
        listen(host, port) as listener,
        closing(Database(database_url(data, database))) as store,
        suppress(KeyboardInterrupt),
    ):
        server, address = create_server(store), address_of(listener)
        typer.echo(f"Gridwit is at {address} (Ctrl-C stops it).", err=True)
        if not no_browser:
            # A terminal's browser would hold up the server that it is waiting for.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        # Otherwise a full collection, which visits every imported object, stalls a move.
        gc.freeze()
        server.run([listener])
