"""Opens picture files."""

import struct
import warnings
from collections.abc import Iterator
from io import BytesIO
from math import ceil, sqrt
from threading import Lock

import numpy as np
import pi_heif
from PIL import Image as Pillow
from PIL.ExifTags import Base

from gridwit.model.errors import PuzzleError
from gridwit.scan.arrays import Image
from gridwit.scan.kinds import MOST_PAGES, MOST_PIXELS
from gridwit.scan.page import WORKING_PIXELS, PageImage

FORMATS = ("PNG", "JPEG", "GIF", "TIFF", "WEBP", "BMP", "AVIF", "HEIF")
TURNS = {
    2: Pillow.Transpose.FLIP_LEFT_RIGHT,
    3: Pillow.Transpose.ROTATE_180,
    4: Pillow.Transpose.FLIP_TOP_BOTTOM,
    5: Pillow.Transpose.TRANSPOSE,
    6: Pillow.Transpose.ROTATE_270,
    7: Pillow.Transpose.TRANSVERSE,
    8: Pillow.Transpose.ROTATE_90,
}
"""By EXIF orientation. `exif_transpose` also writes every other tag, and fails on an odd one."""
TOO_LARGE = f"The picture is past the limit of {MOST_PIXELS // 1_000_000} million pixels."
BROKEN = "The picture is damaged or cut short, and cannot be opened."
WARNINGS_LOCK = Lock()
"""Two threads in `catch_warnings` at once can leave the whole program's warnings off."""

pi_heif.register_heif_opener()


class Picture:
    """Only a TIFF has several pages. The frames of an animation are not pages."""

    def __init__(self, data: bytes) -> None:
        Pillow.init()
        try:
            with WARNINGS_LOCK, warnings.catch_warnings(action="ignore"):
                self.file = Pillow.open(
                    BytesIO(data), formats=[f for f in FORMATS if f in Pillow.ID]
                )
                is_paged = self.file.format == "TIFF"
                self.page_count: int = getattr(self.file, "n_frames", 1) if is_paged else 1
        except Pillow.DecompressionBombError:
            raise PuzzleError(TOO_LARGE) from None
        except MemoryError:
            raise
        except Exception:  # Pillow's decoders raise errors of nearly every kind.
            raise PuzzleError(BROKEN) from None
        if self.page_count > MOST_PAGES:
            raise PuzzleError(f"The file is past the limit of {MOST_PAGES} pages.")

    def pages(self, numbers: range) -> Iterator[PageImage]:
        for number in numbers:
            try:
                with WARNINGS_LOCK, warnings.catch_warnings(action="ignore"):
                    if self.page_count > 1:  # A HEIC opens at its main picture, wherever that is.
                        self.file.seek(number - 1)
                    colours = colours_of(self.file)
            except (PuzzleError, MemoryError):
                raise
            except Exception:
                raise PuzzleError(BROKEN) from None
            yield PageImage(colours, number)


def colours_of(file: Pillow.Image) -> Image:
    if file.width * file.height > MOST_PIXELS:
        raise PuzzleError(TOO_LARGE)
    factor = shrinkage(file)
    file.draft(None, (file.width // factor, file.height // factor))
    file.load()
    picture = flattened(file)
    if (factor := shrinkage(picture)) > 1:
        picture = picture.reduce(factor)
    turn = turn_of(file)
    return np.asarray((picture if turn is None else picture.transpose(turn)).convert("RGB"))


def turn_of(file: Pillow.Image) -> Pillow.Transpose | None:
    try:
        return TURNS.get(file.getexif().get(Base.Orientation, 1))
    except (SyntaxError, ValueError, struct.error):  # The search finds which way up a grid is.
        return None


def shrinkage(picture: Pillow.Image) -> int:
    return ceil(sqrt(picture.width * picture.height / WORKING_PIXELS))


def flattened(file: Pillow.Image) -> Pillow.Image:
    """Eight bits a channel, and nothing transparent."""
    if file.mode.startswith(("I", "F")):
        levels = np.asarray(file, np.float32)
        return Pillow.fromarray((levels * (255 / max(float(levels.max()), 1e-6))).astype(np.uint8))
    if not file.has_transparency_data:
        return file if file.mode in ("RGB", "L") else file.convert("RGB")
    whole = file.convert("RGBA")
    sample = np.asarray(whole.resize((256, 256), Pillow.Resampling.NEAREST))
    opaque = sample[sample[..., 3] > 127][:, :3]
    is_light_ink = opaque.size > 0 and np.percentile(opaque.max(axis=1), 2) > 160
    sheet = Pillow.new("RGB", file.size, "black" if is_light_ink else "white")
    sheet.paste(whole, mask=whole)
    return sheet
