"""The helper, reasons, hints and checks."""

from playwright.sync_api import expect

PUZZLE = "3.2/1.."
WRONG, RIGHT = (0.5, 2), (0.5, 0)


def story(player, part="p"):
    return player.page.locator(f"#story {part}")


def test_a_tap_on_a_helpers_mark_says_why_and_it_goes_with_its_cause(play):
    player = play("slitherlink", ".../.1./...", helper="Basics")
    player.tap((1.5, 1))
    expect(player.page.locator('[data-tone="helper"] .cross')).to_have_count(3)
    player.tap((1.5, 2))
    expect(story(player)).to_contain_text("1 at r2c2")
    expect(player.drawn("known").first).to_be_attached()
    player.pause()
    player.tap((1.5, 1))
    expect(player.shapes("cross")).to_have_count(0)
    expect(story(player)).to_be_hidden()


def test_the_helper_does_not_cost_a_crossing_pair_its_turn(play):
    player = play("bridges", "3...3/.1.../3...3/.2..2")
    player.choose("e", "Crossing")
    player.tap((1.5, 2.5))
    expect(player.shapes("barred", (1, 1, 1, 3))).to_have_count(1)
    player.tap((1.5, 2.5))
    player.settle()
    player.tap((1.5, 2.5))
    player.settle()
    expect(player.shapes("stroke", (1, 1, 1, 3))).to_have_count(1)


def test_a_hint_finds_mistakes_first_and_then_comes_in_stages(play):
    player = play("slitherlink", PUZZLE, is_touch=True)
    player.tap(RIGHT, WRONG, (2.5, 0))
    player.push("Hint")
    expect(story(player)).to_have_text("One mark of yours does not fit the solution.")
    player.push("Rewind to my first mistake")
    expect(player.shapes("stroke")).to_have_count(1)
    player.push("Hint")
    expect(story(player, "h2")).to_have_text("Where to look")
    expect(player.lit("focus").first).to_be_attached()
    player.push("Which technique?")
    while story(player, "h2").text_content() != "The move":
        expect(player.page.locator('[data-tone="own"] > *')).to_have_count(1)
        player.push("Hint")
    player.push("Make this move")
    player.settle()
    player.reload()
    assert player.page.locator('[data-tone="own"]').count() > 1


def test_watching_pauses_steps_and_can_be_kept(play):
    player = play("slitherlink", PUZZLE)
    player.press("p")
    player.push("Pause")
    player.page.clock.run_for(10_000)
    expect(story(player, "small")).to_contain_text("1 of")
    player.press(".")
    expect(story(player, "small")).to_contain_text("2 of")
    player.press("p")
    player.page.clock.run_for(120_000)
    player.expect_won(False)
    player.push("Keep these moves")
    player.expect_won()
    expect(player.page.locator("#help-used")).to_have_text("You used hints.")


def test_errors_can_be_shown_against_the_solution_or_not_at_all(play):
    player = play("slitherlink", PUZZLE)
    player.tap(WRONG)
    player.choose("m", "Against the solution")
    expect(player.page.get_by_role("status")).to_have_text("This mark does not fit the solution.")
    player.tap((0, 1.5))
    expect(player.page.locator(".broken .clue")).to_have_text("1")
    player.choose("m", "Off")
    expect(player.lit("broken")).to_have_count(0)


def test_the_flow_follows_a_watched_net_and_goes_back_with_it(play):
    player = play("net", "5x5:46462cb4dda8c65dd97389264")
    live = player.page.locator(".site.live")
    at_first = live.count()
    player.press("p")
    expect(story(player)).to_be_visible()
    # Stepped by key: running the clock forward would time out the page's questions on their way.
    player.press(". " * int(story(player, "small").inner_text().split()[-1]))
    expect(live).to_have_count(25)
    player.press("Escape")
    expect(live).to_have_count(at_first)


def test_a_drag_runs_on_over_the_helpers_lines(play):
    player = play("slitherlink", "...../...../...../.....", helper="Basics")
    player.drag((1, 0), (0, 0))
    expect(player.page.locator('[data-tone="helper"] .stroke')).to_have_count(1)
    player.drag((0, 0), (0, 1), (1, 1))
    player.settle()
    expect(player.page.locator('[data-tone="own"] .stroke')).to_have_count(2)
    expect(story(player)).to_be_hidden()


def test_w_asks_about_the_mark_under_the_mouse(play):
    player = play("slitherlink", ".../.1./...", helper="Basics")
    player.tap((1.5, 1))
    player.settle()
    player.hover((1.5, 2))
    player.press("w")
    expect(story(player)).to_contain_text("1 at r2c2")


def test_a_bridge_that_the_helper_began_says_why_and_can_be_doubled(play):
    player = play("bridges", "3.3/.../3.3", helper="Basics")
    top = player.shapes("stroke", (0, 0, 2, 0))
    expect(top).to_have_count(1)
    player.tap((1.5, 0.5), button="right")
    expect(story(player)).to_contain_text("r1c")
    player.tap((1.5, 0.5))
    expect(top).to_have_count(2)


def test_a_reason_numbers_the_board_and_its_names_find_their_cells(play):
    player = play("slitherlink", ".../.1./...", is_touch=True, helper="Basics")
    player.tap((1.5, 1))
    player.settle()
    player.tap((1.5, 2))
    story(player).get_by_text("r2c2").first.tap()
    expect(player.lit("named")).to_have_count(1)
    expect(player.page.locator(".ruler .number")).to_have_count(6)
    player.push("Close the explanation")
    expect(player.page.locator(".ruler .number, [data-light=named] .area")).to_have_count(0)
