"""`gridwit backup` and `gridwit restore`, which also moves a site into PostgreSQL."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from gridwit.cli.options import DatabaseUrl, DataFolder
from gridwit.model.errors import RequestError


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
    from gridwit.store.copying import copy_site
    from gridwit.store.database import Database, database_url, file_url

    if file.exists():
        raise RequestError(f"{file} exists already; give a new name.")
    with (
        closing(Database(database_url(data, database), must_be_current=True)) as site,
        TemporaryDirectory(prefix=".gridwit-", dir=file.parent) as folder,
    ):
        draft = Path(folder, file.name)
        with closing(Database(file_url(draft))) as copy:
            count = copy_site(site, copy)
        draft.chmod(0o600)
        draft.replace(file)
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
    from gridwit.store.copying import copy_site
    from gridwit.store.database import Database, database_url, file_url

    with (
        closing(Database(file_url(file), must_exist=True)) as source,
        closing(Database(database_url(data, database))) as site,
    ):
        typer.echo(f"Copied {copy_site(source, site):,} rows from {file}.", err=True)
