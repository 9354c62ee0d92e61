"""The fewest facts about a tile's sides and turns that a deduction there needs, in words."""

from gridwit.engine.deduction import Deduction
from gridwit.genres.net.board import (
    APART,
    ARM_NAMES,
    ARMS,
    EITHER,
    JOINED,
    TURNS,
    NetBoard,
    pointing,
)
from gridwit.model.marks import values_in
from gridwit.model.wording import cell_name, listed


class TileFacts:
    def __init__(self, board: NetBoard, deduction: Deduction) -> None:
        self.board, self.tile, self.changes = board, deduction.site, deduction.changes
        self.sides = dict(zip(ARMS, board.grid.round_tile[self.tile], strict=True))
        self.turns = values_in(TURNS[board.shapes[self.tile]])
        states = {arm: deduction.network.at(side) for arm, side in self.sides.items()}
        self.known = {arm: state for arm, state in states.items() if state != EITHER}
        left = deduction.network.at(self.tile)
        self.dropped = [turn for turn in self._fitting(self.known) if not left >> turn & 1]
        """The turns that were ruled out for some other reason than a side."""
        # Walls and joins are the easiest facts to see, so they are the last to be let go.
        for arm in sorted(self.known, key=lambda arm: (self._is_shut(arm), self.known[arm])):
            fewer = {other: state for other, state in self.known.items() if other != arm}
            if all(map(self._is_covered, self._fitting(fewer))):
                self.known = fewer

    def _fitting(self, known: dict[int, int]) -> list[int]:
        needed = sum(arm for arm, state in known.items() if state == JOINED)
        return [turn for turn in self.turns if turn & sum(known) == needed]

    def _is_covered(self, turn: int) -> bool:
        """Whether a turn is out already, or agrees with the conclusion. None fits a clash."""
        values = {side: int(bool(turn & arm)) for arm, side in self.sides.items()}
        values[self.tile] = turn
        agrees = [after >> values[variable] & 1 for variable, _, after in self.changes]
        return turn in self.dropped or (bool(agrees) and all(agrees))

    def _is_shut(self, arm: int) -> bool:
        return self.sides[arm] == self.board.grid.border or self.sides[arm] in self.board.walls

    def _beyond(self, arm: int) -> str:
        return cell_name(*self.board.places[self.board.grid.across(self.sides[arm], self.tile)])

    def _obstacle(self, arm: int) -> str:
        if self.sides[arm] == self.board.grid.border:
            return "the border"
        return "a wall" if self._is_shut(arm) else f"it does not join {self._beyond(arm)}"

    @property
    def fitting(self) -> list[int]:
        """The turns that these facts leave."""
        return [turn for turn in self._fitting(self.known) if turn not in self.dropped]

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
