import pypdfium2
from playwright.sync_api import expect


def test_the_booklet_page_downloads_new_puzzles_and_remembers_the_paper(visit):
    page = visit("print")
    page.get_by_label("Bridges").check()
    page.get_by_role("radiogroup", name="Size").get_by_role("radio", name="7").check()
    page.get_by_role("radiogroup", name="Puzzles").get_by_label("4", exact=True).check()
    page.get_by_label("Title").fill("Train ride")
    page.get_by_label("A4").check()
    with page.expect_download() as arrival:
        page.get_by_role("button", name="Make and download").click()
    expect(page.get_by_role("status")).to_have_text("Downloaded train-ride.pdf.")
    pages = pypdfium2.PdfDocument(arrival.value.path())
    text = "".join(each.get_textpage().get_text_bounded() for each in pages)
    assert all(words in text for words in ("4. Bridges", "Easy · 7\xd77", "Solution 4"))

    page.goto(page.url)
    expect(page.get_by_label("A4")).to_be_checked()
    page.get_by_label("PNG").check()
    expect(page.get_by_label("Solutions")).not_to_be_checked()
    page.get_by_role("radiogroup", name="Puzzles").get_by_label("24").check()
    page.get_by_role("button", name="Make and download").click()
    expect(page.get_by_role("alert")).to_contain_text("at most 12 puzzles")


def test_the_dialog_downloads_the_chosen_format_and_shows_warnings(visit):
    page = visit("play/net?puzzle=2x1:41")
    offered = [{"genre": "net", "puzzle": "2x1:41", "title": "数独"}]
    page.evaluate("async (all) => (await import('/static/print.js')).offerPrint(all, '')", offered)
    dialog = page.get_by_role("dialog", name="Print this puzzle")
    dialog.get_by_label("SVG").check()
    with page.expect_download() as arrival:
        dialog.get_by_role("button", name="Download").click()
    assert arrival.value.path().read_bytes().startswith(b"<svg")
    expect(dialog.get_by_role("status")).to_contain_text("the typeface lacks signs in the title")
