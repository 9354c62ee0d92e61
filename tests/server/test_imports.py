"""Uploads, the library that they fill, and the copies that go out again."""

import asyncio
import html
import re
from unittest.mock import AsyncMock

import pypdfium2
import pytest

import gridwit
from gridwit.formats.entries import entries_in_text
from gridwit.genres import genre_named, taught_names
from gridwit.genres.bridges.board import DOUBLE
from gridwit.genres.bridges.scene import AT_LEAST_ONE
from gridwit.model.errors import OverloadError
from gridwit.server.http.guards import LARGEST_BODY_BYTES, LARGEST_UPLOAD_BYTES
from gridwit.server.imports import jobs
from gridwit.server.imports.jobs import UploadedFile
from gridwit.server.imports.opening import MOST_FILES, MOST_TEXT_BYTES
from gridwit.server.library import grading
from gridwit.server.settings import SiteSettings
from gridwit.server.workers.errors import StoppedError
from gridwit.store.library import CollectionItem, ItemGrade
from helpers.desks import made
from helpers.uploads import bring, embedded

SOLVED = "123456789456789123789123456234567891567891234891234567345678912678912345912345678"
SUDOKUS = [SOLVED[:cell] + "." + SOLVED[cell + 1 :] for cell in range(81)]
FORM, PART = (
    "multipart/form-data; boundary=x",
    b'--x\r\nContent-Disposition: form-data; name="file"',
)
EITHER = "2.2/.../2.2"


def opened(client, *files, **options):
    return client.get(bring(client, *files, **options).json()["address"])


def listed(page):
    return [int(number) for number in re.findall(r'data-grade-of="(\d+)"', page.text)]


def edit(client, deal, marks=None, notes=None):
    command = {"kind": "edit", "node": "", "marks": marks or {}, "notes": notes or {}}
    order = {"id": "a1", "command": command}
    return client.post(f"/page/games/{deal['id']}/commands", json=order).json()["view"]


def test_one_puzzle_starts_in_any_encoding_and_is_resumed(client):
    page = opened(client, ("one.txt", f"{SUDOKUS[0]}\r\n".encode("utf-16")))
    assert embedded(page)["puzzle"] == SUDOKUS[0]
    assert opened(client, SUDOKUS[0]).url == page.url


@pytest.mark.parametrize(("rules", "fits"), [("", True), (";diagonals", False)])
def test_a_collection_is_offered_only_in_formats_that_hold_it(client, rules, fits):
    page = opened(client, f"{SUDOKUS[0]}\n{SUDOKUS[1]}{rules}")
    assert ("JSON Lines" in page.text, "81 digits (.sdm)" in page.text) == (True, fits)


def test_a_saved_net_keeps_its_turned_and_locked_tiles(client):
    fields = [("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"), ("GAME", "Net")]
    fields += [("PARAMS", "4x4"), ("CPARAMS", "4x4"), ("DESC", "89114bbe6dd198c8")]
    fields += [("NSTATES", "3"), ("STATEPOS", "3"), ("MOVE", "A1,0"), ("MOVE", "L2,0")]
    saved = "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in fields)
    view = embedded(opened(client, ("game.sav", saved)))["view"]
    assert (view["notes"], view["marks"]) == ({"turn@1,0": 1}, {"2": 1 << 1})


def test_a_saved_single_bridge_may_still_be_doubled_and_goes_out_as_it_came(client):
    saved = "pzprv3\nhashikake\n3\n3\n3 . 4\n. . .\n1 . 2\n1 1\n0 0\n0 0\n0 0 2\n0 0 2\n"
    deal = embedded(opened(client, saved))
    assert sorted(deal["view"]["marks"].values()) == [DOUBLE, AT_LEAST_ONE]
    drawn = embedded(client.get("/play/bridges?puzzle=3.4/.../3.4&warn=never"))
    edit(client, drawn, {0: AT_LEAST_ONE})
    wanted = {"genre": "bridges", "puzzle": drawn["puzzle"], "game": drawn["id"]}
    copies = client.post("/page/copies", json=wanted).json()["copies"]
    [text] = [copy["with_progress"] for copy in copies if copy["name"] == "pzprv3"]
    assert [mark.value for mark in pzpr_marks(text) if mark.at == (0, 0, 2, 0)] == [1]


