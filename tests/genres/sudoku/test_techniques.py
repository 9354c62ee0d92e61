"""Each technique on a position that holds its pattern and little else.

Positions are in the usual shorthand, on an empty grid: `r1c23=45` leaves r1c2 and r1c3 only the
candidates 4 and 5, `-` removes candidates, `+` puts them back, and `!` writes a digit.
"""

import re
from itertools import product
from typing import NamedTuple

import pytest

from gridwit.engine.history import History
from gridwit.genres.sudoku.board import UNWRITTEN, SudokuBoard
from gridwit.genres.sudoku.genre import GENRE
from gridwit.genres.sudoku.layout import CLASSIC
from gridwit.genres.sudoku.network import network_of

BLANK = SudokuBoard("." * 81)


class Case(NamedTuple):
    technique: str
    position: str
    conclusion: str
    spoiler: str
    """A small change to the position, after which the technique finds nothing."""


ROW_BUT_ONE = "r1c1!1 r1c2!2 r1c3!3 r1c4!4 r1c5!5 r1c6!6 r1c7!7 r1c8!8"
# A grid that is nearly finished, and the candidates of its blanks.
GRAVE_DIGITS = "1..8957.676823459195.76138.3476291582814539675961782..6.954781.41538267987.9164.5"
GRAVE = " ".join(
    [f"{CLASSIC.name_of(cell)}!{digit}" for cell, digit in enumerate(GRAVE_DIGITS) if digit != "."]
    + ["r17c2=23 r1c3=234 r1c8=24 r3c39=24 r6c89=34 r7c9=23 r9c38=23"]
)
REMOTE_PAIR = (
    "r123c123456-12 r456c456789-12 r1c789-12 r456789c15-12 r5c23-12 r1c15=12 r5c59=12 r5c1+12"
)
MOST_CELLS_NAMED = 16

