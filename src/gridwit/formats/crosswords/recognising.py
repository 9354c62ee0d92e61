"""Tells crossword files by their content. Each reader loads only once it is needed."""

import io
import json
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress

from gridwit.formats.reading import Entry, Reader, Reading, refusal
from gridwit.model.errors import PuzzleError

LARGEST_FILE = 4_000_000
"""Bytes, after any unpacking. A .jpz may hold pictures."""
TOO_LARGE = f"A crossword's file is past the limit of {LARGEST_FILE // 1_000_000} MB."
PUZ_SIGNATURE = b"ACROSS&DOWN\0"
JPZ_START = re.compile(r"\W*<(?s:.{0,2000}?)(?:crossword-compiler|rectangular-puzzle)")
DECLARED_ENCODING = re.compile(rb"""<\?xml[^>]{0,60}encoding=["']([\w-]{1,30})""")
IPUZ_START = re.compile(r"\W*(?:ipuz\s*\(\s*)?(?=\{)")
IPUZ_NAME = re.compile(r"ipuz\.org\\?/")
BETWEEN_DOCUMENTS = re.compile(r"[\s);]*(?:ipuz\s*\(\s*)?")


def is_puz(start: bytes) -> bool:
    return PUZ_SIGNATURE in start


def is_jpz(start: bytes) -> bool:
    return bool(JPZ_START.match(start.decode("ascii", "ignore")))


def entry_in_file(data: bytes) -> Entry:
    """Of a .puz or a .jpz. XML names its own encoding."""
    from gridwit.formats.crosswords.jpz import read_jpz
    from gridwit.formats.crosswords.puz_files import read_puz
    from gridwit.formats.decoding import chunks_of

    if len(data) > LARGEST_FILE:
        return refusal(TOO_LARGE)
    if is_puz(data):
        return Entry(read_puz, data.decode("latin-1"))
    if declared := DECLARED_ENCODING.match(data):
        with suppress(LookupError, ValueError):
            return Entry(read_jpz, data.decode(declared[1].decode()))
    try:
        return Entry(read_jpz, "".join(chunks_of(io.BufferedReader(io.BytesIO(data)))))
    except PuzzleError as error:
        return refusal(str(error))


def entries_in_zip(data: bytes) -> list[Entry]:
    """The crosswords of an archive whose first file is one."""
    entries, room = list[Entry](), LARGEST_FILE
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        for member in (each for each in archive.infolist() if not each.is_dir()):
            content = archive.open(member).read(room + 1)
            if is_puz(content[:4096]) or is_jpz(content[:4096].translate(None, b"\0")):
                entries.append(
                    entry_in_file(content) if len(content) <= room else refusal(TOO_LARGE)
                )
            room -= len(content)
            if room < 0 or not entries:
                break
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        if entries or b".jpz" in data[:300]:
            entries.append(refusal("This zipped crossword is damaged or cut short."))
    return entries


def is_document(start: str) -> bool:
    return bool(JPZ_START.match(start) or (IPUZ_START.match(start) and IPUZ_NAME.search(start)))


def entries_in_document(
    chunks: Iterable[str], read_row: Reader, split: Callable[[Iterable[str]], Iterable[Entry]]
) -> Iterator[Entry]:
    """A .jpz as text, or any number of .ipuz one after another. Other text goes to `split`."""
    from gridwit.formats.crosswords.jpz import read_jpz

    text = ""
    for chunk in chunks:
        if len(text := text + chunk) > LARGEST_FILE:
            raise PuzzleError(TOO_LARGE)
    if not (start := IPUZ_START.match(text)):
        yield Entry(read_jpz, text)
        return
    at = start.end()
    while text.startswith("{", at):
        try:
            end = json.JSONDecoder().raw_decode(text, at)[1]
        except (ValueError, RecursionError):
            end = len(text)  # The reader says what is wrong with it.
        yield Entry(read_row, text[at:end])
        at = gap.end() if (gap := BETWEEN_DOCUMENTS.match(text, end)) else end
    yield from split(["\n" * text.count("\n", 0, at) + text[at:]])


def crossword_in(fields: Mapping[str, object]) -> Reading | None:
    """None, if this JSON is no crossword."""
    match fields:
        case {"kind": kind} if IPUZ_NAME.search(f"{kind} {fields.get('version')}"):
            from gridwit.formats.crosswords.ipuz import read_ipuz

            return read_ipuz(fields)
        case {"grid": [list(), *_], "across": dict(), "down": dict()}:
            from gridwit.formats.crosswords.rows import read_row

            return read_row(fields)
        case {"crossword": _, "cells": _}:
            return Reading.of("crossword", json.dumps(fields, ensure_ascii=False))
        case {"genre": "crossword", "puzzle": str(text)} if text.startswith('{"crossword"'):
            return Reading.of("crossword", text)
    return None
