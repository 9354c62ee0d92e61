"""A crossword as the text that is stored: JSON, of which only one form is written.

A cell is its answer, its number, its flags and its colour, without those at the end that are
empty. A void is null. A clue is its list, its number, its cells' indexes and its spans.
"""

import json
import re
from typing import get_args

from gridwit.genres.crossword.content import Cell, Crossword, require_size, tidy, tidy_spans
from gridwit.model.clues import Clue, RichText, Span, Style, plain_text
from gridwit.model.errors import PuzzleError, quoted
from gridwit.model.marks import Place
from gridwit.model.rows import cells_of

FORMAT = 1
LONGEST_SPELLING = 300_000
LONGEST_CLUE, LONGEST_NUMBER, LONGEST_LINE, LONGEST_ANSWER = 1000, 24, 300, 100
BLOCK_FLAG, CIRCLE_FLAG, GIVEN_FLAG = "#", "o", "g"
DAMAGED = "This is not a crossword as Gridwit stores one; give its .puz, .ipuz or .jpz file."


def spelling_of(crossword: Crossword) -> str:
    size, cells = crossword.size, crossword.cells
    clues = [
        [tidy(way), tidy(number), [y * size.width + x for x, y in run], tidy_spans(text)]
        for way, number, run, text in crossword.clues
    ]
    fields = {
        "crossword": FORMAT,
        "size": size,
        "about": [tidy(each) for each in (crossword.title, crossword.author, crossword.copyright)],
        "notes": tidy_spans(crossword.notes),
        "is_locked": crossword.is_locked,
        "cells": [cell_fields(cells[at]) if at in cells else None for at in cells_of(size)],
        "clues": clues,
    }
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))


def cell_fields(cell: Cell) -> list[str]:
    flags = BLOCK_FLAG * cell.is_block + CIRCLE_FLAG * cell.is_circled + GIVEN_FLAG * cell.is_given
    fields = [tidy(cell.answer), tidy(cell.number), flags + cell.bars, cell.colour]
    while fields and not fields[-1]:
        fields.pop()
    return fields


def crossword_in(text: str) -> Crossword:
    if len(text) > LONGEST_SPELLING:
        raise PuzzleError(f"The crossword is past the limit of {LONGEST_SPELLING:,} characters.")
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        raise PuzzleError(DAMAGED) from None
    match fields:
        case {
            "crossword": 1,
            "size": [int(width), int(height)],
            "about": [str(title), str(author), str(rights)],
            "notes": list(notes),
            "is_locked": bool(is_locked),
            "cells": list(listed),
            "clues": list(clues),
        } if len(listed) == width * height:
            size = require_size(width, height)
            places = cells_of(size)
            cells = {
                at: cell_from(c) for at, c in zip(places, listed, strict=True) if c is not None
            }
            white = {n: at for n, at in enumerate(places) if at in cells and not cells[at].is_block}
            if not clues:
                raise PuzzleError("This crossword has no clues.")
            title, author, rights = (tidy(line)[:LONGEST_LINE] for line in (title, author, rights))
            read = tuple(clue_from(clue, white) for clue in clues)
            return Crossword(size, cells, read, title, author, rights, spans_from(notes), is_locked)
    raise PuzzleError(DAMAGED)


def cell_from(fields: object) -> Cell:
    match [*fields, "", "", "", ""] if isinstance(fields, list) else None:
        case [str(answer), str(number), str(flags), str(colour), *_]:
            if len(answer) > LONGEST_ANSWER or len(number) > LONGEST_NUMBER:
                raise PuzzleError(f"{quoted(max(answer, number, key=len))} is too long for a cell.")
            return Cell(
                "" if BLOCK_FLAG in flags else tidy(answer),
                tidy(number),
                BLOCK_FLAG in flags,
                CIRCLE_FLAG in flags,
                GIVEN_FLAG in flags and bool(tidy(answer)),
                "".join(side for side in "TRBL" if side in flags),
                colour.upper() if re.fullmatch("[0-9A-Fa-f]{6}", colour) else "",
            )
    raise PuzzleError(DAMAGED)


def clue_from(fields: object, white: dict[int, Place]) -> Clue:
    match fields:
        case [str(way), str(number), list(indexes), list(spans)]:
            way, number, text = tidy(way)[:LONGEST_NUMBER], tidy(number), spans_from(spans)
            name = quoted(f"{number} {way}")
            if not indexes or not all(type(n) is int and n in white for n in indexes):
                raise PuzzleError(f"The answer to {name} runs over a block, or off the grid.")
            if len(plain_text(text)) > LONGEST_CLUE or len(number) > LONGEST_NUMBER:
                raise PuzzleError(
                    f"The clue {name} is past the limit of {LONGEST_CLUE:,} characters."
                )
            return Clue(way, number, tuple(white[n] for n in dict.fromkeys(indexes)), text)
    raise PuzzleError(DAMAGED)


def spans_from(listed: list[object]) -> RichText:
    spans = []
    for span in listed:
        match span:
            case [str(text), list(styles)]:
                spans.append(Span(text, tuple(s for s in get_args(Style) if s in styles)))
            case _:
                raise PuzzleError(DAMAGED)
    return tidy_spans(tuple(spans))
