# cython: infer_types=True
"""Counts a Sudoku's solutions, up to two, without the engine.

A band is three rows. A 27-bit word holds the cells of one band where one digit may go, and a triad
is the three cells that a row shares with a block:

    cells    0  1  2 |  3  4  5 |  6  7  8      triads   0 | 1 | 2
             9 10 11 | 12 13 14 | 15 16 17               3 | 4 | 5
            18 19 20 | 21 22 23 | 24 25 26               6 | 7 | 8

A frame is the 27 words, at `band * 9 + digit - 1`, then each band's unsolved cells. A guess works
on a copy in the next frame. `dirty` has a bit for each word that changed since it was tightened.
"""

from array import array
from itertools import permutations
from typing import Final, final

from gridwit.engine.memory import Memory
from gridwit.engine.native import (
    Bytes,
    Ints,
    Word,
    bytes_of,
    count_bits,
    has_wide_vectors,
    items_of,
    lowest_bit,
    unlocked,
)
from gridwit.genres.sudoku.lanes import (
    ALONE,
    BROKEN,
    CHANGED,
    LANES,
    PAIRS,
    PENDING,
    SINGLE,
    SLOTS,
    advance,
)

BAND: Final = 0o777_777_777
EVERY_WORD: Final = 0o777_777_777
LINE: Final = 0o777
COLUMN: Final = 0o001_001_001
UNSOLVED: Final = 27
FRAME: Final = 32
DEAD: Final = -2  # In place of `dirty`: there is no solution.
NO_CELL: Final = 81
PATIENCE: Final = 2000  # Guesses before probing starts. The hardest puzzles take a few hundred.
GUESSES_BEFORE_LANES: Final = 10  # A smaller tree would leave most lanes idle.
NEVER: Final = 0x7FFFFFFF
PILE: Final = 82 * 32  # After the deepest guess come the frames that wait for a lane.
PILE_END: Final = 256 * 32
ZERO: Final = 48  # In ASCII.
DOT: Final = 46

# A digit takes one triad in each row and each block of a band, which it can do in six ways.
LAYOUTS = [1 << top | 8 << middle | 64 << low for top, middle, low in permutations(range(3))]


def _triads_of_row(row: int) -> int:
    return (row & 0o007 != 0) | (row & 0o070 != 0) << 1 | (row & 0o700 != 0) << 2


def _viable_cells(triads: int) -> int:
    """The cells of the triads that are part of a whole layout."""
    viable = cells = 0
    layout: int
    for layout in LAYOUTS:
        if triads & layout == layout:
            viable |= layout
    for triad in range(9):
        if viable >> triad & 1:
            cells |= 7 << 3 * triad
    return cells


def _lone_columns(columns: int) -> int:
    """The cells of each column that is the only one left in its block."""
    lone = 0
    for block in range(3):
        if count_bits(columns & 7 << 3 * block) == 1:
            lone |= columns & 7 << 3 * block
    return lone * COLUMN


def _lone_cells(triads: int) -> int:
    """The cells of each viable triad that is the only one left in its row."""
    viable, lone = _viable_cells(triads), 0
    for row in range(3):
        if count_bits(viable & LINE << 9 * row) == 3:
            lone |= viable & LINE << 9 * row
    return lone


