"""puzz.link's `pzprv3` files: a header, the clues, and then blocks of progress."""

import re
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple, TypeAlias

from gridwit.formats import pzpr_links
from gridwit.formats.lines import Line, Lines, joined
from gridwit.formats.opensudoku import pencilled
from gridwit.formats.reading import Entry, Reading
from gridwit.genres.slitherlink.wiring import INSIDE, OUTSIDE
from gridwit.genres.sudoku.spelling import SIGNS
from gridwit.model.errors import PuzzleError, quoted
from gridwit.model.marks import Mark, Place, values_in
from gridwit.model.puzzle import Size
from gridwit.model.rows import in_rows
from gridwit.model.scene import note_key

Block: TypeAlias = Sequence[Sequence[Place]]
"""For each row of a block, the place that each of its words is about."""

OPENING = r"pzprv3(?:\.[0-9])?$"
MOST_LINES = 1000
ROW = re.compile(r"[-+.,;\[\]0-9\s]+")
WORD = re.compile(r"[^\s,;\[]+(?:\[[^\[\]]*\])?")
STEP_VALUES = {"-1": 0, "1": 1, "2": 2}
SUDOKU_WORD = re.compile(r"(?:(1[0-6]|[1-9])|[-+.])(?:\[([-0-9,]*)\])?")
MOST_NOTES = 4
CLUES = {"slitherlink": "[-.0-4]", "bridges": "[-.1-9]", "sudoku": "[-.1-9]|1[0-6]"}

SHADES_OF_SIDES = {INSIDE: 1, OUTSIDE: 2}
"""A Slitherlink cell that is stated to be inside, or outside."""


class BlockLayout(NamedTuple):
    """The blocks of progress. `steps` go between neighbouring dots, or neighbouring cells."""

    cells: Block
    steps: Block


def layout_of(genre: str, size: Size, has_colours: bool) -> BlockLayout:
    def block(width: int, height: int, *step: int) -> Block:
        return [
            [(x, y, x + step[0], y + step[1]) if step else (x, y) for x in range(width)]
            for y in range(height if width else 0)
        ]

    width, height = size
    if genre == "sudoku":
        return BlockLayout(block(width, height), [])
    if genre == "bridges":
        return BlockLayout([], [*block(width - 1, height, 1, 0), *block(width, height - 1, 0, 1)])
    edges = [*block(width + 1, height, 0, 1), *block(width, height + 1, 1, 0)]
    return BlockLayout(block(width, height * has_colours), edges)


def entries(first: Line, lines: Lines) -> Iterator[Entry]:
    head = lines.take_while(lambda line: not ROW.fullmatch(line.bare), 8)
    # Another genre's rows may hold any sign, so its file runs to the next empty line.
    is_played = joined(head) in pzpr_links.GENRES
    body = lines.take_while(
        lambda line: ROW.fullmatch(line.bare or "0") if is_played else line.bare, MOST_LINES
    )
    if is_played:
        end = end_of_rows(first, head, body)
        lines.put_back(body[end:])
        body = body[:end]
    lines.take_while(lambda line: not line.bare, MOST_LINES)
    for opening in lines.take_while(lambda line: re.match(r"(?:info|history):\{", line.text), 1):
        deque(lines.up_to_closing(opening), maxlen=0)
    yield Entry(read_file, joined([first, *head, *body]), first.number)


def end_of_rows(first: Line, head: Sequence[Line], body: Sequence[Line]) -> int:
    """Whatever follows the last block belongs to another puzzle."""
    filled = [n for n, line in enumerate(body) if line.bare]
    try:
        _, size, layout, sizes = header_of(joined([first, *head, *body]).split("\n"))
    except PuzzleError:
        return len(body)
    clues_end = sizes + size.height
    is_spaced = filled[1:2] != [1]
    if filled[clues_end:] and filled[clues_end] > filled[clues_end - 1] + 1 and not is_spaced:
        return filled[clues_end]
    after = filled[clues_end + len(layout.cells) + len(layout.steps) :]
    return after[0] if after else len(body)


def header_of(lines: Sequence[str]) -> tuple[str, Size, BlockLayout, int]:
    """The last is how many lines give the size."""
    version, name, *rest = [*lines, "", "", ""]
    genre = pzpr_links.genre_called(name)
    if genre not in pzpr_links.NAMES:
        raise PuzzleError(f"Gridwit reads puzz.link's {genre} from a link, but not from a file.")
    if re.match("[a-z]", rest[0]):
        pzpr_links.refuse_variant(genre, rest[0])
    sides = rest[:1] if genre == "sudoku" and " " not in rest[0] else rest[:2]
    if not all(re.fullmatch("[0-9]+", side) for side in sides):
        raise PuzzleError(f"After its genre this file should give the size, not {quoted(rest[0])}.")
    size = pzpr_links.size_for(genre, sides[-1], sides[0])
    return genre, size, layout_of(genre, size, version != "pzprv3"), len(sides)


