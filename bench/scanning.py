"""How rightly and how fast pictures are read, and the memory that a 12-megapixel photo takes."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from statistics import median

from measuring import Row, corpus_folder, on_cores, print_table, rows_of, timed

SCAN = "import gridwit, pathlib, sys; list(gridwit.read_all(pathlib.Path(sys.argv[1])))"


def found_in(path: Path) -> list[Row]:
    from gridwit import PuzzleError
    from gridwit.scan.scanning import scan

    try:
        return [found.to_json() for found in scan(path.read_bytes())]
    except PuzzleError:
        return []


def table(folder: Path, truth: list[Row]) -> Iterator[list[object]]:
    for kind in sorted({row["kind"] for row in truth}):
        pictures = [row for row in truth if row["kind"] == kind]
        times, pairs = [], list[tuple[Row, Row]]()
        for picture in pictures:
            ms, found = timed(found_in, folder / picture["file"])
            times.append(ms)
            pairs += zip_longest(picture["puzzles"], found, fillvalue={})
        right = [read for true, read in pairs if true.get("puzzle") == read.get("puzzle")]
        doubted = sum(bool(read["doubts"]) for read in right)
        vouched = sum(read.get("doubts") == [] for _, read in pairs) - (len(right) - doubted)
        counts = [len(pictures), f"{len(right)} of {len(pairs)}", doubted, vouched]
        yield [kind, *counts, round(median(times)), round(max(times))]


def enlarged(photo: Path, folder: Path) -> Path:
    """In a process of its own, as a child's peak memory starts from its parent's."""
    script = (
        "import sys; from PIL import Image; photo = Image.open(sys.argv[1]);"
        "scale = (12e6 / photo.width / photo.height) ** 0.5;"
        "photo.resize([round(side * scale) for side in photo.size]).save(sys.argv[2])"
    )
    subprocess.run([sys.executable, "-c", script, photo, folder / "large.jpg"], check=True)
    return folder / "large.jpg"


def megabytes(path: Path) -> float:
    _, status, usage = os.wait4(subprocess.Popen([sys.executable, "-c", SCAN, path]).pid, 0)
    if status:
        raise SystemExit("The enlarged photo was not read.")
    return usage.ru_maxrss / 1024


def main() -> None:
    folder = corpus_folder(__doc__) / "pictures"
    truth = rows_of(folder, "truth")
    photos = [folder / row["file"] for row in truth if row["kind"] == "photo"][::5]
    with tempfile.TemporaryDirectory() as scratch:
        peak = max(megabytes(enlarged(photo, Path(scratch))) for photo in photos)
    print(f"Peak memory, over {len(photos)} photos enlarged to 12 megapixels: {peak:.0f} MB")
    heading = ["Kind", "Files", "Right", "Right, but doubted", "Wrong, with no doubt"]
    print_table("Scanning", [*heading, "Median, ms", "Worst, ms"], table(folder, truth))


if __name__ == "__main__":
    with on_cores(1):
        main()
