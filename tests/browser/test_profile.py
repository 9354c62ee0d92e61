import re

from playwright.sync_api import expect


def test_a_profile_moves_to_a_phone_with_its_games(visit):
    desk = visit("new/net")
    desk.goto(desk.url.partition("games/")[0] + "profile")
    desk.get_by_label("Name").fill("Ann")
    desk.get_by_label("Pink").check()
    expect(desk.get_by_role("heading", name="Hello, Ann.")).to_be_visible()
    desk.get_by_role("button", name="Show my secret link").click()
    expect(desk.get_by_role("img", name="QR code")).to_be_visible()

    phone = visit("profile", is_touch=True)
    phone.goto(desk.get_by_label("Your secret link").input_value())
    expect(phone).not_to_have_url(re.compile("#"))
    phone.reload()
    expect(phone.get_by_role("heading", name="Carry on as Ann?")).to_be_visible()
    phone.get_by_role("button", name="Use it on this device").tap()
    expect(phone.get_by_label("Pink")).to_be_checked()
    phone.get_by_role("link", name="Gridwit home").tap()
    expect(phone.locator("#unfinished")).to_contain_text("Net")
    phone.get_by_label("Level of the brawl").select_option("easy")
    expect(phone.locator("#star-progress")).to_contain_text(
        "0 of 20 quick wins at Gentle to open quick matches at Easy"
    )


def test_a_first_win_offers_the_link_and_its_export_is_imported_elsewhere(play, visit, tmp_path):
    player = play("bridges", "1.1")
    player.page.clock.run_for(3000)
    player.tap((1.5, 0.5))
    player.page.get_by_role("link", name="Save your secret link").click()
    expect(player.page.get_by_label("Your secret link")).to_be_visible()
    with player.page.expect_download() as download:
        player.page.get_by_role("link", name="Export").click()
    download.value.save_as(tmp_path / "profile.json")
    other = visit("profile")
    other.locator("#export-file").set_input_files(tmp_path / "profile.json")
    expect(other.locator("#flash")).to_have_text("Added one game.")
