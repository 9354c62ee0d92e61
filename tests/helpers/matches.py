"""A match that takes commands by place, for the tests of brawls."""

from functools import cache

import gridwit
from gridwit.brawl.commands import Claim, Select
from gridwit.brawl.match import Match, MatchSetup
from gridwit.brawl.move_rules import decide
from gridwit.brawl.rules import Rules
from gridwit.brawl.viewing import view
from gridwit.genres import board_of

SMALL = {"sudoku": "9x9", "slitherlink": "5x5", "bridges": "7x7", "net": "6x6", "nonogram": "10x10"}
RULES = Rules(1000)


def setup_of(text, genre, seats=2, rules=RULES):
    puzzle = gridwit.read(text, genre)
    return MatchSetup(board_of(puzzle), gridwit.solve(puzzle).only_solution("A test"), seats, rules)


@cache
def small_puzzle(genre, level="easy"):
    return gridwit.generate(genre, level=level, size=SMALL[genre], seed=2).puzzle.text


class Table:
    def __init__(self, setup):
        self.setup, self.match, self.log, self.now = setup, Match(setup), [], 0
        self.index = setup.board.indexes

    def do(self, seat, command, t=None):
        self.now = self.now if t is None else t
        if event := decide(self.match, seat, command, self.now):
            self.match.apply(event)
            self.log.append(event)
        return event and (event.kind.value, event.amount)

    def select(self, seat, at, t=None):
        return self.do(seat, Select(at and self.index[at]), t)

    def claim(self, seat, at, value, t=None, unseen_by=()):
        return self.do(seat, Claim(self.index[at], value, unseen_by), t)

    def view(self, seat, t=None):
        return view(self.match, seat, self.now if t is None else t)

    def is_open(self, seat, at, t=None):
        return self.index[at] in self.setup.scoring.prizes(self.view(seat, t).shown)