CASES = [
    Case("elimination", "r1c1!5", "r1c23456789-5 r23c123-5 r456789c1-5", "r1c1=5"),
    Case("full house", ROW_BUT_ONE, "r1c9!9", "r1c8=8"),
    Case("hidden single in a block", "r123c123-5 r2c2+5", "r2c2!5", "r3c3+5"),
    Case("hidden single in a line", "r12345678c4-5", "r9c4!5", "r1c4+5"),
    Case("naked single", "r3c4=7", "r3c4!7", "r3c4+8"),
    Case("pointing", "r23c123-5", "r1c456789-5", "r2c2+5"),
    Case("pointing", "r456c46-5", "r123789c5-5", "r4c4+5"),
    Case("claiming", "r1c456789-5", "r23c123-5", "r1c7+5"),
    Case("naked pair", "r1c15=12", "r1c2346789-12", "r1c5+3"),
    Case("hidden pair", "r1c2346789-12", "r1c15=12", "r1c9+2"),
    Case("naked triple", "r1c1=12 r1c4=23 r1c7=13", "r1c235689-123", "r1c7+4"),
    Case("hidden triple", "r1c235689-123 r1c1-3", "r1c147-456789", "r1c9+2"),
    Case("naked quad", "r1c12=123 r1c47=234", "r1c35689-1234", "r1c7+5"),
    Case("hidden quad", "r1c35689-1234", "r1c1247=1234", "r1c9+2"),
    Case("X-wing", "r15c1346789-5", "r2346789c25-5", "r1c7+5"),
    Case("X-wing", "r1346789c15-5", "r25c2346789-5", "r7c1+5"),
    Case("swordfish", "r147c235689-5 r1c1-5", "r235689c147-5", "r1c9+5"),
    Case("jellyfish", "r1247c35689-5", "r35689c1247-5", "r1c9+5"),
    Case("finned X-wing", "r15c1346789-5 r1c1+5", "r23c2-5", "r1c7+5"),
    Case("finned X-wing", "r15c1346789-5 r1c2-5 r1c13+5", "r23c2-5", "r5c7+5"),
    Case("finned swordfish", "r147c235689-5 r1c2+5", "r23c1-5", "r1c9+5"),
    Case("finned jellyfish", "r1247c35689-5 r7c8+5", "r89c7-5", "r1c5+5"),
    Case("skyscraper", "r1c2356789-5 r5c2346789-5", "r23c5-5 r46c4-5", "r1c9+5"),
    Case("two-string kite", "r1c1345689-5 r1345689c1-5", "r7c7-5", "r1c9+5"),
    Case("empty rectangle", "r23c23-5 r2346789c5-5", "r5c1-5", "r2c2+5"),
    Case("XY-wing", "r1c1=12 r1c5=13 r5c1=23", "r5c5-3", "r1c1+4"),
    Case("XYZ-wing", "r1c1=123 r1c5=13 r2c2=23", "r1c23-3", "r2c2+1"),
    Case("W-wing", "r1c1=12 r5c5=12 r9c2346789-1", "r1c5-2 r5c1-2", "r9c9+1"),
    Case("WXYZ-wing", "r2c1=14 r1c2=123 r1c4=234 r1c7=23", "r1c13-4 r2c456-4", "r1c7+5"),
    Case("VWXYZ-wing", "r2c1=15 r1c2=123 r1c4=345 r1c78=234", "r1c13-5 r2c456-5", "r1c7+6"),
    Case(
        "almost locked sets",
        "r1c1=12 r1c4=23 r5c1=14 r5c5=34",
        "r23c5-3 r46c4-3 r1c5-3 r5c4-3",
        "r5c5+5",
    ),
    Case("unique rectangle type 1", "r1c14=12 r2c1=12", "r2c4-12", "r2c1+3"),
    Case("unique rectangle type 2", "r1c14=12 r2c14=123", "r2c2356789-3", "r2c1+4"),
    Case("unique rectangle type 3", "r1c14=12 r2c1=123 r2c4=124 r2c7=34", "r2c235689-34", "r2c7+5"),
    Case("unique rectangle type 4", "r1c14=12 r2c2356789-1", "r2c14-2", "r2c9+1"),
    Case("BUG+1", GRAVE, "r1c3!2", "r7c2+4"),
    Case("colouring", "r1c2356789-5 r2346789c4-5 r456c456-5 r5c4+5 r6c5+5", "r6c1-5", "r1c9+5"),
    Case("X-chain", "r1c2356789-5 r5c1235689-5 r9c1345689-5", "r23c2-5 r78c1-5", "r5c9+5"),
    Case("XY-chain", "r1c1=12 r1c5=23 r5c5=34 r5c9=14", "r1c9-1 r5c1-1", "r5c5+6"),
    Case("alternating inference chain", "r1c1=12 r5c2346789-2 r2346789c5-3", "r1c5-1", "r5c9+2"),
    Case("avoidable rectangle", "r1c1!1 r1c4!2 r2c1!2", "r2c4-1", "r2c1!3"),
    Case("hidden rectangle", "r1c1=12 r2c2356789-1 r3456789c4-1", "r2c4-2", "r9c4+1"),
    Case("remote pair", REMOTE_PAIR, "r5c1-12", "r5c5+3"),
    Case(
        "Sue de Coq",
        "r1c12=1234 r1c5=12 r2c1=34",
        "r1c346789-12 r123c3-34 r23c2-34 r3c1-34",
        "r2c1+5",
    ),
    Case(
        "continuous loop",
        "r1c1=12 r1c5=23 r5c5=34 r5c1=14",
        "r1c2346789-2 r2346789c5-3 r5c2346789-4 r2346789c1-1",
        "r5c5+5",
    ),
    Case("franken fish", "r15c356789-5 r789c3-5", "r2346c124-5 r789c4-5", "r1c9+5 r5c9+5"),
    Case("grouped chain", "r1c145689-5 r5c2345689-5", "r23c1-5", "r1c9+5"),
    Case("ALS-XY-wing", "r1c1=12 r1c5=13 r2c5=34 r5c1=25 r5c2=45", "r2c2-4 r5c5-4", "r1c1+6"),
    Case("ALS chain", "r1c1=12 r1c5=23 r2c5=36 r2c9=67 r5c9=78 r5c8=18", "r1c8-1 r5c1-1", "r2c9+9"),
    Case("cell forcing chain", "r1c1=123 r1c4=14 r1c5=24 r2c2=34", "r1c2-4", "r1c1+5"),
    Case("region forcing chain", "r1c236789-1 r5c1=12 r6c4=12 r4c5=13 r4c6=23", "r5c4-2", "r1c9+1"),
]


def applied(shorthand, masks):
    masks = list(masks)
    for term in shorthand.split():
        rows, columns, sign, digits = re.fullmatch(r"r(\d+)c(\d+)([=+!-])(\d+)", term).groups()
        bits = sum(1 << int(digit) for digit in digits)
        for row, column in product(rows, columns):
            cell = (int(row) - 1) * 9 + int(column) - 1
            now = masks[cell]
            masks[cell] = {"=": bits | UNWRITTEN, "+": now | bits, "-": now & ~bits, "!": bits}[
                sign
            ]
    return masks


