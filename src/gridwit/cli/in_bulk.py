"""Solves runs of one-line puzzles, where a few Python calls each would be most of the time.

The answers to puzzles with one solution differ only in their digits. So one answer is made in the
usual way, and the digits of all the others are dealt into copies of it.
"""

import os
from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import chain, groupby
from typing import NamedTuple

from gridwit.cli.answering import PuzzleTask
from gridwit.cli.batch import core_count, in_order, in_threads
from gridwit.cli.output import Printout
from gridwit.formats.reading import Entry, Reading
from gridwit.genres import genre_named
from gridwit.reasoning.solving import Answer, Verdict


class RowTemplate(NamedTuple):
    """One answer's bytes, and where the characters of its puzzle and of its solution stand."""

    text: bytes
    puzzle_at: list[int]
    solution_at: list[int]

    def filled(self, lines: bytes, solutions: bytes, width: int) -> bytearray:
        copies, size = bytearray(self.text) * (len(solutions) // width), len(self.text)
        for cell, at in enumerate(self.puzzle_at):
            copies[at::size] = lines[cell :: width + 1]
        for cell, at in enumerate(self.solution_at):
            copies[at::size] = solutions[cell::width]
        return copies


@cache
def form_of(answering: PuzzleTask[Answer], genre: str, width: int) -> RowTemplate:
    def text(given: str, solved: str) -> bytes:
        reading = Reading.of(genre, given * width)
        words = answering.words(reading, Answer(reading.puzzle, Verdict.UNIQUE, solved * width))
        gap = "" if answering.as_json else answering.gap
        return f"{gap}{words}\n".replace("\n", os.linesep).encode()

    def differing(other: bytes) -> list[int]:
        return [at for at, byte in enumerate(other) if byte != usual[at]]

    usual = text("1", "1")
    return RowTemplate(usual, differing(text("2", "1")), differing(text("1", "2")))


def answered(answering: PuzzleTask[Answer], run: Entry) -> list[Printout]:
    solve_lines, width = genre_named(run.run_of).logic.solve_lines, run.text.index("\n")
    assert solve_lines
    lines, form = run.text.encode("ascii"), form_of(answering, run.run_of, width)
    counts, solutions = solve_lines(lines)
    answers, size = memoryview(form.filled(lines, solutions, width)), len(form.text)
    printouts, start = [], 0
    for stretch in counts.replace(b"\2", b"\0").split(b"\0"):
        end = start + len(stretch)
        if stretch:
            printouts.append(
                Printout("", ready=answers[start * size : end * size], puzzles=end - start)
            )
        if end < len(counts):
            printouts.append(answering(run.one_of_run(end)))
        start = end + 1
    return printouts


def printouts_of(
    answering: PuzzleTask[Answer], entries: Iterable[Entry], jobs: int | None, may_wait: bool
) -> Iterator[Printout]:
    """An input that `may_wait`, such as a pipe, is not read ahead: its writer may want answers."""
    work, threads = partial(answered, answering), 1 if may_wait else jobs or core_count()
    for is_run, group in groupby(entries, lambda entry: bool(entry.run_of)):
        if not is_run:
            yield from in_order(answering, group, jobs)
        elif threads == 1:
            yield from chain.from_iterable(map(work, group))
        else:
            yield from chain.from_iterable(in_threads(work, group, threads))
