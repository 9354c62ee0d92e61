import json

import pypdfium2
import pytest

NET = {"genre": "net", "puzzle": "2x1:14"}


def test_a_title_stays_out_of_the_headers_and_warnings_come_with_the_file(client):
    asked = {"puzzles": [NET], "title": 'My "数独"\r\nX: y', "format": "svg"}
    answer = client.post("/page/print", json=asked)
    assert answer.headers["content-disposition"] == 'attachment; filename="my-x-y.svg"'
    assert "数独" in json.loads(answer.headers["gridwit-warnings"])[0]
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
