"""Pages as a vector PDF, in grey only, with real text and its font inside."""

from collections.abc import Callable, Iterable, Sequence
from io import BytesIO
from typing import Final

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from gridwit.drawing.ink import BLACK, MODULE, Box, Disc, Ink, Page, Polygon, Polyline, QrCode, Text
from gridwit.drawing.typeface import Weight, font_of, is_plain, width_of

INVISIBLE: Final = 3
FILL_NON_ZERO: Final = 1


def pdf_of(pages: Iterable[Page], title: str) -> bytes:
    for weight in Weight:
        registerFont(font_of(weight))
    file = BytesIO()
    # `invariant` leaves out the time, and the first font would otherwise be an unembedded one.
    font = font_of(Weight.REGULAR).fontName
    canvas = Canvas(file, invariant=True, initialFontName=font)  # type: ignore[arg-type]
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("Gridwit")
    for page in pages:
        canvas.setPageSize((page.width, page.height))
        if page.bookmark:
            canvas.bookmarkPage(page.bookmark)
            canvas.addOutlineEntry(page.bookmark, page.bookmark)
        canvas.translate(0, page.height)
        for ink in page.inks:
            draw(canvas, ink)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def draw(canvas: Canvas, ink: Ink) -> None:
    """A PDF's y runs upwards, so each is negated."""
    if isinstance(ink, Polyline):
        stroke(canvas, ink)
        return
    canvas.setFillGray(BLACK if isinstance(ink, QrCode) else ink.grey)
    match ink:
        case Polygon(points):
            canvas.drawPath(path_through(canvas, points), stroke=0, fill=1)
        case Box(left, top, width, height, radius):
            canvas.roundRect(left, -top - height, width, height, radius, stroke=0, fill=1)
        case Disc(x, y, radius):
            canvas.circle(x, -y, radius, stroke=0, fill=1)
        case Text(_, baseline, words, size, weight) if is_plain(words):
            canvas.setFont(font_of(weight).fontName, size)
            canvas.drawString(ink.left, -baseline, words)
        case Text():
            fill_outline(canvas, ink)
            add_searchable(canvas, ink)
        case QrCode(left, top):
            path = canvas.beginPath()  # One path, or seams would show between the rows.
            for x, y, length in ink.runs():
                path.rect(left + x * MODULE, -top - (y + 1) * MODULE, length * MODULE, MODULE)
            canvas.drawPath(path, stroke=0, fill=1)


def fill_outline(canvas: Canvas, text: Text) -> None:
    path = canvas.beginPath()
    steps: dict[str, Callable[..., None]] = {
        "M": path.moveTo,
        "L": path.lineTo,
        "C": path.curveTo,
        "Z": path.close,
    }
    for verb, points in text.outline:
        steps[verb](*(length for x, y in points for length in (x, -y)))
    canvas.drawPath(path, stroke=0, fill=1, fillMode=FILL_NON_ZERO)


def add_searchable(canvas: Canvas, text: Text) -> None:
    """An invisible letter, stretched over an outline, stands for its words in a search."""
    stand_in = canvas.beginText(text.left, -text.baseline)
    stand_in.setFont(font_of(text.weight).fontName, text.size)
    stand_in.setTextRenderMode(INVISIBLE)
    stand_in.setHorizScale(100 * text.width / width_of("x", text.size, text.weight))
    stand_in.textOut("x")
    canvas.saveState()
    canvas.addLiteral(f"/Span <</ActualText <feff{text.words.encode('utf-16-be').hex()}>>> BDC")
    canvas.drawText(stand_in)
    canvas.addLiteral("EMC")
    canvas.restoreState()


def stroke(canvas: Canvas, line: Polyline) -> None:
    canvas.setStrokeGray(line.grey)
    canvas.setLineWidth(line.width)
    canvas.setLineCap(int(line.is_round))
    canvas.setDash([line.dash, line.dash] if line.dash else [])
    canvas.setLineJoin(int(line.is_round))
    canvas.drawPath(path_through(canvas, line.points))


def path_through(canvas: Canvas, points: Sequence[float]) -> PDFPathObject:
    path = canvas.beginPath()
    path.moveTo(points[0], -points[1])
    for x, y in zip(points[2::2], points[3::2], strict=True):
        path.lineTo(x, -y)
    if points[:2] == points[-2:]:
        path.close()
    return path
