"""The word list. `words/N.txt` has those of N letters: a word, its rarity, and its clues."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

LENGTHS = range(3, 14)


class Word(NamedTuple):
    text: str
    rarity: int
    """From 1, which a child of ten knows, to 3, which every adult knows but seldom uses."""
    plain: str
    harder: str = ""


@cache
def words_of(length: int) -> list[Word]:
    lines = files(__package__).joinpath("words", f"{length}.txt").read_text("utf-8").splitlines()
    rows = (line.split("|") for line in lines)
    return [Word(text, int(rarity), *clues) for text, rarity, *clues in rows]
