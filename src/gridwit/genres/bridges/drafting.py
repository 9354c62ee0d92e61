"""How a Bridges puzzle is edited. Every island is part of the solution, so a new one changes it."""

from collections.abc import Iterator, Sequence

from gridwit.genres.bridges.board import BridgesBoard
from gridwit.genres.bridges.scene import island_look
from gridwit.model.draft import Clues, DigitDrafting, Draft
from gridwit.model.marks import Place
from gridwit.model.puzzle import Size
from gridwit.model.scene import Shape, border, box, rulings


class BridgesDrafting(DigitDrafting[BridgesBoard]):
    noun = "island"
    digits = "12345678"
    solution_input = "spans"

    def backing(self, size: Size) -> tuple[Sequence[Shape], Sequence[Shape]]:
        paper = box("paper", (-0.15, -0.15, size.width + 0.15, size.height + 0.15), radius=0.2)
        return [paper], [*rulings(size, "guide", 0.015), border(size, "guide", 0.015)]

    def shapes_of(self, digit: str) -> tuple[Shape, ...]:
        return island_look(int(digit)).faces[0].shapes

    def optional(self, draft: Draft) -> list[Place]:
        return []

    def removable(self, draft: Draft, board: BridgesBoard, solution: Sequence[int]) -> list[Place]:
        """The islands that a bridge passes straight through."""
        counts = [*solution, 0]
        passed: list[Place] = []
        for island, pairs in zip(board.islands, board.round_island, strict=True):
            up, right, down, left = (counts[pair] for pair in pairs)
            if up == down and left == right and not (up and left):
                passed.append(island)
        return passed

    def separating(
        self, board: BridgesBoard, kept: Sequence[int], rival: Sequence[int]
    ) -> Iterator[Clues]:
        """An island on a bridge that is in doubt, or else another bridge count for its two ends."""
        doubtful = [pair for pair, count in enumerate(kept) if count != rival[pair]]
        for pair in doubtful:
            x1, y1, x2, y2 = board.places[pair]
            if kept[pair] and x2 - x1 + y2 - y1 > 1:
                yield {((x1 + x2) // 2, (y1 + y2) // 2): str(2 * kept[pair])}
        for pair in doubtful:
            for change in (count - kept[pair] for count in (2, 1, 0) if count != kept[pair]):
                ends: Clues = {
                    board.islands[end]: str(board.clues[end] + change) for end in board.ends[pair]
                }
                if set(ends.values()) <= set(self.digits):
                    yield ends
