"""Writes .ipuz, with the progress."""

import json
from html import escape

from gridwit.formats.crosswords.ipuz import STATUS_FIELD
from gridwit.formats.crosswords.markup import markup_of
from gridwit.formats.reading import Reading
from gridwit.genres.crossword.board import STATUS, CrosswordBoard, Status
from gridwit.genres.crossword.content import STEPS, Cell, Crossword, run_from
from gridwit.model.clues import Clue
from gridwit.model.scene import note_key


def written(reading: Reading) -> str:
    board = CrosswordBoard(reading.puzzle.text)
    crossword, (width, height) = board.crossword, board.puzzle.size
    cells = crossword.cells
    block = "#" if "#" not in board.answers.values() else "###"
    blocks = {at: block for at, cell in cells.items() if cell.is_block}
    fields: dict[str, object] = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "title": escape(crossword.title, quote=False),
        "author": escape(crossword.author, quote=False),
        "copyright": escape(crossword.copyright, quote=False),
        "notes": markup_of(crossword.notes),
        "block": block,
        "dimensions": {"width": width, "height": height},
        "puzzle": [
            [cell_json(cells.get((x, y)), block) for x in range(width)] for y in range(height)
        ],
        "solution": board.grid(board.answers | blocks) if any(board.answers.values()) else None,
        "clues": {
            way: [clue_json(crossword, clue) for clue in board.clues if clue.way == way]
            for way in dict.fromkeys(clue.way for clue in board.clues)
        },
        "gridwit:locked": crossword.is_locked,
    }
    if reading.notes:
        names = {status.value: status.name.lower() for status in Status}
        statuses = {at: names.get(reading.notes.get(note_key(STATUS, at), 0), "") for at in cells}
        fields["saved"] = board.grid(board.written(reading.notes) | blocks)
        fields[STATUS_FIELD] = board.grid(statuses) if any(statuses.values()) else None
    return json.dumps({key: value for key, value in fields.items() if value})


def cell_json(cell: Cell | None, block: str) -> object:
    if cell is None:
        return None
    label = block if cell.is_block else number_json(cell.number or "0")
    looks = {"shapebg": "circle" * cell.is_circled, "barred": cell.bars, "color": cell.colour}
    extras = {"style": {k: v for k, v in looks.items() if v}, "value": cell.answer * cell.is_given}
    kept = {key: value for key, value in extras.items() if value}
    return {"cell": label, **kept} if kept else label


def number_json(number: str) -> int | str:
    return int(number) if number.isdecimal() and number == str(int(number)) else number


def clue_json(crossword: Crossword, clue: Clue) -> object:
    """Its cells are listed only where its number does not tell them."""
    start, number, text = clue.cells[0], number_json(clue.number), markup_of(clue.text)
    is_plain = clue.way in STEPS and clue.cells == run_from(crossword.cells, start, clue.way)
    if is_plain and clue.number and crossword.cells[start].number == clue.number:
        return [number, text]
    return {"number": number, "clue": text, "cells": [[x + 1, y + 1] for x, y in clue.cells]}
