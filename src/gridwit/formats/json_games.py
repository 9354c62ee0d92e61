"""Other programs' JSON: GNOME Sudoku, f-puzzles, SudokuPad and hexapipes."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from gridwit.formats.fpuzzles import read_fpuzzles, read_sudokupad
from gridwit.formats.reading import Reading
from gridwit.formats.sudoku_games import Cell, digit_of, game_of, mask_of
from gridwit.model.errors import PuzzleError, quoted

Fields: TypeAlias = Mapping[str, Any]


def game_in(fields: Fields) -> Reading | None:
    """None, if they are no such program's."""
    match fields:
        case {"cells": [{"position": _}, *_]}:
            return read_gnome(fields["cells"])
        case {"grid": [[dict(), *_], *_]}:
            return read_fpuzzles(fields)
        case {"cells": [[dict(), *_], *_]}:
            return read_sudokupad(fields)
        case {"tiles": list(), "width": int(), "height": int()}:
            return read_pipes(fields)
    return None


def read_gnome(listed: list[object]) -> Reading:
    cells = [Cell()] * 81
    for cell in listed:
        match cell:
            case {"position": [int(y), int(x)], **rest} if 0 <= x < 9 and 0 <= y < 9:
                notes = mask_of(rest.get("earmarks"))
                cells[y * 9 + x] = Cell(digit_of(rest.get("value")), bool(rest.get("fixed")), notes)
            case _:
                raise PuzzleError(f"{quoted(cell, 40)} is no cell of a 9x9 GNOME Sudoku.")
    return game_of(cells)


def read_pipes(fields: Fields) -> Reading:
    if (shape := fields.get("grid", "hexagonal")) != "square":
        raise PuzzleError(f"These pipes are on a {quoted(shape)} grid; Net is played on squares.")
    if not all(type(tile) is int and 0 <= tile < 16 for tile in fields["tiles"]):
        raise PuzzleError("A square tile is a number from 1 to 15.")
    size = f"{fields['width']}x{fields['height']}{'w' * bool(fields.get('wrap'))}"
    return Reading.of("net", f"{size}:{''.join(f'{tile:x}' for tile in fields['tiles'])}")
