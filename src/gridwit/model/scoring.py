"""What a genre's places are worth in a brawl."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import ClassVar, TypedDict

from gridwit.model.board import Board
from gridwit.model.marks import Position, is_single, values_in
from gridwit.model.puzzle import Size

kept_values_in = lru_cache(maxsize=4096)(values_in)


class Prize(TypedDict):
    worth: int
    values: Sequence[int]


@lru_cache(maxsize=4096)
def prize_of(worth: int, *values: int) -> Prize:
    """Shared by all boards, which would otherwise be most of a server's garbage."""
    return {"worth": worth, "values": values}


class BrawlScoring(ABC):
    """The defaults suit a genre in which each goal is claimed once, with its value.

    `shown` is a position that holds only the givens and the claims revealed on one board.
    """

    size: ClassVar[Size]
    """The default for a match, which then takes people three to six minutes."""
    other_sizes: ClassVar[Sequence[Size]] = ()
    """Small ones to offer besides the genre's own, up to the easy level."""
    options: ClassVar[Mapping[str, bool]] = {}
    """For the generator, where a match is better off without the genre's defaults."""
    penalty_seconds: ClassVar[tuple[float, ...]]
    """For each point at stake, at each level from gentle. High enough that guessing loses."""
    move_ms: ClassVar[int]
    """How long a middling player takes over a routine claim."""
    finishes_clues: ClassVar[bool] = True
    """Whether the judge can flag anything as done, so that each board must be judged."""
    has_mayhem: ClassVar[bool] = True

    def __init__(self, board: Board) -> None:
        self.board = board
        self.opening = board.opening()

    @abstractmethod
    def worth(self, shown: Position, place: int) -> int:
        """Of an open place."""

    def prizes(self, shown: Position) -> dict[int, Prize]:
        """Of every open place."""
        return {
            place: prize_of(self.worth(shown, place), *values)
            for place in range(self.board.goal_count)
            if (values := self.values(shown, place))
        }

    def values(self, shown: Position, place: int) -> Sequence[int]:
        """What may be claimed at a place. There is nothing unless it is open."""
        if place >= self.board.goal_count or is_single(shown[place]):
            return ()
        return kept_values_in(shown[place] & self.board.legal(place))

    def mask(self, value: int) -> int:
        """What a claim of this value says about its place."""
        return 1 << value

    def prize_count(self, place: int, solved: int) -> int:
        """How many right claims a place takes, given its value in the solution."""
        return int(bool(self.values(self.opening, place)))

    def open_count(self, shown: Position) -> int | None:
        """How much is left to win, if claims overlap, so that to count them would not tell."""
        return None

    def touched_by(self, place: int) -> Iterable[int]:
        """The place itself, and all whose values or worth a claim there can change."""
        return range(self.board.goal_count)

    def drawn(self, mask: int, is_open: bool) -> int:
        """For drawing a place, which may have closed by itself."""
        return mask

    def closed(self, shown: Position) -> Position:
        """A position for drawing."""
        return [self.drawn(mask, bool(self.values(shown, n))) for n, mask in enumerate(shown)]


class GroupScoring(BrawlScoring):
    """A place is worth the fewest open places in any of its groups, counting itself."""

    groups: Sequence[Sequence[int]]
    groups_of: Sequence[Sequence[int]]
    """For each place, indexes into `groups`."""

    def worth(self, shown: Position, place: int) -> int:
        groups = [self.groups[group] for group in self.groups_of[place]]
        return min([self.open_in(shown, group) for group in groups])

    def open_in(self, shown: Position, group: Sequence[int]) -> int:
        return sum([shown[place].bit_count() > 1 for place in group])

    def touched_by(self, place: int) -> Iterable[int]:
        """Only for the values, as the groups say whose worth changes."""
        return (place,)


class CellScoring(GroupScoring):
    """For goals that are the cells, row by row. A cell's groups are its row and its column."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        width, cells = board.puzzle.size.width, board.goal_count
        columns = [range(column, cells, width) for column in range(width)]
        self.groups = [*columns, *(range(start, start + width) for start in range(0, cells, width))]
        self.groups_of = [(cell % width, width + cell // width) for cell in range(cells)]
