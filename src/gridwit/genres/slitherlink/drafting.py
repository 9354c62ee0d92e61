"""How a Slitherlink is edited."""

from collections.abc import Iterator, Sequence

from gridwit.engine.seeded_random import SeededRandom
from gridwit.genres.slitherlink.board import SlitherlinkBoard
from gridwit.genres.slitherlink.scene import DOT
from gridwit.genres.slitherlink.walking import RING, lines_round, may_flip, walk_from
from gridwit.model.draft import ClueChoosing, Clues, DigitDrafting, Draft, SolutionWalk
from gridwit.model.marks import Place
from gridwit.model.puzzle import Size
from gridwit.model.rows import cells_of
from gridwit.model.scene import Scene, Shape, Site, border, box, rulings, text


def grown(board: SlitherlinkBoard, inside: set[Place]) -> set[Place]:
    """The loop's inside, with tendrils wherever they change no number's count."""
    size, rng = board.puzzle.size, SeededRandom(board.puzzle.text)
    numbered = {board.lattice.cell_place(cell) for cell in board.clues}
    near = {(x + dx, y + dy) for x, y in numbered for dx, dy in ((0, 0), *RING[::2])}
    free = set(cells_of(size)) - near
    inside, frontier = set(inside), sorted(free)
    while frontier:
        x, y = cell = frontier.pop(rng.below(len(frontier)))
        if cell not in inside and lines_round(inside, x, y) == 1 and may_flip(inside, x, y):
            inside.add(cell)
            frontier += [at for dx, dy in RING[::2] if (at := (x + dx, y + dy)) in free]
    return inside


class SlitherlinkDrafting(DigitDrafting[SlitherlinkBoard], ClueChoosing):
    digits = "01234"
    solution_input = "shading"

    def walk(self, locked: Draft, solution: str, drawn: Clues, rng: SeededRandom) -> SolutionWalk:
        cells = zip(cells_of(locked.size), solution.replace("/", ""), strict=True)
        inside: set[Place] = {at for at, sign in cells if sign == "x"}
        return walk_from(locked, drawn, grown(SlitherlinkBoard(self.spell(locked)), inside), rng)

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

    def fuller(self, board: SlitherlinkBoard, solution: Sequence[int]) -> list[int] | None:
        cells = cells_of(board.puzzle.size)
        signs = board.spell(solution).replace("/", "")
        inside: set[Place] = {at for at, sign in zip(cells, signs, strict=True) if sign == "x"}
        larger = grown(board, inside)
        if larger == inside:
            return None
        return board.values_of("".join(".x"[at in larger] for at in cells))
