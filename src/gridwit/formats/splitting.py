"""Goes down an input once, and recognises each puzzle by its content."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from gridwit.formats import (
    arrays,
    janko,
    json_rows,
    labels,
    links,
    nonogram_files,
    pzpr_files,
    runs,
    sdk,
    slitherlink_grids,
    sudoku_lines,
    sudoku_sizes,
    sudoku_states,
    tatham,
    tatham_saves,
)
from gridwit.formats.blocks import MOST_LINES, Blocks, width_of
from gridwit.formats.cells import DATE, DIGIT, has_joined_rows, is_like_a_row, is_row, row_text
from gridwit.formats.decoding import LONGEST_LINE
from gridwit.formats.grids import numbers_in, read_grid
from gridwit.formats.headings import Heading
from gridwit.formats.lines import Line, Lines
from gridwit.formats.reading import Entry, Reader, Reading, refusal
from gridwit.formats.sudoku_grids import CELL_COUNT
from gridwit.model.errors import PuzzleError, quoted
from gridwit.model.puzzle import LONGEST_SIDE

LONGEST_PUZZLE = 40_000
"""Characters. A 100x100 Net with every wall has 30,000."""
RECOGNISED = frozenset(tatham.GENRES.values()) - {nonogram_files.GENRE}
"""As grids. If any other genre is named, each line is one puzzle in its canonical spelling."""
FILES: dict[re.Pattern[str], Callable[[Line, Lines], Iterator[Entry]]] = {
    re.compile(module.OPENING, re.IGNORECASE): module.entries
    for module in (tatham_saves, pzpr_files, janko, sdk)
}
"""The formats that announce themselves on their first line."""
MARKUP = re.compile(
    r"\W{0,9}<(?:\?xml|!doctype|!--|opensudoku|ksudoku|puzzleset"
    r"|(?:html|head|meta|body|table|pre|code|div|span|p|a|b|h[1-6]|ul)[\s>])",
    re.IGNORECASE,
)
JSON_ROW = re.compile(r"\{(?!\{?\s*[0-9])")
"""A brace and a digit start a row of an array in C."""
COMMENT = ("#", "//", "```", "~~~")
SHEET_ERROR = re.compile(r"#(?:N/A|[A-Z/0]{3,5}[!?])[\t,;]")
JOINED_ROWS = re.compile(
    r"""(?<![^\s,;"`])(?=[^\s,;"`]{19})[0-9._-]+(?:/[0-9._-]+){2,}(?![^\s,;"`])"""
)
NUMBER, COUNT = re.compile(r"[0-9]{1,4}\.?"), re.compile(r"[0-9]{1,8}\.?")
"""A puzzle's number may stand anywhere, and a count at the top. More digits are a cut Sudoku."""
DAY_OR_PAGE = re.compile(r"(?:20)?[0-9]{1,2}/(?:20)?[0-9]{1,2}")
SMALL_GRID = re.compile(r"(?=.*\.)(?:[0-9.]{3,}\n){2,}[0-9.]{3,}", re.DOTALL)
EMPTY_LINK = re.compile(r"(?:https?://)?(?:www\.)?janko\.at/\S*")


