"""What a write-up needs of a genre, besides its sentences."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from gridwit.model.board import Board
from gridwit.model.marks import Mark, Position
from gridwit.model.overlay import Overlay, Tone
from gridwit.model.steps import Step

CELL_NAMES = "In the steps, r2c5 means row 2, column 5."

B = TypeVar("B", bound=Board)


@dataclass(frozen=True)
class Figures(Generic[B]):
    terms: str
    """The words that the steps use and the rules do not explain."""
    legend: str
    """What the signs in a terminal drawing mean."""
    pointed: Callable[[B, Position, Step], str]
    """Draws the position before a step for the terminal, with its focus pointed out."""
    implied: Callable[[B, Mark], Iterable[Mark]] = lambda board, mark: ()
    """What a mark rules out so plainly that no step says it, though a drawing must show it."""
    draw_fact: Callable[[B, int, int, Tone], Overlay] = lambda board, variable, mask, tone: ()
    """Draws that a variable of the network has only the values in a mask."""
    rounded: Callable[[int, int], int] = lambda needed, proved: needed
    """The mask to claim of a helper fact: between what a later step needs, and what is proved."""

    def drawn(self, board: B, facts: Mapping[int, int], tone: Tone) -> Overlay:
        return [shape for fact in facts.items() for shape in self.draw_fact(board, *fact, tone)]

    def drawn_marks(self, board: B, marks: Iterable[Mark]) -> Overlay:
        facts: dict[int, int] = {}
        for mark in marks:
            index = board.indexes[mark.at]
            facts[index] = facts.get(index, -1) & mark.keep
        return self.drawn(board, facts, Tone.PROVED)

    def apply(self, board: B, position: Position, marks: Iterable[Mark]) -> dict[int, int]:
        """Make marks, and return the masks that they replace. Only a clash overwrites a value."""
        replaced: dict[int, int] = {}
        for mark in marks:
            for each in (mark, *self.implied(board, mark)):
                index = board.indexes[each.at]
                mask = position[index] & each.keep or (each.keep if each.holds else position[index])
                if mask != position[index]:
                    replaced.setdefault(index, position[index])
                    position[index] = mask
        return replaced

    def opening(self, board: B) -> Position:
        """The givens, and what they imply."""
        position = board.opening()
        givens = [
            Mark(place, mask.bit_length() - 1)
            for place, mask in zip(board.places, position, strict=True)
            if mask.bit_count() == 1
        ]
        self.apply(board, position, givens)
        return position
