"""A technique, together with what makes its rule."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from gridwit.engine.deduction import Deduction
from gridwit.engine.network import Rule
from gridwit.genres.sudoku.board import SudokuBoard
from gridwit.genres.sudoku.rules.geometry import Geometry
from gridwit.model.steps import Level, Reason, Scope, Technique

Teller = Callable[[SudokuBoard, Deduction], Reason]
Maker = Callable[[str, Geometry], Rule]
Rung = tuple[Technique, Maker]

LEVEL_FROM_COST = {
    0.0: Level.GENTLE,
    1.5: Level.EASY,
    2.6: Level.MEDIUM,
    3.7: Level.HARD,
    5.8: Level.EVIL,
}
HEAVY_FROM_COST = 3.4


def rung(cost: float, name: str, rule: Maker, tell: Teller, summary: str, **traits: Any) -> Rung:  # noqa: ANN401
    level = LEVEL_FROM_COST[max(start for start in LEVEL_FROM_COST if start <= cost)]
    technique = Technique(name, Scope.LOCAL, level, cost, summary, tell)
    traits.setdefault("is_heavy", cost >= HEAVY_FROM_COST)
    return replace(technique, **traits), rule
