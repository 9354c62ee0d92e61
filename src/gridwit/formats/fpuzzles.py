"""The JSON of f-puzzles and SudokuPad. A rule that Gridwit lacks is refused, never dropped."""

import re
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from math import isqrt
from typing import Any, TypeAlias

from gridwit.formats.headings import other_puzzle_in, title_in
from gridwit.formats.reading import Reading
from gridwit.formats.sudoku_games import Cell, digit_of, game_of, mask_of, unplayed
from gridwit.genres.sudoku.layout import DIAGONALS, JIGSAW, KILLER, SIDES, Cage, usual_blocks
from gridwit.genres.sudoku.spelling import checked_layout, unless_usual
from gridwit.model.errors import PuzzleError, quoted

Fields: TypeAlias = Mapping[str, Any]

FPUZZLES_KNOWN = {
    *("size", "grid", "title", "author", "ruleset", "solution"),
    *("highlightConflicts", "disabledlogic", "truecandidatesoptions"),
    *("diagonal+", "diagonal-", "killercage"),
}
"""Any other field is a rule, or a drawing that may stand for one."""
SUDOKUPAD_DRAWINGS = ("arrows", "overlays", "underlays", "foglight")
PLAIN_RULES = re.compile(r"\W*(?:(?:normal|standard|classic|sudoku|rules?|apply)\W*)*")
OTHER_RULE = re.compile(
    r"\b(knight|king|diagonal|consecutive|disjoint|cage|thermo|arrow|sum|adjacent|even|odd"
    r"|product|may repeat|can repeat)s?\b"
)
WORDS_OF_VARIANTS = {
    KILLER: ("killer", "cage", "sum"),
    JIGSAW: ("jigsaw", "irregular"),
    DIAGONALS: ("diagonal", "x"),
}


def read_fpuzzles(fields: Fields) -> Reading:
    cells = cells_of(fields["grid"])
    side = isqrt(len(cells))
    if extra := [key for key, value in fields.items() if value and key not in FPUZZLES_KNOWN]:
        raise unplayed(quoted(extra[0]))
    if any(cell.get("givenPencilMarks") for cell in cells):
        raise unplayed("given pencil marks")
    labels = [str(c.get("region", box)) for c, box in zip(cells, usual_blocks(side), strict=True)]
    cages = [cage_in(cage, side) for cage in list_in(fields, "killercage")]
    diagonal_count = bool(fields.get("diagonal+")) + bool(fields.get("diagonal-"))
    layout = checked_layout(side, unless_usual(side, labels), has_both(diagonal_count), cages)
    entries = [
        Cell(
            digit_of(cell.get("value"), side),
            bool(cell.get("given")),
            mask_of(cell.get("centerPencilMarks"), side),
            mask_of(cell.get("cornerPencilMarks"), side),
        )
        for cell in cells
    ]
    return described(game_of(entries, layout), fields.get("title"), fields.get("ruleset"))


def read_sudokupad(fields: Fields) -> Reading:
    cells = cells_of(fields["cells"])
    side, cages = isqrt(len(cells)), []
    about = dict(fields["metadata"]) if isinstance(fields.get("metadata"), dict) else {}
    diagonals = {diagonal_in(line, side) for line in list_in(fields, "lines")}
    for cage in list_in(fields, "cages"):
        if isinstance(cage, dict) and not cage.get("cells"):
            key, _, value = str(cage.get("value")).partition(":")  # Older links keep words so.
            about[key] = value
        elif not is_hidden_diagonal(cage, side, diagonals):
            cages.append(cage_in(cage, side))
    if drawn := [key for key in SUDOKUPAD_DRAWINGS if fields.get(key)]:
        raise unplayed(drawn[0])
    if flags := [key for key in ("antiknight", "antiking", "nonconsecutive") if about.get(key)]:
        raise unplayed(f"the rule {flags[0]}")
    regions = enumerate(indexes_in(each, side) for each in list_in(fields, "regions"))
    region_of = {cell: number for number, region in regions for cell in region}
    labels: Sequence[Hashable] = [region_of.get(cell) for cell in range(len(cells))]
    chosen = unless_usual(side, labels) if region_of else None
    layout = checked_layout(side, chosen, has_both(len(diagonals)), cages)
    givens = [Cell(digit_of(cell.get("value"), side), is_given=True) for cell in cells]
    return described(game_of(givens, layout), about.get("title"), about.get("rules"))


