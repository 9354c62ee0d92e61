"""Crosswords on a server: checks, files that stay private, and answers that stay hidden."""

import gzip
import json
import secrets
from string import ascii_uppercase
from urllib.parse import urlsplit

import pypdfium2
import pytest

from brawling import COMMAND_IDS
from helpers.crosswords import ANSWERS, FILES, ipuz_file


class Solver:
    def __init__(self, site):
        self.site, self.secret, self.game = site, secrets.token_urlsafe(32), ""

    def ask(self, method, path, **options):
        return self.site.ask(method, path, self.secret, **options)

    def bring(self, *files):
        parts = [("file", (f"{number}.bin", data)) for number, data in enumerate(files)]
        self.game = self.ask("POST", "/page/bring", files=parts).json()["address"]
        return self.game

    def command(self, kind, **fields):
        body = {"id": next(COMMAND_IDS), "command": {"kind": kind, **fields}, "elapsed_ms": 9}
        return self.ask("POST", f"/page{self.game}/commands", json=body).json()

    def write(self, rows):
        cells = [(x, y, sign) for y, row in enumerate(rows) for x, sign in enumerate(row)]
        notes = {f"letter@{x},{y}": ord(sign) for x, y, sign in cells if sign != "."}
        return self.command("edit", node="", notes=notes)["view"]


@pytest.fixture
def solver(site):
    solver = Solver(site)
    solver.bring(FILES["jpz zipped"])
    return solver


def test_checks_and_reveals_are_recorded_as_help(solver):
    page = solver.ask("GET", solver.game).text
    assert "Pet that purrs" in page
    assert '"EA"' not in page
    view = solver.write(["CUT", "O.E", "WET"])
    assert "at least one letter is wrong" in view["judgement"]["faults"][0]["text"]
    notes = solver.command("compare", cells=[[0, 0], [1, 0]])["view"]["notes"]
    assert (notes["status@0,0"], notes["status@1,0"], notes["letter@1,0"]) == (3, 2, ord("U"))
    result = solver.command("reveal", cells=[[1, 0]])["view"]["result"]
    assert (result["help"], result["category"]) == (["check", "reveal"], "with letters revealed")
    for path in ("/history", "/statistics", "/", "/profile/export"):
        assert solver.ask("GET", path).is_success


def test_without_a_solution_there_are_no_checks_and_no_race(site):
    solver = Solver(site)
    assert (
        "cannot be checked or raced"
        in solver.ask("GET", solver.bring(ipuz_file(solution=None))).text
    )
    assert not solver.write(["CAT", "O.E", "WET"])["result"]
    assert "nothing can be checked" in solver.command("reveal", cells=[[0, 0]])["error"]
    assert "could not judge" in solver.ask("POST", f"/page{solver.game}/room").json()["error"]
    assert solver.command("edit", node="", notes={"finished@0,0": 1})["view"]["result"]


def test_a_brought_file_is_only_for_those_who_are_invited(site, solver):
    friend = Solver(site)
    assert friend.ask("GET", solver.game).status_code == 403
    path = urlsplit(solver.ask("POST", f"/page{solver.game}/invitation").json()["link"]).path
    assert friend.ask("POST", path, json={}).json()["address"] == solver.game
    assert "Pet that purrs" in friend.ask("GET", solver.game).text


def test_it_prints_with_its_clues_and_is_copied_with_its_progress(solver):
    solver.write(["C"])
    with pypdfium2.PdfDocument(
        solver.ask("POST", f"/page{solver.game}/print", json={}).content
    ) as pdf:
        first, second = (page.get_textpage().get_text_range() for page in pdf)
    assert "Pet that purrs (3)" in first
    assert ("EA" in first, "EA" in second) == (False, True)
    asked = {"genre": "", "puzzle": "", "game": solver.game.rpartition("/")[2]}
    copies = {c["name"]: c for c in solver.ask("POST", "/page/copies", json=asked).json()["copies"]}
    assert json.loads(copies["ipuz"]["with_progress"])["saved"][0] == ["C", "", ""]


def test_several_make_a_collection(site):
    solver = Solver(site)
    shelf = solver.bring(FILES["puz"], ipuz_file(title="Other", solution=None))
    assert solver.ask("POST", f"/page{shelf}/grades").json()["left"] == 0
    assert "Other" in solver.ask("GET", shelf).text
    assert solver.ask("GET", f"{shelf}/puzzles/2").headers["location"].startswith("/games/")
    assert len(solver.ask("GET", f"{shelf}/export?format=ipuz").text.splitlines()) == 2


def test_a_profile_moves_with_an_unfinished_crossword(site, solver):
    solver.write(["C"])
    exported, other = solver.ask("GET", "/profile/export").content, Solver(site)
    other.bring(ipuz_file(title="Other"))
    assert other.ask("POST", "/page/profile/import", content=gzip.compress(exported)).is_success
    assert other.ask("GET", "/").text.count("Carry on: Crossword") == 2


def test_a_race_on_the_hosts_file_gives_no_open_answer_away(site, solver):
    room = solver.ask("POST", f"/page{solver.game}/room").json()["address"]
    host, guest = site.join(room, solver.secret), site.join(room)
    assert guest.lobby["own_title"] == "Farm"
    host.say("start")
    for client in (host, guest):
        client.next("view")
    for path in (solver.game, f"/page{solver.game}", "/profile/export"):
        assert solver.ask("GET", path).status_code == 409
    assert "racing" in solver.command("reveal", cells=[[0, 0]])["error"]
    assert "'letters'" in guest.move("claim", 0, 1)
    assert guest.move("claim", 0, letters=list("CUT")) == "wrong"
    assert host.move("claim", 0, letters=list("cat")) == "scored"
    guest.catch_up()
    assert "letter@" not in json.dumps(guest.heard)
    assert '"EA"' not in json.dumps(guest.heard)
    assert {host.move("claim", n, letters=list(ANSWERS[n])) for n in (1, 2, 3)} == {"scored"}
    replay = guest.next("recap")["links"]["replay"]
    assert guest.view["notes"]["letter-1@2,1"] == ord("A")
    assert (site.get(replay, guest.secret).status_code, site.get(replay).status_code) == (200, 403)
    assert solver.ask("GET", solver.game).is_success
    host.until(lambda: "rewards" in host.last)
    assert host.last["rewards"]["rating"] is None
    assert "Own file · Brawl" in solver.ask("GET", "/history").text
    for client in (host, guest):
        client.say("rematch")
    assert host.next("deal")["settings"]["size"] == "13x13"


@pytest.mark.parametrize(("side", "can_race"), [(25, True), (26, False)])
def test_a_large_file_can_be_raced_up_to_a_limit(site, side, can_race):
    solver, numbers = Solver(site), [[*range(1, side + 1)]]
    numbers += [[side + row, *[0] * (side - 1)] for row in range(1, side)]
    starts = {"Across": [row[0] for row in numbers], "Down": numbers[0]}
    grid = {"puzzle": numbers, "solution": [list(ascii_uppercase[:side])] * side}
    clues = {way: [[number, "Letters"] for number in each] for way, each in starts.items()}
    solver.bring(ipuz_file(dimensions={"width": side, "height": side}, clues=clues, **grid))
    reply = solver.ask("POST", f"/page{solver.game}/room").json()
    if not can_race:
        assert "at most 25" in reply["error"]
        return
    host, _ = site.join(reply["address"], solver.secret), site.join(reply["address"])
    host.say("start")
    host.next("view")
    assert host.move("claim", 0, letters=list(ascii_uppercase[:side])) == "scored"
