"""Weighs what the cells look like against the dictionary and the rules, and names the doubts."""

import heapq
from collections.abc import Iterator, Sequence
from itertools import chain, count, islice
from math import log
from typing import TypeAlias

import numpy as np

from gridwit.genres import genre_named
from gridwit.model.board import Board
from gridwit.model.rows import join_rows
from gridwit.reasoning.solving import Verdict, two_solutions
from gridwit.scan.arrays import Numbers
from gridwit.scan.classifier import BLANK, SIGNS
from gridwit.scan.results import Cell, Doubt, Lesson, Scanned
from gridwit.scan.shapes import ALIKE, TWINS, likenesses
from gridwit.scan.sighting import CLUES, SURE, Sighting

UNSURE, MOST_LEFT_TO_RULES = 0.6, 2
"""If more glyphs than that are no likelier than this, they are doubted whatever the rules say."""
RIVAL = log(100)
"""A rival sign this near, in log odds, is a doubt if it too gives a puzzle with one solution."""
REPAIR, WHOLE_REPAIR = log(20_000), log(1e7)
"""How unlikely one change, and all the changes together, may be."""
MOST_CHANGES, MOST_RIVALS = 4, 40
CELLS_TO_SOLVE = {"sudoku": 160_000, "slitherlink": 12_000, "bridges": 30_000}
"""Bounds the readings that are tried, so a picture gives the same answer on every machine."""
SOLVER_PATIENCE = 300
LESSON_ODDS = 5000
FOREIGN_SHARE = 0.35
"""With this share of glyphs unknown, the typeface is foreign and no resemblance is trusted."""

Change: TypeAlias = tuple[int, int]
"""The index of a glyph, and of a sign for it."""


