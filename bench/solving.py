"""Times solving and proving uniqueness on one core, and checks every answer."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import gridwit
from gridwit.genres.sudoku.solver import solutions_of
from measuring import Row, corpus_folder, print_table, rows_of, spread, timed, use_one_core

SUDOKU_SETS = ("sudoku-rated", "sudoku-17", "sudoku-hardest")
OTHER_SETS = (
    "slitherlink-published",
    "slitherlink-tatham",
    "bridges-published",
    "bridges-tatham",
    "bridges-ambiguous",
    "net-tatham",
)
QQWING = ["qqwing", "--solve", "--count-solutions", "--one-line"]
ROUNDS = 3
PROCESS_ROUNDS = 11


def run(command: list[str], text: str = "") -> str:
    return subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout


def count_all(puzzles: list[str]) -> list[list[str]]:
    return [solutions_of(puzzle) for puzzle in puzzles]


def sudoku_row(name: str, rows: list[Row]) -> list[str]:
    puzzles, ours, theirs = [row["puzzle"] for row in rows], [], []
    for _ in range(ROUNDS):
        elapsed, found = timed(count_all, puzzles)
        if found != [[row["solution"]] for row in rows]:
            sys.exit(f"wrong answers in {name}")
        ours.append(1000 * elapsed / len(rows))
        if shutil.which(QQWING[0]):
            start_up, _ = timed(run, QQWING)
            elapsed, output = timed(run, QQWING, "\n".join(puzzles) + "\n")
            if output.count("is unique") != len(rows):
                sys.exit(f"qqwing did not prove all of {name} unique")
            theirs.append(1000 * (elapsed - start_up) / len(rows))
    if not theirs:
        return [name, f"{min(ours):.1f}", "missing", ""]
    return [name, f"{min(ours):.1f}", f"{min(theirs):.0f}", f"{min(theirs) / min(ours):.0f}"]


def read_and_solve(row: Row) -> gridwit.Answer:
    return gridwit.solve(gridwit.read(row["puzzle"], row["genre"]))


def solving_times(rows: list[Row]) -> Iterator[float]:
    for row in rows:
        elapsed, answer = timed(read_and_solve, row)
        if answer.verdict != row["verdict"] or row["solution"] not in (None, answer.solution):
            sys.exit(f"a wrong answer to {row['id']}")
        yield elapsed


def process_row(corpus: Path, name: str) -> list[str]:
    row = rows_of(corpus, name)[0]
    command = [sys.executable, "-m", "gridwit", "solve", row["puzzle"], "--genre", row["genre"]]
    return [row["id"], f"{median(timed(run, command)[0] for _ in range(PROCESS_ROUNDS)):.0f}"]


def main() -> None:
    corpus = corpus_folder(__doc__)
    use_one_core()
    print_table(
        "Sudoku, solved and proved unique",
        ["Set", "Gridwit, µs", "qqwing, µs", "Times faster"],
        (sudoku_row(name, rows_of(corpus, name)) for name in SUDOKU_SETS),
    )
    print_table(
        "Reading and solving, in ms",
        ["Set", "Median", "p99", "Worst"],
        ([name, *spread(list(solving_times(rows_of(corpus, name))))] for name in OTHER_SETS),
    )
    firsts = ("sudoku-rated", "slitherlink-published", "bridges-published", "net-tatham")
    print_table(
        "`gridwit solve` on one puzzle, as a whole process",
        ["Puzzle", "Median, ms"],
        (process_row(corpus, name) for name in firsts),
    )


if __name__ == "__main__":
    main()
