"""Runs a technique on a drawn board.

A case is two pictures side by side: what is there, and what the technique makes of it. In a
third, if there is one, it narrowly fails to fire.
"""

import re
from textwrap import dedent
from typing import NamedTuple

from gridwit.engine.history import History
from gridwit.engine.trials import GIVEN
from gridwit.genres import genre_named


class Case(NamedTuple):
    technique: str
    drawing: str
    helped_by: tuple[str, ...] = ()
    """Techniques that supply or use its helper facts, and are not enough without it."""

    @property
    def pictures(self):
        """They are parted by a colon on each line."""
        lines = [re.split(" : | :$", line) for line in dedent(self.drawing).strip("\n").split("\n")]
        return [[row.ljust(40) for row in picture] for picture in zip(*lines, strict=True)]


def outcome(board, position, names):
    """The position after these techniques have done all they can, and the names of those used."""
    genre = genre_named(board.puzzle.genre)
    network = genre.logic.network(board, None)
    for index, mask in enumerate(position):
        network.assume(index, mask, GIVEN)
    network.enable(network.ranks_of(names))
    assert network.propagate()
    used = set()
    with History(network, 0) as history:
        for deduction in map(history.visit, range(history.count)):
            if deduction.rule:
                assert genre.logic.by_name[deduction.rule.name].tell(board, deduction).text
                used.add(deduction.rule.name)
    return dict(zip(board.places, network.masks(len(position)), strict=True)), used


def assert_as_drawn(case, read):
    """`read` turns a picture into a board and a position."""
    (board, before), (_, after), *near_misses = map(read, case.pictures)
    names, expected = {case.technique, *case.helped_by}, dict(zip(board.places, after, strict=True))
    assert outcome(board, before, names) == (expected, names)
    assert outcome(board, before, case.helped_by)[0] != expected
    for board, position in near_misses:
        assert outcome(board, position, names)[0] == outcome(board, position, case.helped_by)[0]
