"""Crosswords alone, together and in a brawl, by keyboard and by touch."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from brawling import BRISK, Site
from helpers.crosswords import FILES, ipuz_file


@pytest.fixture(scope="module")
def site(chromium, tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("site"), BRISK._replace(bot_speed=1e-3))
    yield site
    site.stop()


@pytest.fixture
def arrive(site, player_at):
    def arrive(path, is_touch):
        player = player_at(path.lstrip("/"), is_touch, server=site.address)
        player.page.clock.resume()
        return player

    return arrive


@pytest.fixture
def bring(arrive):
    def bring(is_touch, data=FILES["puz"]):
        player = arrive("bring", is_touch)
        player.page.set_input_files("#import-files", {"name": "a", "mimeType": "", "buffer": data})
        player.settle()
        if is_touch:
            expect(player.page.get_by_role("dialog")).to_contain_text("Mind the rebus.")
            push(player, "Close")
        return player

    return bring


def push(player, name):
    button = player.page.get_by_role("button", name=name, exact=True)
    button.tap() if player.is_touch else button.click()


def write(player, letters):
    for letter in letters:
        push(player, letter) if player.is_touch else player.press(letter.lower())


def onward(player):
    push(player, "Next clue") if player.is_touch else player.press("Tab")


def tool(player, name):
    push(player, "More tools" if player.is_touch else "Check…")
    player.page.get_by_role("dialog").get_by_role("button", name=name).click()


def expect_clue(player, words):
    expect(player.page.locator(".clue-bar .words")).to_contain_text(words)


def expect_letter(player, at, text):
    expect(player.shapes("letter", at)).to_have_text([text] if text else [])


@pytest.mark.parametrize("is_touch", [False, True])
def test_alone(bring, is_touch):
    player = bring(is_touch)
    expect(player.page.locator(".clue-bar small")).to_contain_text("moo")
    write(player, "CUT")
    onward(player)
    expect_clue(player, "Like 2-Down")
    expect(player.lit("mentioned")).to_have_count(3)
    push(player, "Pencil")
    write(player, "WET")
    expect(player.shapes("pencilled")).to_have_count(3)
    push(player, "Pencil")
    player.tap((0.5, 0.5), (0.5, 0.5))
    expect_clue(player, "moo")
    write(player, "CO")
    player.tap((2.5, 1.5))
    expect_clue(player, "<target>")
    tool(player, "Rebus") if is_touch else player.press("Insert")
    player.page.get_by_label("Letters or signs").fill("ea")
    player.press("Enter")
    expect(player.page.locator("#status")).to_contain_text("at least one letter is wrong")
    player.settle()
    player.reload()
    expect_letter(player, (2, 1), "EA")
    tool(player, "Check the grid")
    expect(player.shapes("slash", (1, 0))).to_have_count(1)
    player.tap((1.5, 0.5))
    write(player, "A")
    player.expect_won()
    expect(player.page.locator("#help-used")).to_have_text("You used solution checks.")


def test_letters_are_never_shortcuts_and_escape_leaves_the_grid(bring):
    player = bring(False)
    write(player, "UBM")
    expect(player.shapes("letter")).to_have_text(["U", "B", "M"])
    player.press("Control+z Escape Tab")
    expect(player.shapes("letter")).to_have_text(["U", "B"])
    expect(player.page.locator(".clue-bar .present")).to_be_focused()


def test_revealing_everything_asks_first(bring):
    player = bring(False)
    tool(player, "Reveal the grid")
    push(player, "Keep solving")
    expect(player.shapes("letter")).to_have_count(0)
    tool(player, "Reveal the grid")
    push(player, "Reveal it all")
    expect(player.page.locator("#outcome")).to_have_text("Finished")
    player.expect_won()


def test_with_no_solution_the_solver_says_when_it_is_done(bring):
    player = bring(False, ipuz_file(solution=None))
    player.press("c a t Tab w e t Tab o Tab e")
    player.push("I have finished")
    player.expect_won()


def test_together(bring, arrive):
    host = bring(False)
    host.push("Play together")
    link = host.page.get_by_label("The link", exact=True)
    expect(link).not_to_have_value("")
    guest = arrive(urlsplit(link.input_value()).path, True)
    host.press("Escape")
    guest.push("Join")
    guest.settle()
    push(guest, "Close")
    host.press("c a t Tab w e t")
    expect_letter(guest, (2, 2), "T")
    expect(guest.lit("partner-0")).to_have_attribute("y", "2")
    guest.tap((0.5, 1.5))
    write(guest, "O")
    onward(guest)
    write(guest, "E")
    for player in (host, guest):
        player.expect_won()


def test_a_brawl_on_the_hosts_file(bring, arrive):
    host = bring(False)
    host.from_menu("Race on this crossword")
    expect(host.page.locator("#own-puzzle")).to_contain_text("Farm")
    expect(host.page.get_by_label("Mayhem")).to_be_hidden()
    guest = arrive(urlsplit(host.page.url).path, True)
    host.push("Start the match")
    for player in (host, guest):
        expect_clue(player, "Pet that purrs")
    guest.from_menu("Good luck!")  # Once it has come round, so has the highlight.
    expect(host.page.locator("#scores")).to_contain_text("Good luck!")
    host.press("c a t Enter")
    expect_clue(host, "Like 2-Down")
    expect_letter(guest, (0, 0), "")
    write(guest, "CAT")
    push(guest, "Claim")
    expect(guest.page.locator("#scores .score")).to_have_text(["3", "3"])
    write(guest, "WIT")
    push(guest, "Claim")
    expect(guest.page.locator("#status-line")).to_contain_text("Wrong!")
    host.press("w e t Enter")
    expect_clue(host, "moo")
    host.press("c o w Enter")
    expect_clue(host, "target")
    host.press("e Enter")
    expect(host.page.locator("#headline")).to_have_text("You win by 7")
    host.page.get_by_label("Claims so far").fill("1")
    expect(host.shapes("letter")).to_have_text(["C", "A", "T"])
