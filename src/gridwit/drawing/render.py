"""The way into this package: items and an order go in, and a file's bytes come out."""

from collections.abc import Sequence

from gridwit.drawing.booklet import pages_of
from gridwit.drawing.contents import Contents
from gridwit.drawing.order import FileFormat, PrintedFile, PrintItem, PrintOrder
from gridwit.drawing.pdf import pdf_of
from gridwit.drawing.picture import picture_of
from gridwit.drawing.png import png_of
from gridwit.drawing.svg import svg_of


def printed(items: Sequence[PrintItem], order: PrintOrder) -> PrintedFile:
    order.require_count(len(items))
    contents = Contents(items, order)
    title = contents.full_title or ", ".join(contents.rules)
    if order.format is FileFormat.PDF:
        pages = pages_of(contents, order)
        return PrintedFile(pdf_of(pages, title), len(pages), contents.warnings)
    page, puzzles = picture_of(contents), [item.draft.puzzle for item in items]
    data = svg_of(page, title, puzzles) if order.format is FileFormat.SVG else png_of(page)
    return PrintedFile(data, 1, contents.warnings)
