"""Weighs what the cells look like against the dictionary and the rules, and names the doubts."""

import heapq
from collections.abc import Iterator, Sequence
from itertools import chain, count, islice
from math import log
from typing import TypeAlias

import numpy as np

from gridwit.genres import genre_named
from gridwit.model.board import Board
from gridwit.model.rows import in_rows
from gridwit.reasoning.solving import Verdict, two_solutions
from gridwit.scan.arrays import Numbers
from gridwit.scan.classifier import BLANK, SIGNS
from gridwit.scan.glyph_matching import GlyphMatch, matches
from gridwit.scan.recognition import SURE, GridReading, clues_of
from gridwit.scan.results import Cell, Doubt, Scanned, TaughtShape

UNSURE, MOST_LEFT_TO_RULES = 0.6, 2
"""If more glyphs than that are no likelier than this, they are doubted whatever the rules say."""
RIVAL = log(100)
"""A rival sign this near, in log odds, is a doubt if it too gives a puzzle with one solution."""
REPAIR, WHOLE_REPAIR = log(20_000), log(1e7)
"""How unlikely one change, and all the changes together, may be."""
MOST_CHANGES, MOST_RIVALS = 4, 40
CELLS_TO_SOLVE = {"sudoku": 160_000, "slitherlink": 12_000, "bridges": 30_000, "nonogram": 60_000}
"""Bounds the readings that are tried, so a picture gives the same answer on every machine."""
SOLVER_PATIENCE = 300
MOST_REPAIRS = 3
"""So many ways to mend a grid are sought, as the likeliest may only hide the misreading."""
LESSON_ODDS, ANSWER_ODDS = 5000, 1e12
"""For a glyph like one that was taught, and for that very glyph, which no repair may change."""
NO_DIGIT, PLAUSIBLE = 0.1, 0.1
"""Chances: of all the signs together, and of the one that a lesson about a twin names."""
FOREIGN_SHARE = 0.35
"""With this share of glyphs unknown, the typeface is foreign and no resemblance is trusted."""

Change: TypeAlias = tuple[int, int]
"""The index of a glyph, and of a sign for it."""


