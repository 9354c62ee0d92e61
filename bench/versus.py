"""Runs Gridwit and the best other programs in turn on one core, and checks their answers.

It prints a table as it goes, and writes versus.json, versus.md and versus.svg.
"""

import argparse
import json
import platform
import re
from collections.abc import Callable, Iterator
from dataclasses import asdict
from functools import partial
from pathlib import Path

import rivals
import solving
from generating import generating
from gridwit.genres import taught_names
from measuring import on_cores
from results import HEADING, Result, chart_of, line_of
from starting import starting

YARDSTICKS = ("limit", "the kernel alone", "one core", "Python doing nothing")


def machine() -> dict[str, str]:
    facts = Path("/proc/cpuinfo")
    named = facts.exists() and re.search(r"model name\s*: (.*)", facts.read_text(encoding="utf-8"))
    return {
        "processor": named[1] if named else platform.processor(),
        "system": platform.platform(),
        "python": platform.python_version(),
    }


def parts(
    corpus: Path, tdoku: str | None, schoku: str | None
) -> dict[str, Callable[[], Iterator[Result]]]:
    return {
        "kernel": partial(solving.sudoku, corpus, tdoku, schoku),
        "million": partial(solving.a_million, corpus),
        **{genre: partial(generating, genre) for genre in taught_names()},
        "published": partial(solving.published, corpus),
        "start": starting,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="a folder of JSON Lines puzzle sets")
    parser.add_argument("--tdoku", type=rivals.found, help="the path of tdoku's run_benchmark")
    parser.add_argument("--schoku", type=rivals.found, help="the path of Schoku")
    parser.add_argument("--only", nargs="+", choices=list(parts(Path(), None, None)))
    parser.add_argument("--out", type=Path, default=Path("build"), help="the folder to write to")
    asked = parser.parse_args()
    print(HEADING, flush=True)
    results = []
    with on_cores(1):
        for name, part in parts(asked.corpus, asked.tdoku, asked.schoku).items():
            for result in part() if name in (asked.only or [name]) else ():
                print(line_of(result), flush=True)
                results.append(result)
    report = {"machine": machine(), "results": [asdict(each) for each in results]}
    files = {
        "json": json.dumps(report, indent=1),
        "md": "\n".join([HEADING, *map(line_of, results)]),
        "svg": chart_of([each for each in results if each.rival not in YARDSTICKS]),
    }
    asked.out.mkdir(parents=True, exist_ok=True)
    for suffix, text in files.items():
        (asked.out / f"versus.{suffix}").write_text(text.rstrip() + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
