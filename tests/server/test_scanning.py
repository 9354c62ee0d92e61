"""Pictures that are brought: their review, the library that they fill, and the glyph dictionary."""

import pickle
import subprocess
import sys
import zlib
from base64 import b64encode
from functools import partial
from io import BytesIO
from unittest.mock import AsyncMock

import cv2
import numpy as np
import pytest
from fastapi.testclient import TestClient
from PIL import Image

import gridwit
from gridwit.scan import limits
from gridwit.server.app import create_app
from gridwit.server.scan import jobs, reading
from gridwit.server.services import Services
from gridwit.server.workers.errors import StoppedError
from gridwit.store import tables
from gridwit.store.database import Database, database_url
from helpers.pictures import INVENTED, PUZZLES, board_of, picture_of, rows_of, saved
from helpers.styles import answers, caged, entries_for, pencilled
from helpers.uploads import bring, embedded

SUDOKU, LOOP, ISLANDS = PUZZLES
BLANK = saved(Image.new("RGB", (300, 200), "white"))
SHAPE = b64encode(bytes(range(256)) * 4).decode()


def scan_of(client, *files):
    """The path of its routes, once every page is read, and its progress."""
    address = bring(client, *files).json()["address"]
    progress = embedded(client.get(address), "scan")["progress"]
    while progress["unread"]:
        progress = client.post(f"/page{address}/pages").json()
    return f"/page{address}", progress


def review(client, path, number=1, cells=()):
    return client.post(f"{path}/puzzles/{number}/review", json={"cells": cells}).json()


def accept(client, path, text, corrected=(), number=1):
    version = {"puzzle": text, "corrected": corrected}
    return client.post(f"{path}/puzzles/{number}/accept", json=version)


def pdf_of(*boards):
    first, *others = boards
    return saved(first, "PDF", save_all=True, append_images=others, resolution=100, quality=95)


def entry_count(client):
    return client.get("/glyphs").text.count("data-shape=")


def test_a_scan_that_another_version_made_can_still_be_checked_and_played(client):
    path, _ = scan_of(client, ("loop.png", picture_of(LOOP)))
    with client.app.state.services.database.transaction() as connection:
        connection.execute(tables.scans.update().values(version="0.0"))
        stale = zlib.compress(b"cgridwit.scan.gone\nSeen\n.")
        connection.execute(tables.scan_puzzles.update().values(evidence=stale))
    assert review(client, path)["puzzle"] == LOOP.text
    assert (
        embedded(client.get(accept(client, path, LOOP.text).json()["address"]))["puzzle"]
        == LOOP.text
    )


def test_a_clear_picture_is_shown_over_its_backdrop_and_played(client):
    path, progress = scan_of(client, ("loop.png", picture_of(LOOP)))
    assert [each["state"] for each in progress["puzzles"]] == ["vouched"]
    found = review(client, path)
    assert (found["puzzle"], found["doubts"], found["questions"]) == (LOOP.text, [], [])
    backdrop = Image.open(BytesIO(client.get(f"{path}/puzzles/1/backdrop").content))
    assert backdrop.width / backdrop.height == (8 + 2) / (6 + 2)
    page = client.get(accept(client, path, LOOP.text).json()["address"])
    assert embedded(page)["puzzle"] == LOOP.text


def test_a_puzzle_given_another_size_is_kept_at_that_size_and_teaches_nothing(client):
    path, _ = scan_of(client, ("loop.png", picture_of(LOOP)))
    cells = [(x, y) for x in range(3) for y in range(2)]
    assert [accept(client, path, "3.2/1..", cells).status_code for _ in range(2)] == [200, 200]
    assert entry_count(client) == 0
    address = client.post(f"{path}/shelve").json()["address"]
    assert embedded(client.get(f"{address}/puzzles/1"))["puzzle"] == "3.2/1.."
    assert "3\xd72" in client.get(address).text


def test_invented_glyphs_are_asked_about_once_even_across_a_restart(tmp_path):
    with TestClient(create_app(Services(Database(database_url(tmp_path))))) as client:
        path, _ = scan_of(client, ("first.png", picture_of(SUDOKU, glyphs=INVENTED)))
        found = review(client, path)
        assert len(found["questions"]) == len(set(SUDOKU.text) - {"."}) == 9
        for question in found["questions"]:
            x, y = cell = question["cells"][0]
            shape = next(doubt["shape"] for doubt in found["doubts"] if doubt["at"] == cell)
            client.post("/page/glyphs", json={"shape": shape, "sign": rows_of(SUDOKU)[y][x]})
        cookies = dict(client.cookies)
    other = gridwit.generate("sudoku", level="easy", seed=3).puzzle
    second = ("second.png", picture_of(other, glyphs=INVENTED, cell=44))
    with TestClient(
        create_app(Services(Database(database_url(tmp_path)))), cookies=cookies
    ) as client:
        assert review(client, path)["puzzle"] == SUDOKU.text
        found = review(client, scan_of(client, second)[0])
        assert (found["puzzle"], found["doubts"]) == (other.text, [])
        client.cookies.clear()
        assert review(client, scan_of(client, second)[0])["questions"]


