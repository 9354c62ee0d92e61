"""How a Slitherlink is edited."""

from collections.abc import Iterator, Sequence

from gridwit.genres.slitherlink.board import SlitherlinkBoard
from gridwit.genres.slitherlink.scene import DOT
from gridwit.model.draft import Clues, DigitDrafting, cells_of
from gridwit.model.puzzle import Size
from gridwit.model.scene import Scene, Shape, Site, border, box, rulings, text


class SlitherlinkDrafting(DigitDrafting[SlitherlinkBoard]):
    digits = "01234"

    def backing(self, size: Size) -> tuple[Sequence[Shape], Sequence[Shape]]:
        paper = box("paper", (-0.3, -0.3, size.width + 0.3, size.height + 0.3), radius=0.2)
        return [paper, *rulings(size, "guide", 0.015), border(size, "guide", 0.015)], []

    def shapes_of(self, digit: str) -> tuple[Shape, ...]:
        return (text("clue", digit, 0.56),)

    def sheet(self, size: Size, switches: frozenset[str]) -> Scene:
        cells = super().sheet(size, switches)
        corners = cells_of(Size(size.width + 1, size.height + 1))
        dots = [Site((x, y, x, y), DOT) for x, y in corners]
        return Scene(size, cells.opening, [*cells.sites, *dots], cells.ground)

    def separating(
        self, board: SlitherlinkBoard, kept: Sequence[int], rival: Sequence[int]
    ) -> Iterator[Clues]:
        for cell, edges in enumerate(board.lattice.round_cell):
            lines = sum(kept[edge] for edge in edges)
            if lines != sum(rival[edge] for edge in edges):
                yield {board.lattice.cell_place(cell): str(lines)}
