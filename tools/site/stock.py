"""Asks the real routes, now, for what the site shows before its Python has loaded."""

import json
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict
from hashlib import sha256
from pathlib import Path

from fastapi.testclient import TestClient

from gridwit.genres import generated_genres
from gridwit.server.app import create_app
from gridwit.server.play.links import FIRST_LEVEL
from gridwit.server.services import Services
from gridwit.server.standalone.site import SETTINGS
from gridwit.store.database import Database, file_url

GAMES_AT_FIRST_LEVEL, GAMES_AT_OTHERS = 3, 1


def with_relative_links(markup: str) -> str:
    return markup.replace('"/static/', '"static/')


@contextmanager
def visitor() -> Iterator[tuple[TestClient, Services]]:
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Database(file_url(Path(folder, "stock")))) as database,
        TestClient(
            create_app(services := Services(database, SETTINGS)), "http://localhost"
        ) as client,
    ):
        yield client, services


def write_stock(folder: Path) -> dict[str, object]:
    """Returns the list that `web/static/standalone/stock.js` reads."""

    def kept(text: str, suffix: str) -> str:
        name = sha256(text.encode()).hexdigest()[:10] + suffix
        (folder / name).write_text(text, "utf-8")
        return name

    folder.mkdir()
    genres, games = generated_genres(), []
    with visitor() as (client, services):
        # As text, since some hosts rewrite pages.
        files = {"/": kept(with_relative_links(client.get("/").raise_for_status().text), ".txt")}
        for path in ("/page/showcase", *(f"/page/picture/{genre.name}" for genre in genres)):
            files[path] = kept(client.get(path).raise_for_status().text, ".json")
        for genre, level in [(each, level) for each in genres for level in each.levels]:
            path, query = (
                f"/new/{genre.name}",
                {"level": level.value, "size": str(genre.default_size)},
            )
            query |= {each.name: "on" if each.default else "off" for each in genre.options}
            for _ in range(GAMES_AT_FIRST_LEVEL if level is FIRST_LEVEL else GAMES_AT_OTHERS):
                client.cookies.clear()
                page = client.get(path, params=query).raise_for_status()
                saved = services.games.find(page.url.path.rpartition("/")[2])
                assert saved
                game = {
                    "id": saved.id,
                    "graded": asdict(saved.graded),
                    "page": with_relative_links(page.text),
                }
                games.append(
                    {"path": path, "query": query, "file": kept(json.dumps(game), ".json")}
                )
    return {"files": files, "games": games}
