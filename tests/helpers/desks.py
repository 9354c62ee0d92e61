"""A game that takes commands by name, for the tests of the desk."""

from functools import cache

import gridwit
from gridwit.genres import board_of
from gridwit.play import commands
from gridwit.play.game import Game
from gridwit.reasoning.hypotheses.presets import preset


@cache
def made(genre, level, size, seed=1):
    return gridwit.generate(genre, level=level, size=size, seed=seed)


class Desk:
    def __init__(self, puzzle, helper="off", genre=None):
        puzzle = gridwit.read(puzzle, genre) if isinstance(puzzle, str) else puzzle
        answer = gridwit.solve(puzzle)
        self.solution = answer.solution if answer.verdict == "unique" else None
        self.game = Game(board_of(puzzle), self.solution)
        self.board, self.log = self.game.board, []
        self.do(commands.set_helper, preset(self.game.genre, helper), None)

    def do(self, command, *arguments, **options):
        self.log.append(command(self.game, *arguments, **options))
        self.game.apply(self.log[-1])

    def mark(self, at, value, node="", **options):
        mask = None if value is None else 1 << value
        self.do(commands.edit, node, {self.board.indexes[at]: mask}, {}, **options)

    def assume(self, name, at, value, node=""):
        self.do(commands.assume, node, self.board.indexes[at], 1 << value, name)

    def value(self, at, node=""):
        """What a place is known to hold, or None."""
        mask = self.game.tree[node].position[self.board.indexes[at]]
        return mask.bit_length() - 1 if mask.bit_count() == 1 else None

    def status(self, name):
        node = self.game.tree[name]
        return "red" if node.is_red else "waiting" if node.is_waiting else node.status.value