def read_file(text: str, _genre: str | None) -> Reading:
    lines = [line.strip() for line in re.split(r"\n(?:info|history):", text)[0].split("\n")]
    genre, size, layout, sizes = header_of(lines)
    rows = iter([WORD.findall(line) for line in lines[2 + sizes :] if line])
    board = [[(x, y) for x in range(size.width)] for y in range(size.height)]
    clues = words_for(board, rows, "clues")
    if len(clues) < size.width * size.height:
        raise PuzzleError(f"This file promises {size.height} rows of clues, but has fewer.")
    for (x, y), clue in clues.items():
        if not re.fullmatch(CLUES[genre], clue):
            raise PuzzleError(
                f"Row {y + 1}, column {x + 1} holds {quoted(clue)}, which is no clue."
            )
    cells = "".join(SIGNS[int(clue)] if clue[1:] else clue for clue in clues.values())
    cells = cells.replace("-", pzpr_links.UNKNOWN_CLUE)
    reading = pzpr_links.reading_of(genre, cells, size)
    in_cells = words_for(layout.cells, rows, "progress")
    if genre == "sudoku":
        return with_digits(reading, in_cells)
    shades = {
        note_key("shade", at): int(word) for at, word in in_cells.items() if word in ("1", "2")
    }
    return reading.with_progress(
        marks_on(reading, words_for(layout.steps, rows, "progress")), shades
    )


def words_for(block: Block, rows: Iterator[list[str]], what: str) -> dict[Place, str]:
    words: dict[Place, str] = {}
    for number, (places, row) in enumerate(zip(block, islice(rows, len(block)), strict=False), 1):
        if len(row) != len(places):
            raise PuzzleError(
                f"Row {number} of the {what} has {len(row)} entries, not {len(places)}."
            )
        words.update(zip(places, row, strict=True))
    return words


def steps_along(place: Place) -> list[Place]:
    x1, y1, x2, y2 = place
    return [
        *((x, y1, x + 1, y1) for x in range(x1, x2)),
        *((x1, y, x1, y + 1) for y in range(y1, y2)),
    ]


def marks_on(reading: Reading, steps: Mapping[Place, str]) -> list[Mark]:
    """A bridge counts once it is drawn all the way; one cross on the way rules it out."""
    marks = []
    for index, place in enumerate(reading.board.places):
        values = {STEP_VALUES.get(steps.get(step, "")) for step in steps_along(place)}
        value = 0 if values == {0, None} else values.pop() if len(values) == 1 else None
        if value is not None and reading.board.legal(index) >> value & 1:
            marks.append(Mark(place, value))
    return marks


def with_digits(reading: Reading, words: Mapping[Place, str]) -> Reading:
    marks, notes, side = [], {}, reading.puzzle.size.width
    for (at, word), given in zip(words.items(), reading.puzzle.text, strict=False):
        found = SUDOKU_WORD.fullmatch(word)
        if not found or int(found[1] or 0) > side:
            raise PuzzleError(f"The progress holds {quoted(word)}, which is not a digit or notes.")
        if given == "." and found[1]:
            marks.append(Mark(at, int(found[1])))
        elif given == ".":
            digits = set(map(int, re.findall(r"(?<![-0-9])[1-9][0-6]?\b", found[2] or "")))
            notes[note_key("corner", at)] = sum(1 << digit for digit in digits if digit <= side)
    return reading.with_progress(marks, notes)


def written(reading: Reading) -> str:
    genre, (width, height) = reading.puzzle.genre, reading.puzzle.size
    layout = layout_of(genre, reading.puzzle.size, has_colours=True)
    words = digit_words(reading) if genre == "sudoku" else line_words(reading)
    cells, nothing = reading.puzzle.text.replace("/", ""), "." if genre == "sudoku" else "0"
    rows = [
        *(
            [str(SIGNS.index(s)) if s.isalpha() else s for s in row]
            for row in in_rows(cells, width)
        ),
        *([words.get(at, nothing) for at in row] for row in (*layout.cells, *layout.steps)),
    ]
    head = ["pzprv3.1" if genre == "slitherlink" else "pzprv3", pzpr_links.NAMES[genre]]
    sides = [height] if genre == "sudoku" else [height, width]
    return "\n".join([*head, *map(str, sides), *(" ".join(row) + " " for row in rows)])


def digit_words(reading: Reading) -> dict[Place, str]:
    """The file has room for four notes in a cell; a part of more would mislead."""
    words = {}
    for at in reading.board.places:
        digits = list(map(str, values_in(pencilled(reading, at))))
        if 0 < len(digits) <= MOST_NOTES:
            words[at] = f".[{','.join(digits + [''] * (MOST_NOTES - len(digits)))}]"
    return words | {mark.at: str(mark.value) for mark in reading.marks if mark.holds}


def line_words(reading: Reading) -> dict[Place, str]:
    """The file cannot say "at least one", so that is written as one."""
    width, height = reading.puzzle.size
    words: dict[Place, str] = {
        (x, y): str(
            SHADES_OF_SIDES.get(reading.notes.get(note_key("side", (x, y)), 0))
            or reading.notes.get(note_key("shade", (x, y)), 0)
        )
        for x in range(width)
        for y in range(height)
    }
    for mark in reading.marks:
        if mark.holds or mark.value == 0:
            word = str(mark.value or -1) if mark.holds else "1"
            words.update(dict.fromkeys(steps_along(mark.at), word))
    return words
