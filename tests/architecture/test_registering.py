"""The Latin square is gone once its tests are, and its page in the manual shows its true code."""

import re
from pathlib import Path

import pytest

import gridwit
from gridwit.brawl.screen.lobby import welcome_message
from helpers.registering import latin_registered

ROOT = Path(__file__).parents[2]


def offered():
    return [genre["name"] for genre in welcome_message()["genres"]]


def test_the_registration_does_not_outlast_its_test():
    before = offered()
    with latin_registered():
        assert offered() == [*before, "latin"]
    assert offered() == before
    with pytest.raises(gridwit.RequestError, match="There is no genre 'latin'"):
        gridwit.techniques("latin")


def test_the_code_in_the_manual_is_the_latin_squares_own():
    page = (ROOT / "docs" / "reference" / "add-a-genre.md").read_text("utf-8")
    files = [ROOT / "tests" / "with_latin.py", *(ROOT / "tests" / "latin").glob("*.py")]
    code = "".join(file.read_text("utf-8") for file in files)
    excerpts = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    assert excerpts
    assert [each for each in excerpts if each not in code] == []
