"""Tells the rows of a typed grid from other lines, and parts them into cells."""

import re
from collections.abc import Sequence

BLANKS = "._-*Xx"
ROW = re.compile(r"""(?:[-0-9._*Xx|!+=:'",; \t\[\]]|u[1-9])+""")
YEAR, DAY = "(?:19|20)[0-9]{2}", "(?:[0-2]?[0-9]|3[01])"
DATE = re.compile(
    rf"(?:{YEAR}([-/.]){DAY}\1{DAY}|{DAY}([-/.]){DAY}\2(?:{YEAR}|[0-9]{{2}}))"
    r"(?:[ ,]+[0-9:]{4,8})?|[0-9]{1,2}:[0-9:]{2,5}"
)
TRAILING_COMMENT = re.compile(r"(?<=[^\s#,;])(?!\t+#[A-Z])[ \t]{0,80}(?:#|//(?=[ a-zA-Z])).*")
BRACKETED = re.compile(r"[\[{]+([^\[\]{}]*)[\]}]+[,;]?")
FRAMED = re.compile(r"\|[^|]+\|")
RULED = re.compile(r"\|(?: *+[^ |]? *+\|){2,}")
BARS = str.maketrans('|!:"', "    ")
SEPARATORS = str.maketrans(",;\t", "   ")
WORDS = re.compile(r"[^\W\d_][a-wyz]|^#")
ROW_AMONG_WORDS = re.compile(r"(?:^|(?<=[:=] )|(?<=\[))[0-9._][-0-9._, |]{2,}[-0-9._](?![^ \]])")
NUMERAL = re.compile(r"[0-9][0-9,]{0,6}(?:\.[0-9]{1,2})?\.?")
TITLE_WORD = re.compile(
    r"puzzle|sudoku|slither|loop|hashi|bridges|level|game|grid|page|week|day|^n(?:o|r|umber)\b",
    re.I,
)
DIGIT = re.compile("[0-9]")
SHEET_CELL = re.compile(r"[-._*Xx]?|u?[0-9]+")
WHOLE_NUMBER = re.compile(r"(?<=^[0-9])(?:\.0+)?(?:[eE]\+0+)?$")
"""The end of a digit that a data frame has written as a float."""
MISSING = re.compile(r"(?<![^\s,;|])(?:-1(?:\.0)?|None|null|nil)(?![^\s,;|])")
"""What a program writes for a cell without a clue, where 0 may be one."""
NO_CLUES = {"", *("123456789"[:n] for n in range(3, 10))}
"""A table's header that is empty, or numbers its columns."""
BOLD = re.compile(r"(?<=\|) *(\*\*|__|`)([0-9])\1 *(?=\|)")
FLAGGED = re.compile(r"[-*#^@%+(\[a-zA-Z]{0,3}[1-9][-1-9()\[\]]{0,12}[*#^@%+a-zA-Z]{0,3}")


def row_text(text: str) -> str:
    """Without a comment after it, the brackets of a list round it, or what dresses its cells."""
    text = without_flags(BOLD.sub(r" \2 ", text))
    text = TRAILING_COMMENT.sub("", text) if "#" in text or "//" in text else text
    listed = BRACKETED.fullmatch(text.strip())
    text = listed[1] if listed else text
    return text if text == "-1" else MISSING.sub(".", text)


def without_flags(text: str) -> str:
    """A forum post puts signs or letters on the cells of a grid of candidates that it discusses."""
    cells = text.rstrip(",;").replace("|", " ").split() if len(text) < 200 else []
    if len(cells) != 9 or "-1" in cells or not all(map(FLAGGED.fullmatch, cells)):
        return text
    if "|" not in text and not re.search("[1-9]{2}", text):
        return text
    return re.sub(
        r"(?<![^ |])[u+]([1-9])(?![^ |])|[^1-9 |\t]",
        lambda found: f"u{found[1]}" if found[1] else "",
        text,
    )


def is_row(text: str) -> bool:
    return bool(ROW.fullmatch(row_text(text))) and not is_date(text)


def is_date(text: str) -> bool:
    return bool(DATE.fullmatch(text.strip(' \t,;"')))


def row_among_words(text: str) -> str | None:
    """A row that a label or a remark shares its line with."""
    found = ROW_AMONG_WORDS.search(text) if WORDS.search(text) and text[0] != "#" else None
    row = found[0].strip(" ") if found else ""
    if NUMERAL.fullmatch(row) or is_date(row):
        return None
    return row if re.search("[-._0]", row) and re.search("[1-9]|^[.]{4}", row) else None


def has_joined_rows(text: str) -> bool:
    return "/" in row_text(text) and not (is_sheet_row(text) and not is_row(text.replace("/", "")))


def is_like_a_row(text: str) -> bool:
    """Whether a line that is no row is more likely a damaged one than words."""
    if is_sheet_row(text):
        return True
    if WORDS.search(text) or is_date(text):
        return False
    signs = "".join(words_of(text))
    strays = sum(not (sign.isdigit() or sign in BLANKS or sign == "/") for sign in signs)
    return 0 < strays * 2 <= len(signs)


