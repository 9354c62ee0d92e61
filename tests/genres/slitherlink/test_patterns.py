"""Proves each pattern by trying every way to draw the edges round it.

Coordinates are in half cells: dots are at (even, even), and cells at (odd, odd).
"""

import pytest

from gridwit.genres.slitherlink.lattice import BLANK, LINE
from gridwit.genres.slitherlink.patterns import drawings, library, round_of

EVERY_PATTERN = pytest.mark.parametrize("pattern", library(), ids=lambda pattern: pattern.name)


def counterexamples(pattern):
    return list(filter(pattern.contradicts, drawings(pattern)))


def tiny_loop(pattern):
    lines = set()
    for x, y, _ in pattern.clues:
        lines ^= round_of(x, y)
    return lines


@EVERY_PATTERN
def test_a_pattern_holds_unless_it_allows_for_a_tiny_loop(pattern):
    assert drawings(pattern)
    assert pattern.conclusions
    assert counterexamples(pattern) == ([tiny_loop(pattern)] if pattern.needs_long_loop else [])


@EVERY_PATTERN
def test_the_proof_fails_for_a_wrong_conclusion(pattern):
    for x, y, mask in pattern.conclusions:
        assert counterexamples(pattern._replace(conclusions=((x, y, mask ^ LINE ^ BLANK),)))


@EVERY_PATTERN
def test_the_proof_fails_without_any_one_of_the_known_edges_or_clues(pattern):
    for spot in pattern.edges + pattern.clues:
        clues, edges = (tuple(set(spots) - {spot}) for spots in (pattern.clues, pattern.edges))
        assert counterexamples(pattern._replace(clues=clues, edges=edges))


@EVERY_PATTERN
def test_every_rotation_and_flip_holds_too(pattern):
    assert {len(counterexamples(view)) for view in pattern.views()} == {pattern.needs_long_loop}
