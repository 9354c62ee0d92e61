"""Two browsers solve one board."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

PUZZLE = "..34567894567891237891234562345678915678912348912345673456789126789123459123456.8"
"""r1c1 is 1, r1c2 is 2 and r9c8 is 7."""
FIRST, SECOND, LAST = (0.5, 0.5), (1.5, 0.5), (7.5, 8.5)


def test_a_desk_and_a_phone_solve_one_board(play, player_at):
    host = play("sudoku", PUZZLE)
    host.push("Play together")
    expect(host.page.get_by_role("img", name="The link as a QR code")).to_be_visible()
    link = host.page.get_by_label("The link", exact=True).input_value()
    host.press("Escape")
    guest = player_at(urlsplit(link).path[1:], is_touch=True)
    guest.page.get_by_label("Your name").fill("<b>Bea")
    guest.push("Join")
    expect(guest.page.locator("#partners")).to_contain_text("Otter")
    for player in (host, guest):
        player.page.clock.resume()

    home = guest.page.context.new_page()
    home.goto(link.partition("together/")[0])
    home.get_by_role("button", name="Discard this Sudoku").tap()
    expect(home.get_by_role("button", name="Leave it to Otter")).to_be_visible()
    home.close()

    host.tap(FIRST)
    host.press("1")
    expect(guest.page.locator('#stage [data-at="0,0"]')).to_have_text("1")
    guest.tap(SECOND)
    guest.push("2, 1 left")
    expect(host.page.locator('#stage [data-at="1,0"]')).to_have_text("2")
    expect(host.page.locator("#cursors")).to_have_text("<b>Bea")
    host.press("u")
    expect(guest.page.locator('#stage [data-at="0,0"]')).to_have_text("")
    guest.reload()
    expect(guest.page.locator('#stage [data-at="1,0"]')).to_have_text("2")

    host.press("i 1")
    expect(guest.page.locator("#cursors")).to_have_text("Otter, in A")
    expect(guest.page.locator("#tree")).not_to_be_empty()  # A cursor can outrun the move.
    guest.press("t")
    expect(guest.page.locator("#cursors")).to_have_text("Otter")
    host.push("Hint")  # An open hint must not keep the win from its reader.
    expect(host.page.locator("#story")).to_be_visible()
    guest.tap(LAST)
    guest.push("7, 1 left")
    for player in (host, guest):
        player.expect_won()
        expect(player.page.locator("#record")).to_contain_text("together")
    expect(guest.page.get_by_role("button", name="Look back")).to_be_visible()


def test_a_removed_guest_is_gone_from_both_boards(play, player_at):
    host = play("sudoku", PUZZLE)
    host.push("Play together")
    link = host.page.get_by_label("The link", exact=True)
    expect(link).to_be_visible()
    guest = player_at(urlsplit(link.input_value()).path[1:], is_touch=False)
    guest.push("Join")
    expect(guest.page.locator("#partners")).to_contain_text("Otter")
    for player in (host, guest):
        player.page.clock.resume()
    guest.hover(FIRST)
    expect(host.page.locator("#cursors")).to_have_text("Heron")
    host.push("Remove Heron")
    for player in (host, guest):
        expect(player.page.locator("#cursors")).to_be_empty()
        expect(player.page.locator("#partners")).to_be_hidden()
    guest.page.get_by_role("link", name="Play this puzzle on your own").click()
    expect(guest.page.locator("#controls")).to_be_visible()
