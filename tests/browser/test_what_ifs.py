"""Opening hypotheses, and taking them to their verdicts."""

import pytest
from playwright.sync_api import expect

PUZZLE = "3.2/1.."
ABOVE_THE_1, BELOW_THE_1, ONWARD, DOWN = (0.5, 1), (0.5, 2), (1.5, 1), (2, 1.5)
SUDOKU = "..34567894567891237891234562345678915678912348912345673456789126789123459123456.8"


def suppose(player, point):
    player.push("What if")
    player.tap(point)
    player.settle()


def present(player):
    return player.page.locator("#tree [aria-current=true] > button")


def notices(player):
    return player.page.locator("#notices")


@pytest.mark.parametrize("is_touch", [False, True], ids=["mouse", "touch"])
def test_a_nested_hypothesis_is_rejected_and_another_confirmed(play, is_touch):
    player = play("slitherlink", PUZZLE, is_touch)
    suppose(player, ABOVE_THE_1)
    suppose(player, BELOW_THE_1)
    expect(notices(player)).to_contain_text("What-if B leads to a contradiction")
    expect(player.shapes("cross", (0, 2, 1, 2))).to_have_count(1)
    player.push("Why?")
    player.push("Step through it")
    expect(player.page.locator("#story p")).to_have_text(
        "Suppose that the bottom of r2c1 is a line."
    )
    player.push("Close the explanation")

    suppose(player, ONWARD)
    player.tap(DOWN)
    player.settle()
    player.reload()
    expect(present(player)).to_have_accessible_name("What-if C: the top of r2c2 is a line")
    player.push("What-if A")
    expect(player.shapes("stroke")).to_have_count(1)
    player.tap(ONWARD)
    expect(notices(player)).to_contain_text("What-if C is confirmed")
    expect(player.shapes("stroke")).to_have_count(3)
    player.push("Reality")
    expect(player.shapes("stroke")).to_have_count(0)


@pytest.mark.parametrize(
    ("genre", "puzzle", "keys", "statement"),
    [
        ("slitherlink", PUZZLE, "Shift+ArrowRight", "the top of r1c1 is a line"),
        ("bridges", "34.3/2.12/.1..", "Shift+ArrowRight", "at least one bridge"),
        ("net", "2x2:3944", "d s", "the corner at r1c1 points right and down"),
        ("sudoku", SUDOKU, "ArrowRight 1", "r1c1 is 1"),
    ],
    ids=["slitherlink", "bridges", "net", "sudoku"],
)
def test_the_keyboard_opens_leaves_and_drops_one_in_every_genre(
    play, genre, puzzle, keys, statement
):
    player = play(genre, puzzle)
    player.press(f"i {keys}")
    expect(present(player)).to_contain_text(statement)
    expect(player.page.locator("#stage .emblem")).to_have_text("A")
    player.press("t")
    expect(present(player)).to_have_text("Reality")
    player.press("t")
    player.settle()
    player.press("x")
    expect(player.page.locator("#tree")).to_be_empty()


def test_a_red_hypothesis_is_the_players_to_settle(play):
    player = play("slitherlink", ".../.1./...")
    suppose(player, (1.5, 1))
    for choice in ("Take the mark back", "Reject A anyway"):
        player.pause()
        player.tap((1.5, 2))
        expect(notices(player)).to_contain_text("rests on a mark of yours")
        player.push(choice)
        expect(player.page.locator(".notice.red")).to_have_count(0)


def test_what_all_alternatives_agree_on_is_offered(play):
    player = play("slitherlink", "..../.3../..../....")
    suppose(player, (3.5, 4))
    player.tap((0.5, 0))
    player.settle()
    player.push("Try the other")
    expect(present(player)).to_contain_text("is blank")
    player.tap((0.5, 0))
    player.push("Mark it in reality")
    expect(present(player)).to_have_text("Reality")
    expect(player.shapes("stroke", (0, 0, 1, 0))).to_have_count(1)


def test_pure_mode_asks_before_a_fourth(play):
    player = play("slitherlink", "..../..../..../....")
    player.choose("m", "Pure mode")
    expect(player.page.get_by_role("button", name="Undo")).to_be_hidden()
    for x in range(4):
        expect(player.page.locator("#what-ifs-left")).to_have_text(f"{3 - x} left")
        suppose(player, (x + 0.5, 0))
    expect(player.shapes("stroke")).to_have_count(3)
    player.push("Go on in ordinary play")
    expect(player.page.get_by_role("button", name="Undo")).to_be_enabled()
    expect(player.shapes("stroke")).to_have_count(4)


def test_undo_and_redo_go_to_the_hypothesis_that_they_change(play):
    player = play("slitherlink", "..../..../..../....")
    suppose(player, (0.5, 0))
    player.tap((2.5, 2))
    player.push("Reality")
    for key, lines in (("u", 1), ("r", 2)):
        expect(present(player)).to_have_text("Reality")
        player.press(key)
        expect(present(player)).to_contain_text("the top of r1c1")
        expect(player.shapes("stroke")).to_have_count(lines)
        player.push("Reality")


def test_a_switch_without_the_server_is_refused_and_not_made_later(play):
    player = play("slitherlink", "..../..../..../....")
    suppose(player, (0.5, 0))
    player.page.route("**/page/**", lambda route: route.abort())
    player.push("Reality")
    expect(notices(player)).to_contain_text("needs the server")
    player.tap((2.5, 2))
    player.page.unroute("**/page/**")
    player.page.clock.run_for(2000)
    player.settle()
    expect(present(player)).to_contain_text("the top of r1c1")
    expect(player.shapes("stroke")).to_have_count(2)
