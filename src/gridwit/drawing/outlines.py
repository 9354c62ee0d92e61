"""Text that Outfit cannot set alone, as outlines: ordered, shaped and drawn from Noto's fonts."""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

import uharfbuzz as hb
from bidi import get_display

JOINERS = "\u200c\u200d"
"""Unseen, but part of the spelling in Persian and in India's scripts."""
UNSEEN = JOINERS + "\ufe0e\ufe0f"

Verb: TypeAlias = Literal["M", "L", "C", "Z"]
Point: TypeAlias = tuple[float, float]
Segment: TypeAlias = tuple[Verb, list[Point]]
"""A step of a path, as in SVG. It is filled by the non-zero rule, as a glyph's parts overlap."""


class PlacedGlyph(NamedTuple):
    font: hb.Font
    id: int
    x: float
    y: float
    """In ems from the start of the baseline, upwards."""


@cache
def fallback_files() -> list[Path]:
    """In order of preference. The CJK font also has Greek and Cyrillic, but spaced too widely."""
    folder = Path(str(files("manimgx_fonts")))
    plain, emoji = folder / "NotoSans[wght].ttf", folder / "NotoEmoji[wght].ttf"
    cjk = Path(str(files("noto_cjk_sans_jp_regular")), "NotoSansCJKjp-Regular.otf")
    return [plain, cjk, *sorted(folder.glob("NotoSans[A-Z]*.ttf")), emoji]


@cache
def font_at(file: Path, weight: int) -> hb.Font:
    font = hb.Font(hb.Face(hb.Blob.from_file_path(str(file))))
    font.set_variations({"wght": weight})
    return font


def covers(font: hb.Font, signs: str) -> bool:
    return all(sign in UNSEEN or font.get_nominal_glyph(ord(sign)) for sign in signs)


def can_draw(sign: str) -> bool:
    return any(covers(font_at(file, 400), sign) for file in fallback_files())


class Typesetter:
    """Sets lines in one weight, in the `own` font wherever that has a whole word."""

    def __init__(self, own: Path, weight: int) -> None:
        self.fonts = [font_at(file, weight) for file in (own, *fallback_files())]
        self._word = lru_cache(maxsize=4096)(self._shaped_word)

    def width_of(self, line: str) -> float:
        """In ems."""
        return sum(self._word(word)[1] for word in words_of(line))

    def outline_of(self, line: str, left: float, baseline: float, size: float) -> list[Segment]:
        """On a page whose y runs downwards."""
        segments: list[Segment] = []
        for glyphs, width in map(self._word, words_of(line)):
            for font, glyph, x, y in glyphs:
                scale, at = size / font.face.upem, (left + x * size, baseline - y * size)
                segments += [
                    (verb, [(at[0] + across * scale, at[1] - up * scale) for across, up in points])
                    for verb, points in path_of(font, glyph)
                ]
            left += width * size
        return segments

    def _shaped_word(self, word: str) -> tuple[list[PlacedGlyph], float]:
        glyphs, x = [], 0.0
        for font, run in self._runs(word):
            # A run comes as it is seen, and HarfBuzz wants it as it is read.
            is_leftward = any(unicodedata.bidirectional(sign) in ("R", "AL") for sign in run)
            buffer, em = hb.Buffer(), font.face.upem
            buffer.add_str(reversed_by_letter(run) if is_leftward else run)
            buffer.direction = "rtl" if is_leftward else "ltr"
            buffer.guess_segment_properties()
            hb.shape(font, buffer)
            for glyph, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
                glyphs.append(
                    PlacedGlyph(font, glyph.codepoint, x + at.x_offset / em, at.y_offset / em)
                )
                x += at.x_advance / em
        return glyphs, x

    def _runs(self, word: str) -> Iterator[tuple[hb.Font, str]]:
        """Each font takes as long a stretch as it can, so that a word keeps one look."""
        while word:
            lengths = [
                next((at for at, sign in enumerate(word) if not covers(font, sign)), len(word))
                for font in self.fonts
            ]
            length = max(lengths)
            if length:
                yield self.fonts[lengths.index(length)], word[:length]
            word = word[length or 1 :]


def words_of(line: str) -> Iterator[str]:
    """From left to right: its words, and each sign between them."""
    for is_word, signs in groupby(str(get_display(line)), is_in_word):
        stretch = "".join(signs)
        yield from [stretch] if is_word else stretch


def reversed_by_letter(run: str) -> str:
    """Marks stay after their letter, as they do in `get_display`."""
    letters = [""]
    for sign in run:
        if unicodedata.category(sign).startswith("M"):
            letters[-1] += sign
        else:
            letters.append(sign)
    return "".join(reversed(letters))


def is_in_word(sign: str) -> bool:
    """Emoji count, as several may join into one."""
    return sign in JOINERS or unicodedata.category(sign).startswith(("L", "M", "So", "Sk"))


@lru_cache(maxsize=1024)
def path_of(font: hb.Font, glyph: int) -> list[Segment]:
    """HarfBuzz makes quadratic curves cubic where it is given no function for them."""
    path: list[Segment] = []
    pen = hb.DrawFuncs()
    pen.set_move_to_func(lambda x, y, _: path.append(("M", [(x, y)])))
    pen.set_line_to_func(lambda x, y, _: path.append(("L", [(x, y)])))
    pen.set_cubic_to_func(lambda *given: path.append(("C", [given[:2], given[2:4], given[4:6]])))
    pen.set_close_path_func(lambda _: path.append(("Z", [])))
    font.draw_glyph(glyph, pen, None)
    return path
