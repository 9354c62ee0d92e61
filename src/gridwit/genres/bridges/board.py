"""A Bridges puzzle's islands, the pairs that face each other, and the pairs that cross."""

from collections.abc import Sequence

from gridwit.model.board import Board
from gridwit.model.errors import PuzzleError
from gridwit.model.marks import Mark, Place, Position
from gridwit.model.puzzle import Puzzle
from gridwit.model.rows import read_rows
from gridwit.model.wording import cell_name, counted

NONE, SINGLE, DOUBLE = 0b001, 0b010, 0b100
ANY = NONE | SINGLE | DOUBLE
UP, RIGHT, DOWN, LEFT = range(4)


class BridgesBoard(Board):
    """Islands are numbered row by row. A place is a pair of facing islands."""

    def __init__(self, text: str) -> None:
        rows, size = read_rows(text, ".12345678", "a Bridges cell is 1 to 8 or '.'")
        self.puzzle = Puzzle("bridges", text, size)
        self.islands = [
            (x, y) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign != "."
        ]
        if not self.islands:
            raise PuzzleError("This Bridges puzzle has no islands.")
        self.clues = [int(rows[y][x]) for x, y in self.islands]
        self.ends = self._facing_pairs()
        """Each pair's islands, the upper or left one first."""
        self.places = [self.islands[one] + self.islands[other] for one, other in self.ends]
        self.no_pair = len(self.places)
        self.round_island = [[self.no_pair] * 4 for _ in self.islands]
        """Each island's pairs: up, right, down, left, with `no_pair` where it faces nothing."""
        for pair, (one, other) in enumerate(self.ends):
            is_level = self.islands[one][1] == self.islands[other][1]
            self.round_island[one][RIGHT if is_level else DOWN] = pair
            self.round_island[other][LEFT if is_level else UP] = pair
        self.crossings = self._crossing_pairs()

    def _facing_pairs(self) -> list[tuple[int, int]]:
        pairs = []
        last_in_column: dict[int, int] = {}
        for island, (x, y) in enumerate(self.islands):
            if island and self.islands[island - 1][1] == y:
                pairs.append((island - 1, island))
            if x in last_in_column:
                pairs.append((last_in_column[x], island))
            last_in_column[x] = island
        return sorted(pairs)

    def _crossing_pairs(self) -> list[tuple[int, int]]:
        spanned: dict[Place, int] = {
            (x, y1): pair
            for pair, (x1, y1, x2, _) in enumerate(self.places)
            for x in range(x1 + 1, x2)
        }
        return [
            (spanned[x, y], pair)
            for pair, (x, y1, _, y2) in enumerate(self.places)
            for y in range(y1 + 1, y2)
            if (x, y) in spanned
        ]

    def pairs_at(self, island: int) -> list[int]:
        return [pair for pair in self.round_island[island] if pair != self.no_pair]

    def across(self, pair: int, island: int) -> int:
        """The island at the other end of a pair."""
        return sum(self.ends[pair]) - island

    def legal(self, index: int) -> int:
        return ANY

    def opening(self) -> Position:
        return [ANY] * len(self.places)

    def spell(self, values: Sequence[int]) -> str:
        joined = sorted((*pair, n) for pair, n in zip(self.places, values, strict=True) if n)
        return " ".join(",".join(map(str, bridge)) for bridge in joined)

    def values_of(self, solution: str) -> list[int]:
        bridges = [tuple(map(int, word.split(","))) for word in solution.split()]
        counts = {bridge[:4]: bridge[4] for bridge in bridges}
        return [counts.get(pair, 0) for pair in self.places]

    def clash(self) -> str | None:
        for island, clue in enumerate(self.clues):
            room = sum(min(2, self.clues[self.across(p, island)]) for p in self.pairs_at(island))
            if room < clue:
                bridges = "only " * bool(room) + counted(room, "bridge")
                return f"There is room for {bridges} at {self.island_name(island)}."
        if sum(self.clues) % 2:
            return f"The islands add up to {sum(self.clues)}, but every bridge has two ends."
        return None

    def island_name(self, island: int) -> str:
        return f"the {self.clues[island]} at {cell_name(*self.islands[island])}"

    def say(self, mark: Mark) -> str:
        pair = f"{cell_name(*mark.at[:2])} and {cell_name(*mark.at[2:])}"
        holds = ("no bridge", "a single bridge", "a double bridge")
        fails = ("at least one bridge", "no bridge or a double one", "at most one bridge")
        return f"{pair} have {(holds if mark.holds else fails)[mark.value]} between them"