def position(shorthand):
    return applied(shorthand, [CLASSIC.digits | UNWRITTEN] * 81)


def first_step(technique, masks):
    """The masks after the technique's first deduction, and its reason if it made one."""
    network = network_of(BLANK, {technique})
    for cell, mask in enumerate(masks):
        network.assume(cell, mask, 0)
    start, network.progress = network.top, 0
    network.enable(network.ranks_of({technique}))
    network.propagate_until(1)
    after = network.masks(81)
    with History(network, start) as history:
        tell = GENRE.logic.by_name[technique].tell
        return after, tell(BLANK, history.visit(0)) if history.count else None


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.technique)
def test_a_technique_draws_its_conclusion_and_shows_the_cells(case):
    before = position(case.position)
    after, reason = first_step(case.technique, before)
    assert after == applied(case.conclusion, before)
    if not GENRE.logic.by_name[case.technique].is_quiet:
        changed = [cell for cell in range(81) if after[cell] != before[cell]]
        drawn_at = {tuple(map(int, shape.points[:2])) for shape in reason.overlay}
        assert {CLASSIC.places[cell] for cell in changed} <= drawn_at
        if len(changed) <= MOST_CELLS_NAMED:
            assert all(CLASSIC.name_of(cell) in reason.text for cell in changed)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.technique)
def test_a_technique_needs_its_whole_pattern(case):
    before = position(f"{case.position} {case.spoiler}")
    assert first_step(case.technique, before) == (before, None)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.technique)
def test_the_premises_alone_lead_to_the_same_conclusion(case):
    before = position(case.position)
    after, reason = first_step(case.technique, before)
    bare = position("")
    for cell, values in reason.premises:
        assert not before[cell] & values
        bare[cell] &= ~values
        if values & UNWRITTEN:
            bare[cell] = before[cell]
            for peer in CLASSIC.peers[cell]:
                bare[peer] &= ~before[cell] | before[peer]
    again, _ = first_step(case.technique, bare)
    assert all(again[cell] & before[cell] & ~after[cell] == 0 for cell in range(81))


def test_every_technique_has_a_case():
    assert {case.technique for case in CASES} == {each.name for each in GENRE.logic.suiting([])}


def test_a_rectangle_over_four_blocks_is_not_deadly():
    before = position("r1c14=12 r4c1=12")
    assert first_step("unique rectangle type 1", before) == (before, None)


def test_a_rectangle_with_a_given_cannot_be_swapped():
    board = SudokuBoard("1" + "." * 80)
    network = network_of(board, {"avoidable rectangle"})
    network.assume_each(0, position("r1c1!1 r1c4!2 r2c1!2"), 0)
    network.enable(network.ranks_of({"avoidable rectangle"}))
    assert network.propagate()
    assert network.at(12) == CLASSIC.digits | UNWRITTEN


def test_a_colour_that_sees_itself_is_false():
    before = position("r1c2356789-5 r2346789c4-5 r5c1356789-5 r1346789c2-5")
    after, reason = first_step("colouring", before)
    assert after == applied("r1c1-5 r5c4-5 r2c2-5", before)
    assert (
        "r1c1 and r2c2 are of one colour, but share the top left block" in reason.lead_up[-1].text
    )


def test_the_shortest_chain_is_taken_wherever_it_lies():
    long, short = "r1c1=12 r1c5=23 r2c6=34 r2c8=45 r3c9=15", "r7c1=67 r7c5=78 r8c6=68"
    before = position(f"{long} {short}")
    after, _ = first_step("XY-chain", before)
    assert after == applied("r7c46-6 r8c123-6", before)


@pytest.mark.parametrize(
    ("technique", "shorthand", "text"),
    [
        ("elimination", "r1c15!5", "Row 1 would have two 5s, at r1c1 and r1c5."),
        (
            "full house",
            f"{ROW_BUT_ONE} r1c9-9",
            "Row 1 lacks only a 9, but its last empty cell, r1c9, cannot be 9.",
        ),
        ("hidden single in a line", "r123456789c2-8", "Column 2 has no place left for an 8."),
        ("naked single", "r4c4-123456789", "No digit is left for r4c4."),
    ],
)
def test_a_contradiction_is_put_into_words(technique, shorthand, text):
    _, reason = first_step(technique, position(shorthand))
    assert reason.text == text


def test_levels_never_fall_as_costs_rise():
    solver = [(technique.cost, technique.level.rank) for technique in GENRE.logic.techniques]
    assert all(list(column) == sorted(column) for column in zip(*solver, strict=True))
