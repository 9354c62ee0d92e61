import pytest

import gridwit
from gridwit.server.editor import jobs
from helpers.desks import made


def test_the_editor_has_a_default_genre(client):
    assert client.get("/edit").url.path == "/edit/sudoku"


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("/edit/chess", "no genre 'chess'"),
        ("/page/edit/net/sheet?size=101x5", "past the limit"),
        ("/page/edit/sudoku/sheet?size=20x20", "16"),
        ("/page/edit/bridges/sheet?switch=wrap", "no switch 'wrap'"),
    ],
)
def test_a_board_that_cannot_be_is_refused(client, path, words):
    answer = client.get(path)
    assert (answer.status_code, words in answer.json()["error"]) == (400, True)


def test_a_net_is_scrambled_before_it_is_shared_and_only_if_it_needs_it(client):
    def shared(spelling):
        return client.post("/page/edit/net/share", json={"spelling": spelling}).json()["puzzle"]

    net = made("net", "easy", "6x6")
    solved = net.puzzle.text.partition(":")[0] + ":" + net.solution
    assert shared(net.puzzle.text) == net.puzzle.text
    assert shared(solved) != solved
    assert gridwit.solve(gridwit.read(shared(solved), "net")).solution == net.solution


def test_a_draft_that_is_no_puzzle_yet_is_not_an_error(client):
    answer = client.post("/page/edit/bridges/verdict", json={"spelling": "../.."})
    assert answer.json() == {"verdict": "unfinished", "missing": "There are no islands yet."}


@pytest.mark.parametrize("topic", ["verdict", "level", "redundant", "add-clue", "trim"])
def test_a_bad_spelling_gets_a_sentence(client, topic):
    answer = client.post(f"/page/edit/slitherlink/{topic}", json={"spelling": "12/9."})
    assert (answer.status_code, answer.json()["error"][:15]) == (400, "Row 2, column 1")


def test_a_pasted_grid_becomes_clues(client):
    answer = client.post("/page/edit/bridges/read", json={"text": "1 . 1\r\n. . .\r\n"}).json()
    assert answer == {
        "width": 3,
        "height": 2,
        "switches": [],
        "clues": [[[0, 0], "1"], [[2, 0], "1"]],
    }


@pytest.mark.parametrize(("seconds", "may_be_more"), [(-1, True), (3600, False)])
def test_shading_that_was_cut_short_says_so(monkeypatch, seconds, may_be_more):
    monkeypatch.setattr(jobs, "DETAIL_S", seconds)
    assert jobs.verdict("bridges", "3.3/.../3.3")["may_be_more_open"] is may_be_more


def test_a_draft_with_several_solutions_has_none_to_show(client):
    answer = client.post("/page/edit/bridges/solution", json={"spelling": "3.3/.../3.3"})
    assert (answer.status_code, "exactly one" in answer.json()["error"]) == (400, True)
