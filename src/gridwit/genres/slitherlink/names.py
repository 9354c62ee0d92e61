"""What Slitherlink's dots, edges and corners are called in a sentence."""

from collections.abc import Sequence

from gridwit.genres.slitherlink.board import SlitherlinkBoard
from gridwit.genres.slitherlink.lattice import BLANK, CORNERS, DIRECTIONS, LINE, SIDES, Lattice
from gridwit.genres.slitherlink.statements import COUNT_WORDS, pair_mask_of
from gridwit.genres.slitherlink.wiring import CELL_PAIRS, DOT_PAIRS
from gridwit.model.wording import cell_name, listed

PAIR_COUNTS = {pair_mask_of(counts): words for counts, words in COUNT_WORDS.items()} | {
    0b0000: "no count of lines that fits",
}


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


def conclusions(
    board: SlitherlinkBoard, drawn: Sequence[tuple[int, int]], cells: Sequence[int] = ()
) -> str:
    """What some (variable, mask) say: which edges are lines, which are blank, and of pairs."""
    parts = []
    for mask, one, several in ((LINE, "is a line", "are lines"), (BLANK, "is blank", "are blank")):
        if edges := [edge for edge, value in drawn if value == mask and edge <= len(board.places)]:
            names = listed(edge_names(board, edges, cells))
            parts.append(f"{names} {several if edges[1:] else one}")
    parts += [pair_clause(board, *fact) for fact in drawn if fact[0] > len(board.places)]
    return ", and ".join(parts)


def pair_fact(mask: int, first: str, second: str) -> str:
    """What a pair of edges has. `first` and `second` say where each edge is."""
    return PAIR_COUNTS.get(mask) or {
        0b0010: f"only the line {first}",
        0b0100: f"only the line {second}",
        0b1010: f"a line {first}",
        0b1100: f"a line {second}",
        0b0101: f"no line {first}",
        0b0011: f"no line {second}",
        0b1101: f"a line {first} only if it has one {second}",
        0b1011: f"a line {second} only if it has one {first}",
    }[mask]  # fmt: skip


def pair_clause(board: SlitherlinkBoard, pair: int, mask: int) -> str:
    wiring = board.wiring
    if pair >= wiring.first_opposite:
        cell, way = divmod(pair - wiring.first_opposite, 2)
        return cell_fact(8 + way, mask, f"{board.cell_name(cell)}'s")
    cell, corner = wiring.cell_of_corner(pair)
    first, second = (DIRECTIONS[way] for way in DOT_PAIRS[(pair - wiring.first_corner) % 4])
    name = "the corner past the border"
    if cell != board.lattice.outside:
        name = f"the {CORNERS[corner]} corner of {board.cell_name(cell)}"
    return f"{name} has {pair_fact(mask, f'going {first}', f'going {second}')}"


def cell_fact(column: int, mask: int, owner: str = "its") -> str:
    """What is known of one column of a clue's table."""
    if column < 4:
        return f"{owner} {SIDES[column]} side is {'a line' if mask == LINE else 'blank'}"
    first, second = (SIDES[side] for side in CELL_PAIRS[column - 4])
    fact = pair_fact(mask, f"on the {first}", f"on the {second}")
    if column < 8:
        return f"{owner} {CORNERS[column - 4]} corner has {fact}"
    return f"{owner} pair of {first} and {second} sides has {fact}"
