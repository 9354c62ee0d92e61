"""A Bridges puzzle's islands, the pairs that face each other, and the pairs that cross."""

from collections.abc import Sequence

from gridwit.genres.bridges.layout import Layout
from gridwit.model.board import Board
from gridwit.model.caching import cached_property
from gridwit.model.errors import PuzzleError
from gridwit.model.judgement import Fault
from gridwit.model.marks import Mark, Position
from gridwit.model.puzzle import Puzzle
from gridwit.model.rows import read_rows
from gridwit.model.wording import cell_name, counted

NONE, SINGLE, DOUBLE = 0b001, 0b010, 0b100
ANY = NONE | SINGLE | DOUBLE
FEWEST = (0, 0, 1, 0, 2, 0, 1, 0)
"""For each mask, the bridges that stand: "at least one" counts as one."""
MOST = (0, 0, 1, 1, 2, 2, 2, 2)


class BridgesBoard(Board):
    """Islands are numbered row by row. A place is a pair of facing islands."""

    def __init__(self, text: str) -> None:
        rows, size = read_rows(text, ".12345678", "a Bridges cell is 1 to 8 or '.'")
        self.puzzle = Puzzle("bridges", text, size)
        signs = "".join(rows)
        cells = [cell for cell, sign in enumerate(signs) if sign != "."]
        if not cells:
            raise PuzzleError("This Bridges puzzle has no islands.")
        self.layout = Layout(size.width, cells)
        self.islands = [(cell % size.width, cell // size.width) for cell in cells]
        self.clues = list(map(int, signs.replace(".", "")))
        self.ends = self.layout.ends
        """Each pair's islands, the upper or left one first."""
        self.places = [self.islands[one] + self.islands[other] for one, other in self.ends]
        self.no_pair, self.crossings = len(self.places), self.layout.crossings

    def __reduce__(self) -> tuple[type["BridgesBoard"], tuple[str]]:
        return BridgesBoard, (self.puzzle.text,)

    @cached_property
    def round_island(self) -> list[list[int]]:
        """Each island's pairs: up, right, down, left, with `no_pair` where it faces nothing."""
        ways = self.layout.ways
        return [ways[start : start + 4] for start in range(0, len(ways), 4)]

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
        joined = sorted([(*pair, n) for pair, n in zip(self.places, values, strict=True) if n])
        return " ".join([f"{x1},{y1},{x2},{y2},{n}" for x1, y1, x2, y2, n in joined])

    def values_of(self, solution: str) -> list[int]:
        bridges = [tuple(map(int, word.split(","))) for word in solution.split()]
        counts = {bridge[:4]: bridge[4] for bridge in bridges}
        return [counts.get(pair, 0) for pair in self.places]

    def clash(self) -> Fault | None:
        offers = [*(min(2, clue) for clue in self.clues), 0]
        beyond = [offers[island] for island in self.layout.beyond(0)]
        for island, clue in enumerate(self.clues):
            room = sum(beyond[4 * island : 4 * island + 4])
            if room < clue:
                bridges = "only " * bool(room) + counted(room, "bridge")
                text = f"There is room for {bridges} at {self.island_name(island)}."
                return Fault(text, [self.islands[island]])
        if sum(self.clues) % 2:
            text = f"The islands add up to {sum(self.clues)}, but every bridge has two ends."
            return Fault(text, [])
        return None

    def island_name(self, island: int) -> str:
        return f"the {self.clues[island]} at {cell_name(*self.islands[island])}"

    def say(self, mark: Mark) -> str:
        pair = f"{cell_name(*mark.at[:2])} and {cell_name(*mark.at[2:])}"
        holds = ("no bridge", "a single bridge", "a double bridge")
        fails = ("at least one bridge", "no bridge or a double one", "at most one bridge")
        return f"{pair} have {(holds if mark.holds else fails)[mark.value]} between them"
