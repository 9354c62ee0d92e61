"""The fewest facts about a tile's sides and turns that a deduction there needs, in words."""

from functools import cache

from gridwit.engine.deduction import Deduction
from gridwit.genres.net.board import (
    APART,
    ARM_NAMES,
    ARMS,
    EITHER,
    JOINED,
    SHAPES,
    TURNS,
    NetBoard,
    pointing,
)
from gridwit.genres.net.network import AVOIDING
from gridwit.model.marks import values_in
from gridwit.model.wording import cell_name, listed


@cache
def fewest_facts(
    shape: int, states: tuple[int, ...], shut: int, left: int, agreeing: int
) -> tuple[dict[int, int], list[int], list[int]]:
    """The states of the arms that are needed, the turns that were ruled out for some other reason
    than a side, and the turns that both leave. The last three arguments are masks.
    """

    def fitting(known: dict[int, int]) -> list[int]:
        needed = sum(arm for arm, state in known.items() if state == JOINED)
        return [turn for turn in values_in(TURNS[shape]) if turn & sum(known) == needed]

    known = {arm: state for arm, state in zip(ARMS, states, strict=True) if state != EITHER}
    dropped = [turn for turn in fitting(known) if not left >> turn & 1]
    # Walls and joins are the easiest facts to see, so they are the last to be let go.
    for arm in sorted(known, key=lambda arm: (bool(arm & shut), known[arm])):
        fewer = {other: state for other, state in known.items() if other != arm}
        if all(turn in dropped or agreeing >> turn & 1 for turn in fitting(fewer)):
            known = fewer
    return known, dropped, [turn for turn in fitting(known) if turn not in dropped]


class TileFacts:
    def __init__(self, board: NetBoard, deduction: Deduction) -> None:
        tile, at = deduction.site, deduction.network.at
        self.board, self.tile, sides = board, tile, board.grid.round_tile[tile]
        self.sides = dict(zip(ARMS, sides, strict=True))
        self.shut = board.blocked_arms(tile)
        agreeing = SHAPES if deduction.changes else 0  # No turn fits a clash.
        for variable, _, after in deduction.changes:
            arms = sum([arm for arm in ARMS if self.sides[arm] == variable])
            apart = AVOIDING[arms]
            as_turns = apart * (after & APART) | ~apart * (after >> 1)
            agreeing &= after if variable == tile else as_turns
        self.known, self.dropped, self.fitting = fewest_facts(
            board.shapes[tile], tuple(map(at, sides)), self.shut, at(tile), agreeing
        )

    def _is_shut(self, arm: int) -> bool:
        return bool(arm & self.shut)

    def _beyond(self, arm: int) -> str:
        return cell_name(*self.board.places[self.board.grid.across(self.sides[arm], self.tile)])

    def _obstacle(self, arm: int) -> str:
        if self.sides[arm] == self.board.grid.border:
            return "the border"
        return "a wall" if self._is_shut(arm) else f"it does not join {self._beyond(arm)}"

    @property
    def premises(self) -> list[tuple[int, int]]:
        premises = [
            (self.sides[arm], EITHER ^ state)
            for arm, state in self.known.items()
            if not self._is_shut(arm)
        ]
        return premises + [(self.tile, 1 << turn) for turn in self.dropped]

    @property
    def text(self) -> str:
        ways = [(way, arm) for way, arm in zip(ARM_NAMES, ARMS, strict=True) if arm in self.known]
        needed = [f"{way} to meet {self._beyond(a)}" for way, a in ways if self.known[a] == JOINED]
        barred = [f"{way} ({self._obstacle(a)})" for way, a in ways if self.known[a] == APART]
        facts = [f"must point {listed(needed)}"] if needed else []
        facts += [f"cannot point {listed(barred, 'or')}"] if barred else []
        if self.dropped:
            turns = listed(f"'{pointing(turn)}'" for turn in self.dropped)
            facts.append(f"has had the turn{'s' * (len(self.dropped) > 1)} {turns} ruled out")
        name = self.board.tile_name(self.tile)
        return f"{name} {', and '.join(facts) or 'looks the same however it is turned'}"
