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
    offered = [{"genre": "net", "puzzle": "2x1:41", "title": "བོད"}]
    page.evaluate(
        "async (all) => (await import('/static/printing/dialog.js')).offerPrint(all, 'Été 数独')",
        offered,
    )
    dialog = page.get_by_role("dialog", name="Print this puzzle")
    dialog.get_by_label("SVG").check()
    with page.expect_download() as arrival:
        dialog.get_by_role("button", name="Download").click()
    assert arrival.value.path().read_bytes().startswith(b"<svg")
    expect(dialog.get_by_role("status")).to_contain_text("fonts lack 'བ' (U+0F56)")
    assert arrival.value.suggested_filename == "été-数独.svg"


def test_a_picture_leaves_the_choices_for_booklets_alone(visit):
    page = visit("print")
    solutions, codes = page.get_by_label("Solutions"), page.get_by_label("QR codes")
    page.get_by_role("radiogroup", name="Puzzles").get_by_label("1", exact=True).check()
    page.get_by_label("PNG").check()
    codes.uncheck()
    with page.expect_download():
        page.get_by_role("button", name="Make and download").click()
    page.goto(page.url)
    for choice in (page.get_by_label("PDF"), solutions, codes):
        expect(choice).to_be_checked()

    solutions.uncheck()
    page.get_by_label("PNG").check()
    codes.uncheck()
    page.get_by_label("SVG").check()
    page.get_by_label("PDF").check()
    expect(solutions).not_to_be_checked()
    expect(codes).to_be_checked()


def test_a_pictures_choices_that_an_earlier_version_stored_give_only_their_paper(visit):
    page = visit("print")
    stored = {"format": "png", "paper": "a4", "per_page": None, "solutions": False, "codes": True}
    page.evaluate("(kept) => localStorage.setItem('gridwit.print', JSON.stringify(kept))", stored)
    page.goto(page.url)
    for label in ("PDF", "A4", "Solutions"):
        expect(page.get_by_label(label)).to_be_checked()
