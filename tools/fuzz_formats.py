"""Fuzzes the readers with atheris, which `pip install atheris` provides on Linux and macOS.

    python tools/fuzz_formats.py FOLDER -max_total_time=300 -timeout=2

FOLDER is seeded with the tests' samples whose names hold `$SAMPLES`, and keeps what is found.
A reader may raise only `PuzzleError`, and what it reads must survive being written.
"""

import os
import runpy
import sys
from itertools import product
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["gridwit.formats"]):
    from gridwit.formats import entries, web_pages, workbooks, writing  # noqa: F401
    from gridwit.formats.crosswords import ipuz, ipuz_writing, jpz, puz_files, rows  # noqa: F401
import gridwit
from gridwit import Level, Size
from gridwit.genres import genre_named
from gridwit.genres.sudoku.generator import VARIANTS
from gridwit.model.errors import PuzzleError
from gridwit.reasoning.generating import generate

SAMPLES = Path(__file__).parents[1] / "tests" / "helpers" / "samples.py"
WRITTEN_AS = ("pzprv3", "non", "text")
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
        name = next(name for name in WRITTEN_AS if writing.FORMATS[name].holds(reading.board))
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
    for variant, name in product(VARIANTS, ("text", "tatham")):
        made = generate(genre_named("sudoku"), Level.GENTLE, Size(6, 6), {variant.name: True}, "")
        (folder / f"{variant.name}-{name}").write_text(gridwit.convert(made.puzzle, name), "utf-8")
    atheris.Setup(sys.argv, read_everything)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
