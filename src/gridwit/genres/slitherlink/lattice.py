"""The edges, dots and cells of a Slitherlink board of one size, and their numbers."""

from functools import lru_cache

from gridwit.model.caching import cached_property
from gridwit.model.marks import Place
from gridwit.model.puzzle import Size

BLANK, LINE = 0b01, 0b10
OPEN = BLANK | LINE

SIDES = ("top", "right", "bottom", "left")
DIRECTIONS = ("up", "right", "down", "left")
CORNERS = ("top left", "top right", "bottom right", "bottom left")


class Lattice:
    """Cells and dots are numbered row by row; so are the level edges, then the upright ones."""

    def __init__(self, size: Size) -> None:
        self.size = size
        self.width, self.height = width, height = size
        self.cell_count = width * height
        self.dot_count = (width + 1) * (height + 1)
        self.edges: list[Place] = [
            *((x, y, x + 1, y) for y in range(height + 1) for x in range(width)),
            *((x, y, x, y + 1) for y in range(height) for x in range(width + 1)),
        ]
        self.no_edge = len(self.edges)
        """Stands for every edge beyond the border."""
        self.outside = self.cell_count
        """Stands for every cell beyond the border."""

    def level_edge(self, x: int, y: int) -> int:
        """The edge from this dot to the right."""
        return y * self.width + x if 0 <= x < self.width and 0 <= y <= self.height else self.no_edge

    def upright_edge(self, x: int, y: int) -> int:
        """The edge from this dot down."""
        if 0 <= x <= self.width and 0 <= y < self.height:
            return (self.height + 1) * self.width + y * (self.width + 1) + x
        return self.no_edge

    def cell(self, x: int, y: int) -> int:
        return y * self.width + x if 0 <= x < self.width and 0 <= y < self.height else self.outside

    def dot(self, x: int, y: int) -> int:
        return y * (self.width + 1) + x

    def cell_place(self, cell: int) -> Place:
        return cell % self.width, cell // self.width

    def dot_place(self, dot: int) -> Place:
        """A dot is written as an edge of no length, to tell it from a cell."""
        y, x = divmod(dot, self.width + 1)
        return x, y, x, y

    @cached_property
    def round_cell(self) -> list[tuple[int, int, int, int]]:
        """Each cell's edges: top, right, bottom, left."""
        level, upright = self.level_edge, self.upright_edge
        return [
            (level(x, y), upright(x + 1, y), level(x, y + 1), upright(x, y))
            for y in range(self.height)
            for x in range(self.width)
        ]

    @cached_property
    def round_dot(self) -> list[tuple[int, int, int, int]]:
        """Each dot's edges: up, right, down, left."""
        level, upright = self.level_edge, self.upright_edge
        return [
            (upright(x, y - 1), level(x, y), upright(x, y), level(x - 1, y))
            for y in range(self.height + 1)
            for x in range(self.width + 1)
        ]

    @cached_property
    def ends(self) -> list[tuple[int, int]]:
        """Each edge's dots."""
        return [(self.dot(x1, y1), self.dot(x2, y2)) for x1, y1, x2, y2 in self.edges]

    @cached_property
    def beside(self) -> list[tuple[int, int]]:
        """Each edge's cells: the one above or to the left, then the other."""
        return [
            (self.cell(x, y - 1) if y == y2 else self.cell(x - 1, y), self.cell(x, y))
            for x, y, _, y2 in self.edges
        ]


lattice_of = lru_cache(maxsize=16)(Lattice)
