"""A puzzle that is still being written, and what a genre provides so that it can be edited."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from gridwit.engine.seeded_random import SeededRandom
from gridwit.model.board import Board
from gridwit.model.judgement import Fault
from gridwit.model.logic import GenerationRequest
from gridwit.model.marks import Place
from gridwit.model.puzzle import Size
from gridwit.model.rows import cells_of, read_rows
from gridwit.model.scene import CELL_AREA, Face, Look, Scene, Shape, Site, exactly

B = TypeVar("B", bound=Board)
Clues: TypeAlias = Mapping[Place, str]
"""The sign at each place that has a clue."""


class Slot(NamedTuple):
    """Room for one clue. A draft is spelled as each slot's `lead` and sign in turn."""

    at: Place
    signs: tuple[str, ...]
    """The first stands for no clue."""
    lead: str = ""


@dataclass(frozen=True)
class Draft:
    size: Size
    switches: frozenset[str] = frozenset()
    clues: Clues = field(default_factory=dict)

    def with_clues(self, clues: Clues) -> "Draft":
        return replace(self, clues={**self.clues, **clues})

    def without(self, place: Place) -> "Draft":
        return replace(self, clues={at: sign for at, sign in self.clues.items() if at != place})


class SolutionWalk(ABC):
    """Wanders among the solutions that a setter's locked clues and drawing allow."""

    clues: str
    """Every cell's, row by row."""

    @abstractmethod
    def step(self, shown: Sequence[str]) -> bool:
        """`shown` has the puzzle's sign for each cell. False if the solution is as it was."""

    @abstractmethod
    def back(self) -> None:
        """Takes back the last step."""

    @property
    def dullness(self) -> int:
        """How many cells the solution wastes."""
        return 0


class ClueChoosing(ABC):
    """For a `Drafting` in which any cell may show its clue or not, whatever the solution."""

    @abstractmethod
    def walk(self, locked: Draft, solution: str, drawn: Clues, rng: SeededRandom) -> SolutionWalk:
        """`solution` is any that fits the locked clues, and `drawn` what the setter has drawn."""


class Retouching(ABC):
    """For a `Drafting` in which the setter draws the solution, and its clues follow."""

    @abstractmethod
    def retouched(
        self,
        draft: Draft,
        solution: Sequence[int],
        order: GenerationRequest,
        is_exact: bool,
        is_late: Callable[[], bool],
    ) -> Draft | None:
        """With few changes, at the order's level or, unless it `is_exact`, an easier one."""

    @abstractmethod
    def reshaped(
        self, draft: Draft, size: Size, switches: frozenset[str], solution: Sequence[int]
    ) -> Draft:
        """Its clues cannot simply stay at their places."""


class Drafting(ABC, Generic[B]):
    """A solution is given to these methods as the value at each of the board's places."""

    noun = "clue"
    """What it calls a clue that can be added or taken away."""
    switches: Mapping[str, str] = {}
    """The name and label of each choice that changes the rules."""
    solution_input = ""
    """How a setter draws the solution first: as `digits`, by `shading` cells, or as `spans`."""
    invitation = ""
    """Words for a link to the editor, on the genre's card."""
    is_square = False

    @abstractmethod
    def read(self, spelling: str) -> Draft:
        """Like the genre's `board`, but the puzzle may be unfinished."""

    @abstractmethod
    def slots(self, size: Size, switches: frozenset[str]) -> Sequence[Slot]: ...

    @abstractmethod
    def sheet(self, size: Size, switches: frozenset[str]) -> Scene:
        """An empty board whose places are the slots. A slot's value is the index of its sign."""

    @abstractmethod
    def separating(self, board: B, kept: Sequence[int], rival: Sequence[int]) -> Iterable[Clues]:
        """Changes that would suit `kept` and not `rival`, the gentlest first."""

    @property
    def chooses_clues(self) -> bool:
        return isinstance(self, ClueChoosing)

    @property
    def retouches(self) -> bool:
        return isinstance(self, Retouching)

    def input_for(self, switches: frozenset[str]) -> str:
        """How the browser enters its clues: a key of `CONTROLS` in `editor/board.js`."""
        return "digits"

    def shows_places(self, draft: Draft) -> bool:
        """Whether its sheet is laid out as the board is, so that places can be lit on it."""
        return True

    def follows_plans(self, draft: Draft) -> bool:
        """Whether this one can be finished to a level or a pattern."""
        return True

    def fuller(self, board: B, solution: Sequence[int]) -> Sequence[int] | None:
        """A solution that uses more of the board, where the first ones found may be trifles."""
        return None

    def missing(self, draft: Draft) -> str | None:
        """A sentence that says what the draft needs before it is a puzzle."""
        return None if draft.clues else f"There are no {self.noun}s yet."

    def optional(self, draft: Draft) -> list[Place]:
        """The clues that only rule solutions out, so that every solution outlives them."""
        return list(draft.clues)

    def removable(self, draft: Draft, board: B, solution: Sequence[int]) -> list[Place]:
        """The clues that this solution outlives."""
        return self.optional(draft)

    def shareable(self, draft: Draft) -> Draft:
        """The same puzzle, written so that it does not give its solution away."""
        return draft

    def clashes(self, board: B) -> list[Fault]:
        """Givens that plainly cannot all hold."""
        clash = board.clash()
        return [clash] if clash else []

    def spell(self, draft: Draft) -> str:
        slots = self.slots(draft.size, draft.switches)
        return "".join([lead + draft.clues.get(at, signs[0]) for at, signs, lead in slots])


class DigitDrafting(Drafting[B]):
    """For a genre whose clues are digits in cells, spelled row by row."""

    digits: str
    row_break = "/"

    def read(self, spelling: str) -> Draft:
        expected = f"a cell is {self.digits[0]} to {self.digits[-1]} or '.'"
        rows, size = read_rows(spelling, "." + self.digits, expected)
        cells = (((x, y), sign) for y, row in enumerate(rows) for x, sign in enumerate(row))
        return Draft(size, clues={at: sign for at, sign in cells if sign != "."})

    def slots(self, size: Size, switches: frozenset[str]) -> list[Slot]:
        signs = (".", *self.digits)
        return [
            Slot((x, y), signs, self.row_break if y and not x else "") for x, y in cells_of(size)
        ]

    @abstractmethod
    def backing(self, size: Size) -> tuple[Sequence[Shape], Sequence[Shape]]:
        """The sheet's ground and grid."""

    @abstractmethod
    def shapes_of(self, digit: str) -> tuple[Shape, ...]: ...

    def sheet(self, size: Size, switches: frozenset[str]) -> Scene:
        faces = [
            Face(digit, self.shapes_of(digit), exactly(1 << value))
            for value, digit in enumerate(self.digits, 1)
        ]
        look = Look("{from}", CELL_AREA, faces)
        return blank_sheet(size, [Site(at, look) for at in cells_of(size)], *self.backing(size))


def blank_sheet(
    size: Size, sites: Sequence[Site], ground: Sequence[Shape], grid: Sequence[Shape]
) -> Scene:
    return Scene(size, [1] * len(sites), sites, ground, grid)
