"""`gridwit backup` and `gridwit restore`, which also moves a site into PostgreSQL."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from gridwit.cli.options import DatabaseUrl, DataFolder
from gridwit.cli.progress import Progress


def backup(
    file: Annotated[Path, typer.Argument(help="A new SQLite file.")],
    data: DataFolder = None,
    database: DatabaseUrl = None,
) -> None:
    """Copy a whole site into one file. It is safe while the server runs.

    \b
    Examples:
      gridwit backup friday.sqlite3
      gridwit backup friday.sqlite3 --database postgresql:///gridwit
    """
    from gridwit.store.copying import back_up
    from gridwit.store.database import database_url

    with Progress():
        count = back_up(database_url(data, database), file)
    typer.echo(f"Copied {count:,} rows into {file}.", err=True)


def restore(
    file: Annotated[
        Path, typer.Argument(exists=True, dir_okay=False, help="A backup, or a site's own file.")
    ],
    data: DataFolder = None,
    database: DatabaseUrl = None,
) -> None:
    """Fill an empty database from a SQLite file. This is how a site moves into PostgreSQL.

    \b
    Examples:
      gridwit restore friday.sqlite3 --data new-site
      gridwit restore site/gridwit.sqlite3 --database postgresql:///gridwit
    """
    from gridwit.store.copying import copy_site, opened_backup
    from gridwit.store.database import Database, database_url

    with (
        Progress(),
        opened_backup(file) as source,
        closing(Database(database_url(data, database))) as site,
    ):
        count = copy_site(source, site)
    typer.echo(f"Copied {count:,} rows from {file}.", err=True)
