"""The prizes of a board in a brawl, kept up to date so that a claim costs only what it touches."""

from gridwit.model.differences import changed_indexes
from gridwit.model.marks import Position
from gridwit.model.scoring import BrawlScoring, GroupScoring, prize_of


def prize_table(scoring: BrawlScoring) -> "PrizeTable":
    return GroupPrizeTable(scoring) if isinstance(scoring, GroupScoring) else PrizeTable(scoring)


class PrizeTable:
    def __init__(self, scoring: BrawlScoring) -> None:
        self._scoring, self.shown = scoring, scoring.opening
        self.prizes, self.position = scoring.prizes(self.shown), scoring.closed(self.shown)
        """An update replaces these, so a reader may keep them."""

    def update(self, shown: Position) -> None:
        """To any position of the board, as a place can be hidden again for the next seat."""
        scoring, changed = self._scoring, changed_indexes(self.shown, shown)
        touched = {near for place in changed for near in scoring.touched_by(place)}
        self.shown, self.prizes, self.position = shown, dict(self.prizes), list(self.position)
        self._reprice(touched)
        for place in touched:
            self.position[place] = scoring.drawn(shown[place], place in self.prizes)

    def _reprice(self, touched: set[int]) -> None:
        for place in touched:
            if values := self._scoring.values(self.shown, place):
                self.prizes[place] = prize_of(self._scoring.worth(self.shown, place), *values)
            else:
                self.prizes.pop(place, None)


class GroupPrizeTable(PrizeTable):
    """It keeps a count of each group's open places."""

    _scoring: GroupScoring

    def __init__(self, scoring: GroupScoring) -> None:
        super().__init__(scoring)
        self._counts = [len(self.prizes.keys() & group) for group in scoring.groups]

    def _reprice(self, touched: set[int]) -> None:
        scoring, prizes, counts = self._scoring, self.prizes, self._counts
        groups_of, count_of = scoring.groups_of, counts.__getitem__
        for place in touched:
            was_open = prizes.pop(place, None) is not None
            if values := scoring.values(self.shown, place):
                prizes[place] = prize_of(0, *values)
            for group in groups_of[place]:
                counts[group] += bool(values) - was_open
        groups = [scoring.groups[group] for place in touched for group in groups_of[place]]
        for place in prizes.keys() & set[int]().union(*groups):
            if (worth := min(map(count_of, groups_of[place]))) != prizes[place]["worth"]:
                prizes[place] = prize_of(worth, *prizes[place]["values"])