def is_sheet_row(text: str) -> bool:
    """With one cell at most that is not a clue or a blank. "Puzzle" and a number is a title."""
    fields = fields_of(text, max("\t;,", key=text.count))
    odd = [field for field in fields if len(field) > 1]
    clue_count = sum(field.isdigit() for field in fields)
    is_title = clue_count < 2 and any(map(TITLE_WORD.search, odd))
    return len(fields) > 2 and len(odd) < 2 and clue_count > 0 and not is_title


def separator_of(rows: Sequence[str]) -> str | None:
    """The sign that parts every row into single cells, empty ones included."""
    present = (sign for sign in "\t;," if any(sign in row for row in rows))
    return next((sign for sign in present if is_sheet([fields_of(r, sign) for r in rows])), None)


def is_sheet(table: Sequence[Sequence[str]]) -> bool:
    """Whether the fields are cells, and not whole rows with padding after or an indent before."""
    fields = [field for row in table if len(row) > 1 for field in row]
    is_padded = not any(field for row in table for field in row[1:])
    is_indented = not any(field for row in table for field in row[:-1])
    if (is_padded or is_indented) and max(map(len, fields)) > 1:
        return False
    odd_count = sum(len(each) > 1 and not SHEET_CELL.fullmatch(each) for each in fields)
    return odd_count * 2 <= sum(map(bool, fields))


def fields_of(row: str, separator: str) -> list[str]:
    return [WHOLE_NUMBER.sub("", field.strip(" \t\"'")) for field in row.split(separator)]


def words_of(row: str) -> list[str]:
    return row.translate(BARS).translate(SEPARATORS).split()


def is_pencilled(table: Sequence[Sequence[str]]) -> bool:
    """Whether rows of words are nine cells of candidates each, and not runs of touching cells."""
    return all(len(row) == 9 for row in table) or [len(row) for row in table] == [81]


def is_border(row: str, blanks_used: set[str]) -> bool:
    """A line of one sign is a row of blanks if the rows with clues use that sign too."""
    if DIGIT.search(row):
        return False
    is_rule = "--" in row and ("-" not in blanks_used or "|" in row or "*" in row)
    is_underline = set(row) in ({"*"}, {"_"}) and blanks_used and row[0] not in blanks_used
    return bool(is_rule or is_underline or "+" in row or "=" in row or not row.strip(" |[]"))


def cells_in(rows: Sequence[str]) -> list[list[str] | None]:
    """Each line's cells, or None for a border. An empty field is an empty string."""
    rows = without_frame([row_text(row) for row in rows])
    blanks_used = set(BLANKS) & {sign for row in rows if DIGIT.search(row) for sign in row}
    if is_ruled(rows):
        return without_header([ruled_cells(row, blanks_used) for row in rows])
    inner = {n: row for n, row in enumerate(rows) if not is_border(row, blanks_used)}
    by_line = dict(zip(inner, parted(list(inner.values())), strict=True))
    return [by_line.get(n) or None for n in range(len(rows))]


def parted(rows: Sequence[str]) -> list[list[str]]:
    if separator := separator_of(rows):
        return [fields_of(row, separator) for row in rows]
    table = [words_of(row) for row in rows]
    if is_pencilled([row for row in table if row]) or is_spaced(table):
        return table
    return [list("".join(row)) for row in table]


def without_frame(rows: list[str]) -> list[str]:
    """Bars that stand only at the sides would make a row of dashes look like a border."""
    with_clues = [row for row in rows if DIGIT.search(row)]
    if with_clues and all(FRAMED.fullmatch(row) for row in with_clues):
        return [row[1:-1] if FRAMED.fullmatch(row) else row for row in rows]
    return rows


def is_ruled(rows: Sequence[str]) -> bool:
    """Whether every cell stands between bars, as in Markdown, so that it may be empty."""
    with_clues = [row for row in rows if DIGIT.search(row)]
    return bool(with_clues) and all(RULED.fullmatch(row) for row in with_clues)


def ruled_cells(row: str, blanks_used: set[str]) -> list[str] | None:
    is_rule = "-" in row and "-" not in blanks_used
    return fields_of(row[1:-1], "|") if RULED.fullmatch(row) and not is_rule else None


def without_header(rows: list[list[str] | None]) -> list[list[str] | None]:
    """Markdown demands a header. Above only eight rows of nine, it is a Sudoku's first row."""
    header, *rest = rows
    is_header = (
        header and "".join(header) in NO_CLUES and rest and rest[0] is None and None not in rest[1:]
    )
    return [None, *rest] if is_header and (len(header or ()), len(rest)) != (9, 9) else rows


def is_spaced(table: Sequence[Sequence[str]]) -> bool:
    """Whether most words are one cell, so that a longer one is a number and not several cells."""
    words = [word for row in table for word in row]
    long = [word for word in words if len(word) > 1]
    return len(long) * 2 < len(words) and all(word.lstrip("u").isdigit() for word in long)


def table_in(rows: Sequence[str]) -> list[list[str]]:
    return [row for row in cells_in(rows) if row]
