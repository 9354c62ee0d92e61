"""The other programs that Gridwit is timed beside. Each gives the milliseconds for one puzzle."""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from measuring import WrongAnswerError, timed

DEBIAN_GAMES = "/usr/games"
SCHOKU_PASSES = 50


def found(program: str) -> str | None:
    return shutil.which(program, path=os.pathsep.join([*os.get_exec_path(), DEBIAN_GAMES]))


def output_of(command: Sequence[str], text: str = "") -> str:
    return subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout


def start_up_ms(command: Sequence[str]) -> float:
    return min(timed(output_of, command)[0] for _ in range(3))


def tdoku_ms(program: str, puzzles: Sequence[str]) -> float:
    """By its own `run_benchmark`, which checks solutions and then counts up to two for a second."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "puzzles")
        path.write_text("\n".join(puzzles) + "\n", encoding="ascii")
        flags = f"-s tdoku -c 1 -r 0 -v 1 -w 1 -t 1 -n {len(puzzles)}".split()
        *_, microseconds, _, _ = output_of([program, *flags, str(path)]).split(",")
    return float(microseconds) / 1000


def schoku_ms(program: str, puzzles: Sequence[str], solutions: Sequence[str]) -> float:
    """By its own clock, on one thread, looking for second solutions."""
    with tempfile.TemporaryDirectory() as folder:
        asked, answered = Path(folder, "puzzles"), Path(folder, "answers")
        asked.write_text("".join(f"{each}\n" for each in puzzles) * SCHOKU_PASSES, "ascii")
        report = output_of([program, "-rM", "-t1", "-x", str(asked), str(answered)])
        lines = answered.read_text("ascii").split()
    if [line.partition(",")[2] for line in lines] != [*solutions] * SCHOKU_PASSES:
        raise WrongAnswerError("Schoku")
    return float(re.findall(r"([\d.]+)ms .* solving time", report)[0]) / len(lines)


def qqwing_ms(program: str, puzzles: Sequence[str], solutions: Sequence[str]) -> float:
    command = [program, "--solve", "--count-solutions", "--one-line"]
    elapsed, output = timed(output_of, command, "\n".join(puzzles) + "\n")
    lines = output.splitlines()
    if lines[::2] != list(solutions) or not all("is unique" in line for line in lines[1::2]):
        raise WrongAnswerError("qqwing")
    return (elapsed - start_up_ms(command)) / len(puzzles)


def tatham_ms(program: str, settings: str, count: int, seed: int) -> tuple[float, list[str]]:
    """And the puzzles that it made."""
    command = [program, "--generate", str(count), f"{settings}#{seed}"]
    elapsed, output = timed(output_of, command)
    return (elapsed - start_up_ms([program, "--version"])) / count, output.split()