def test_corrections_teach_only_if_they_give_one_solution(client):
    path, _ = scan_of(client, ("odd.png", picture_of(SUDOKU, glyphs=INVENTED)))
    cells = [question["cells"][0] for question in review(client, path)["questions"]]
    assert not any(doubt["at"] in cells for doubt in review(client, path, cells=cells)["doubts"])
    assert accept(client, path, SUDOKU.text.replace("1", "2"), cells).status_code == 200
    assert entry_count(client) == 0
    accept(client, path, SUDOKU.text, cells)
    assert entry_count(client) == 9
    assert review(client, path)["doubts"] == []


def test_changing_one_of_several_twins_teaches_nothing(client):
    path, _ = scan_of(client, ("plain.png", picture_of(SUDOKU)))
    spare = next(
        cell
        for cell, sign in enumerate(SUDOKU.text)
        if SUDOKU.text.count(sign) in range(3, 10)
        and gridwit.solve(emptied(cell)).verdict == "unique"
    )
    assert accept(client, path, emptied(spare), [(spare % 9, spare // 9)]).status_code == 200
    assert entry_count(client) == 0


def emptied(cell):
    return f"{SUDOKU.text[:cell]}.{SUDOKU.text[cell + 1 :]}"


@pytest.mark.parametrize("is_accepted", [False, True])
def test_a_doubted_puzzle_is_shelved_only_once_the_player_accepts_it(client, is_accepted):
    book = pdf_of(board_of(LOOP), board_of(SUDOKU, glyphs=INVENTED), board_of(ISLANDS))
    path, progress = scan_of(client, ("Book.pdf", book))
    assert [(each["origin"], each["state"]) for each in progress["puzzles"]] == [
        ("page 1", "vouched"),
        ("page 2", "doubted"),
        ("page 3", "vouched"),
    ]
    link = f'href="/scans/{progress["id"]}"'
    assert link in client.get("/library").text
    if is_accepted:
        accept(client, path, SUDOKU.text, number=2)
        review(client, path, 2)
    address = client.post(f"{path}/shelve").json()["address"]
    assert ("Grid 2 (page 2) was in doubt" in client.get(address).text) != is_accepted
    second = embedded(client.get(f"{address}/puzzles/2"))["puzzle"]
    assert second == (SUDOKU if is_accepted else ISLANDS).text
    assert link not in client.get("/library").text


@pytest.mark.parametrize("is_shelved", [False, True])
def test_pencilled_digits_come_into_the_game(client, is_shelved):
    entries = entries_for(SUDOKU, 5)
    begun = pencilled(board_of(SUDOKU, 48), entries)
    path, _ = scan_of(client, ("begun.pdf", pdf_of(*[board_of(LOOP)] * is_shelved, begun)))
    if is_shelved:
        address = client.post(f"{path}/shelve").json()["address"] + "/puzzles/2"
    else:
        assert len(review(client, path)["written"].replace(".", "")) == len(entries)
        address = accept(client, path, SUDOKU.text).json()["address"]
    game = embedded(client.get(address))
    assert game["puzzle"] == SUDOKU.text
    position = game["view"]["position"]
    assert {(x, y): position[9 * y + x] for x, y in entries} == {
        at: 1 << digit for at, digit in entries.items()
    }


@pytest.mark.parametrize("edited", [f"{SUDOKU.text};diagonals", "12..34..21..43.."])
def test_a_pencilled_scan_may_become_another_kind_of_sudoku(client, edited):
    begun = pencilled(board_of(SUDOKU, 48), entries_for(SUDOKU, 5))
    path, _ = scan_of(client, ("begun.pdf", pdf_of(begun)))
    assert client.get(accept(client, path, edited).json()["address"]).is_success


def test_what_was_left_out_is_named(client):
    solved = answers([gridwit.solve(SUDOKU).solution], 30)
    _, progress = scan_of(client, ("Book.pdf", pdf_of(board_of(LOOP), solved)))
    assert progress["problem"] == "Book.pdf: Passed over as solutions: page 2."
    killer = saved(caged(board_of(SUDOKU, 56)))
    assert "killer Sudoku" in bring(client, ("killer.png", killer)).json()["error"]


def test_a_batch_ends_when_its_time_is_up_and_the_next_carries_on(monkeypatch):
    monkeypatch.setattr(jobs, "BATCH_S", 0)
    book = pdf_of(board_of(LOOP), board_of(ISLANDS))
    first, second = (jobs.read_on(book, done, []) for done in (0, 1))
    assert [(each.pages_read, each.is_last) for each in (first, second)] == [(1, False), (2, True)]
    assert [each.puzzle for each in first.puzzles + second.puzzles] == [LOOP.text, ISLANDS.text]


def test_one_bad_file_does_not_hold_up_the_pictures_and_text_beside_it(client):
    files = [("blank.png", BLANK), ("loop.png", picture_of(LOOP)), ("two.txt", SUDOKU.text)]
    address = bring(client, *files).json()["address"]
    assert "not been read" in client.post(f"/page{address}/shelve").json()["error"]
    progress = client.post(f"/page{address}/pages").json()
    assert [each["origin"] for each in progress["puzzles"]] == ["loop"]
    assert progress["problem"].startswith("blank.png: No Sudoku")
    assert "<h2>two</h2>" in client.get("/library").text


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (BLANK, "No Sudoku"),
        (b"%PDF-1.7 and no more", "damaged"),
        (b"\0\0\0\x18ftypheic", "damaged"),
    ],
    ids=["blank", "broken", "heic"],
)
def test_a_useless_file_is_refused_at_once(client, data, cause):
    answer = bring(client, ("mine", data))
    assert answer.status_code == 400
    assert answer.json()["error"].startswith("mine: ")
    assert cause in answer.json()["error"]


def test_no_one_else_reaches_a_scan_or_a_glyph(client):
    path, progress = scan_of(client, ("loop.png", picture_of(LOOP)))
    glyph = client.post("/page/glyphs", json={"shape": SHAPE, "sign": "7"}).json()["id"]
    owner = dict(client.cookies)
    client.cookies.clear()
    bring(client, SUDOKU.text)
    answers = [
        client.get(f"/scans/{progress['id']}"),
        client.get(f"{path}/puzzles/1/backdrop"),
        *(client.post(f"{path}/{end}", json={}) for end in ("pages", "shelve", "puzzles/1/review")),
        accept(client, path, LOOP.text),
        *map(client.delete, (path, f"{path}/puzzles/1")),
    ]
    assert {answer.status_code for answer in answers} == {410}
    assert entry_count(client) == 0
    assert client.put(f"/page/glyphs/{glyph}", json={"sign": "1"}).status_code == 404
    client.delete(f"/page/glyphs/{glyph}")
    client.delete("/page/glyphs")
    client.cookies = owner
    assert 'value="7" selected' in client.get("/glyphs").text
    assert client.delete(path).status_code == 204
    assert client.post(f"{path}/pages").status_code == 410


def test_an_entry_is_checked_corrected_and_forgotten(client):
    bring(client, SUDOKU.text)
    for shape, sign in [(SHAPE[4:], "1"), ("not Base64", "1"), (SHAPE, "12"), (SHAPE, "1\n")]:
        assert client.post("/page/glyphs", json={"shape": shape, "sign": sign}).status_code == 400
    glyph = client.post("/page/glyphs", json={"shape": SHAPE, "sign": "7"}).json()["id"]
    client.put(f"/page/glyphs/{glyph}", json={"sign": "."})
    assert 'value="." selected' in client.get("/glyphs").text
    client.delete(f"/page/glyphs/{glyph}")
    assert entry_count(client) == 0


@pytest.mark.parametrize(
    "job", [partial(bytearray, 1 << 60), partial(cv2.resize, np.zeros((1, 1)), (1 << 28, 1 << 28))]
)
def test_a_job_that_runs_out_of_memory_says_so(job, monkeypatch):
    monkeypatch.setattr(limits, "limit_memory", lambda: None)
    with pytest.raises(gridwit.PuzzleError, match="more memory"):
        limits.within_memory(job)


@pytest.mark.parametrize(
    ("failure", "cause"),
    [(StoppedError("Too slow."), "Too slow."), (RuntimeError("A traceback"), reading.FAILED)],
)
def test_a_failed_scan_names_its_file_and_troubles_no_other_work(
    client, monkeypatch, failure, cause
):
    monkeypatch.setattr(client.app.state.services.scanners, "run", AsyncMock(side_effect=failure))
    assert bring(client, ("odd.png", BLANK)).json() == {"error": f"odd.png: {cause}"}
    assert bring(client, SUDOKU.text).status_code == 200


def test_the_server_loads_no_imaging_library():
    code = "import sys, gridwit.server.app; print({'numpy', 'cv2', 'pypdfium2'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_evidence_that_was_stored_under_its_classes_former_names_is_read():
    (found,) = jobs.read_on(picture_of(LOOP), 0, []).puzzles
    stored = pickle.dumps(pickle.loads(zlib.decompress(found.evidence)), protocol=0)
    for old, new in jobs.STORED_NAMES.items():
        assert "\n".join(new).encode() in stored
        stored = stored.replace("\n".join(new).encode(), "\n".join(old).encode())
    assert jobs.read_again(zlib.compress(stored), []).puzzle.text == found.puzzle
