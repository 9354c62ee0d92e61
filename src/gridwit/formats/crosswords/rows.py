"""The row that `--json` prints for a crossword, read back."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from gridwit.formats.crosswords.games import game_of
from gridwit.formats.reading import Reading
from gridwit.genres.crossword.content import BLOCK, Cell, numbered, require_size, usual_answers
from gridwit.model.clues import Span
from gridwit.model.errors import PuzzleError
from gridwit.model.marks import Place
from gridwit.model.rows import cells_of


def read_row(fields: Mapping[str, Any]) -> Reading:
    rows = fields["grid"]
    size, answers = require_size(len(rows[0]), len(rows)), texts_in(rows)
    if any(not isinstance(row, list) or len(row) != size.width for row in rows):
        raise PuzzleError("The rows of this crossword's grid differ in length.")
    cells = {at: Cell(answers[at].upper()) if at in answers else BLOCK for at in cells_of(size)}
    slots = list(usual_answers(cells))
    texts = {(way, n): text for way in ("across", "down") for n, text in fields[way].items()}
    if texts.keys() != {(slot.way.lower(), slot.number) for slot in slots}:
        raise PuzzleError(
            "This row's clues do not match its grid. A row holds no bars or numbers; use .ipuz."
        )
    clues = [s._replace(text=(Span(str(texts[s.way.lower(), s.number])),)) for s in slots]
    crossword = replace(numbered(size, cells, clues), title=str(fields.get("title") or ""))
    return game_of(crossword, texts_in(fields.get("written")), {})


def texts_in(rows: object) -> dict[Place, str]:
    return {
        (x, y): text
        for y, row in enumerate(rows if isinstance(rows, list) else ())
        for x, text in enumerate(row if isinstance(row, list) else ())
        if isinstance(text, str)
    }
