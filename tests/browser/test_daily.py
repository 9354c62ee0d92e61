"""The daily, from the home page to a shared result and a past day."""

from datetime import datetime

from playwright.sync_api import expect

NOW_MS = int(datetime.fromisoformat("2025-03-03 12:00Z").timestamp() * 1000)
SOLVE_ALL_AT_ONCE = "All"
WITHOUT_A_CLIPBOARD = """() => {
    delete Navigator.prototype.clipboard;
    document.addEventListener("copy", ({ target }) => {
        window.copied = target.value.slice(target.selectionStart, target.selectionEnd);
    });
}"""


def test_a_daily_is_solved_shared_and_marked_on_the_calendar(player_at, address, monkeypatch):
    monkeypatch.setattr("gridwit.server.daily.routes.now_ms", lambda: NOW_MS)
    monkeypatch.setattr("gridwit.server.play.sessions.now_ms", lambda: NOW_MS)
    player = player_at("", is_touch=True)
    page = player.page
    page.get_by_role("link", name="Sudoku Gentle").tap()
    expect(page.locator("#stage")).to_be_focused()
    page.clock.fast_forward(65_000)
    player.choose("e", SOLVE_ALL_AT_ONCE)
    expect(page.get_by_role("link", name="Next daily: Slitherlink")).to_be_visible()

    page.evaluate(WITHOUT_A_CLIPBOARD)
    player.push("Share")
    page.get_by_role("dialog").get_by_role("button", name="Copy").tap()
    expect(page.locator("#daily-outcome")).to_have_text("Copied.")
    assert page.evaluate("copied").splitlines() == [
        "Gridwit daily, 3 Mar 2025 (Gentle)",
        "✓ Sudoku 1:05, with a strong helper",
        f"{address}daily?date=2025-03-03",
    ]
    player.push("Close")

    page.get_by_role("link", name="Today\u2019s daily").tap()
    expect(page.locator("#streak")).to_have_text("A streak of 1 day")
    expect(page.get_by_role("button", name="Tuesday 4 March")).to_be_disabled()
    page.get_by_role("button", name="Monday 3 March, Sudoku solved").press("ArrowUp")
    expect(page.get_by_role("button", name="Monday 24 February")).to_be_focused()
    page.get_by_role("link", name="Net").tap()
    expect(page.locator(".kind")).to_have_text("Gentle daily · 7\xd77")
