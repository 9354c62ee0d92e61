"""Fuzzes the readers with atheris, which `pip install atheris` provides on Linux and macOS.

    python tools/fuzz_formats.py FOLDER -max_total_time=300 -timeout=2

FOLDER is seeded with the tests' samples whose names hold `$SAMPLES`, and keeps what is found.
A reader may raise only `PuzzleError`, and what it reads must survive being written.
"""

import os
import runpy
import sys
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["gridwit.formats"]):
    from gridwit.formats import entries, web_pages, workbooks, writing  # noqa: F401
    from gridwit.formats.crosswords import ipuz, ipuz_writing, jpz, puz_files, rows  # noqa: F401
from gridwit.model.errors import PuzzleError

SAMPLES = Path(__file__).parents[1] / "tests" / "helpers" / "samples.py"
WRITTEN_AS = {"net": "tatham", "nonogram": "non", "crossword": "jsonl"}
GENRES = (None, None, None, None, "sudoku", "slitherlink", "bridges", "net", "nonogram")


def read_everything(data: bytes) -> None:
    genre = GENRES[len(data) % len(GENRES)]
    for entry in entries.entries_in_bytes(data, genre=genre):
        try:
            reading = entry.read(genre)
        except PuzzleError:
            continue
        for mark in reading.marks:
            reading.board.index_of(mark)
        name = WRITTEN_AS.get(reading.puzzle.genre, "pzprv3")
        assert entries.read_one(writing.write([reading], name)).puzzle == reading.puzzle


def main() -> None:
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for number, (name, (text, _)) in enumerate(runpy.run_path(str(SAMPLES))["SAMPLES"].items()):
        if os.environ.get("SAMPLES", "") in name:
            (folder / f"sample-{number}").write_text(text, encoding="utf-8")
    files = runpy.run_path(str(SAMPLES.with_name("crosswords.py")))["FILES"]
    for number, (name, data) in enumerate(files.items()):
        if os.environ.get("SAMPLES", "") in name:
            (folder / f"crossword-{number}").write_bytes(data)
    atheris.Setup(sys.argv, read_everything)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
