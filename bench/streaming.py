"""Time and peak memory of `gridwit solve` on ever longer files of Sudoku, in three formats."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

import gridwit
from gridwit.formats.writing import FORMATS
from measuring import corpus_folder, print_table, rows_of

COUNTS = {"sdm": (100_000, 1_000_000), "opensudoku": (10_000, 100_000), "ss": (10_000, 100_000)}


def measured(path: Path) -> tuple[float, float]:
    """Seconds, and the megabytes of the largest process."""
    started = time.perf_counter()
    call = [sys.executable, "-m", "gridwit", "solve", "--json", str(path)]
    process = subprocess.Popen(call, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{path.name} was not solved")
    return time.perf_counter() - started, usage.ru_maxrss / 1024


def table(puzzles: list[str], folder: Path) -> Iterator[list[str]]:
    for name, counts in COUNTS.items():
        form = FORMATS[name]
        texts = [
            gridwit.convert(each, name).removeprefix(form.head).removesuffix(form.tail) + form.gap
            for each in puzzles
        ]
        for count in counts:
            path = folder / f"{count}.{name}"
            with path.open("w", encoding="utf-8") as file:
                file.write(form.head)
                file.writelines(islice(cycle(texts), count))
                file.write(form.tail)
            seconds, megabytes = measured(path)
            yield [name, f"{count:,}", f"{seconds:.1f}", f"{megabytes:.0f}"]


def main() -> None:
    puzzles = [row["puzzle"] for row in rows_of(corpus_folder(__doc__), "sudoku-rated")]
    with tempfile.TemporaryDirectory() as folder:
        heading = ["Format", "Sudokus", "Seconds", "Largest process, MB"]
        print_table("Streaming", heading, table(puzzles, Path(folder)))


if __name__ == "__main__":
    main()
