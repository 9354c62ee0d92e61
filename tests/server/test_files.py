"""Static files are checked on every use, and an upgrade is never mistaken for the old version."""

import os

from fastapi import FastAPI
from fastapi.testclient import TestClient

from gridwit.server.files import Files


def installed(folder, text):
    """As some installers leave a file: always with the same date."""
    folder.mkdir()
    (folder / "page.js").write_text(text, encoding="utf-8")
    os.utime(folder / "page.js", (1, 1))
    app = FastAPI()
    app.mount("/", Files(folder))
    return TestClient(app)


def test_only_a_files_content_says_whether_it_has_changed(tmp_path):
    known = {"If-None-Match": installed(tmp_path / "a", "old").get("/page.js").headers["etag"]}
    assert installed(tmp_path / "b", "old").get("/page.js", headers=known).status_code == 304
    assert installed(tmp_path / "c", "new").get("/page.js", headers=known).text == "new"


def test_a_browser_must_ask_before_it_uses_a_file_again(client):
    for path in ("/", "/static/home.js", "/worker.js"):
        assert client.get(path).headers["cache-control"] == "no-cache"
