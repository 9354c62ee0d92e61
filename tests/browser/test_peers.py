"""A match between two real peer processes, each with its own browser."""

import re

from playwright.sync_api import expect

import gridwit
from helpers.peers import peer_processes

STARTED_WITHIN_MS = 60_000


def page_of(peer):
    return re.search(r"http://\S+/", peer.line_with("Play at"))[0]


def latest_puzzle(data):
    """The one that both peers have written down."""
    notebooks = [path.read_text() for path in (data / "peers").iterdir()]
    ours, theirs = (re.findall(r'"puzzle":"([.1-9]+)"', text)[-1] for text in notebooks)
    assert ours == theirs
    return ours


def enter(player, cell, digit):
    player.tap((cell % 9 + 0.5, cell // 9 + 0.5))
    player.press(f"Digit{digit}")


def test_two_peers_play_to_the_end_and_then_again(player_at, tmp_path):
    with peer_processes(tmp_path) as start:
        first = start("Ann", "--port", 0, "--level", "gentle", "--speed", 2)
        ann = player_at("", False, server=page_of(first))
        ann.page.clock.resume()
        expect(ann.page.get_by_text("Waiting for 1 more").first).to_be_visible()
        invitation = first.line_with("The others type").split("--name NAME")[1].split()
        bob = player_at("", False, server=page_of(start("Bob", "--port", 0, *invitation)))
        bob.page.clock.resume()
        for player in (ann, bob):
            expect(player.page.locator("#status-line")).to_be_visible(timeout=STARTED_WITHIN_MS)
        puzzle = latest_puzzle(tmp_path)
        solution = gridwit.solve(puzzle).solution

        cells = [cell for cell, given in enumerate(puzzle) if given == "."]
        for count, cell in enumerate(cells, 1):
            player, rival = (ann, bob) if count <= 3 else (bob, ann)
            enter(player, cell, solution[cell])
            expect(rival.page.locator("#stage .emblem")).to_have_count(count)
        expect(bob.page.locator("#headline")).to_contain_text("You win")
        expect(ann.page.locator("#headline")).to_contain_text("Bob wins")
        assert re.fullmatch(r"Over: Ann \d+ and Bob \d+\.\n", first.line_with("Over"))

        for player in (ann, bob):
            player.push("Rematch")
        expect(ann.page.locator("#stage .emblem")).to_have_count(0, timeout=STARTED_WITHIN_MS)
        expect(ann.page.locator("#status-line")).to_be_visible(timeout=STARTED_WITHIN_MS)
        assert latest_puzzle(tmp_path) != puzzle