def has_both(diagonal_count: int) -> bool:
    if diagonal_count == 1:
        raise unplayed("only one diagonal")
    return diagonal_count == 2


def diagonal_in(line: object, side: int) -> bool:
    """Whether it is the rising one."""
    ends = line.get("wayPoints") if isinstance(line, dict) else None
    for is_rising, corners in enumerate(([[0, 0], [side, side]], [[0, side], [side, 0]])):
        if ends in (corners, corners[::-1]):
            return bool(is_rising)
    raise unplayed("lines")


def is_hidden_diagonal(cage: object, side: int, drawn: set[bool]) -> bool:
    """SudokuPad checks a diagonal by a cage with no sum."""
    if not isinstance(cage, dict) or cage.get("value"):
        return False
    lines = (
        {n * side + (side - 1 - n if is_rising else n) for n in range(side)} for is_rising in drawn
    )
    return set(indexes_in(cage.get("cells"), side)) in lines


def cage_in(cage: object, side: int) -> Cage:
    fields = cage if isinstance(cage, dict) else {}
    if not re.fullmatch("[0-9]{1,3}", total := str(fields.get("value")).strip()):
        raise unplayed("cages without a sum")
    if fields.get("unique") is False:
        raise unplayed("cages in which digits may repeat")
    return Cage(int(total), indexes_in(fields.get("cells"), side))


def indexes_in(cells: object, side: int) -> tuple[int, ...]:
    """Each is `R1C1`, or a row and a column from 0."""
    indexes = []
    for cell in cells if isinstance(cells, list) and cells else [cells]:
        named = re.fullmatch(r"R([0-9]{1,2})C([0-9]{1,2})", str(cell), re.IGNORECASE)
        match [int(named[1]) - 1, int(named[2]) - 1] if named else cell:
            case [int(y), int(x)] if 0 <= y < side and 0 <= x < side:
                indexes.append(y * side + x)
            case _:
                raise PuzzleError(f"{quoted(cell, 40)} is no cell of this Sudoku.")
    return tuple(indexes)


def list_in(fields: Fields, key: str) -> list[object]:
    return value if isinstance(value := fields.get(key), list) else []


def cells_of(rows: list[Any]) -> list[Fields]:
    if len(rows) not in SIDES or not all(isinstance(r, list) and len(r) == len(rows) for r in rows):
        raise unplayed(f"{len(rows)} rows of {len(rows[0])} cells")
    if not all(isinstance(cell, dict) for row in rows for cell in row):
        raise PuzzleError("A cell of this Sudoku is damaged.")
    return [cell for row in rows for cell in row]


def described(game: Reading, title: object, rules: object) -> Reading:
    """A setter may state a rule in words alone."""
    title, rules = str(title or ""), str(rules or "")[:2000].lower()
    known = "|".join(word for name in game.board.variants for word in WORDS_OF_VARIANTS[name])

    def rest_of(words: str) -> str:
        return re.sub(rf"\b(?:{known})s?\b", "", words) if known else words

    if other := other_puzzle_in(rest_of(f"{title[:200].lower()} {rules}")):
        raise unplayed(f"the rules of {other}")
    if found := OTHER_RULE.search(rest_of(rules)):
        raise unplayed(f"a rule that says {quoted(found[0])}")
    kind = "by its drawing alone" if known else "as a plain Sudoku"
    is_plain = PLAIN_RULES.fullmatch(rest_of(rules))
    warning = "" if is_plain else f"It is read {kind}, though its rules say {quoted(rules, 60)}."
    return replace(game, title=title_in(title), warning=warning)
