"""Outfit in two weights: how wide a text is, and what to do with letters that it lacks."""

import unicodedata
from enum import Enum
from functools import cache
from pathlib import Path

from reportlab.pdfbase.ttfonts import TTFont

CAP_HEIGHT = 0.676
LONGEST_TITLE = 200
PLAIN_LETTERS = dict(zip("ŁłĐđĦħ", "LlDdHh", strict=True))
"""Latin letters that Unicode does not split into a base and an accent."""


class Weight(Enum):
    REGULAR = 400
    MEDIUM = 500

    @property
    def file(self) -> Path:
        return Path(__file__).with_name("font") / f"Outfit-{self.name.title()}.ttf"


@cache
def font_of(weight: Weight) -> TTFont:
    return TTFont(weight.file.stem, str(weight.file))


def width_of(words: str, size: float, weight: Weight) -> float:
    return font_of(weight).stringWidth(words, size)


def has(sign: str) -> bool:
    return sign.isprintable() and ord(sign) in font_of(Weight.REGULAR).face.charToGlyph


def tidied(title: str) -> str:
    """One line of bounded length, without the signs that are never seen."""
    line = unicodedata.normalize("NFC", title[:LONGEST_TITLE])
    return " ".join("".join(sign for sign in line if sign.isprintable() or sign.isspace()).split())


def settable(title: str) -> str:
    """A tidied title without the accents and symbols that Outfit lacks. Empty if it lacks words."""
    signs = ""
    for sign in title:
        plain = PLAIN_LETTERS.get(sign) or unicodedata.normalize("NFKD", sign)
        base = "".join(part for part in plain if has(part) and not unicodedata.combining(part))
        if sign.isalnum() and not base:
            return ""
        signs += sign if has(sign) and not unicodedata.combining(sign) else base
    return " ".join(signs.split())


def shortened(words: str, size: float, weight: Weight, room: float) -> str:
    if width_of(words, size, weight) <= room:
        return words
    while words and width_of(f"{words}…", size, weight) > room:
        words = words[:-1].rstrip()
    return f"{words}…"


def wrapped(words: str, size: float, weight: Weight, room: float) -> list[str]:
    lines: list[str] = []
    for word in words.split():
        if lines and width_of(f"{lines[-1]} {word}", size, weight) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(shortened(word, size, weight, room))
    return lines
