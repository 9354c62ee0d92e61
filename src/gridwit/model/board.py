"""A puzzle laid out as places, whatever its genre."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence

from gridwit.model.caching import cached_property
from gridwit.model.errors import PuzzleError
from gridwit.model.judgement import Fault
from gridwit.model.marks import Mark, Place, Position, is_single, values_in
from gridwit.model.puzzle import Puzzle
from gridwit.model.scene import Notes, place_of_note
from gridwit.model.statements import Statements
from gridwit.model.wording import cell_name


class Board(ABC):
    """Immutable. A place's index in `places` is its index in a position and in the network."""

    puzzle: Puzzle
    places: Sequence[Place]
    solution: str | None = None
    """If the puzzle's text holds it, as a crossword's does."""
    undecided_bits = 0
    """Bits that name no value, and stay in a place's mask until it is decided."""
    variants: Sequence[str] = ()
    """The names of the generator's options whose rules it has."""
    clue_room: tuple[float, float] = (0, 0)
    """In cells: what its clues take up to the left of the grid, and above it."""

    @abstractmethod
    def legal(self, index: int) -> int:
        """The mask of the values that a mark at this place may name."""

    @abstractmethod
    def opening(self) -> Position:
        """What the givens alone say."""

    @abstractmethod
    def spell(self, values: Sequence[int]) -> str:
        """A solution's canonical spelling, from the value at each place."""

    @abstractmethod
    def values_of(self, solution: str) -> list[int]:
        """The value at each place in a solution that `spell` wrote."""

    @abstractmethod
    def say(self, mark: Mark) -> str:
        """A mark as a clause, such as `r2c5 is 7`."""

    @property
    def is_private(self) -> bool:
        """Whether no page or address may hold the puzzle's text."""
        return self.solution is not None

    @property
    def extent(self) -> tuple[float, float]:
        """Its width and height in cells, clues included."""
        (width, height), (left, above) = self.puzzle.size, self.clue_room
        return width + left, height + above

    @property
    def own_rules(self) -> str:
        """In a sentence or two, if they differ from the genre's."""
        return ""

    def to_json(self, notes: Notes) -> dict[str, object]:
        """The puzzle, as a command's row has it."""
        return self.puzzle.to_json()

    def notes_at(self, position: Position) -> Notes:
        """Those that draw what a position has decided, where its masks alone do not."""
        return {}

    def clash(self) -> Fault | None:
        """Givens that plainly cannot all hold, if there are any."""
        return None

    def filling(self, index: int, mask: int) -> int:
        """The digit, line, bridges or tile that a mask puts at a place; 0 for nothing.

        By default, the least value that it leaves.
        """
        return max(0, (mask & -mask).bit_length() - 1)

    def worth_noting(self, index: int) -> int:
        """The values that the clues at a place allow at a glance."""
        return self.legal(index)

    def peers(self, index: int) -> Collection[int]:
        """The places that never have the same value as this one."""
        return ()

    @property
    def goal_count(self) -> int:
        """How many of the places, from the first, make up a solution. The rest follow from them."""
        return len(self.places)

    @cached_property
    def statements(self) -> Statements:
        return Statements()

    @cached_property
    def indexes(self) -> dict[Place, int]:
        return {place: index for index, place in enumerate(self.places)}

    def place_of(self, variable: int) -> Place:
        """Of a place's index, or of a statement's variable."""
        if variable < len(self.places):
            return self.places[variable]
        return place_of_note(self.statements.keys[variable])

    def value_at(self, variable: int, values: Sequence[int]) -> int:
        """Likewise, its value in the solution that has these at its places."""
        is_place = variable < len(self.places)
        return values[variable] if is_place else self.statements.value_at(variable, values)

    def index_of(self, mark: Mark) -> int:
        """The index of a mark's place, or an error if the mark does not belong on this board."""
        index = self.indexes.get(mark.at)
        if index is None:
            raise PuzzleError(f"This puzzle has no place {list(mark.at[:8])}.")
        if mark.value not in values_in(self.legal(index)):
            raise PuzzleError(f"The place {list(mark.at)} cannot have the value {mark.value}.")
        return index

    def marks_between(self, index: int, before: int, after: int) -> list[Mark]:
        """The marks that narrow a place from one mask to another."""
        place, legal = self.places[index], self.legal(index)
        if after != before and is_single(after) and after & legal:
            return [Mark(place, after.bit_length() - 1)]
        return [Mark(place, value, holds=False) for value in values_in(before & ~after & legal)]

    def mask_of(self, index: int, values: int) -> int:
        """The mask of a place at which only these values are left. One value decides it."""
        values &= self.legal(index)
        return values if is_single(values) else values | self.undecided_bits

    def solved_position(self, solution: str) -> Position:
        return [1 << value for value in self.values_of(solution)]


class DigitBoard(Board):
    """For a genre whose places are cells, and whose values are the digits written in them."""

    def filling(self, index: int, mask: int) -> int:
        return mask.bit_length() - 1 if is_single(mask) else 0

    def spell(self, values: Sequence[int]) -> str:
        return "".join(map(str, values))

    def values_of(self, solution: str) -> list[int]:
        return list(map(int, solution))

    def say(self, mark: Mark) -> str:
        return f"{cell_name(*mark.at)} is {'' if mark.holds else 'not '}{mark.value}"


class ClueBoard(Board):
    """Its places are the answers to written clues. A player's letters are notes on its cells."""

    RIGHT, WRONG = 1, 0
    """The values of a claim: what was typed is the answer, or is not."""
    title: str
    unchecked: str
    """Why there is no solution to compare with, if there is none."""

    @property
    def is_private(self) -> bool:
        return True

    def legal(self, index: int) -> int:
        return 1 << self.RIGHT | 1 << self.WRONG

    def opening(self) -> Position:
        return [self.legal(0)] * len(self.places)

    def values_of(self, solution: str) -> list[int]:
        return [self.RIGHT] * len(self.places)

    def spell(self, values: Sequence[int]) -> str:
        return self.solution or ""

    @abstractmethod
    def is_answer(self, index: int, letters: Sequence[str]) -> bool:
        """`letters` has what is written in each of the answer's cells."""

    @abstractmethod
    def checked(self, notes: Notes, cells: Collection[Place]) -> dict[str, int]:
        """The notes that say which of these cells are right, and which are wrong."""

    @abstractmethod
    def revealed(self, notes: Notes, cells: Collection[Place]) -> dict[str, int]:
        """The notes that put these cells right. A 0 erases one."""
