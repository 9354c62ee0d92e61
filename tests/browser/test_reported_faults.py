"""Faults that players have met in other puzzle programs."""

from playwright.sync_api import expect

from gridwit.genres.net.board import turned

SPARSE = "..1......2..........3......4.......5..5...6..6......4...71.3...8..........9.2...."
QUIET = ".8.2.1..4.43..7..5....5...8..8..9.3.9.......7.5.8..6..8...9....2..5..97.6..1.2.5."


def turn(player, before, after):
    for tile, (old, new) in enumerate(zip(before, after, strict=True)):
        quarters = next(n for n in range(4) if turned(int(old, 16), n) == int(new, 16))
        player.tap(*[(tile % 4 + 0.5, tile // 4 + 0.5)] * quarters, button="right")


def test_a_sparse_sudoku_is_called_ambiguous_and_the_page_answers_throughout(visit):
    page = visit("bring")
    held = []
    page.route("**/page/bring", lambda route: held.append(route))
    box = page.get_by_role("textbox")
    box.fill(SPARSE)
    with page.expect_request("**/page/bring"):
        box.press("Control+Enter")
    box.press("x")
    expect(box).to_have_value(SPARSE + "x")
    expect(page.get_by_role("status")).to_have_text("Reading…")
    held[0].continue_()
    expect(page.locator("h1")).to_contain_text("more than one solution")
    assert page.url.endswith(f"/play/sudoku?puzzle={SPARSE}")
    expect(page.locator('[data-light="focus"] .area').nth(3)).to_be_attached()
    page.get_by_role("link", name="Play anyway").click()
    expect(page.locator("#stage")).to_be_focused()


def test_a_net_with_a_cycle_is_not_solved_and_stays_editable_after_a_reload(play):
    start, cycle, tree = "89114bbe6dd198c8", "89482bde97e23434", "1c881ebe97e23434"
    player = play("net", f"4x4:{start}")
    turn(player, start, cycle)
    player.expect_won(False)
    player.reload()
    player.expect_won(False)
    expect(player.page.get_by_role("status")).to_contain_text("loop")
    turn(player, cycle, tree)
    player.expect_won()


def test_a_second_loop_is_pointed_at(play):
    player = play("slitherlink", "3.3/3.3")
    for x in (0, 2):
        player.drag((x, 0), (x + 1, 0), (x + 1, 2), (x, 2), (x, 0))
    player.expect_won(False)
    expect(player.page.get_by_role("status")).to_contain_text("This is a second loop")
    expect(player.page.locator('.broken[data-at="2,0,3,0"] .stroke')).to_have_count(1)


def test_a_hint_names_a_digit_that_is_wrong_without_breaking_a_rule(play):
    player = play("sudoku", QUIET)
    player.tap((0.5, 0.5))
    player.press("7")
    player.settle()
    expect(player.lit("broken")).to_have_count(0)
    player.push("Hint")
    expect(player.page.locator("#story p")).to_contain_text("One mark of yours does not fit")
    player.push("Show me")
    expect(player.lit("focus")).to_have_count(1)
    player.push("Rewind to my first mistake")
    expect(player.shapes("digit", (0, 0))).to_have_count(0)
