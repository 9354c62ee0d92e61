"""What every alternative at one place agrees on."""

from collections import defaultdict
from collections.abc import Mapping
from functools import reduce
from operator import or_
from typing import NamedTuple

from gridwit.model.board import Board
from gridwit.reasoning.hypotheses.nodes import Status, Tree
from gridwit.reasoning.hypotheses.work import Assumption


class Offer(NamedTuple):
    alternatives: list[str]
    """Sibling hypotheses, one of which must be true."""
    marks: dict[int, int]
    """By place, the narrower mask that holds in all of them."""


def offers_to(
    name: str, board: Board, tree: Tree, assumptions: Mapping[str, Assumption]
) -> list[Offer]:
    parent, rivals = tree[name], defaultdict[int, list[str]](list)
    for child, (_, place, _) in assumptions.items():
        node = tree[child]
        if (
            node.parent == name
            and node.status is Status.OPEN
            and not (node.is_red or node.is_waiting)
        ):
            rivals[place].append(child)
    offers = []
    for place, names in rivals.items():
        covered = reduce(or_, (assumptions[rival].mask for rival in names))
        if parent.position[place] & board.legal(place) & ~covered:
            continue
        marks = {}
        for index in sorted(set(tree[names[0]].narrowed)):
            agreed = reduce(or_, (tree[rival].position[index] for rival in names))
            if parent.position[index] & board.legal(index) & ~agreed:
                marks[index] = board.mask_of(index, agreed)
        if marks:
            offers.append(Offer(names, marks))
    return offers
