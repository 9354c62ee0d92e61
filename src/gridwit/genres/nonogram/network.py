"""A Nonogram's network. Its variables are the cells."""

from collections.abc import Container

from gridwit.engine.network import Network, Rule
from gridwit.engine.trials import GIVEN
from gridwit.genres.nonogram.board import NonogramBoard
from gridwit.genres.nonogram.line import OPEN
from gridwit.genres.nonogram.rules import AlongEdge, AnyTwoLines, Clues, LineRule
from gridwit.genres.nonogram.techniques import ALONG_AN_EDGE, TWO_LINES, WAYS


def network_for(clues: Clues, area: int, names: Container[str] | None) -> Network:
    rules: list[Rule] = [
        LineRule(name, way, clues) for name, way in WAYS.items() if names is None or name in names
    ]
    for name, kind in ((ALONG_AN_EDGE, AlongEdge), (TWO_LINES, AnyTwoLines)):
        if names is None or name in names:
            rules.append(kind(name, clues))
    return Network([OPEN] * area, [OPEN] * area, rules)


def network_of(board: NonogramBoard, names: Container[str] | None) -> Network:
    clues = Clues(board.width, board.height)
    clues.write(board.clues)
    network = network_for(clues, len(board.places), names)
    network.assume_each(0, board.opening(), GIVEN)
    return network
