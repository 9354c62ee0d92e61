"""What Slitherlink's dots and edges are called in a sentence."""

from collections.abc import Sequence

from gridwit.genres.slitherlink.board import SlitherlinkBoard
from gridwit.genres.slitherlink.lattice import SIDES, Lattice
from gridwit.model.wording import cell_name, listed


def corner_name(is_right: bool, is_bottom: bool) -> str:
    return f"{'bottom' if is_bottom else 'top'} {'right' if is_right else 'left'}"


def dot_name(lattice: Lattice, dot: int) -> str:
    x, y, _, _ = lattice.dot_place(dot)
    is_right, is_bottom = x == lattice.width, y == lattice.height
    return f"the {corner_name(is_right, is_bottom)} of {cell_name(x - is_right, y - is_bottom)}"


def edge_names(board: SlitherlinkBoard, edges: Sequence[int], cells: Sequence[int]) -> list[str]:
    """Where it can, names edges as sides of these cells, since the reader is looking at them."""
    names, left = [], list(edges)
    for cell in cells:
        own = dict(zip(board.lattice.round_cell[cell], SIDES, strict=True))
        if sides := [side for edge, side in own.items() if edge in left]:
            names.append(
                f"the {listed(sides)} side{'s' * (len(sides) > 1)} of {board.cell_name(cell)}"
            )
            left = [edge for edge in left if edge not in own]
    past = "an edge past the border"
    return names + [past if e == board.lattice.no_edge else board.edge_name(e) for e in left]