def _rivals(cell: int) -> int:
    """The other cells of a cell's row and block."""
    return (LINE << cell // 9 * 9 | 0o007_007_007 << cell % 9 // 3 * 3) ^ 1 << cell


TRIADS_BLOCK = array("i", [_triads_of_row(row) for row in range(512)])
TRIADS: Ints = items_of(TRIADS_BLOCK)
VIABLE_BLOCK = array("i", [_viable_cells(triads) for triads in range(512)])
VIABLE: Ints = items_of(VIABLE_BLOCK)
LONE_TRIADS_BLOCK = array("i", [_lone_cells(triads) for triads in range(512)])
LONE_TRIADS: Ints = items_of(LONE_TRIADS_BLOCK)
LONE_COLUMNS_BLOCK = array("i", [_lone_columns(columns) for columns in range(512)])
LONE_COLUMNS: Ints = items_of(LONE_COLUMNS_BLOCK)
RIVALS_BLOCK = array("i", [_rivals(cell) for cell in range(27)])
RIVALS: Ints = items_of(RIVALS_BLOCK)
BAND_OF_BLOCK = array("i", [index // 9 for index in range(27)])
BAND_OF: Ints = items_of(BAND_OF_BLOCK)
BELOW_BLOCK = array("i", [index % 27 for index in range(9, 45)])
BELOW: Ints = items_of(BELOW_BLOCK)  # The same digit's word in the next band, wrapping round.


def _remove(frames: Ints, base: int, index: int, cells: int) -> int:
    """Take cells from a word, and return its dirty bit if that changed it."""
    word = frames[base + index]
    frames[base + index] = word & ~cells
    return (word & cells != 0) << index


def _clear(frames: Ints, start: int, cells: int) -> int:
    """Take cells from a band's nine words, and return the mask of those that changed."""
    changed: int = 0
    for digit in range(8, -1, -1):
        word = frames[start + digit]
        changed = changed * 2 + (word & cells != 0)  # A branch here would be mispredicted.
        frames[start + digit] = word & ~cells
    return changed & LINE


def _suppose(frames: Ints, base: int, index: int, cell: int) -> int:
    """Copy a frame to the next, put a word's digit in a cell there, and return its dirty bit."""
    for slot in range(FRAME):
        frames[base + FRAME + slot] = frames[base + slot]
    frames[base + FRAME + index] &= ~RIVALS[cell]
    return 1 << index


def _tighten(frames: Ints, base: int, index: int) -> int:
    """Apply locked candidates and hidden singles to a word. Returns the others that changed."""
    word = frames[base + index]
    triads = TRIADS[word & LINE] | TRIADS[word >> 9 & LINE] << 3 | TRIADS[word >> 18] << 6
    word &= VIABLE[triads]
    if word == 0:
        return DEAD
    columns = LONE_COLUMNS[(word | word >> 9 | word >> 18) & LINE]
    dirty = _remove(frames, base, BELOW[index], columns)
    dirty |= _remove(frames, base, BELOW[index + 9], columns)
    band = BAND_OF[index]
    solved = word & columns & LONE_TRIADS[triads] & frames[base + UNSOLVED + band]
    if solved:
        frames[base + UNSOLVED + band] ^= solved
        dirty |= _clear(frames, base + band * 9, solved) << band * 9
    frames[base + index] = word
    return dirty & ~(1 << index)


@final
class SolutionCounter(Memory):
    """Owns all the memory of a count, so one counter serves many puzzles, on one thread."""

    frames: Ints
    pairs: Ints  # Each band's cells with two candidates, in the frame that was last settled.
    givens: Ints
    solutions: Ints  # Two grids of digits.
    found: int
    guesses: int
    guesses_before_lanes: int
    most_guesses: int  # After so many, the rest of the tree goes on the pile.
    pile_top: int
    lanes: Ints

    def __init__(self) -> None:
        super().__init__()
        self.frames, self.lanes = self.filled(PILE_END, 0), self.filled(SLOTS, 0)
        self.guesses_before_lanes = GUESSES_BEFORE_LANES if has_wide_vectors() else NEVER
        self.pairs = self.filled(3, 0)
        self.givens, self.solutions = self.filled(81, 0), self.filled(2 * 81, 0)

    def solutions_of(self, text: str) -> list[str]:
        """Up to two."""
        if len(text) != 81:
            raise ValueError(f"a Sudoku has 81 cells, not {len(text)}")
        letters = bytearray(text, "ascii", "replace")
        count = self.count_spelt(bytes_of(letters), 0)
        return [spell(self.solutions, 81 * number) for number in range(count)]

    def count_spelt(self, letters: Bytes, start: int) -> int:
        """Of 81 characters, of which any but 1-9 is a blank."""
        givens = self.givens
        for cell in range(81):
            digit: int = letters[start + cell] - ZERO
            givens[cell] = digit * (digit > 0) * (digit <= 9)
        self._search(givens, self.guesses_before_lanes)
        # Which of several solutions comes first must not depend on the processor.
        if self.pile_top > PILE and not self._clear_pile():
            return self.count(givens)
        return self.found

    def count(self, givens: Ints) -> int:
        """0, 1, or 2 for several. `givens` is 81 digits, with 0 for a blank."""
        self._search(givens, NEVER)
        return self.found

    def _search(self, givens: Ints, most_guesses: int) -> None:
        frames = self.frames
        for index in range(UNSOLVED + 3):
            frames[index], frames[FRAME + index] = BAND, 0
        for band in range(3):
            self._give(givens, band)
        self.found = self.guesses = 0
        self.most_guesses, self.pile_top = most_guesses, PILE
        self._explore(0, EVERY_WORD)

    def _give(self, givens: Ints, band: int) -> None:
        """Enter a band's givens. The second frame gathers the cells given to each digit."""
        frames = self.frames
        given: int = 0
        for cell in range(27):
            given |= (givens[band * 27 + cell] != 0) << cell
        blank = frames[UNSOLVED + band] = BAND ^ given
        while given:
            cell = lowest_bit(given)
            given &= given - 1
            index = band * 9 + givens[band * 27 + cell] - 1
            frames[index] &= ~RIVALS[cell]
            frames[FRAME + index] |= 1 << cell
        for index in range(band * 9, band * 9 + 9):
            frames[index] &= blank | frames[FRAME + index]

    def _explore(self, base: int, dirty: int) -> None:
        frames = self.frames
        while self.found < 2 and self._settle(base, dirty):
            if self.guesses > PATIENCE and not self._probe(base):
                return
            unsolved = base + UNSOLVED
            if not frames[unsolved] | frames[unsolved + 1] | frames[unsolved + 2]:
                self._record(base)
                return
            if self.guesses >= self.most_guesses:
                for slot in range(FRAME):
                    frames[self.pile_top + slot] = frames[base + slot]
                self.pile_top += FRAME
                return
            guess = self._guess(base)
            index, cell = guess >> 5, guess & 31
            self._explore(base + FRAME, _suppose(frames, base, index, cell))
            dirty = _remove(frames, base, index, 1 << cell)

    def _guess(self, base: int) -> int:
        """A word and a cell, as `index * 32 + cell`."""
        chosen = self._best_pair(base)
        if chosen == NO_CELL:
            chosen = self._fewest_candidates(base)
        cell, index = chosen % 27, chosen // 27 * 9
        while not self.frames[base + index] >> cell & 1:
            index += 1
        self.guesses += 1
        return index * 32 + cell

    def _clear_pile(self) -> bool:
        """Explores its frames side by side. False on a second solution, or if it takes long."""
        lanes = self.lanes
        busy: int = 0
        while self.found < 2 and self.guesses < PATIENCE and self.pile_top < PILE_END - 32 * LANES:
            while self.pile_top > PILE and busy != (1 << LANES) - 1:
                self._load(lowest_bit(busy + 1))
                busy |= busy + 1
            if not busy:
                return True
            advance(lanes)
            settled: int = 0
            for lane in range(LANES):
                busy &= ~((lanes[BROKEN + lane] != 0) << lane)
                settled |= (lanes[PENDING + lane] == 0) << lane
            settled &= busy
            while settled:
                lane = lowest_bit(settled)
                settled &= settled - 1
                busy ^= self._branch(lane) << lane
        return False

    def _load(self, lane: int) -> None:
        self.pile_top -= FRAME
        frames, lanes, base = self.frames, self.lanes, self.pile_top
        for index in range(27):
            lanes[index * LANES + lane] = frames[base + index]
        for row in range(ALONE // LANES, PAIRS // LANES):
            lanes[row * LANES + lane] = 0

    def _branch(self, lane: int) -> bool:
        """The lane takes a guess, and the pile its opposite. True if it held a solution instead."""
        frames, lanes, base = self.frames, self.lanes, self.pile_top
        unsolved: int = 0
        for index in range(27):
            frames[base + index] = lanes[index * LANES + lane]
        for band in range(3):
            self.pairs[band] = lanes[PAIRS + band * LANES + lane]
            frames[base + UNSOLVED + band] = BAND ^ lanes[SINGLE + band * LANES + lane]
            unsolved |= frames[base + UNSOLVED + band]
        if unsolved:
            guess = self._guess(base)
            lanes[(guess >> 5) * LANES + lane] &= ~RIVALS[guess & 31]
            frames[base + (guess >> 5)] ^= 1 << (guess & 31)
            self.pile_top += FRAME
        elif not lanes[CHANGED + lane] and self.found < 2:  # A last round has checked it.
            self._record(base)
            return True
        return False

    def _probe(self, base: int) -> bool:
        """Remove each candidate that fails at once.

        A sparse grid can hide a contradiction among a few cells while guesses wander elsewhere:
        without this, one such grid of 17 givens takes half a second.
        """
        frames = self.frames
        for index in range(27):
            for cell in range(27):
                cells = frames[base + index] & frames[base + UNSOLVED + BAND_OF[index]]
                if (
                    cells >> cell & 1
                    and not self._settle(base + FRAME, _suppose(frames, base, index, cell))
                    and not self._settle(base, _remove(frames, base, index, 1 << cell))
                ):
                    return False
        return self._settle(base, EVERY_WORD)

    def _settle(self, base: int, dirty: int) -> bool:
        """Deduce until nothing changes. False means a contradiction."""
        frames = self.frames
        while dirty:
            while dirty:
                sweep = dirty
                while sweep:
                    index = lowest_bit(sweep)
                    sweep &= sweep - 1
                    changed = _tighten(frames, base, index)
                    if changed == DEAD:
                        return False
                    dirty = dirty & ~(1 << index) | changed
            for band in range(3):
                changed = self._naked_singles(base, band)
                if changed == DEAD:
                    return False
                dirty |= changed
        return True

    def _naked_singles(self, base: int, band: int) -> int:
        frames = self.frames
        once = twice = thrice = dirty = 0
        for digit in range(9):
            word = frames[base + band * 9 + digit]
            thrice |= twice & word
            twice |= once & word
            once |= word
        if once != BAND:
            return DEAD
        self.pairs[band] = twice ^ thrice
        singles = frames[base + UNSOLVED + band] & ~twice
        if singles:
            for index in range(band * 9, band * 9 + 9):
                own = frames[base + index] & singles
                while own:
                    frames[base + index] &= ~RIVALS[lowest_bit(own)]
                    own &= own - 1
                    dirty |= 1 << index
        return dirty

    def _best_pair(self, base: int) -> int:
        """The two-candidate cell with the most unsolved peers, or `NO_CELL`."""
        frames, unsolved = self.frames, base + UNSOLVED
        best = NO_CELL
        for band in range(3):
            pairs = self.pairs[band]
            below, above = frames[unsolved + (band + 1) % 3], frames[unsolved + (band + 2) % 3]
            while pairs:
                cell = lowest_bit(pairs)
                pairs &= pairs - 1
                column = cell % 9
                peers: Word = (below >> column & COLUMN) << 1 | above >> column & COLUMN
                peers = peers << 27 | frames[unsolved + band] & RIVALS[cell]
                best = max(best, count_bits(peers) * 128 + band * 27 + cell)
        return best & 127

    def _fewest_candidates(self, base: int) -> int:
        best, fewest = 0, 10
        for band in range(3):
            cells = self.frames[base + UNSOLVED + band]
            while cells and fewest > 3:
                cell = lowest_bit(cells)
                cells &= cells - 1
                candidates = 0
                for index in range(band * 9, band * 9 + 9):
                    candidates += self.frames[base + index] >> cell & 1
                if candidates < fewest:
                    best, fewest = band * 27 + cell, candidates
        return best

    def _record(self, base: int) -> None:
        for band in range(3):
            start = self.found * 81 + band * 27
            for digit in range(9):
                cells = self.frames[base + band * 9 + digit]
                for _ in range(3):
                    self.solutions[start + lowest_bit(cells)] = digit + 1
                    cells &= cells - 1
        self.found += 1


def spell(digits: Ints, start: int) -> str:
    """81 digits as text, with `.` for 0."""
    letters = bytearray(81)
    for cell in range(81):
        letter: int = ZERO + digits[start + cell] if digits[start + cell] else DOT
        letters[cell] = letter
    return letters.decode("ascii")


def solutions_of(text: str) -> list[str]:
    return SolutionCounter().solutions_of(text)


def solve_lines(lines: bytes) -> tuple[bytes, bytes]:
    """For lines of 81 characters: how many solutions each has, up to two, and the first of them."""
    counter = SolutionCounter()
    line_count: int = len(lines) // 82
    text, tallies, answers = bytearray(lines), bytearray(line_count), bytearray(81 * line_count)
    letters, counts, solutions = bytes_of(text), bytes_of(tallies), bytes_of(answers)
    digits = counter.solutions
    with unlocked:
        for line in range(line_count):
            counts[line] = counter.count_spelt(letters, 82 * line)
            if counts[line]:
                for cell in range(81):
                    solutions[81 * line + cell] = ZERO + digits[cell]
    return bytes(tallies), bytes(answers)
