"""Nothing is lost: to a reload, a second tab, or a killed server."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

PUZZLE = "3.2/1.."
SUDOKU = "..34567894567891237891234562345678915678912348912345673456789126789123459123456.8"


class ServerProcess:
    """Comes back on the same port, with the same data."""

    def __init__(self, folder):
        self.folder, self.port = folder, "0"

    def start(self):
        options = ["--no-browser", "--port", self.port, "--data", self.folder]
        command = [sys.executable, "-m", "gridwit", "serve", *options]
        self.process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
        found = re.search(r"http://[\d.]+:(\d+)/", self.process.stderr.readline())
        self.address, self.port = found[0], found[1]

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stderr.close()


@pytest.fixture
def server(tmp_path):
    server = ServerProcess(tmp_path)
    server.start()
    yield server
    server.kill()


@pytest.mark.parametrize("is_reloaded", [False, True], ids=["waiting", "reloaded"])
def test_a_killed_server_loses_no_move(play, server, is_reloaded):
    player = play("slitherlink", PUZZLE, server=server.address)
    player.tap((0.5, 0))
    player.press("i")
    player.tap((0.5, 1))
    player.settle()
    server.kill()
    player.tap((1.5, 1), (0.5, 2))
    player.press("u i")
    player.tap((2, 1.5))
    expect(player.page.get_by_role("alert")).to_contain_text("not answering")
    expect(player.shapes("stroke")).to_have_count(4)
    server.start()
    player.reload() if is_reloaded else player.page.clock.fast_forward(5000)
    player.settle()
    expect(player.page.locator("#trouble")).to_be_empty()
    expect(player.page.locator("#tree .emblem")).to_have_text(["A", "B"])
    expect(player.shapes("stroke")).to_have_count(4)
    assert not player.page.evaluate("Object.keys(localStorage).some((key) => /outbox/.test(key))")


@pytest.mark.parametrize("status", [429, 500])
def test_a_move_that_meets_a_passing_refusal_is_sent_again(play, status):
    player = play("slitherlink", PUZZLE)
    refusal = {"status": status, "json": {"error": "Not now."}}
    player.page.route("**/commands", lambda route: route.fulfill(**refusal), times=1)
    player.tap((0.5, 0))
    expect(player.page.get_by_role("alert")).to_contain_text("Not now")
    player.page.clock.fast_forward(5000)
    player.settle()
    assert not player.page.evaluate("Object.keys(localStorage).some((key) => /outbox/.test(key))")
    player.reload()
    expect(player.shapes("stroke")).to_have_count(1)


def test_pencil_notes_alone_survive_a_reload(play):
    player = play("sudoku", SUDOKU)
    player.press("ArrowRight Shift+Digit5 Control+Digit6")
    player.reload()
    expect(player.shapes("note", (0, 0))).to_have_text(["5", "6"])


def test_a_second_tab_follows_the_first(play):
    player = play("slitherlink", PUZZLE)
    other = player.page.context.new_page()
    other.goto(player.page.url)
    expect(other.locator("#stage")).to_be_focused()
    player.drag((0, 0), (3, 0))
    expect(other.locator(".stroke")).to_have_count(3)
    other.keyboard.press("u")
    expect(player.shapes("stroke")).to_have_count(0)


def test_a_finished_game_stays_finished(play):
    player = play("bridges", "1.1")
    player.tap((1.5, 0.5))
    player.expect_won()
    player.reload()
    player.tap((1.5, 0.5))
    player.press("u")
    player.expect_won()
    expect(player.shapes("stroke")).to_have_count(1)


def test_the_home_page_pictures_an_unfinished_game_and_discards_it(play):
    player = play("slitherlink", PUZZLE)
    player.drag((0, 0), (2, 0))
    player.settle()
    player.page.get_by_role("link", name="Gridwit home").click()
    expect(player.page.locator("#unfinished .stroke")).to_have_count(2)
    player.push("Discard this Slitherlink")
    player.push("Discard for good")
    expect(player.page.locator("#unfinished")).to_be_hidden()
    player.page.reload()
    expect(player.page.locator("#unfinished")).to_have_count(0)