def pzpr_marks(text):
    return next(entries_in_text(text)).read().marks


def test_an_ambiguous_text_is_asked_about_and_the_answer_leaves_other_genres_alone(client):
    assert set(bring(client, EITHER).json()["genres"]) == {"bridges", "slitherlink"}
    page = opened(client, f"{EITHER}\n{SUDOKUS[0]}", genre="bridges")
    assert re.findall(r"</span> · (\w+) ", page.text) == ["Bridges", "Sudoku"]


@pytest.mark.parametrize(
    ("file", "cause"),
    [(("empty.txt", ""), "empty.txt: There is no puzzle"), (("a.bin", b"\0\1\2\3" * 9), "a.bin")],
)
def test_what_holds_no_puzzle_is_refused_by_name(client, file, cause):
    answer = bring(client, file)
    assert (answer.status_code, cause in answer.json()["error"]) == (400, True)


@pytest.mark.parametrize(
    ("kind", "body", "words"),
    [
        ("text/plain", b"1.1", "multipart form"),
        (FORM, b"", "multipart form"),
        (FORM, b"\xff\n", "multipart"),
        ("multipart/form-data", b"1.1", "boundary"),
        (FORM, (PART + b'; filename="a"\r\n\r\n1.1\r\n') * 2, "did not arrive whole"),
        (FORM, PART + b"\r\n\r\n1.1\r\n--x--\r\n", "fields"),
    ],
)
def test_a_broken_upload_is_refused(client, kind, body, words):
    answer = client.post("/page/bring", content=body, headers={"content-type": kind})
    assert (answer.status_code, words in answer.json()["error"]) == (400, True)


def test_an_upload_holds_a_thousand_files_and_no_more(client):
    files = [("a.txt", "1.1")] * MOST_FILES
    assert bring(client, *files, genre="bridges").status_code == 200
    answer = bring(client, *files, files[0], genre="bridges")
    assert (answer.status_code, "Too many files" in answer.json()["error"]) == (400, True)


def test_a_files_name_arrives_as_it_was(client):
    name = 'Été; "数独" 100%.txt'
    assert bring(client, (name, "")).json()["error"].startswith(f"{name}: ")


