"""What was seen in a file but is no puzzle to read, and how to say so."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from gridwit.model.errors import PuzzleError
from gridwit.model.wording import listed
from gridwit.scan.results import NO_PUZZLE, Scanned


class Omission(NamedTuple):
    """A page of solutions, or a Sudoku with other rules on a page."""

    page: int
    kind: str = ""
    """Such as "killer"."""


def with_omissions(found: Iterable[Scanned | Omission]) -> Iterator[Scanned]:
    """The puzzles, the last of which tells of the omissions. Raises `PuzzleError` if none."""
    last, omissions = None, []
    try:
        for each in found:
            if isinstance(each, Omission):
                omissions.append(each)
                continue
            if last:
                yield last
            last = each
    except PuzzleError:  # A bad page must not cost the puzzle before it.
        if last:
            yield replace(last, omissions=account_of(omissions))
        raise
    if not last:
        raise PuzzleError(account_of(omissions) or NO_PUZZLE)
    yield replace(last, omissions=account_of(omissions))


def account_of(omissions: Sequence[Omission]) -> str:
    solutions, sentences = [each.page for each in omissions if not each.kind], []
    for kind in dict.fromkeys(each.kind for each in omissions if each.kind):
        pages = [each.page for each in omissions if each.kind == kind]
        where = "" if pages == [1] else f" on {pages_named(pages)}"
        sentences.append(f"There is a {kind} Sudoku{where}, which only the editor can take in.")
    if solutions:
        sentences.append(f"Passed over as solutions: {pages_named(solutions)}.")
    return " ".join(sentences)


def pages_named(pages: Sequence[int]) -> str:
    runs = [
        [page for _, page in run] for _, run in groupby(enumerate(pages), lambda n: n[1] - n[0])
    ]
    names = [f"{run[0]} to {run[-1]}" if run[1:] else str(run[0]) for run in runs]
    return f"{'pages' if pages[1:] else 'page'} {listed(names)}"