class Resolver:
    def __init__(self, reading: GridReading, lessons: Sequence[TaughtShape] = ()) -> None:
        self.reading = reading
        self.signs = signs_of(reading.genre, reading.mesh.width)
        self.chances, self.are_strange = self._looks()
        self.taught: list[GlyphMatch] = []
        self.disputes: list[Change] = []
        """Where the dictionary contradicts a reading that it may not overrule."""
        known = [lesson for lesson in lessons if lesson.sign in self.signs]
        if found := list(matches(reading.shapes, self.are_strange, known)):
            self._teach(found)
        self.chances /= self.chances.sum(axis=1, keepdims=True)
        self.best: list[int] = self.chances.argmax(axis=1).tolist()
        self.costs = np.log(self.chances.max(axis=1, keepdims=True) / self.chances)
        area = reading.mesh.width * reading.mesh.height
        self.most_tries = max(3, CELLS_TO_SOLVE[reading.genre] // area)

    def _looks(self) -> tuple[Numbers, list[bool]]:
        """The chances of this genre's signs, and which glyphs are none of them, so could be any."""
        seen = self.reading.chances
        own = seen[:, [SIGNS.index(sign) for sign in self.signs]]
        known = own.sum(axis=1)
        looks: Numbers = own + np.maximum(1 - known[:, None], 1e-7) / own.shape[1]
        is_inked, is_strange = seen[:, BLANK] < 0.5, known < NO_DIGIT
        if (known[is_inked] < 0.5).sum() > FOREIGN_SHARE * is_inked.sum():
            looks[is_inked] = 0.2 * looks[is_inked] + 0.8 / own.shape[1]
        if is_strange.sum() > FOREIGN_SHARE * is_inked.sum():  # Blur alone seldom does this.
            is_strange |= is_inked
        return looks, is_strange.tolist()

    def _teach(self, found: Sequence[GlyphMatch]) -> None:
        """A lesson settles a doubt. Where there was none, or the glyph belies it, it raises one."""
        untaught = Resolver(self.reading)
        doubted = {doubt.at for doubt in untaught.scanned().doubts}
        for match in found:
            glyph, sign = match.glyph, self.signs.index(match.sign)
            could_be = self.are_strange[glyph] or self.chances[glyph, sign] > PLAUSIBLE
            is_open = doubted if match.is_exact else could_be and self._at(glyph) in doubted
            if is_open or sign == untaught.best[glyph]:
                self.chances[glyph, sign] += ANSWER_ODDS if match.is_exact else LESSON_ODDS
                self.taught.append(match)
            else:
                self.disputes.append((glyph, sign))

    def board(self, changes: Sequence[Change] = ()) -> Board:
        mesh = self.reading.mesh
        cells = ["."] * (mesh.width * mesh.height)
        for glyph, sign in [*enumerate(self.best), *changes]:
            cells[self.reading.cells[glyph]] = self.signs[sign]
        text, name, row_clues = "".join(cells), self.reading.genre, self.reading.row_clues
        rows = in_rows(text, len(text) if name == "sudoku" else mesh.width)
        sides = filter(None, (rows[:row_clues], rows[row_clues:]))
        board: Board = genre_named(name).board(":".join(map("/".join, sides)))
        return board

    def verdict(self, changes: Sequence[Change] = ()) -> Verdict:
        asked = count()
        return two_solutions(self.board(changes), lambda: next(asked) > SOLVER_PATIENCE)[0]

    def scanned(self) -> Scanned:
        verdict = self.verdict()
        repairs = [] if verdict is Verdict.UNIQUE else self._repairs()
        verdict, repair = (Verdict.UNIQUE, repairs[0]) if repairs else (verdict, [])
        reasons = dict(self._reasons(verdict, repairs))
        doubts = {doubt.at: doubt for doubt in self._doubts(verdict, reasons)}
        return Scanned(
            self.board(repair).puzzle,
            verdict,
            tuple(sorted(doubts.values(), key=lambda doubt: doubt.at[::-1])),
            shapes={self._at(glyph): shape for glyph, shape in enumerate(self.reading.shapes)},
        )

    def _at(self, glyph: int) -> Cell:
        return self.reading.at(self.reading.cells[glyph])

    def _changes(self, most_cost: float) -> list[Change]:
        """The other signs that glyphs could be, likeliest first."""
        found = [(int(glyph), int(sign)) for glyph, sign in np.argwhere(self.costs < most_cost)]
        others = [(glyph, sign) for glyph, sign in found if sign != self.best[glyph]]
        return sorted(others, key=lambda change: self.costs[change])

    def _repairs(self) -> list[list[Change]]:
        """The likeliest changes that give one solution. Guessing at many unknowns would be luck."""
        found: list[list[Change]] = []
        if (self.chances.max(axis=1) < UNSURE).sum() > 2 * MOST_CHANGES:
            return found
        readings = chain(filter(None, [self.disputes]), self._readings(REPAIR, WHOLE_REPAIR))
        for changes in islice(readings, self.most_tries):
            is_new = not any(set(earlier) <= set(changes) for earlier in found)
            if is_new and self.verdict(changes) is Verdict.UNIQUE:
                found.append(changes)
                if len(found) == MOST_REPAIRS:
                    break
        return found

    def _readings(self, most_for_one: float, most_in_all: float) -> Iterator[list[Change]]:
        """Sets of changes, likeliest first. Each leads to two costlier sets, and none repeats."""
        changes = self._changes(most_for_one)
        prices = [float(self.costs[change]) for change in changes]
        waiting: list[tuple[float, tuple[int, ...]]] = [(prices[0], (0,))] if changes else []
        while waiting and waiting[0][0] < most_in_all:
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

    def _reasons(self, verdict: Verdict, repairs: list[list[Change]]) -> Iterator[tuple[int, str]]:
        """Glyphs, and why each is doubted. Where two reasons are about one, the later says more."""
        repair, *others = repairs or [[]]
        is_sound = verdict is Verdict.UNIQUE and not repair
        unsure = np.flatnonzero(self.chances.max(axis=1) < (UNSURE if is_sound else SURE)).tolist()
        for glyph in () if is_sound and len(unsure) <= MOST_LEFT_TO_RULES else unsure:
            yield glyph, "This is hard to make out."
        if verdict is Verdict.UNIQUE:
            for glyph, sign in chain(self._rivals(repair), *others):
                yield glyph, f"This could also be {self._named(sign)}."
        if not is_sound and not unsure:
            for glyph in (match.glyph for match in self.taught if not match.is_exact):
                yield glyph, "The grid does not work out, and this was read by your dictionary."
        for glyph, sign in repair:
            seen, needed = self._named(self.best[glyph]), self._named(sign)
            yield glyph, f"This seems to be {seen}, but the rules need it to be {needed}."
        for glyph, sign in self.disputes:
            seen, said = self._named(self.best[glyph]), self._named(sign)
            yield glyph, f"This seems to be {seen}, but your dictionary has it as {said}."

    def _doubts(self, verdict: Verdict, reasons: dict[int, str]) -> Iterator[Doubt]:
        """An answer goes for every exact copy of its glyph, so those are doubted with it."""
        shapes = self.reading.shapes
        copied = {shapes[glyph] for glyph in reasons}
        for glyph, shape in enumerate(shapes):
            if glyph in reasons or (shape in copied and any(shape)):
                why = reasons.get(glyph, "This looks the same as another cell that is in doubt.")
                yield Doubt(self._at(glyph), why, is_strange=self.are_strange[glyph])
        if verdict is not Verdict.UNIQUE and not reasons:
            why = "The grid does not have exactly one solution, and this is its least clear cell."
            least_clear = int(self.chances.max(axis=1).argmin())
            yield Doubt(self._at(least_clear), why, is_about_glyph=False)
        yield from self._doubts_of_layout()

    def _doubts_of_layout(self) -> Iterator[Doubt]:
        reading = self.reading
        first_if_uneven = reading.cells[:1] if reading.is_uneven else ()
        for cells, why in (
            (first_if_uneven, "The gaps between islands may be miscounted."),
            ([0] * reading.may_be_killer, "The small numbers may be a killer Sudoku's sums."),
            (reading.strays, "There may be another island near here."),
            (reading.covered, "Something may cover this cell."),
            (reading.at_edge, "The picture ends here, so part of the puzzle may be cut off."),
            (reading.cut_off, "This cell is beyond the picture's edge."),
        ):
            for cell in cells:
                yield Doubt(reading.at(cell), why, is_about_glyph=False)

    def _rivals(self, repair: list[Change]) -> Iterator[Change]:
        """Each likely change, and then each likely few, that would also leave one solution."""
        singles = [[change] for change in self._changes(RIVAL)]
        several = (changes for changes in self._readings(RIVAL, RIVAL) if len(changes) > 1)
        doubted: set[int] = set()
        for tries, changes in enumerate(chain(singles, islice(several, MOST_RIVALS))):
            if doubted.isdisjoint(glyph for glyph, _ in changes) and (
                tries >= self.most_tries or self.verdict(repair + changes) is Verdict.UNIQUE
            ):
                doubted.update(glyph for glyph, _ in changes)
                yield from changes

    def _named(self, sign: int) -> str:
        return {".": "empty", "8": "an 8"}.get(self.signs[sign], f"a {self.signs[sign]}")


def signs_of(genre: str, width: int) -> str:
    """What a cell with ink may be. A circle always holds a number, and a Nonogram's glyph too."""
    return clues_of(genre, width) + ("" if genre in ("bridges", "nonogram") else ".")
