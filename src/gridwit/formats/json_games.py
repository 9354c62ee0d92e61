"""Other programs' JSON: GNOME Sudoku, f-puzzles, SudokuPad and hexapipes."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeAlias

from gridwit.formats.headings import other_puzzle_in, title_in
from gridwit.formats.reading import Reading
from gridwit.formats.sudoku_games import Cell, digit_of, game_of, mask_of, unplayed
from gridwit.model.errors import PuzzleError, quoted

Fields: TypeAlias = Mapping[str, Any]

BOXES = [y // 3 * 3 + x // 3 for y in range(9) for x in range(9)]
FPUZZLES_PLAIN = {
    *("size", "grid", "title", "author", "ruleset", "solution"),
    *("highlightConflicts", "disabledlogic", "truecandidatesoptions"),
}
"""Any other field is a rule, or a drawing that may stand for one."""
SUDOKUPAD_DRAWINGS = ("lines", "arrows", "overlays", "underlays", "foglight")
PLAIN_RULES = re.compile(r"\W*(?:(?:normal|standard|classic|sudoku|rules?|apply)\W*)*")
OTHER_RULE = re.compile(
    r"\b(?:knight|king|diagonal|consecutive|disjoint|cage|thermo|arrow|sum|adjacent|even|odd)s?\b"
)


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


def read_fpuzzles(fields: Fields) -> Reading:
    cells = cells_of(fields["grid"])
    if extra := [key for key, value in fields.items() if value and key not in FPUZZLES_PLAIN]:
        raise unplayed(quoted(extra[0]))
    if any(cell.get("region", box) != box for cell, box in zip(cells, BOXES, strict=True)):
        raise unplayed("irregular regions")
    if any(cell.get("givenPencilMarks") for cell in cells):
        raise unplayed("given pencil marks")
    game = game_of(
        [
            Cell(
                digit_of(cell.get("value")),
                bool(cell.get("given")),
                mask_of(cell.get("centerPencilMarks")),
                mask_of(cell.get("cornerPencilMarks")),
            )
            for cell in cells
        ]
    )
    return described(game, fields.get("title"), fields.get("ruleset"))


def read_sudokupad(fields: Fields) -> Reading:
    cells = cells_of(fields["cells"])
    about = dict(fields["metadata"]) if isinstance(fields.get("metadata"), dict) else {}
    for cage in list_in(fields, "cages"):
        if not isinstance(cage, dict) or cage.get("cells"):
            raise unplayed("cages")
        key, _, value = str(cage.get("value")).partition(":")  # Older links keep their words so.
        about[key] = value
    if drawn := [key for key in SUDOKUPAD_DRAWINGS if fields.get(key)]:
        raise unplayed(drawn[0])
    if flags := [key for key in ("antiknight", "antiking", "nonconsecutive") if about.get(key)]:
        raise unplayed(f"the rule {flags[0]}")
    if not all(map(is_box, list_in(fields, "regions"))):
        raise unplayed("irregular regions")
    game = game_of([Cell(digit_of(cell.get("value")), is_given=True) for cell in cells])
    return described(game, about.get("title"), about.get("rules"))


def list_in(fields: Fields, key: str) -> list[object]:
    return value if isinstance(value := fields.get(key), list) else []


def is_box(region: object) -> bool:
    corners = ((y, x) for y in (0, 3, 6) for x in (0, 3, 6))
    boxes = ([[y + n // 3, x + n % 3] for n in range(9)] for y, x in corners)
    return isinstance(region, list) and any(all(at in region for at in box) for box in boxes)


def cells_of(rows: list[Any]) -> list[Fields]:
    if len(rows) != 9 or not all(isinstance(row, list) and len(row) == 9 for row in rows):
        raise unplayed(f"{len(rows)} rows of {len(rows[0])} cells")
    if not all(isinstance(cell, dict) for row in rows for cell in row):
        raise PuzzleError("A cell of this Sudoku is damaged.")
    return [cell for row in rows for cell in row]


def described(game: Reading, title: object, rules: object) -> Reading:
    """A setter may state a rule in words alone."""
    title, rules = str(title or ""), str(rules or "")[:2000].lower()
    if other := other_puzzle_in(f"{title[:200]} {rules}"):
        raise unplayed(f"the rules of {other}")
    if found := OTHER_RULE.search(rules):
        raise unplayed(f"a rule that says {quoted(found[0])}")
    is_plain = PLAIN_RULES.fullmatch(rules)
    warning = (
        ""
        if is_plain
        else f"It is read as a plain Sudoku, though its rules say {quoted(rules, 60)}."
    )
    return replace(game, title=title_in(title), warning=warning)
