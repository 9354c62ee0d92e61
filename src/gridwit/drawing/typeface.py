"""Outfit in two weights: how wide a text is, and which of its signs can be printed."""

import unicodedata
from bisect import bisect_right
from enum import Enum
from functools import cache
from pathlib import Path

from reportlab.pdfbase.ttfonts import TTFont

from gridwit.drawing.outlines import JOINERS, Typesetter, can_draw

CAP_HEIGHT = 0.676
LONGEST_TITLE = 200


class Weight(Enum):
    REGULAR = 400
    MEDIUM = 500

    @property
    def file(self) -> Path:
        return Path(__file__).with_name("font") / f"Outfit-{self.name.title()}.ttf"


@cache
def font_of(weight: Weight) -> TTFont:
    return TTFont(weight.file.stem, str(weight.file))


@cache
def setter_of(weight: Weight) -> Typesetter:
    return Typesetter(weight.file, weight.value)


def width_of(words: str, size: float, weight: Weight) -> float:
    if is_plain(words):
        return font_of(weight).stringWidth(words, size)
    return setter_of(weight).width_of(words) * size


def is_plain(words: str) -> bool:
    """Whether Outfit sets it sign by sign, as real text. Anything else is drawn as outlines."""
    glyphs = font_of(Weight.REGULAR).face.charToGlyph
    return all(ord(sign) in glyphs and not unicodedata.combining(sign) for sign in words)


def tidied(title: str) -> str:
    """One line of bounded length, without the signs that are never seen."""
    line = unicodedata.normalize("NFC", title[:LONGEST_TITLE])
    return " ".join("".join(filter(is_text, line)).split())


def is_text(sign: str) -> bool:
    is_control = unicodedata.category(sign) in ("Cc", "Cf", "Cs") or sign in "\ufffe\uffff"
    return not is_control or sign.isspace() or sign in JOINERS


def settable(title: str) -> tuple[str, str]:
    """What can be printed of a tidied title, and the signs that no font has.

    Without a letter the rest could mislead, so it is then left out whole.
    """
    signs, lacking = "", ""
    for sign in title:
        forms = (sign, unicodedata.normalize("NFKC", sign))
        form = next((each for each in forms if is_plain(each) or all(map(can_draw, each))), "")
        signs += form
        lacking += "" if form or sign in lacking else sign
    line = " ".join(signs.split())
    is_lost = any(map(str.isalnum, lacking)) or not width_of(line, 1, Weight.MEDIUM)
    return "" if is_lost else line, lacking


def shortened(words: str, size: float, weight: Weight, room: float) -> str:
    if width_of(words, size, weight) <= room:
        return words

    def cut(length: int) -> str:
        return f"{words[:length].rstrip()}…"

    lengths = range(1, len(words))
    return cut(bisect_right(lengths, room, key=lambda length: width_of(cut(length), size, weight)))


def wrapped(words: str, size: float, weight: Weight, room: float) -> list[str]:
    lines: list[str] = []
    for word in words.split():
        if lines and width_of(f"{lines[-1]} {word}", size, weight) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(shortened(word, size, weight, room))
    return lines