def test_uploads_have_a_limit_of_their_own(client):
    padding = f"# {'x' * 1000}\n" * (LARGEST_BODY_BYTES // 1000)
    assert bring(client, padding + SUDOKUS[0]).status_code == 200
    answer = bring(client, " " * (MOST_TEXT_BYTES + 1))
    assert (answer.status_code, "10,000,000" in answer.json()["error"]) == (413, True)
    answer = bring(client, ("huge.png", b"\x89PNG".ljust(LARGEST_UPLOAD_BYTES)))
    assert (answer.status_code, "41,000,000" in answer.json()["error"]) == (413, True)


def test_too_many_puzzles_are_refused_whole(monkeypatch):
    monkeypatch.setattr(jobs, "MOST_ENTRIES", 2)
    with pytest.raises(gridwit.RequestError, match="limit of 2 puzzles"):
        jobs.parse_upload([UploadedFile("", text.encode()) for text in SUDOKUS[:3]], None)


def test_a_damaged_line_is_listed_and_the_same_file_again_is_the_same_collection(client):
    text = "\n".join([SUDOKUS[0], SUDOKUS[1][:-1], *SUDOKUS[2:4]]).replace(".", "0")
    page = opened(client, ("<b>daily.sdm", text))
    assert listed(page) == [1, 2, 3]
    assert re.search(r"line 2: .*80", page.text)
    assert "<b>daily" not in page.text
    assert opened(client, ("renamed.txt", text)).url == page.url


def test_a_lone_puzzle_still_names_the_line_that_was_left_out(client):
    assert "line 2" in bring(client, f"{SUDOKUS[0]}\n{SUDOKUS[1][:-1]}").json()["warning"]


def test_files_of_one_puzzle_are_pooled_and_others_stay_apart(client):
    files = [("a.txt", SUDOKUS[0]), ("set.sdm", "\n".join(SUDOKUS[:3])), ("b.txt", SUDOKUS[1])]
    titles = re.findall("<h2>(.*)</h2>", opened(client, *files).text)
    assert sorted(title for title in titles if "campaign" not in title) == ["a and 1 more", "set"]


def test_a_collection_is_paged_graded_filtered_and_exported(client):
    page = opened(client, ("all.sdm", "\n".join([*SUDOKUS, SOLVED[:20].ljust(81, ".")])))
    address = page.url.path
    assert listed(client.get(f"{address}?page=9")) == list(range(61, 83))
    grades, left = {}, True
    while left:
        answer = client.post(f"/page{address}/grades?first=61").json()
        grades, left = grades | answer["grades"], answer["left"]
    assert (next(iter(grades)), grades["1"], grades["82"]) == ("61", "Gentle", "Several solutions")
    assert listed(client.get(f"{address}?level=multiple")) == [82]
    for name in re.findall(r'<option value="([^"]+)">', page.text.partition('name="format"')[2]):
        exported = client.get(f"{address}/export?format={name}")
        assert "attachment" in exported.headers["content-disposition"], exported.text
        assert opened(client, ("again", exported.content)).url == page.url, name


def test_a_collection_prints_the_numbers_asked_for_from_any_page_within_the_filters(client):
    address = opened(client, "\n".join(SUDOKUS[:63])).url.path
    client.get(f"{address}/puzzles/62")

    def printed(query, first, last):
        return client.post(f"/page{address}/print?{query}", json={"first": first, "last": last})

    def numbers(answer):
        pages = pypdfium2.PdfDocument(answer.content)
        text = " ".join(each.get_textpage().get_text_bounded() for each in pages)
        return sorted({int(number) for number in re.findall(r"No\. (\d+)", text)})

    assert numbers(printed("", 59, 62)) == [59, 60, 61, 62]
    assert numbers(printed("", 1, 2)) == []
    assert numbers(printed("state=begun", 1, 63)) == [62]
    assert "no puzzle" in printed("", 5, 4).json()["error"]


def test_a_puzzle_too_slow_to_grade_does_not_hold_up_the_rest():
    class Late:
        async def run(self, _job, _limit_s):
            raise StoppedError("That took too long.")

    items = [
        CollectionItem(number, "sudoku", "", "", "", None, None, None, None, "new")
        for number in (4, 5)
    ]
    assert asyncio.run(grading.grades_of(Late(), items)) == [ItemGrade(4, "unknown", None)]


def test_a_busy_server_leaves_puzzles_to_be_graded_later(client, monkeypatch):
    address = opened(client, "\n".join(SUDOKUS[:3])).url.path
    with monkeypatch.context() as patch:
        patch.setattr(
            client.app.state.services.workers, "run", AsyncMock(side_effect=OverloadError("Busy."))
        )
        assert client.post(f"/page{address}/grades").status_code == 503
    assert set(client.post(f"/page{address}/grades").json()["grades"].values()) == {"Gentle"}


def test_progress_goes_out_with_a_collection_and_newer_progress_comes_back_in(client):
    nets = "\n".join(made("net", "easy", "6x6", seed).puzzle.text for seed in (1, 2))
    turns = [{"turn@0,0": 1}, {"turn@0,0": 1, "turn@1,0": 2}]
    exports = []
    for notes in turns:
        client.cookies.clear()
        address = opened(client, nets).url.path
        edit(client, embedded(client.get(f"{address}/puzzles/2")), notes=notes)
        exports.append(client.get(f"{address}/export?format=jsonl").text)
    played = client.get(f"{address}/puzzles/2").url
    assert opened(client, exports[1]).url.path == address
    assert client.get(f"{address}/puzzles/2").url == played

    client.cookies.clear()
    for export, notes in zip(exports, turns, strict=True):
        address = opened(client, export).url.path
        assert embedded(client.get(f"{address}/puzzles/2"))["view"]["notes"] == notes


def test_a_full_site_refuses_collections_and_pictures_but_not_play(client, monkeypatch):
    monkeypatch.setattr(client.app.state.services, "settings", SiteSettings(storage_mb=0))
    for upload in ("\n".join(SUDOKUS[:2]), ("book.pdf", b"%PDF-1.4")):
        assert "no room" in bring(client, upload).json()["error"]
    assert embedded(opened(client, SUDOKUS[0]))["puzzle"] == SUDOKUS[0]


def test_a_win_is_remembered_and_leads_to_the_collections_next_puzzle(client):
    address = opened(client, "\n".join(SUDOKUS[:3])).url.path
    page = client.get(f"{address}/puzzles/2")
    assert edit(client, embedded(page), {1: 1 << 2})["result"]
    following = html.unescape(re.search(r'href="([^"]+)">Next puzzle', page.text)[1])
    assert embedded(client.get(following))["puzzle"] == SUDOKUS[2]
    assert listed(client.get(f"{address}?state=solved")) == [2]
    assert listed(client.get(f"{address}?state=begun")) == [3]


def test_only_its_owner_can_reach_a_collection_or_a_games_progress(client):
    address = opened(client, "\n".join(SUDOKUS[:2])).url.path
    game = embedded(client.get(f"{address}/next"))["id"]
    cookies = dict(client.cookies)
    client.cookies.clear()
    opened(client, SUDOKUS[5])
    answers = [
        *(client.get(address + end) for end in ("", "/next", "/puzzles/1", "/export?format=x")),
        client.post(f"/page{address}/grades"),
        client.post(f"/page{address}/print", json={"first": 1, "last": 2}),
        client.put(f"/page{address}/title", json={"title": "Mine"}),
        client.delete(f"/page{address}"),
        client.post("/page/copies", json={"genre": "", "puzzle": "", "game": game}),
    ]
    assert {answer.status_code for answer in answers} == {404}
    client.cookies = cookies
    assert client.put(f"/page{address}/title", json={"title": " \0"}).status_code == 400
    client.put(f"/page{address}/title", json={"title": "Sunday\r\n"})
    assert "<h1>Sunday</h1>" in client.get(address).text
    client.delete(f"/page{address}")
    assert client.get(address).status_code == 404
    assert client.get(f"/games/{game}").status_code == 200


@pytest.mark.parametrize("name", taught_names())
def test_every_copy_of_a_game_comes_back_as_it_went(client, name):
    genre = genre_named(name)
    made = gridwit.generate(name, level="gentle", size=min(genre.sizes), seed=1)
    board = genre.board(made.puzzle.text)
    deal = embedded(client.get(f"/play/{name}", params={"puzzle": made.puzzle.text}))
    solved, opening = board.solved_position(made.solution), board.opening()
    place = next(n for n, mask in enumerate(solved) if 1 < mask != opening[n])
    position = edit(client, deal, {place: solved[place]})["position"]
    wanted = {"genre": name, "puzzle": made.puzzle.text, "game": deal["id"]}
    copies = client.post("/page/copies", json=wanted).json()["copies"]
    for copy in copies:
        assert embedded(opened(client, copy["text"], genre=name))["id"] == deal["id"], copy["name"]
    for text in filter(None, (copy["with_progress"] for copy in copies)):
        again = embedded(opened(client, text))
        assert again["view"]["position"] == position
        assert "head start" in again["view"]["help"]
        assert embedded(opened(client, text))["id"] == again["id"]


@pytest.mark.parametrize(
    ("genre", "puzzle", "words", "differing"),
    [
        ("net", "5x5w:15592225ddde6a155b78248d3", "more than one solution", True),
        ("bridges", "1.1/.../..2", "has no solution", False),
        ("sudoku", "11" + "." * 79, "two 1s in row 1", False),
    ],
)
def test_an_unsound_puzzle_is_warned_of_until_it_is_played(client, genre, puzzle, words, differing):
    link = f"/play/{genre}?puzzle={puzzle}"
    page = client.get(link)
    assert words in page.text
    assert f'href="/edit/{genre}?puzzle={puzzle}"' in page.text
    assert bool(embedded(page, "flaw")["differing"]) == differing
    game = client.get(html.unescape(re.search(r'href="([^"]+)">Play anyway', page.text)[1]))
    assert embedded(game)["puzzle"] == puzzle
    assert client.get(link).url == game.url
