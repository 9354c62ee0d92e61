"""A page as a grey PNG. Pillow smooths no edges, so the page is drawn larger and reduced."""

from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO
from itertools import pairwise
from math import ceil, dist

import pypdfium2
from PIL import Image, ImageDraw, ImageFont, ImageOps

from gridwit.drawing.ink import BLACK, MODULE, Box, Disc, Ink, Page, Polygon, Polyline, QrCode, Text
from gridwit.drawing.pdf import pdf_of
from gridwit.drawing.typeface import Weight, is_plain
from gridwit.model.errors import RequestError

DOTS_PER_INCH = 200
MOST_PIXELS = 40_000_000
MOST_PIXELS_DRAWN = 4 * MOST_PIXELS
FINEST = 4
ANCHORS = {"start": "ls", "middle": "ms", "end": "rs"}


def png_of(page: Page) -> bytes:
    width, height = (ceil(side * DOTS_PER_INCH / 72) for side in (page.width, page.height))
    if width * height > MOST_PIXELS:
        limit = f"{MOST_PIXELS // 1_000_000} million pixels"
        raise RequestError(f"A PNG holds at most {limit}; print fewer puzzles, or make a PDF.")
    fineness = min(FINEST, int((MOST_PIXELS_DRAWN / (width * height)) ** 0.5))
    image = Image.new("L", (width * fineness, height * fineness), "white")
    brush = PngPainter(image, fineness)
    for ink in page.inks:
        brush.draw(ink)
    file = BytesIO()
    image.reduce(fineness).save(file, "PNG", dpi=(DOTS_PER_INCH, DOTS_PER_INCH))
    return file.getvalue()


class PngPainter:
    def __init__(self, image: Image.Image, fineness: int) -> None:
        self.pen = ImageDraw.Draw(image)
        self.scale = fineness * DOTS_PER_INCH / 72

    def draw(self, ink: Ink) -> None:
        match ink:
            case Polyline():
                for start, end in strokes_of(ink):
                    self._stroke(ink, start, end)
            case Polygon(points, grey):
                self.pen.polygon([length * self.scale for length in points], shade(grey))
            case Box(left, top, width, height, radius, grey):
                bounds = self._bounds(left, top, width, height)
                self.pen.rounded_rectangle(bounds, round(radius * self.scale), shade(grey))
            case Disc(x, y, radius, grey):
                bounds = self._bounds(x - radius, y - radius, 2 * radius, 2 * radius)
                self.pen.ellipse(bounds, shade(grey))
            case Text(words=words) if not is_plain(words):
                self._outline(ink)
            case Text(x, baseline, words, size, weight, grey, anchor):
                at, font = (x * self.scale, baseline * self.scale), sized(weight, size * self.scale)
                self.pen.text(at, words, shade(grey), font, ANCHORS[anchor])
            case QrCode():
                pixel = 72 / DOTS_PER_INCH  # On whole pixels, the squares stay sharp.
                left, top = (round(edge / pixel) * pixel for edge in (ink.left, ink.top))
                for x, y, length in ink.runs():
                    corner = left + x * MODULE, top + y * MODULE
                    self.pen.rectangle(self._bounds(*corner, length * MODULE, MODULE), 0)

    def _outline(self, text: Text) -> None:
        """Pillow fills no curves, so PDFium draws the line, with room for its tallest marks."""
        margin = 2 * text.size
        alone = text._replace(x=margin, baseline=margin, grey=BLACK, anchor="start")
        strip = pdf_of([Page(text.width + 2 * margin, 2 * margin, [alone])], "")
        with pypdfium2.PdfDocument(strip) as document:
            mask = ImageOps.invert(document[0].render(self.scale).to_pil().convert("L"))
        left, top, *_ = self._bounds(text.left - margin, text.baseline - margin, 0, 0)
        self.pen.bitmap((left, top), mask, shade(text.grey))

    def _stroke(self, line: Polyline, start: tuple[float, float], end: tuple[float, float]) -> None:
        ends = [round(length * self.scale) for length in (*start, *end)]
        self.pen.line(ends, shade(line.grey), max(1, round(line.width * self.scale)))
        half = line.width / 2
        for x, y in (start, end):
            if line.is_round:
                self.draw(Disc(x, y, half, line.grey))
            elif line.is_closed and not line.dash:
                self.draw(Box(x - half, y - half, line.width, line.width, 0, line.grey))

    def _bounds(self, left: float, top: float, width: float, height: float) -> list[int]:
        """Pillow's bounds include their last row and column."""
        x, y = round(left * self.scale), round(top * self.scale)
        right, bottom = round((left + width) * self.scale), round((top + height) * self.scale)
        return [x, y, max(x, right - 1), max(y, bottom - 1)]


def strokes_of(line: Polyline) -> Iterator[tuple[tuple[float, float], tuple[float, float]]]:
    for start, end in pairwise(line.corners):
        parts = max(1, round(dist(start, end) / line.dash)) if line.dash else 1
        across, down = (end[0] - start[0]) / parts, (end[1] - start[1]) / parts
        stops = [(start[0] + across * n, start[1] + down * n) for n in range(parts + 1)]
        yield from zip(stops[::2], stops[1::2], strict=False)


@lru_cache(maxsize=32)
def sized(weight: Weight, pixels: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(weight.file, pixels, layout_engine=ImageFont.Layout.BASIC)


def shade(grey: float) -> int:
    return round(grey * 255)
