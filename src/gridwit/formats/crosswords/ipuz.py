"""The open format .ipuz, which is JSON."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

from gridwit.formats.crosswords.games import game_of
from gridwit.formats.crosswords.markup import rich_text, with_lengths
from gridwit.formats.reading import Reading
from gridwit.genres.crossword.board import Status
from gridwit.genres.crossword.content import (
    STEPS,
    Cell,
    Cells,
    Crossword,
    require_size,
    run_from,
    takes_letter,
    usual_answers,
)
from gridwit.model.clues import Clue, plain_text
from gridwit.model.errors import PuzzleError, quoted
from gridwit.model.marks import Place
from gridwit.model.puzzle import Size
from gridwit.model.rows import cells_of

Fields: TypeAlias = Mapping[str, Any]

STATUS_FIELD = "gridwit:status"
"""An extension: which cells are in pencil, checked or revealed."""
SHADE, WHITE = "DCDCDC", "FFFFFF"


def read_ipuz(fields: Fields) -> Reading:
    kind = json.dumps(fields.get("kind"))
    if "crossword" not in kind:
        name = re.search(r"ipuz\.org/(\w+)", kind)
        raise PuzzleError(f"This .ipuz holds {quoted(name[1] if name else kind)}, not a crossword.")
    file = IpuzFile(fields)
    cells = {at: cell for at in cells_of(file.size) if (cell := file.cell_at(at))}
    clues = list(file.clues(cells))
    notes = [text_of(fields.get(key)) for key in ("intro", "notes")]
    # A clue with no place in the grid is still part of the puzzle.
    notes += [f"{c.number} {c.way}: {plain_text(c.text)}".strip() for c in clues if not c.cells]
    lines = (
        plain_text(rich_text(text_of(fields.get(k)))) for k in ("title", "author", "copyright")
    )
    title, author, rights = lines
    crossword = Crossword(
        file.size,
        cells,
        tuple(clue for clue in clues if clue.cells),
        title,
        author,
        rights,
        rich_text("\n".join(dict.fromkeys(filter(None, notes)))),
        fields.get("gridwit:locked") is True,
    )
    written = {at: file.letters_at("saved", at) for at in cells}
    names = {at: text_of(file.entry(STATUS_FIELD, at)).upper() for at in cells}
    statuses = {at: Status[name] for at, name in names.items() if name in Status.__members__}
    return game_of(crossword, written, statuses)


def text_of(value: object) -> str:
    return str(value) if isinstance(value, str | int) else ""


def fields_of(value: object) -> Fields:
    return value if isinstance(value, dict) else {}


class IpuzFile:
    def __init__(self, fields: Fields) -> None:
        self.fields = fields
        self.block, self.empty = text_of(fields.get("block", "#")), text_of(fields.get("empty", 0))
        sides = [text_of(fields_of(fields.get("dimensions")).get(key)) for key in Size._fields]
        if not all(re.fullmatch("[0-9]{1,6}", side) for side in sides):
            raise PuzzleError("This .ipuz has no 'dimensions' with a width and a height.")
        self.size = size = require_size(*map(int, sides))
        for name in ("puzzle", "solution"):
            rows = fields.get(name)
            lengths = (
                [isinstance(r, list) and len(r) for r in rows] if isinstance(rows, list) else []
            )
            if (rows or name == "puzzle") and lengths != [size.width] * size.height:
                raise PuzzleError(f"The {name!r} of this .ipuz is not a grid of {size}.")

    def entry(self, grid: str, at: Place) -> object:
        rows, (x, y) = self.fields.get(grid), at
        row = rows[y] if isinstance(rows, list) and y < len(rows) else None
        return row[x] if isinstance(row, list) and x < len(row) else None

    def letters_at(self, grid: str, at: Place) -> str:
        """Of several that would do, the first."""
        value = self.entry(grid, at)
        if isinstance(value, dict):
            value = value.get("value") or value.get("Across") or value.get("Down")
        text = text_of(value[0] if isinstance(value, list) and value else value)
        is_zero = grid == "solution" and value == "0"
        return "" if text in (self.block, self.empty) and not is_zero else text.upper()

    def cell_at(self, at: Place) -> Cell | None:
        value = self.entry("puzzle", at)
        about, label = (
            fields_of(value),
            value.get("cell", self.empty) if isinstance(value, dict) else value,
        )
        if label is None:
            return None
        style = about.get("style")
        style = fields_of(
            fields_of(self.fields.get("styles")).get(style) if isinstance(style, str) else style
        )
        given, colour = text_of(about.get("value")).upper(), text_of(style.get("color")).lstrip("#")
        is_shaded = style.get("highlight") or (colour not in ("", "0") and len(colour) < len(SHADE))
        is_block = self.block in (text_of(label), self.entry("solution", at))
        return Cell(
            self.letters_at("solution", at) or given,
            "" if text_of(label) in (self.block, self.empty, "0") else text_of(label),
            is_block,
            bool(style.get("shapebg")),
            bool(given),
            "".join(side for side in "TRBL" if side in text_of(style.get("barred"))),
            SHADE if is_shaded else "" if colour.upper() == WHITE else colour,
        )

    def clues(self, cells: Cells) -> Iterator[Clue]:
        starts = {cell.number: at for at, cell in cells.items() if cell.number}
        lists = fields_of(self.fields.get("clues"))
        offset = self._first_coordinate(starts)

        def run_of(way: str, number: object) -> tuple[Place, ...]:
            start = starts.get(text_of(number)) or starts.get(re.split(r"\D", text_of(number))[0])
            return run_from(cells, start, way) if start and way in STEPS else ()

        for heading, listed in lists.items():
            way = heading.partition(":")[0].capitalize()
            way = way if way in STEPS else heading.rpartition(":")[2]
            unnumbered = (slot for slot in usual_answers(cells) if slot.way == way)
            for value in listed if isinstance(listed, list) else ():
                if isinstance(value, str):
                    slot = next(unnumbered, Clue(way, "", (), ()))
                    yield slot._replace(text=rich_text(value))
                    continue
                clue = clue_fields(value)
                run: tuple[Place, ...] = tuple((x - offset, y - offset) for x, y in pairs_in(clue))
                if not run:
                    run = run_of(way, clue.get("number"))
                    for more in (
                        clue["continued"] if isinstance(clue.get("continued"), list) else ()
                    ):
                        onward = text_of(fields_of(more).get("direction", way)).capitalize()
                        run += run_of(onward, fields_of(more).get("number"))
                text = rich_text(text_of(clue.get("clue")))
                text = with_lengths(text, text_of(clue.get("enumeration")))
                is_white = any(takes_letter(cells, at) for at in run)
                yield Clue(
                    way, text_of(clue.get("label") or clue.get("number")), run * is_white, text
                )

    def _first_coordinate(self, starts: Mapping[str, Place]) -> int:
        """Some programs count a clue's cells from 0, and some from 1."""
        for listed in fields_of(self.fields.get("clues")).values():
            for clue in map(clue_fields, listed if isinstance(listed, list) else ()):
                pairs = pairs_in(clue)
                if (
                    any(0 in pair for pair in pairs)
                    or starts.get(text_of(clue.get("number"))) in pairs[:1]
                ):
                    return 0
        return 1


def clue_fields(value: object) -> Fields:
    match value:
        case [number, text, *_]:
            return {"number": number, "clue": text}
        case {"numbers": [first, *others]} if isinstance(value, dict):
            label = ", ".join(map(text_of, [first, *others]))
            return {
                "number": first,
                "label": label,
                "continued": [{"number": n} for n in others],
                **value,
            }
    return fields_of(value)


def pairs_in(clue: Fields) -> list[tuple[int, int]]:
    pairs = []
    for pair in clue["cells"] if isinstance(clue.get("cells"), list) else ():
        match pair:
            case [int(x), int(y)]:
                pairs.append((x, y))
            case _:
                raise PuzzleError(
                    f"{quoted(pair)} is no cell of the clue {quoted(clue.get('number'))}."
                )
    return pairs
