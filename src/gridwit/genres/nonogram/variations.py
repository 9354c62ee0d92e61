"""Small changes to a picture's outline, for a puzzle that is asked to have a path."""

from gridwit.engine.network import Network
from gridwit.engine.seeded_random import SeededRandom
from gridwit.genres.nonogram.board import NonogramBoard, clues_of_picture
from gridwit.genres.nonogram.network import network_for
from gridwit.genres.nonogram.retouching import TRIAL_LENGTH, change_count, raggedness
from gridwit.genres.nonogram.rules import Clues
from gridwit.model.logic import GenerationRequest
from gridwit.model.variations import Variations

PER_CHANGED_CELL = 150


class NonogramVariations(Variations):
    trial_length = TRIAL_LENGTH

    def __init__(
        self, board: NonogramBoard, solution: str, order: GenerationRequest, rng: SeededRandom
    ) -> None:
        self.width, self.rng, self.original = board.width, rng, board.values_of(solution)
        self.picture, self.clues = bytearray(self.original), Clues(*board.puzzle.size)
        self.network = network_for(self.clues, len(self.picture), order.techniques)
        self.cell = 0

    def change(self) -> bool:
        self.cell = self.rng.below(len(self.picture))
        is_on_outline = raggedness(self.picture, self.width, self.cell) < 4
        self.picture[self.cell] ^= is_on_outline
        return is_on_outline

    def revert(self) -> None:
        self.picture[self.cell] ^= 1

    def loaded(self) -> Network:
        self.clues.copy_from(self.picture)
        self.network.restart(0)
        return self.network

    def text(self) -> str:
        return clues_of_picture(self.picture, self.width)

    def penalty(self) -> int:
        return PER_CHANGED_CELL * change_count(self.picture, self.original)