class Splitter:
    """Words that are no puzzle are a heading. They are an error only if nothing else is found."""

    def __init__(self, lines: Lines, genre: str | None, read_row: Reader, in_runs: bool) -> None:
        self.lines, self.genre, self.read_row = lines, genre, read_row
        self.in_runs = in_runs
        self.heading = Heading()
        self.is_page = False
        self.previous: Entry | None = None
        self.last_resort: Entry | None = None
        self.solution_count = 0

    def __iter__(self) -> Iterator[Entry]:
        while line := next(self.lines, None):
            for entry in self.entries_at(line):
                is_titled_grid = entry.title and "\n" in entry.text and not is_drawing(entry)
                if (self.heading.names_solutions or is_titled_grid) and is_solved(entry):
                    self.pass_over(entry)
                    continue
                if not (self.previous and is_solution_of(self.previous, entry)):
                    yield entry
                self.previous = entry
                if self.heading.title or self.heading.genre:
                    self.heading = self.heading.spent()
                if self.genre in (None, "sudoku"):
                    yield from self.run_after(entry, line)
        if self.last_resort and not self.previous:
            yield self.last_resort

    def pass_over(self, solution: Entry) -> None:
        """One that stands alone may have been brought to be checked."""
        self.solution_count += 1
        self.heading = self.heading.spent()
        only_solutions = refusal("This holds only solutions, and no puzzle.")
        self.last_resort = solution if self.solution_count == 1 else only_solutions

    def run_after(self, entry: Entry, line: Line) -> Iterator[Entry]:
        """More of the same kind, once no heading has anything left to say."""
        if self.in_runs and entry[:2] == (sudoku_lines.read_line, line.text):
            found = runs.run_of_lines(self.lines)
        elif self.heading == Heading() and runs.GRID.fullmatch(f"{entry.text}\n"):
            found = runs.run_of_grids(self.lines)
        else:
            return
        for run in found:
            yield from [run] if self.in_runs else map(run.one_of_run, range(run.run_length))
            self.previous = run.one_of_run(run.run_length - 1)

    @property
    def named_genre(self) -> str | None:
        return self.genre or self.heading.genre

    def entries_at(self, line: Line) -> Iterator[Entry]:
        text = line.text
        if "9" in text and sudoku_lines.WHOLE.fullmatch(text):
            yield self.sudoku(text, line, self.heading)
        elif not self.is_page and MARKUP.match(line.raw):
            yield from self.markup(line)
        elif line.is_overlong:
            while not line.raw.endswith("\n") and (rest := next(self.lines, None)):
                line = rest
            yield refusal(f"The line has more than {LONGEST_LINE:,} characters.", line.number)
        elif array := arrays.take(line, self.lines):
            name, rows = array
            self.heading = self.heading.after(name)._replace(title=self.heading.title)
            yield from filter(None, [self.likely(rows, line)])
        elif not self.is_page and json_rows.opens_document(line, self.lines):
            yield from self.json_document(line, self.lines)
        elif (
            JSON_ROW.match(text)
            and not self.is_page
            and '"puzzle"' not in text
            and '"id"' not in text
        ):
            yield from self.json_document(
                line._replace(raw=line.raw.rstrip(", \t\n\x1a")), Lines(())
            )
        elif JSON_ROW.match(text) and not self.is_page:
            yield Entry(self.read_row, line.raw.strip("\ufeff \t\n\x1a").rstrip(","), line.number)
        elif line.bare.startswith(COMMENT) and not SHEET_ERROR.match(line.bare):
            self.heading = self.heading.after(line.bare)
        elif text:
            yield from self.content(line)

    def content(self, line: Line) -> Iterator[Entry]:
        for opening, entries in FILES.items():
            if opening.match(line.bare):
                for entry in entries(line, self.lines):
                    # The others name their genre themselves.
                    guarded = entries is sdk.entries
                    reader = self.heading.guarding(entry.reader) if guarded else entry.reader
                    yield entry._replace(reader=reader, title=self.heading.title)
                return
        if non := nonogram_files.take_non(line, self.lines):
            yield non
        elif found := list(links.entries_among(line.bare)):
            yield from (e._replace(line=line.number, title=self.heading.title) for e in found)
        elif len(line.text) > LONGEST_PUZZLE:
            if not self.is_page:
                problem = f"The line has more than {LONGEST_PUZZLE:,} characters"
                yield refusal(f"{problem}, which is too long for a puzzle.", line.number)
        elif self.genre and self.genre not in RECOGNISED:
            yield Entry(partial(links.read_spelling, self.genre), line.bare, line.number)
        elif self.named_genre in (None, "sudoku") and (
            cells := sudoku_sizes.take_large(line, self.lines)
        ):
            yield self.titled(sudoku_sizes.read_large, cells, line)
        elif field := sudoku_lines.puzzle_in(line.text, self.named_genre in (None, "sudoku")):
            label = sudoku_lines.label_in(line.text)
            yield self.sudoku(field, line, self.heading.beside(label))
        elif grid := self.grid(line):
            yield grid

    def sudoku(self, field: str, line: Line, heading: Heading) -> Entry:
        return Entry(heading.guarding(sudoku_lines.read_line), field, line.number, heading.title)

    def grid(self, line: Line) -> Entry | None:
        if drawing := slitherlink_grids.take_lattice(line, self.lines):
            return self.titled(slitherlink_grids.read_lattice, drawing, line)
        if unlabelled := labels.take_labelled(line, self.lines):
            return self.likely("\n".join(unlabelled), line)
        text, blocks = row_text(line.text), Blocks(self.lines, self.named_genre)
        if has_joined_rows(text):
            is_grid = is_row(text.replace("/", "")) or is_like_a_row(text)
            if is_grid and not DATE.fullmatch(line.bare):
                return self.likely(text if "\t" in text else line.bare, line)
            if among_words := JOINED_ROWS.search(text):
                self.heading = self.heading.after(text.replace(among_words[0], ""))
                return self.likely(among_words[0], line)
        elif first := blocks.first_row(line):
            if first is not line:
                self.heading = self.heading.after(line.bare.replace(first.text, ""))
            is_sudoku = blocks.may_be_sudoku and width_of(first) == CELL_COUNT
            rows = [first] if is_sudoku else blocks.take(first)
            if len(rows) > MOST_LINES:
                return refusal(f"The grid is past the limit of {LONGEST_SIDE} rows.", line.number)
            text = "\n".join(row.text for row in rows)
            return self.with_sequel(rows, text) or self.likely(text, line, blocks.warning)
        return self.words(line)

    def with_sequel(self, rows: Sequence[Line], text: str) -> Entry | None:
        """The grid together with those after it that hold its progress, if there are any."""
        if states := sudoku_states.take_later_states(rows, self.lines):
            return self.titled(sudoku_states.read_states, states, rows[0])
        if len(rows) > 2 and len(numbers_in(rows[0].text)) == 2:
            edges = slitherlink_grids.take_edges(self.lines, len(rows) - 1, width_of(rows[1]))
            if edges:
                return self.titled(partial(read_with_edges, edges), text, rows[0])
        return None

    def titled(self, reader: Reader, text: str, line: Line) -> Entry:
        return Entry(self.heading.guarding(reader), text, line.number, self.heading.title)

    def likely(self, text: str, line: Line, warning: str = "") -> Entry | None:
        """A grid, unless it is more likely a number in a title, a rule, or a drawn solution."""
        entry = self.titled(partial(read_grid, self.heading, warning=warning), text, line)
        is_number = is_one_row(text) and (NUMBER if self.previous else COUNT).fullmatch(line.bare)
        is_number = is_number or (self.genre in (None, "sudoku") and DAY_OR_PAGE.fullmatch(text))
        if not (is_number or is_ornament(text) or (self.is_page and is_page_furniture(text))):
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

    def json_document(self, first: Line, lines: Lines) -> Iterator[Entry]:
        try:
            for row in json_rows.rows_in_document(first, lines):
                yield Entry(self.read_row, row, 0 if lines is self.lines else first.number)
        except PuzzleError as error:
            yield refusal(str(error), first.number)

    def markup(self, first: Line) -> Iterator[Entry]:
        from gridwit.formats import web_pages, xml_files  # Their parsers are slow to load.

        if web_pages.is_page(first, self.lines):
            self.lines, self.is_page = Lines(web_pages.lines_shown(first, self.lines)), True
            self.last_resort = refusal("This web page holds no puzzle's grid or link.")
        else:
            yield from xml_files.entries(first, self.lines)


