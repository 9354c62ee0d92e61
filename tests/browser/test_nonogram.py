"""Playing Nonograms, and making one from a letter."""

import json
import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

import gridwit
from gridwit.players.campaign import stages_of

HEART = "2.2/5/5/3/1:3/4/4/4/3"


def opened(player_at, puzzle, is_touch=False):
    player = player_at(f"play/nonogram?{urlencode({'puzzle': puzzle})}", is_touch)
    player.settle()
    return player


def count_of(player, role):
    return player.page.locator(f"#stage .site {role}").count()


@pytest.mark.parametrize("is_touch", [False, True])
def test_a_drag_keeps_to_its_line_and_a_finished_line_is_tidied(player_at, is_touch):
    player = opened(player_at, HEART, is_touch)
    player.drag((1.5, 3.5), (2.5, 3.9), (3.5, 4.2))
    player.settle()
    assert (count_of(player, ".filled"), count_of(player, ".cross")) == (3, 2)
    expect(player.page.locator('.site.done[data-at="-1,3"]')).to_be_attached()
    player.drag((1.5, 3.5), (3.5, 3.5))
    player.settle()
    assert (count_of(player, ".filled"), count_of(player, ".cross")) == (0, 0)


def test_keys_fill_cross_and_carry_on(player_at):
    player = opened(player_at, HEART)
    for key in ("Space", "Shift+ArrowDown", "ArrowRight", "c"):
        player.press(key)
    player.settle()
    assert (count_of(player, ".filled"), count_of(player, ".cross")) == (2, 1)
    expect(player.page.locator("#announcer")).to_contain_text("row 2, with the clue 5")


def test_a_stage_is_won_on_a_phone_without_crosses_and_then_named(player_at):
    stage = stages_of("nonogram")[0]
    player = opened(player_at, stage.puzzle, True)
    expect(player.page.locator("#picture-name")).to_be_hidden()
    for y, row in enumerate(gridwit.solve(stage.puzzle).solution.split("/")):
        for run in re.finditer("x+", row):
            ends = (run.start() + 0.5, y + 0.5), (run.end() - 0.5, y + 0.5)
            player.drag(*ends) if len(run[0]) > 1 else player.tap(ends[0])
    player.expect_won()
    expect(player.page.locator("#picture-name")).to_have_text(stage.name)


def test_the_clues_stay_in_view_when_zoomed(player_at):
    made = gridwit.generate("nonogram", level="gentle", size="25x25", seed=1)
    player = opened(player_at, made.puzzle.text, True)
    for _ in range(2):
        player.push("Zoom in")
    stage = player.page.locator("#stage").bounding_box()
    for at in ("-1,12", "12,-1"):
        number = player.page.locator(f'.site[data-at="{at}"]').bounding_box()
        assert stage["x"] <= number["x"] <= stage["x"] + stage["width"]
        assert stage["y"] <= number["y"] <= stage["y"] + stage["height"]


def test_a_letter_becomes_a_puzzle_whose_link_has_only_clues(player_at):
    player = player_at("edit/nonogram", False)
    page = player.page
    page.clock.resume()
    page.get_by_label("An emoji or a letter").fill("R")
    expect(page.locator("#verdict")).to_have_text("One solution")
    page.get_by_role("button", name="Play").click()
    page.wait_for_url("**/games/**")
    assert "x" not in json.loads(page.locator("#page-data").text_content())["puzzle"]
