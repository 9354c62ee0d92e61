"""Times solving and proving uniqueness, and checks every answer."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import gridwit
import rivals
from gridwit.genres.sudoku.solver import solve_lines
from measuring import Row, WrongAnswerError, on_cores, rows_of, timed
from results import Result, spelt

SUDOKU_SETS = ("sudoku-rated", "sudoku-17", "sudoku-hardest")
ROUNDS = 3
MOST_FOR_QQWING = 100
MILLION = 1_000_000


def kernel_ms(rows: list[Row], for_ms: float) -> float:
    """For one puzzle, from text to text, as the mean over whole passes."""
    lines = "".join(f"{row['puzzle']}\n" for row in rows).encode()
    right = b"\1" * len(rows), "".join(row["solution"] for row in rows).encode()
    total, passes = 0.0, 0
    while total < for_ms:
        elapsed, answers = timed(solve_lines, lines)
        if answers != right:
            raise WrongAnswerError(rows[0]["id"])
        total, passes = total + elapsed, passes + 1
    return total / passes / len(rows)


def sudoku(corpus: Path, tdoku: str | None, schoku: str | None) -> Iterator[Result]:
    qqwing = rivals.found("qqwing")
    for name in SUDOKU_SETS:
        rows, ours, by_tdoku, by_schoku = rows_of(corpus, name), [], [], []
        puzzles, solutions = ([row[field] for row in rows] for field in ("puzzle", "solution"))
        for _ in range(ROUNDS):
            ours.append(kernel_ms(rows, 1000))
            by_tdoku += [rivals.tdoku_ms(tdoku, puzzles)] if tdoku else []
            by_schoku += [rivals.schoku_ms(schoku, puzzles, solutions)] if schoku else []
        for peer, theirs in (("tdoku", by_tdoku), ("Schoku", by_schoku)):
            yield Result(f"Solve {name}", min(ours), peer, min(theirs, default=None), 1)
        few = rows[:: len(rows) // MOST_FOR_QQWING or 1]
        texts = [row["puzzle"] for row in few], [row["solution"] for row in few]
        slow = rivals.qqwing_ms(qqwing, *texts) if qqwing else None
        yield Result(
            f"Solve {name}", kernel_ms(few, 100), "qqwing", slow, None, f"{len(few)} of it"
        )


def a_million(corpus: Path) -> Iterator[Result]:
    """The whole process, which writes its answers to a file."""
    rows = rows_of(corpus, SUDOKU_SETS[0])
    kernel, one, two = [], [], []
    with tempfile.TemporaryDirectory() as folder:
        asked, answered = Path(folder, "million.txt"), Path(folder, "answers.jsonl")
        with asked.open("w", encoding="ascii") as file:
            file.writelines(islice(cycle(f"{row['puzzle']}\n" for row in rows), MILLION))

        def process_ms(cores: int) -> float:
            command = [sys.executable, "-m", "gridwit", "solve", "--json", str(asked)]
            with on_cores(cores), answered.open("wb") as output:
                return timed(lambda: subprocess.run(command, stdout=output, check=True))[0]

        for _ in range(ROUNDS):
            kernel.append(MILLION * kernel_ms(rows, 1000))
            one.append(process_ms(1))
            two.append(process_ms(2))
        with answered.open(encoding="utf-8") as file:
            pairs = zip(islice(cycle(rows), MILLION), map(json.loads, file), strict=True)
            if any(row["solution"] != answer["solution"] for row, answer in pairs):
                raise WrongAnswerError("the million")
    yield Result("`solve --json`, a million Sudoku", min(one), "the kernel alone", min(kernel), 0.5)
    yield Result("The same on two cores", min(two), "one core", min(one), 1.7)


def solving_ms(row: Row) -> float:
    """The best of the rounds, as the worst of hundreds of single runs is a measure of noise."""
    runs = [timed(lambda: gridwit.solve(gridwit.read(row["puzzle"], row["genre"])))]
    runs += [timed(gridwit.solve, runs[0][1].puzzle) for _ in range(ROUNDS - 1)]
    answer = runs[0][1]
    if answer.verdict != row["verdict"] or row["solution"] not in (None, answer.solution):
        raise WrongAnswerError(row["id"])
    return min(elapsed for elapsed, _ in runs)


def published(corpus: Path) -> Iterator[Result]:
    for name, limit_ms in (("slitherlink-published", 300), ("bridges-published", 10)):
        times = list(map(solving_ms, rows_of(corpus, name)))
        note = f"median {spelt(median(times))} over {len(times)}"
        yield Result(f"Solve {name}, the worst", max(times), "limit", limit_ms, 1, note)
    rows = rows_of(corpus, "bridges-ambiguous")
    times = [solving_ms(row) for row in rows if sum(map(str.isdigit, row["puzzle"])) >= 400]
    note = f"worst {spelt(max(times))} of {len(times)}"
    yield Result("Solve ambiguous Bridges, 400 islands", median(times), "limit", 1000, 1, note)
