"""Tells the rows of a typed grid from other lines, and parts them into cells."""

import re
from collections.abc import Sequence

BLANKS = "._-*Xx"
ROW = re.compile(r"""(?:[-0-9._*Xx|!+=:'",; \t\[\]]|u[1-9])+""")
DATE = re.compile(
    r"(?:[0-9]{4}([-/.])[0-9]{1,2}\1[0-9]{1,2}|[0-9]{1,2}([-/.])[0-9]{1,2}\2(?:19|20)[0-9]{2})"
    r"(?:[ ,]+[0-9:]{4,8})?|[0-9]{1,2}:[0-9:]{2,5}"
)
TRAILING_COMMENT = re.compile(r"(?<=[^\s#,;])(?!\t+#[A-Z])[ \t]{0,80}(?:#|//(?=[ a-zA-Z])).*")
BRACKETED = re.compile(r"\[+([^\]]*)\]+,?")
BARS = str.maketrans('|!:"', "    ")
SEPARATORS = str.maketrans(",;\t", "   ")
DIGIT = re.compile("[0-9]")
SHEET_CELL = re.compile(r"[-._*Xx]?|u?[0-9]+")
WHOLE_NUMBER = re.compile(r"(?<=^[0-9])(?:\.0+)?(?:[eE]\+0+)?$")
"""The end of a digit that a data frame has written as a float."""


def row_text(text: str) -> str:
    """Without a comment after it, or the brackets of a list round it."""
    text = TRAILING_COMMENT.sub("", text) if "#" in text or "//" in text else text
    listed = BRACKETED.fullmatch(text.strip())
    return listed[1] if listed else text


def is_row(text: str) -> bool:
    return bool(ROW.fullmatch(row_text(text))) and not DATE.fullmatch(text.strip(' \t,;"'))


def has_joined_rows(text: str) -> bool:
    return "/" in row_text(text) and not (is_sheet_row(text) and not is_row(text.replace("/", "")))


def is_like_a_row(text: str) -> bool:
    """Whether a line that is no row is more likely a damaged one than words."""
    if is_sheet_row(text):
        return True
    signs = text.translate(BARS).translate(SEPARATORS).replace(" ", "")
    strays = sum(not (sign.isdigit() or sign in BLANKS or sign == "/") for sign in signs)
    has_words = re.search(r"[^\W\d_][a-wyz]|^#", text) or DATE.fullmatch(text.strip(' \t,;"'))
    return 0 < strays * 2 <= len(signs) and not has_words


def is_sheet_row(text: str) -> bool:
    """With one cell at most that is not a clue or a blank. One word and a number are a title."""
    fields = fields_of(text, max("\t;,", key=text.count))
    odd = [field for field in fields if len(field) > 1]
    clue_count = sum(field.isdigit() for field in fields)
    is_title = clue_count < 2 and any(
        re.match("(?!nan$|inf|null$)[a-z]{3}", f.lower()) for f in odd
    )
    return len(fields) > 2 and len(odd) < 2 and clue_count > 0 and not is_title


def separator_of(rows: Sequence[str]) -> str | None:
    """The sign that parts every row into single cells, empty ones included."""
    for separator in "\t;,":
        if any(separator in row for row in rows):
            table = [fields_of(row, separator) for row in rows]
            fields = [field for row in table if len(row) > 1 for field in row]
            is_padding = all(not field for row in table for field in row[1:])
            is_indent = all(not field for row in table for field in row[:-1])
            is_whole_rows = (is_padding or is_indent) and max(map(len, fields)) > 1
            odd_count = sum(len(each) > 1 and not SHEET_CELL.fullmatch(each) for each in fields)
            if not is_whole_rows and odd_count * 2 <= sum(map(bool, fields)):
                return separator
    return None


def fields_of(row: str, separator: str) -> list[str]:
    return [WHOLE_NUMBER.sub("", field.strip(" \t\"'")) for field in row.split(separator)]


def words_of(row: str) -> list[str]:
    return row.translate(BARS).translate(SEPARATORS).split()


def is_pencilled(table: Sequence[Sequence[str]]) -> bool:
    """Whether rows of words are nine cells of candidates each, and not runs of touching cells."""
    return all(len(row) == 9 for row in table) or [len(row) for row in table] == [81]


def is_border(row: str, dash_is_blank: bool) -> bool:
    if DIGIT.search(row):
        return False
    is_rule = "--" in row and (not dash_is_blank or "|" in row or "*" in row)
    return is_rule or "+" in row or "=" in row or not row.strip(" |[]")


def cells_in(rows: Sequence[str]) -> list[list[str] | None]:
    """Each line's cells, or None for a border. An empty field is an empty string."""
    rows = [row_text(row) for row in rows]
    dash_is_blank = any("-" in row and DIGIT.search(row) for row in rows)
    inner = [n for n, row in enumerate(rows) if not is_border(row, dash_is_blank)]
    kept = [rows[n] for n in inner]
    if separator := separator_of(kept):
        table = [fields_of(row, separator) for row in kept]
    else:
        table = [words_of(row) for row in kept]
        if not is_pencilled([row for row in table if row]) and not is_spaced(table):
            table = [list("".join(row)) for row in table]
    by_line = dict(zip(inner, table, strict=True))
    return [by_line.get(n) or None for n in range(len(rows))]


def is_spaced(table: Sequence[Sequence[str]]) -> bool:
    """Whether most words are one cell, so that a longer one is a number and not several cells."""
    words = [word for row in table for word in row]
    long = [word for word in words if len(word) > 1]
    return len(long) * 2 < len(words) and all(word.lstrip("u").isdigit() for word in long)


def table_in(rows: Sequence[str]) -> list[list[str]]:
    return [row for row in cells_in(rows) if row]
