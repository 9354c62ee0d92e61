"""What the pages do in every genre."""

from playwright.sync_api import expect

from gridwit.genres import MODULES

LARGE = "/".join(["." * 30] * 25)
SET_HIDDEN = """(value) => {
    Object.defineProperty(document, "hidden", {value, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
SHOW_A_STEP = """async () => {
    const { BoardView } = await import("/static/board/view.js");
    const { scene } = JSON.parse(document.getElementById("page-data").textContent);
    const view = new BoardView(document.querySelector("#stage > svg"), scene, { ruler: true });
    const position = scene.opening.map((mask, index) => (index < 3 ? 0b10 : mask));
    view.show({ position, tones: { 1: "helper", 2: "what-if-1" } }, [1, 2]);
    view.light("focus", [[0, 0], [1, 1, 1, 1]]);
    view.light("because", [[0, 0, 1, 0]]);
    return [...document.querySelectorAll(".stroke")].map((line) => {
        const { strokeWidth, strokeDasharray } = getComputedStyle(line);
        return `${strokeWidth} ${strokeDasharray}`;
    });
}"""


def test_a_board_is_one_click_away_and_the_choices_are_remembered(visit):
    page = visit("")
    expect(page.locator(".picture .paper")).to_have_count(len(MODULES))
    gentle = page.get_by_role("form", name="Net").get_by_label("Gentle")
    page.get_by_role("form", name="Net").get_by_role("button", name="Easy").click()
    gentle.check()
    page.get_by_role("button", name="Play Net").click()
    expect(page.locator(".kind")).to_contain_text("Gentle")
    page.get_by_role("link", name="Gridwit home").click()
    expect(gentle).to_be_checked()


def test_a_puzzle_that_cannot_be_made_is_refused_on_its_card(visit):
    card = visit("").get_by_role("form", name="Net")
    card.locator("[name=size]:checked").evaluate("(size) => size.value = '500x500'")
    card.get_by_role("button", name="Play Net").click()
    expect(card.get_by_role("alert")).to_contain_text("100x100")


def test_one_drag_is_one_undo(play):
    player = play("slitherlink", "3.2/1..")
    player.drag((0, 0), (3, 0), (3, 1))
    player.press("Control+z")
    expect(player.shapes("stroke")).to_have_count(0)
    player.push("Redo")
    expect(player.shapes("stroke")).to_have_count(4)


def test_quick_taps_on_one_place_are_one_move_and_slow_ones_are_not(play):
    player = play("slitherlink", "3.2/1..", is_touch=True)
    player.tap((0.5, 0), (0.5, 0))
    player.pause()
    player.tap((0.5, 0))
    player.push("Undo")
    expect(player.shapes("cross")).to_have_count(1)
    player.push("Undo")
    expect(player.page.get_by_role("button", name="Undo")).to_be_disabled()
    expect(player.shapes("stroke")).to_have_count(0)


def test_a_pinch_zooms_and_takes_back_what_its_first_finger_drew(play):
    player = play("slitherlink", LARGE, is_touch=True)
    start, near, other, far = map(player.on_screen, [(10, 10), (13, 10), (18, 10), (28, 10)])
    player.touch("touchStart", start)
    player.touch("touchMove", near)
    expect(player.shapes("stroke")).to_have_count(3)
    player.touch("touchStart", near, other)
    player.touch("touchMove", start, far)
    player.touch("touchEnd")
    expect(player.shapes("stroke")).to_have_count(0)
    assert player.on_screen((13, 10))["x"] - player.on_screen((10, 10))["x"] > 100
    player.tap((15.5, 10))
    expect(player.shapes("stroke", (15, 10, 16, 10))).to_have_count(1)


def test_the_timer_stops_with_the_tab_and_can_be_hidden(play):
    player = play("bridges", "1.1")
    for is_hidden in (False, True, False):
        player.page.evaluate(SET_HIDDEN, is_hidden)
        player.page.clock.fast_forward(31_000)
    expect(player.page.get_by_role("timer")).to_have_text("1:02")
    player.reload()
    expect(player.page.get_by_role("timer")).to_have_text("1:02")
    player.from_menu("Game and settings")
    player.page.get_by_label("Show the timer").uncheck()
    expect(player.page.locator("#time")).to_be_hidden()


def test_the_question_mark_lists_the_keys(play):
    player = play("bridges", "1.1")
    player.press("?")
    expect(player.page.get_by_role("dialog")).to_contain_text("Move between islands")


def test_the_view_alone_shows_tones_that_differ_without_colour_and_lights_landmarks(play):
    player = play("slitherlink", "3.2/1..")
    assert len(set(player.page.evaluate(SHOW_A_STEP))) == 3
    expect(player.lit("focus")).to_have_count(2)
    expect(player.lit("because")).to_have_count(1)
    expect(player.page.locator(".ruler text")).to_have_text(["1", "2", "3", "1", "2"])


def test_the_theme_is_remembered_and_a_skip_link_comes_first(visit):
    page = visit("learn")
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Skip to the content")).to_be_focused()
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(page.locator("main :focus")).to_have_count(1)
    page.get_by_role("button", name="Dark theme").click()
    page.get_by_role("link", name="Gridwit home").click()
    expect(page.locator("body")).to_have_css("background-color", "rgb(21, 23, 27)")
