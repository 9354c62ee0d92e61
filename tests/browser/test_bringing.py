"""Puzzles pasted and dropped, the library, and copies taken out."""

import re

from playwright.sync_api import expect

SOLVED = "123456789456789123789123456234567891567891234891234567345678912678912345912345678"
SUDOKUS = [SOLVED[:cell] + "." + SOLVED[cell + 1 :] for cell in range(3)]
PASTE = """(text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
}"""
DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    const drop = new DragEvent("drop", {dataTransfer, bubbles: true});
    document.querySelector("h1").dispatchEvent(drop);
}"""


def test_a_refused_text_stays_to_be_mended_and_an_ambiguous_one_is_asked_about(visit):
    page = visit("")
    page.evaluate(PASTE, SUDOKUS[0][:-1])
    expect(page.locator("#import-refusal")).to_contain_text("80")
    expect(page.locator("#import-refusal")).to_be_in_viewport()
    box = page.get_by_label("A puzzle, as text or a link")
    expect(box).to_have_value(SUDOKUS[0][:-1])
    box.fill("3.2/1..")
    box.press("Control+Enter")
    page.get_by_role("button", name="Slitherlink", exact=True).click()
    expect(page.locator("#stage .clue")).to_have_text(["3", "2", "1"])


def test_a_phone_chooses_a_collection_and_plays_through_it(player_at):
    player = player_at("bring", is_touch=True)
    page = player.page
    with page.expect_file_chooser() as choosing:
        player.push("Choose files")
    data = "\r\n".join(SUDOKUS).encode("utf-16")
    choosing.value.set_files({"name": "Sunday.txt", "mimeType": "text/plain", "buffer": data})
    expect(page.locator("[data-grade-of]")).to_have_text(["Gentle"] * 3)
    page.get_by_role("link", name="Next unsolved").tap()
    expect(page.locator("#stage")).to_be_focused()
    player.tap((0.5, 0.5))
    player.push("1, 1 left")
    page.get_by_role("link", name="Next puzzle").tap()
    expect(page.locator("#panel .origin")).to_have_text("No. 2 in Sunday")
    page.get_by_role("link", name="Sunday").tap()
    expect(page.locator(".puzzles .state")).to_have_text(["Solved", "Begun", ""])
    page.wait_for_load_state()
    page.get_by_label("Show").select_option("Unsolved")
    expect(page.locator(".puzzles b")).to_have_text(["2", "3"])
    page.wait_for_load_state()
    for button in ("Rename or delete", "Delete the collection", "Delete for good"):
        player.push(button)
    expect(page.get_by_text("Follow a campaign, or bring")).to_be_visible()


def test_without_a_clipboard_a_game_is_still_copied_with_its_progress(play):
    player = play("slitherlink", "3.2/1..")
    page = player.page
    page.evaluate("delete Navigator.prototype.clipboard")
    player.drag((0, 0), (2, 0))
    player.push("Menu")
    page.get_by_role("button", name="Copy", exact=True).click()
    page.locator("#copy-now").click()
    assert page.evaluate("`${getSelection()}`").endswith("/play/slitherlink?puzzle=3.2/1.%2E")
    elsewhere = page.get_by_role("link", name="Open on puzz.link")
    expect(elsewhere).to_have_attribute("href", re.compile(r"^https://puzz\.link/p\?slither/3/2/"))
    page.get_by_label("With my progress").check()
    expect(page.get_by_label("Format", exact=True)).to_have_value("pzprv3")
    with page.expect_download() as saving:
        page.locator("#copy-download").click()
    home = page.url.partition("games/")[0]
    page.context.clear_cookies()
    page.goto(home)
    page.locator("#import-files").set_input_files(saving.value.path())
    expect(page.locator('#stage [data-tone="own"] .stroke')).to_have_count(2)


def test_clashing_clues_are_shown_before_play(visit):
    page = visit("play/bridges?puzzle=1.1/.../..2")
    expect(page.get_by_role("heading")).to_contain_text("no solution")
    expect(page.locator(".broken .clue")).to_have_text("2")


def test_a_link_is_pasted_a_collection_dropped_and_a_puzzle_set_and_printed(player_at):
    player = player_at("", is_touch=False)
    page = player.page
    page.clock.resume()
    page.evaluate(PASTE, "https://puzz.link/p?slither/3/2/82b")
    expect(page.locator("#stage .clue")).to_have_text(["3", "2", "1"])

    page.get_by_role("link", name="Gridwit home").click()
    page.wait_for_load_state()
    lines = [SUDOKUS[0], SUDOKUS[1][:-1], SUDOKUS[2]]
    page.evaluate(DROP, ["Sunday.sdm", "\n".join(lines).replace(".", "0")])
    expect(page.locator("[data-grade-of]")).to_have_text(["Gentle"] * 2)
    expect(page.get_by_text("Sunday.sdm, line 2")).to_be_visible()
    assert printed(player).startswith(b"%PDF")
    page.get_by_label("From number").fill("2")
    page.get_by_role("button", name="All", exact=True).click()
    expect(page.get_by_label("From number")).to_have_value("1")

    page.keyboard.press("Escape")
    page.get_by_role("link", name="Editor").click()
    expect(page.locator("#stage")).to_be_focused()
    page.keyboard.type(SUDOKUS[1])
    expect(page.locator("#findings[aria-busy=false] #verdict")).to_have_text("One solution")
    player.push("Play")
    page.wait_for_url("**/games/*")
    expect(page.locator("#stage")).to_be_focused()
    player.push("Menu")
    expect(page.get_by_role("link", name="Edit")).to_have_attribute(
        "href", f"/edit/sudoku?puzzle={SUDOKUS[1]}"
    )
    assert printed(player).startswith(b"%PDF")


def printed(player):
    player.page.get_by_role("button", name="Print", exact=True).click()
    with player.page.expect_download() as saving:
        player.push("Download")
    return saving.value.path().read_bytes()
