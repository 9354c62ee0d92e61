"""The lessons' pages and questions, and who may look back at a game."""

import re

import pytest

import gridwit
from gridwit.genres import genre_named, taught_names
from gridwit.reasoning.practice import curriculum

PUZZLE = "34.3/2.12/.1.."
BOARD = genre_named("bridges").board(PUZZLE)
SOLVED = BOARD.solved_position(gridwit.solve(BOARD.puzzle).solution)


@pytest.mark.parametrize("name", taught_names())
def test_the_rules_and_every_technique_have_a_page(client, name):
    assert f'href="/learn/{name}/rules"' in client.get("/learn").text
    paths = set(re.findall(rf'href="(/learn/{name}/[^"]+)"', client.get(f"/learn/{name}").text))
    assert len(paths) == len(curriculum(genre_named(name))) + 1
    assert {client.get(path).status_code for path in paths} == {200}


@pytest.mark.parametrize("path", ["/learn/chess", "/learn/net/x-wing", "/page/learn/net/x-wing"])
def test_what_is_not_taught_is_not_found(client, path):
    assert client.get(path).status_code == 404


def test_candidates_are_struck_only_where_the_step_writes_no_digit(client):
    found = [client.get(f"/page/learn/sudoku/{slug}?seed=1") for slug in ("pointing", "full-house")]
    assert [each.json()["strikes"] for each in found] == [True, False]


def test_a_board_is_judged_and_a_bad_one_is_refused(client):
    def judged(**changes):
        attempt = {"puzzle": PUZZLE, "position": SOLVED} | changes
        return client.post("/page/learn/bridges/judgement", json=attempt).json()

    assert judged()["is_won"]
    assert not judged(position=[-1] * len(SOLVED))["is_won"]
    for bad in ({"position": [1]}, {"puzzle": "?"}, {"puzzle": "1" * 999}, {"notes": {"a": -1}}):
        assert judged(**bad)["error"]


def test_only_its_players_look_back_at_a_game_and_only_once_it_is_finished(client):
    path = "/page" + client.get(f"/play/bridges?puzzle={PUZZLE}").url.path
    assert "finished" in client.get(f"{path}/review").json()["error"]
    invitation = client.post(f"{path}/invitation").json()["link"]
    owner = dict(client.cookies)
    client.cookies.clear()
    client.get(invitation)
    client.post(invitation, json={"name": ""})
    guest, client.cookies = dict(client.cookies), owner
    client.post(f"{path}/help/hint")
    command = {"kind": "edit", "node": "", "marks": dict(enumerate(SOLVED))}
    client.post(f"{path}/commands", json={"id": "1", "command": command})

    review = client.get(f"{path}/review").json()
    (moment,) = review["moments"]
    assert moment["took_hint"] and review["needed"]
    assert client.get(review["topics"][moment["technique"]]["path"]).status_code == 200

    client.cookies = guest
    assert (client.get(path).status_code, client.get(f"{path}/review").status_code) == (200, 200)
    assert client.get(f"{path}/review").json()["moments"] == []  # The hint was the host's.
    client.cookies.clear()
    assert client.get(f"{path}/review").status_code == 404