class Settling:
    def __init__(self, sighting: Sighting, lessons: Sequence[Lesson] = ()) -> None:
        self.sighting = sighting
        self.signs = signs_of(sighting.genre)
        self.chances = self._taught(self._looks(), lessons)
        self.best: list[int] = self.chances.argmax(axis=1).tolist()
        self.costs = np.log(self.chances.max(axis=1, keepdims=True) / self.chances)
        area = sighting.mesh.width * sighting.mesh.height
        self.most_tries = max(3, CELLS_TO_SOLVE[sighting.genre] // area)

    def _looks(self) -> Numbers:
        """The chances of this genre's signs. What is none of them could be any."""
        seen = self.sighting.chances
        own = seen[:, [SIGNS.index(sign) for sign in self.signs]]
        looks: Numbers = own + np.maximum(1 - own.sum(axis=1, keepdims=True), 1e-7) / own.shape[1]
        is_inked = seen[:, BLANK] < 0.5
        if (own.sum(axis=1)[is_inked] < 0.5).sum() > FOREIGN_SHARE * is_inked.sum():
            looks[is_inked] = 0.2 * looks[is_inked] + 0.8 / own.shape[1]
        return looks

    def _taught(self, looks: Numbers, lessons: Sequence[Lesson]) -> Numbers:
        """Each glyph follows its nearest lesson, which must be its twin to overrule a sure look."""
        known = [lesson for lesson in lessons if lesson.sign in self.signs]
        if known and len(looks):
            table = likenesses(self.sighting.shapes, [lesson.shape for lesson in known])
            for row, alike in zip(looks, table, strict=True):
                if alike.max() >= (TWINS if row.max() > SURE else ALIKE):
                    row[self.signs.index(known[int(alike.argmax())].sign)] += LESSON_ODDS
        shares: Numbers = looks / looks.sum(axis=1, keepdims=True)
        return shares

    def board(self, changes: Sequence[Change] = ()) -> Board:
        mesh = self.sighting.mesh
        cells = ["."] * (mesh.width * mesh.height)
        for glyph, sign in [*enumerate(self.best), *changes]:
            cells[self.sighting.cells[glyph]] = self.signs[sign]
        text = "".join(cells)
        genre = genre_named(self.sighting.genre)
        board: Board = genre.board(text if genre.name == "sudoku" else join_rows(text, mesh.width))
        return board

    def verdict(self, changes: Sequence[Change] = ()) -> Verdict:
        asked = count()
        return two_solutions(self.board(changes), lambda: next(asked) > SOLVER_PATIENCE)[0]

    def scanned(self) -> Scanned:
        verdict, repair = self.verdict(), list[Change]()
        if verdict is not Verdict.UNIQUE and (repair := self._repair()):
            verdict = Verdict.UNIQUE
        doubts = {doubt.at: doubt for doubt in self._doubts(verdict, repair)}
        return Scanned(
            self.board(repair).puzzle,
            verdict,
            tuple(sorted(doubts.values(), key=lambda doubt: doubt.at[::-1])),
            shapes={self._at(glyph): shape for glyph, shape in enumerate(self.sighting.shapes)},
        )

    def _at(self, glyph: int) -> Cell:
        return self.sighting.at(self.sighting.cells[glyph])

    def _changes(self, dearest: float) -> list[Change]:
        """The other signs that glyphs could be, likeliest first."""
        found = [(int(glyph), int(sign)) for glyph, sign in np.argwhere(self.costs < dearest)]
        others = [(glyph, sign) for glyph, sign in found if sign != self.best[glyph]]
        return sorted(others, key=lambda change: self.costs[change])

    def _repair(self) -> list[Change]:
        """The likeliest changes that give one solution. Guessing at many unknowns would be luck."""
        if (self.chances.max(axis=1) < UNSURE).sum() > 2 * MOST_CHANGES:
            return []
        tried = islice(self._readings(REPAIR, WHOLE_REPAIR), self.most_tries)
        return next((changes for changes in tried if self.verdict(changes) is Verdict.UNIQUE), [])

    def _readings(self, dearest_change: float, dearest_set: float) -> Iterator[list[Change]]:
        """Sets of changes, likeliest first. Each leads on to two dearer sets, and none repeats."""
        changes = self._changes(dearest_change)
        prices = [float(self.costs[change]) for change in changes]
        waiting: list[tuple[float, tuple[int, ...]]] = [(prices[0], (0,))] if changes else []
        while waiting and waiting[0][0] < dearest_set:
            price, (*rest, last) = heapq.heappop(waiting)
            chosen = [changes[index] for index in (*rest, last)]
            is_coherent = len({glyph for glyph, _ in chosen}) == len(chosen)
            if is_coherent:
                yield chosen
            if last + 1 < len(changes):
                heapq.heappush(
                    waiting, (price - prices[last] + prices[last + 1], (*rest, last + 1))
                )
                if is_coherent and len(chosen) < MOST_CHANGES:
                    heapq.heappush(waiting, (price + prices[last + 1], (*rest, last, last + 1)))

    def _doubts(self, verdict: Verdict, repair: list[Change]) -> Iterator[Doubt]:
        """Where two are about one cell, the later says more."""
        sureness = self.chances.max(axis=1)
        is_unique = verdict is Verdict.UNIQUE
        unsure = np.flatnonzero(sureness < (UNSURE if is_unique else SURE)).tolist()
        for glyph in () if is_unique and len(unsure) <= MOST_LEFT_TO_RULES else unsure:
            yield Doubt(self._at(glyph), "This is hard to make out.")
        if is_unique:
            yield from self._rivals(repair)
        elif not unsure:
            why = "The grid does not have exactly one solution, and this is its least clear cell."
            yield Doubt(self._at(int(sureness.argmin())), why, is_about_glyph=False)
        for glyph, sign in repair:
            seen, needed = named(self.signs[self.best[glyph]]), named(self.signs[sign])
            yield Doubt(
                self._at(glyph), f"This seems to be {seen}, but the rules need it to be {needed}."
            )
        yield from self._doubts_of_layout()

    def _doubts_of_layout(self) -> Iterator[Doubt]:
        sighting = self.sighting
        first_if_uneven = sighting.cells[:1] if sighting.is_uneven else ()
        for cells, why in (
            (first_if_uneven, "The gaps between islands may be miscounted."),
            (sighting.strays, "There may be another island near here."),
            (sighting.cut_off, "This cell is beyond the picture's edge."),
        ):
            for cell in cells:
                yield Doubt(sighting.at(cell), why, is_about_glyph=False)

    def _rivals(self, repair: list[Change]) -> Iterator[Doubt]:
        """Each likely change, and then each likely few, that would also leave one solution."""
        singles = [[change] for change in self._changes(RIVAL)]
        several = (changes for changes in self._readings(RIVAL, RIVAL) if len(changes) > 1)
        doubted: set[int] = set()
        for tries, changes in enumerate(chain(singles, islice(several, MOST_RIVALS))):
            if doubted.isdisjoint(glyph for glyph, _ in changes) and (
                tries >= self.most_tries or self.verdict(repair + changes) is Verdict.UNIQUE
            ):
                for glyph, sign in changes:
                    doubted.add(glyph)
                    yield Doubt(self._at(glyph), f"This could also be {named(self.signs[sign])}.")


def signs_of(genre: str) -> str:
    """What a cell with ink may be. A circle always holds a number."""
    return CLUES[genre] + ("" if genre == "bridges" else ".")


def named(sign: str) -> str:
    return {".": "empty", "8": "an 8"}.get(sign, f"a {sign}")
