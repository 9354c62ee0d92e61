"""Proves each pattern by trying every way to draw the edges round it.

Coordinates are in half cells: dots are at (even, even), and cells at (odd, odd).
"""

import pytest

from gridwit.genres.slitherlink.lattice import BLANK, LINE
from gridwit.genres.slitherlink.patterns import library

EVERY_PATTERN = pytest.mark.parametrize("pattern", library(), ids=lambda pattern: pattern.name)


def round_of(x, y):
    return {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}


def drawings(pattern):
    """Every set of lines that suits the clues, their corners' dots, and the known edges."""
    dots = {(x + dx, y + dy) for x, y, _ in pattern.clues for dx in (-1, 1) for dy in (-1, 1)}
    counts = [(round_of(*dot), {0, 2}) for dot in dots]
    counts += [(round_of(x, y), {mask.bit_length() - 1}) for x, y, mask in pattern.clues]
    counts += [({(x, y)}, {int(mask == LINE)}) for x, y, mask in pattern.edges]
    every = {edge for edges, _ in counts for edge in edges}
    found = [frozenset()]
    for edge in sorted(every | {spot[:2] for spot in pattern.conclusions}):
        complete = [(edges, allowed) for edges, allowed in counts if max(edges) == edge]
        found = [
            lines
            for lines in found + [lines | {edge} for lines in found]
            if all(len(lines & edges) in allowed for edges, allowed in complete)
        ]
    return found


def counterexamples(pattern):
    return [
        lines
        for lines in drawings(pattern)
        if any(((x, y) in lines) != (mask == LINE) for x, y, mask in pattern.conclusions)
    ]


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
