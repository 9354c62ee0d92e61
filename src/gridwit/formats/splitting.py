"""Goes down an input once, and recognises each puzzle by its content."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from gridwit.formats import (
    janko,
    json_rows,
    links,
    pzpr_files,
    sdk,
    sudoku_lines,
    tatham_saves,
)
from gridwit.formats.blocks import MOST_LINES, Blocks, width_of
from gridwit.formats.cells import DATE, has_joined_rows, is_like_a_row, is_row, row_text
from gridwit.formats.decoding import LONGEST_LINE
from gridwit.formats.grids import read_grid
from gridwit.formats.headings import Heading, title_in
from gridwit.formats.lines import Line, Lines
from gridwit.formats.reading import Entry, Reader, refusal
from gridwit.formats.sudoku_grids import CELL_COUNT
from gridwit.model.errors import PuzzleError, quoted
from gridwit.model.puzzle import LONGEST_SIDE

LONGEST_PUZZLE = 40_000
"""Characters. A 100x100 Net with every wall has 30,000."""
FILES: dict[re.Pattern[str], Callable[[Line, Lines], Iterator[Entry]]] = {
    re.compile(module.OPENING, re.IGNORECASE): module.entries
    for module in (tatham_saves, pzpr_files, janko, sdk)
}
"""The formats that announce themselves on their first line."""
MARKUP = re.compile(
    r"\W{0,9}<(?:\?xml|!doctype|!--|opensudoku|(?:html|head|meta|body|table|pre|div|p|a|h[1-6]|ul)[\s>])",
    re.IGNORECASE,
)
JSON_DOCUMENT = re.compile(r"\{$|\[\s*[{\"]")
COMMENT = ("#", "//", "```", "~~~")
SHEET_ERROR = re.compile(r"#(?:N/A|[A-Z/0]{3,5}[!?])[\t,;]")
JOINED_ROWS = re.compile(
    r"""(?<![^\s,;"`])(?=[^\s,;"`]{19})[0-9._-]+(?:/[0-9._-]+){2,}(?![^\s,;"`])"""
)
NUMBER, COUNT = re.compile(r"[0-9]{1,4}\.?"), re.compile(r"[0-9]{1,8}\.?")
"""A puzzle's number may stand anywhere, and a count at the top. More digits are a cut Sudoku."""
EMPTY_LINK = re.compile(r"(?:https?://)?(?:www\.)?janko\.at/\S*")


