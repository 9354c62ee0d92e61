"""The puzzle data in a page from janko.at."""

import re
from collections.abc import Iterator

from gridwit.formats.cells import is_like_a_row, is_row, words_of
from gridwit.formats.grids import read_table
from gridwit.formats.lines import Line, Lines, joined
from gridwit.formats.reading import Entry, Reading
from gridwit.model.errors import PuzzleError, quoted

OPENING = r"(?:begin|\[begin\]|\[setup\])$"
GENRES = {"slitherlink": "slitherlink", "hashi": "bridges", "sudoku": "sudoku"}
SECTIONS = ("problem", "solution", "moves", "areas")
MOST_LINES = 2000


def entries(first: Line, lines: Lines) -> Iterator[Entry]:
    # Only a page that opens with `begin` may have `[setup]` inside it.
    ends = ("end", "begin", key_of(first.bare))
    body = lines.take_while(lambda line: key_of(line.bare) not in ends, MOST_LINES)
    if not any(key_of(line.bare) in ("puzzle", "problem") for line in body):
        lines.put_back(body)
        return
    lines.take_while(lambda line: key_of(line.bare) == "end", 1)
    yield Entry(read_page_data, joined(body), first.number)


def key_of(line: str) -> str:
    return "".join(words_of(line)[:1]).strip("[]").lower()


def read_page_data(text: str, _genre: str | None) -> Reading:
    settings: dict[str, str] = {}
    sections: dict[str, list[list[str]]] = {}
    rows: list[list[str]] = []
    for line in text.split("\n"):
        if key_of(line) in SECTIONS:
            rows = sections[key_of(line)] = []
        elif is_row(line) or is_like_a_row(line):
            rows.append(words_of(line))
        elif not line.startswith("#"):
            settings[key_of(line)], rows = " ".join(words_of(line)[1:]).lower(), []
    name = settings.get("puzzle", "")
    if name not in GENRES:
        raise PuzzleError(f"This is janko.at's {quoted(name)}, which Gridwit does not play.")
    if variant := variant_in(settings, sections.get("areas", [])):
        raise PuzzleError(f"This {name} is the variant {quoted(variant)}, which is not played.")
    table = sections.get("problem")
    if not table:
        raise PuzzleError("This janko.at data has no rows under 'problem'.")
    reading = read_table(table, GENRES[name])
    for key, count in (("rows", len(table)), ("cols", len(table[0]))):
        promised = settings.get(key) or settings.get("size")
        if promised and promised != str(count):
            raise PuzzleError(f"The data promises {quoted(promised)} {key}, but has {count}.")
    return reading


def variant_in(settings: dict[str, str], areas: list[list[str]]) -> str:
    if named := re.search(
        r"diagonal\w*", " ".join(settings.get(k, "") for k in ("variant", "options"))
    ):
        return named[0]
    blocks = {(x // 3, y // 3, area) for y, row in enumerate(areas) for x, area in enumerate(row)}
    if len(blocks) > 9:
        return "jigsaw"
    return re.sub("standard|default|classic", "", settings.get("variant", ""))
