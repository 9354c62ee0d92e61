# cython: infer_types=True
"""Fish: base lines that keep a digit within as many cover lines, which cross them."""

from gridwit.engine.native import count_bits
from gridwit.genres.sudoku.rules.bases import WholeGridRule
from gridwit.genres.sudoku.rules.geometry import THIRD, union_of


class Fish(WholeGridRule):
    """Notes: the digit, the kind of the base lines, and the masks of base and cover lines."""

    size: int
    is_finned: bool

    def __init__(self, name: str, size: int, is_finned: bool) -> None:
        super().__init__(name)
        self.size, self.is_finned = size, is_finned

    def search(self) -> None:
        for digit in range(1, 10):
            for kind in range(2):
                if self._search_lines(digit, kind):
                    return

    def _search_lines(self, digit: int, kind: int) -> bool:
        start = digit * 27 + kind * 9
        widest = self.size + 2 if self.is_finned else self.size
        eligible = 0
        for line in range(9):
            if 2 <= count_bits(self.places[start + line]) <= widest:
                eligible |= 1 << line
        base = eligible
        while base:
            if count_bits(base) == self.size:
                spread = union_of(self.places, start, base)
                if self.is_finned:
                    if self.size < count_bits(spread) <= widest and self._fin(digit, kind, base):
                        return True
                elif count_bits(spread) == self.size and self._catch(digit, kind, base, spread):
                    return True
            base = (base - 1) & eligible
        return False

    def _catch(self, digit: int, kind: int, base: int, cover: int) -> bool:
        if not self._strike_area(digit, kind, ~base, cover):
            return False
        self._note_fish(digit, kind, base, cover)
        return True

    def _fin(self, digit: int, kind: int, base: int) -> bool:
        """Try each block as the home of the fins. Only cells in it see them all."""
        start = digit * 27 + kind * 9
        for block in range(9):
            band, stack = THIRD << block // 3 * 3, THIRD << block % 3 * 3
            cover = union_of(self.places, start, base & ~band)
            cover |= union_of(self.places, start, base & band) & ~stack
            if count_bits(cover) == self.size and self._strike_area(
                digit, kind, band & ~base, stack & cover
            ):
                self._note_fish(digit, kind, base, cover)
                return True
        return False

    def _strike_area(self, digit: int, kind: int, lines: int, spots: int) -> bool:
        struck = False
        for line in range(9):
            if lines >> line & 1 and self.places[digit * 27 + kind * 9 + line] & spots:
                struck |= self.strike_spots(kind * 9 + line, spots, 1 << digit)
        return struck

    def _note_fish(self, digit: int, kind: int, base: int, cover: int) -> None:
        self.network.note(digit)
        self.network.note(kind)
        self.network.note(base)
        self.network.note(cover)