def read_with_edges(edges: tuple[list[str], list[str]], text: str, _genre: str | None) -> Reading:
    return slitherlink_grids.with_edges(*edges, read_grid(Heading(), text, "slitherlink"))


def is_one_row(text: str) -> bool:
    return "\n" not in text and "/" not in text


def is_ornament(text: str) -> bool:
    """A grid without clues is a board only if it is made of dots, or is an empty Sudoku sheet."""
    is_board = ("." in text and "x" not in text) or text.count(",") == CELL_COUNT - 9
    return not DIGIT.search(text) and (is_one_row(text) or not is_board)


def is_page_furniture(text: str) -> bool:
    """Page numbers, counts and dates, which every page has."""
    if is_one_row(text):
        return len(text) < CELL_COUNT
    return len(text) < 16 and not SMALL_GRID.fullmatch(text)


def is_drawing(entry: Entry) -> bool:
    return entry.reader is slitherlink_grids.read_lattice


def is_solved(entry: Entry) -> bool:
    """Whether it is a full Sudoku grid, or a Slitherlink with its loop drawn."""
    if is_drawing(entry):
        return "|" in entry.text
    digits = re.sub("[^0-9]", "", entry.text)
    return len(digits) == CELL_COUNT and all(digits.count(digit) == 9 for digit in "123456789")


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
