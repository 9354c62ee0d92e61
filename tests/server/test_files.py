"""Static files are checked on every use, and an upgrade is never mistaken for the old version."""

import os
from urllib.robotparser import RobotFileParser

from fastapi import FastAPI
from fastapi.testclient import TestClient

from gridwit.server.http import static_files
from gridwit.server.http.static_files import HashedStaticFiles


def installed(folder, text):
    """As some installers leave a file: always with the same date."""
    folder.mkdir()
    (folder / "page.js").write_text(text, encoding="utf-8")
    os.utime(folder / "page.js", (1, 1))
    app = FastAPI()
    app.mount("/", HashedStaticFiles(folder))
    return TestClient(app)


def test_only_a_files_content_says_whether_it_has_changed(tmp_path):
    known = {"If-None-Match": installed(tmp_path / "a", "old").get("/page.js").headers["etag"]}
    assert installed(tmp_path / "b", "old").get("/page.js", headers=known).status_code == 304
    assert installed(tmp_path / "c", "new").get("/page.js", headers=known).text == "new"


def test_a_browser_must_ask_before_it_uses_a_file_again(client):
    assert client.get("/static/play/home.js").headers["cache-control"] == "no-cache"


def test_no_page_is_kept_for_back_to_show(client):
    for path in ("/", "/play/bridges?puzzle=1.1", "/library", "/page/daily", "/worker.js"):
        assert client.get(path).headers["cache-control"] == "no-store"


def test_crawlers_are_kept_from_the_links_that_start_games(client):
    robots = RobotFileParser()
    robots.parse(client.get("/robots.txt").text.splitlines())
    paths = ("/", "/daily", "/learn", "/daily/sudoku", "/new/net", "/play/net?puzzle=1")
    assert [robots.can_fetch("any", path) for path in paths] == [True] * 3 + [False] * 3


def test_a_resumed_download_gets_the_whole_file(tmp_path):
    resumed = {"Range": "bytes=1-", "If-Range": '"earlier"'}
    assert installed(tmp_path / "a", "whole").get("/page.js", headers=resumed).text == "whole"


def test_a_changed_page_renews_the_service_worker(tmp_path, monkeypatch):
    def source_with(text):
        (tmp_path / "offline.html").write_text(text, encoding="utf-8")
        return static_files.service_worker_source.__wrapped__()

    monkeypatch.setattr(static_files, "TEMPLATES", tmp_path)
    assert source_with("old") == source_with("old") != source_with("new")
