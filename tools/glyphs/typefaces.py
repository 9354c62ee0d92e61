"""The shapes of digits and letters in the fonts of a folder."""

import zlib
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import TypeAlias

import numpy as np
from fontTools.ttLib import TTFont
from PIL import Image as Pillow
from PIL import ImageDraw, ImageFont

from gridwit.scan.arrays import Image

DIGITS = "0123456789"
LETTERS = "ACEFHKLMNPRUVWXYacefhkmnrtuvwxy#%&*+=<>@"
"""None that a digit in some other font looks like."""
NOT_TEXT = ("D050000L", "Symbol", "Dingbat", "Math", "Keyboard", "Initials", "Music", "Marks")
HELD_OUT = 8
"""One family in so many is kept for testing."""

Face: TypeAlias = dict[str, Image]
Family: TypeAlias = list[Face]


def families_in(folder: Path) -> tuple[list[Family], list[Family]]:
    """Those to train on, and those to test on."""
    found: dict[str, Family] = defaultdict(list)
    for name, face in faces_in(folder):
        found[name].append(face)
    tested = {name for name in found if zlib.crc32(name.encode()) % HELD_OUT == 0}
    return [found[n] for n in found if n not in tested], [found[n] for n in sorted(tested)]


def faces_in(folder: Path) -> Iterator[tuple[str, Face]]:
    for path in sorted(folder.rglob("*.[ot]tf")):
        if not set(map(ord, DIGITS + LETTERS)) <= set(TTFont(path, lazy=True).getBestCmap() or ()):
            continue
        font = ImageFont.truetype(path, 72)
        name, style = font.getname()
        if any(word in str(name) for word in NOT_TEXT):
            continue
        face = {sign: shape_of(font, sign) for sign in DIGITS + LETTERS}
        is_slanted = any(word in str(style) for word in ("Italic", "Oblique"))
        # Puzzles are seldom in italics, so only the plain italic of a family is kept.
        if all(shape.size for shape in face.values()) and not (is_slanted and " " in str(style)):
            yield " ".join(str(name).split()[:2]), face


def shape_of(font: ImageFont.FreeTypeFont, sign: str) -> Image:
    sheet = Pillow.new("L", (160, 160))
    ImageDraw.Draw(sheet).text((80, 80), sign, fill=255, font=font, anchor="mm")
    return np.asarray(sheet.crop(sheet.getbbox() or (0, 0, 0, 0)))
