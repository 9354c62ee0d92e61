"""From the rules, through a game and the look back at it, to practice."""

from playwright.sync_api import expect

from gridwit.genres import genre_named

BRIDGES = [(2, 0.5), (4.5, 0.5), (4.5, 0.5), (3.5, 1.5), (2.5, 2.5), (1.5, 3.5), (3.5, 3.5)]


def test_a_newcomer_learns_the_rules_looks_back_at_a_game_and_practises(player_at, address):
    player = player_at("learn/bridges/rules", False)
    page = player.page
    expect(page.get_by_text("This 1 faces only the 4")).to_be_visible()
    expect(page.locator("#stage")).to_be_focused()
    player.tap(BRIDGES[0])
    expect(page.get_by_text("Two islands can share two bridges")).to_be_visible()
    player.tap(*BRIDGES[1:])
    expect(page.get_by_role("link", name="Play a gentle one")).to_be_visible()

    page.goto(f"{address}play/bridges?puzzle={genre_named('bridges').lesson.puzzle}")
    expect(page.locator("#stage")).to_be_focused()
    player.choose("e", "Off")
    player.push("Hint")
    expect(page.locator("#story")).to_be_visible()
    player.tap(*BRIDGES)
    player.push("Look back")
    expect(page.locator("#moments")).to_contain_text("At the start you took a hint.")
    expect(page.locator("#needed a").first).to_have_attribute("href", "/learn/bridges/twins")

    with page.expect_response("**/page/learn/sudoku/pointing") as upcoming:
        page.goto(f"{address}learn/sudoku/pointing")
    expect(page.locator("#story")).to_contain_text("block")
    question = upcoming.value.json()
    player.push("Your turn")
    expect(page.get_by_text("strike out one candidate")).to_be_visible()
    player.push("Nudge")
    expect(player.lit("task")).to_have_count(len(question["nudge"]))

    place, left = next((int(place), mask) for place, mask in question["answers"].items())
    true, false = question["truth"][place], (question["position"][place] & ~left).bit_length() - 1
    player.tap((place % 9 + 0.5, place // 9 + 0.5))
    player.press(str(true))
    player.pause()
    expect(page.locator("#verdict")).to_contain_text("does not fit")
    player.press(f"{true} {false}")
    player.pause()
    expect(page.locator("#verdict")).to_have_text("Right.")
    player.push("Explain")
    expect(page.locator("#story")).to_contain_text(f"r{place // 9 + 1}c{place % 9 + 1}")
    player.push("Next")
    expect(page.get_by_text("strike out one candidate")).to_be_visible()
    expect(page.locator("#progress")).to_contain_text("1 found")
