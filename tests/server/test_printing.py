import json
from email import message_from_string
from unittest.mock import Mock

import pypdfium2
import pytest

from gridwit.formats.writing import link_to
from gridwit.genres import genre_named
from gridwit.server.printing.downloads import PrintChoices
from gridwit.server.settings import SiteSettings

NET = {"genre": "net", "puzzle": "2x1:14"}


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ('My "x"\r\nY: /z', "my-x-y-z.svg"),
        ("E\u0301te\u0301 à Łódź", "été-à-łódź.svg"),
        ("数独 น้ำ हिन्दी", "数独-น้ำ-हिन्दी.svg"),
        ("?!", "gridwit.svg"),
    ],
)
def test_a_file_is_named_by_its_titles_words(client, title, name):
    answer = client.post("/page/print", json={"puzzles": [NET], "title": title, "format": "svg"})
    header = message_from_string(f"Content-Disposition: {answer.headers['content-disposition']}")
    assert (header.get_content_disposition(), header.get_filename()) == ("attachment", name)


def test_warnings_come_with_the_file(client):
    answer = client.post("/page/print", json={"puzzles": [NET], "title": "བ", "format": "svg"})
    assert "'བ' (U+0F56)" in json.loads(answer.headers["gridwit-warnings"])[0]
    assert answer.text.startswith("<svg")


def test_a_booklet_of_new_puzzles_has_as_many_as_were_asked_for(client):
    asked = {"genre": "net", "level": "gentle", "size": "5x5", "count": 3, "per_page": 1}
    pages = pypdfium2.PdfDocument(client.post("/page/print/new", json=asked).content)
    assert len(pages) == 4
    assert "Gentle · 5\xd75" in pages[2].get_textpage().get_text_bounded()


@pytest.mark.parametrize(
    ("path", "asked", "words"),
    [
        ("", {"puzzles": []}, "no puzzle"),
        ("", {"puzzles": [NET] * 501}, "at most 500"),
        ("", {"puzzles": [NET, NET | {"puzzle": "2x2:1"}]}, "Puzzle 2:"),
        ("", {"puzzles": [NET], "per_page": 7}, "per_page"),
        ("/new", {"genre": "chess", "count": 1}, "no genre"),
        ("/new", {"genre": "net", "count": 49}, "count"),
        ("/new", {"genre": "net", "count": 24, "format": "png"}, "make a PDF"),
    ],
)
def test_a_bad_request_gets_a_sentence(client, path, asked, words):
    answer = client.post(f"/page/print{path}", json=asked)
    assert (answer.status_code, words in answer.json()["error"]) == (400, True)


def test_a_site_with_a_public_name_prints_codes_that_lead_back_to_it():
    board = genre_named("net").board(NET["puzzle"])
    links = []
    for hostnames in (["puzzles.example"], []):
        services = Mock(settings=SiteSettings(hostnames=hostnames))
        links.append(link_to(board, PrintChoices().order_for(1, services).site))
    assert links[0] == "https://puzzles.example/play/net?puzzle=2x1:14"
    assert "puzzles.example" not in links[1]
