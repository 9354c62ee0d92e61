from playwright.sync_api import expect

SUDOKU = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
PASTE = """text => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
}"""
DROP = """bytes => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "puzzle.txt"));
    document.dispatchEvent(new DragEvent("drop", {dataTransfer}));
}"""
MOUNT = """async () => {
    const {mountEditor} = await import("/static/editor/board.js");
    const element = document.querySelector("#stage").cloneNode();
    document.querySelector("#stage").replaceWith(element);
    const onChange = (spelling) => (document.title = spelling);
    const extras = {backdrop: "/static/icon.svg", flagged: [[2, 1]]};
    await mountEditor(element, {genre: "bridges", spelling: "1../..7", onChange, ...extras});
    element.focus();
}"""


def editor(player_at, path, is_touch=False):
    player = player_at(f"edit/{path}", is_touch)
    player.page.clock.resume()
    expect(player.page.locator("#stage")).to_be_focused()
    return player


def expect_verdict(player, words):
    expect(player.page.locator("#findings[aria-busy=false] #verdict")).to_have_text(words)


def expect_draft(player, genre, spelling):
    stored = "([key, text]) => JSON.parse(localStorage.getItem(key)) === text"
    player.page.wait_for_function(stored, arg=[f"gridwit.draft.{genre}", spelling], timeout=10_000)


def test_a_sudoku_is_typed_straight_through_trimmed_kept_and_played(player_at):
    player = editor(player_at, "sudoku")
    page = player.page
    page.keyboard.type("55")
    expect_verdict(player, "No solution")
    expect(player.lit("broken")).to_have_count(2)
    player.press("Backspace")
    page.keyboard.type(SUDOKU[1:40] + SUDOKU[40:].replace(".", " "))
    expect_draft(player, "sudoku", SUDOKU)
    expect_verdict(player, "One solution")
    expect(page.locator("#level")).to_have_text("gentle")
    player.push("Solution")
    expect(page.locator("#solution .digit")).to_have_count(81)
    expect(page.locator("#solution [data-at='2,0']")).to_have_text("4")
    player.press("Escape")
    player.push("Remove one")
    expect(player.shapes("digit")).to_have_count(29)
    expect_verdict(player, "One solution")
    player.push("Remove all that can go")
    expect(page.locator("#detail")).to_contain_text("No clue is redundant.")
    player.press("Control+z Control+z")
    page.reload()
    expect(player.shapes("digit")).to_have_count(30)
    player.push("Play")
    page.wait_for_url("**/games/*")
    expect(player.shapes("digit")).to_have_count(30)


def test_a_slitherlink_is_pasted_resized_and_made_unique(player_at):
    player = editor(player_at, "slitherlink")
    player.page.evaluate(PASTE, "3...\n....\n...3\n")
    expect_draft(player, "slitherlink", "3.../..../...3")
    for width, spelling in (("2", "3./../.."), ("5", "3..../...../...3.")):
        player.page.get_by_label("Width").fill(width)
        player.press("Enter")
        expect_draft(player, "slitherlink", spelling)
    expect_verdict(player, "Several solutions")
    expect(player.lit("open").first).to_be_attached()
    player.push("Make it unique")
    expect_verdict(player, "One solution")
    expect(player.lit("open")).to_have_count(0)
    player.page.evaluate(DROP, list("3.2\r\n1..\r\n".encode("utf-16")))
    expect_draft(player, "slitherlink", "3.2/1..")


def test_bridges_are_set_with_a_finger(player_at):
    player = editor(player_at, "bridges?puzzle=3.3/.../3..", is_touch=True)
    expect_draft(player, "bridges", "3.3/.../3..")
    player.tap((2.5, 2.5))
    player.push("3")
    expect_verdict(player, "Several solutions")
    expect(player.lit("open")).to_have_count(4)
    player.push("Add one island")
    expect_verdict(player, "One solution")
    expect(player.shapes("island")).to_have_count(5)
    player.push("Print")
    expect(player.page.locator("#print-dialog")).to_be_visible()


def test_a_net_is_drawn_wrapped_walled_and_scrambled(player_at):
    player = editor(player_at, "net?puzzle=2x2:0000")
    page = player.page
    expect(page.locator("#detail")).to_have_text("Four tiles are still empty.")
    player.drag((0.5, 1.5), (0.5, 0.5), (1.5, 0.5), (1.5, 1.5))
    expect_draft(player, "net", "2x2:9c22")
    page.get_by_label("Wrap").check()
    expect_verdict(player, "Several solutions")
    player.tap((1, 1.5), button="right")
    expect_draft(player, "net", "2x2w:9c2v2")
    player.push("Make it unique")
    expect_verdict(player, "One solution")
    page.evaluate("() => { Math.random = () => 0.3; }")
    player.push("Scramble")
    expect_verdict(player, "One solution")
    expect(page.locator("#solved")).to_be_hidden()
    assert page.evaluate("localStorage['gridwit.draft.net'].replace(/[vh]/g, '')") == '"2x2w:3944"'


def test_the_board_can_be_mounted_over_a_picture_with_doubtful_cells(player_at):
    player = editor(player_at, "bridges")
    expect_verdict(player, "Not a puzzle yet")
    player.page.evaluate(MOUNT)
    expect(player.page.locator("image.backdrop")).to_have_attribute("width", "3")
    expect(player.lit("doubtful")).to_have_count(1)
    player.press("Enter 1")
    expect(player.page).to_have_title("1../..1")
    expect(player.lit("doubtful")).to_have_count(0)


def test_enter_ends_a_row_once_and_a_late_answer_is_dropped(player_at):
    player = editor(player_at, "bridges?puzzle=3.3/.../3.3")
    page, held = player.page, []
    expect(player.lit("open")).to_have_count(4)
    page.route("**/make-unique", lambda route: held.append(route))
    with page.expect_request("**/make-unique"):
        player.push("Make it unique")
    player.press("2 Space 2 Enter Enter 2 Space 2")
    expect_draft(player, "bridges", "2.2/.../2.2")
    held[0].continue_()
    expect_verdict(player, "One solution")
    expect(player.shapes("island")).to_have_count(4)


def test_a_kept_draft_outlasts_a_lost_connection(player_at):
    player = editor(player_at, "bridges?puzzle=1.1")
    expect_draft(player, "bridges", "1.1")
    player.page.route("**/read", lambda route: route.abort(), times=1)
    player.page.reload()
    expect(player.page.locator("#notice")).to_have_text("The server is not answering.")
    player.page.clock.fast_forward(3000)
    expect(player.shapes("island")).to_have_count(2)