class Splitter:
    """Words that are no puzzle are a heading. They are an error only if nothing else is found."""

    def __init__(self, lines: Lines, genre: str | None, read_row: Reader) -> None:
        self.lines, self.genre, self.read_row = lines, genre, read_row
        self.heading = Heading()
        self.is_page = False
        self.previous: Entry | None = None
        self.last_resort: Entry | None = None

    def __iter__(self) -> Iterator[Entry]:
        while line := next(self.lines, None):
            for entry in self.entries_at(line):
                if not (self.previous and is_solution_of(self.previous, entry)):
                    yield entry
                self.previous = entry
                self.heading = self.heading.spent() if any(self.heading[:2]) else self.heading
        if self.last_resort and not self.previous:
            yield self.last_resort

    @property
    def named_genre(self) -> str | None:
        return self.genre or self.heading.genre

    def entries_at(self, line: Line) -> Iterator[Entry]:
        text = line.text
        if "9" in text and sudoku_lines.WHOLE.fullmatch(text):
            yield self.sudoku(text, line, self.heading.title)
        elif not self.is_page and MARKUP.match(line.raw):
            yield from self.markup(line)
        elif line.is_overlong:
            while not line.raw.endswith("\n") and (rest := next(self.lines, None)):
                line = rest
            yield refusal(f"The line has more than {LONGEST_LINE:,} characters.", line.number)
        elif not self.is_page and (JSON_DOCUMENT.match(text) or self.opens_list(line)):
            yield from self.json_document(line)
        elif text.startswith("{") and not self.is_page:
            yield Entry(self.read_row, line.raw.strip("\ufeff \t\n\x1a").rstrip(","), line.number)
        elif line.bare.startswith(COMMENT) and not SHEET_ERROR.match(line.bare):
            self.heading = self.heading.after(line.bare)
        elif text:
            yield from self.content(line)

    def content(self, line: Line) -> Iterator[Entry]:
        for opening, entries in FILES.items():
            if opening.match(line.bare):
                yield from (e._replace(title=self.heading.title) for e in entries(line, self.lines))
                return
        if found := list(links.entries_among(line.bare)):
            yield from (e._replace(line=line.number, title=self.heading.title) for e in found)
        elif len(line.text) > LONGEST_PUZZLE:
            if not self.is_page:
                problem = f"The line has more than {LONGEST_PUZZLE:,} characters"
                yield refusal(f"{problem}, which is too long for a puzzle.", line.number)
        elif field := sudoku_lines.puzzle_in(line.text, self.named_genre in (None, "sudoku")):
            label = re.sub(sudoku_lines.LONG_FIELD, " ", line.text)
            yield self.sudoku(field, line, title_in(label) or self.heading.title)
        elif entry := self.grid(line):
            yield entry

    def sudoku(self, field: str, line: Line, title: str) -> Entry:
        if self.heading.other_puzzle:
            return Entry(partial(read_grid, self.heading), field, line.number, title)
        return Entry(sudoku_lines.read_line, field, line.number, title)

    def grid(self, line: Line) -> Entry | None:
        text, blocks = row_text(line.text), Blocks(self.lines, self.named_genre)
        if has_joined_rows(text):
            is_grid = is_row(text.replace("/", "")) or is_like_a_row(text)
            if is_grid and not DATE.fullmatch(line.bare):
                return self.likely(text if "\t" in text else line.bare, line)
            if among_words := JOINED_ROWS.search(text):
                self.heading = self.heading.after(text.replace(among_words[0], ""))
                return self.likely(among_words[0], line)
        elif blocks.starts_grid(line):
            is_sudoku = blocks.may_be_sudoku and width_of(line) == CELL_COUNT
            rows = [line] if is_sudoku else blocks.take(line)
            if len(rows) > MOST_LINES:
                return refusal(f"The grid is past the limit of {LONGEST_SIDE} rows.", line.number)
            return self.likely("\n".join(row.text for row in rows), line)
        return self.words(line)

    def likely(self, text: str, line: Line) -> Entry | None:
        """A grid, unless it is more likely a number in a title, a rule, or a drawn solution."""
        entry = Entry(partial(read_grid, self.heading), text, line.number, self.heading.title)
        is_one_row = "\n" not in text and "/" not in text
        is_number = is_one_row and (NUMBER if self.previous else COUNT).fullmatch(line.bare)
        has_cells = ("." in text and "x" not in text) or text.count(",") == CELL_COUNT - 9
        is_blank = not re.search("[0-9]", text) and (is_one_row or not has_cells)
        is_furniture = self.is_page and (len(text) < 16 or (is_one_row and len(text) < CELL_COUNT))
        if not (is_number or is_blank or is_furniture):
            return entry
        if line.bare and not self.is_page:
            self.last_resort = entry if self.named_genre or "." in text else self.no_puzzle(line)
        return None

    def words(self, line: Line) -> Entry | None:
        if EMPTY_LINK.fullmatch(line.bare) and not self.is_page:
            return self.no_puzzle(line)
        self.heading = self.heading.after(line.bare)
        self.last_resort = self.last_resort or (None if self.is_page else self.no_puzzle(line))
        return None

    def no_puzzle(self, line: Line) -> Entry:
        if re.search(r"https?://|janko\.at/", line.text):
            return refusal(
                "This link holds no puzzle that Gridwit can decode, and it never fetches a page; "
                "save the page and give the file.",
                line.number,
            )
        return refusal(f"{quoted(line.bare)} is no puzzle that Gridwit knows.", line.number)

    def opens_list(self, line: Line) -> bool:
        """A bracket alone may open a JSON list of rows, or a grid written as a list of lists."""
        following = self.lines.take_while(lambda _: line.text == "[", 1) if line.text == "[" else []
        self.lines.put_back(following)
        return any(each.text.startswith(("{", '"')) for each in following)

    def json_document(self, first: Line) -> Iterator[Entry]:
        try:
            for row in json_rows.rows_in_document(first, self.lines):
                yield Entry(self.read_row, row)
        except PuzzleError as error:
            yield refusal(str(error), first.number)

    def markup(self, first: Line) -> Iterator[Entry]:
        from gridwit.formats import opensudoku, web_pages  # Their parsers are slow to load.

        if web_pages.is_page(first, self.lines):
            self.lines, self.is_page = Lines(web_pages.lines_shown(first, self.lines)), True
            self.last_resort = refusal("This web page holds no puzzle's grid or link.")
        else:
            yield from opensudoku.entries(first, self.lines)


def is_solution_of(previous: Entry, entry: Entry) -> bool:
    """Generators print each Sudoku's solution after it."""
    if "0" in entry.text or "." in entry.text or len(entry.text) < CELL_COUNT:
        return False
    try:
        digits = re.sub("[^1-9]", "", entry.text)
        return len(digits) == CELL_COUNT and sudoku_lines.completes(
            digits, previous.read().puzzle.text
        )
    except PuzzleError:
        return False
