"""Several seats at one desk: each undoes its own moves, and harms nobody else's."""

import random

import pytest

from gridwit import RequestError
from gridwit.play import commands
from gridwit.play.game import Game
from gridwit.play.records import Category
from gridwit.reasoning.hypotheses.work import EntryKind
from helpers.desks import Desk, made

HOST, GUEST, THIRD = 0, 1, 2


class Table(Desk):
    def __init__(self):
        super().__init__(made("sudoku", "medium", "9x9").puzzle)
        self.do(commands.join)
        self.do(commands.join)
        self.seat = HOST
        text = self.board.puzzle.text
        self.cells = [at for at, sign in zip(self.board.places, text, strict=False) if sign == "."]

    def by(self, seat):
        self.seat = seat
        return self

    def do(self, command, *arguments, **options):
        event = command(self.game, *arguments, **options)
        self.log.append({"seat": getattr(self, "seat", HOST)} | event)
        self.game.apply(self.log[-1])

    def undo(self):
        self.do(commands.undo, self.seat)

    def redo(self):
        self.do(commands.redo, self.seat)

    def truth(self, at):
        return self.game.truth[self.board.indexes[at]]

    def entries(self):
        return {(key.kind.value, key.node) for key in self.game.journal.work}


@pytest.fixture
def table():
    return Table()


def test_undo_and_redo_pass_over_a_partners_moves(table):
    first, second, third = table.cells[:3]
    table.by(HOST).mark(first, 1)
    table.by(GUEST).mark(second, 2)
    table.by(HOST).undo()
    assert (table.value(first), table.value(second)) == (None, 2)
    with pytest.raises(RequestError, match="nothing to undo"):
        table.by(HOST).undo()
    table.by(GUEST).mark(third, 3)
    table.by(HOST).redo()
    assert [table.value(at) for at in (first, second, third)] == [1, 2, 3]


def test_undo_spares_the_place_that_a_partner_has_changed(table):
    first, second = table.cells[:2]
    both = {table.board.indexes[at]: 1 << table.truth(at) for at in (first, second)}
    table.by(HOST).do(commands.edit, "", both, {})
    other = table.truth(second) % 9 + 1
    table.by(GUEST).mark(second, other)
    table.by(HOST).undo()
    assert (table.value(first), table.value(second)) == (None, other)
    assert len(table.game.journal.last_reversal.spared) == 1


def test_a_place_is_ones_own_again_once_the_partner_has_undone_theirs(table):
    at = table.cells[0]
    table.by(HOST).mark(at, 1)
    table.by(GUEST).mark(at, 2)
    table.by(GUEST).undo()
    assert table.value(at) == 1
    table.by(HOST).undo()
    assert table.value(at) is None


def test_a_quick_second_tap_does_not_swallow_a_partners_mark_between(table):
    at = table.cells[0]
    table.by(HOST).mark(at, 1)
    table.by(GUEST).mark(at, 2)
    table.by(HOST).mark(at, 3, amends=True)
    table.undo()
    assert table.value(at) == 2


def test_a_hypothesis_stays_while_a_partner_has_work_in_it(table):
    first, second = table.cells[:2]
    table.by(HOST).assume("A", first, table.truth(first))
    table.by(GUEST).mark(second, table.truth(second), "A")
    table.by(HOST).undo()
    assert table.value(second, "A") == table.truth(second)
    assert not table.game.journal.can_redo(HOST)


def test_nothing_returns_to_another_hypothesis_of_the_same_name(table):
    first, second, third = table.cells[:3]
    table.by(HOST).assume("A", first, table.truth(first))
    table.by(GUEST).mark(second, table.truth(second), "A")
    table.undo()
    table.by(HOST).do(commands.drop, "A")
    table.assume("A", third, table.truth(third))
    table.by(GUEST).redo()
    assert table.entries() == {("hypothesis", "A")}


def test_rewinding_a_shared_board_erases_only_the_mistakes(table):
    first, second = table.cells[:2]
    table.by(HOST).mark(first, table.truth(first) % 9 + 1)
    table.by(GUEST).mark(second, table.truth(second))
    table.by(HOST).do(commands.rewind)
    assert (table.value(first), table.value(second)) == (None, table.truth(second))
    assert Category.of(table.game).label == "together"


@pytest.mark.parametrize("seed", range(6))
def test_no_interleaving_loses_a_partners_entry_or_strands_one(table, seed):
    dice, journal, spared = random.Random(seed), table.game.journal, 0
    for _ in range(150):
        table.by(dice.choice((HOST, GUEST, THIRD)))
        names, at, roll = list(table.game.assumptions), dice.choice(table.cells[:3]), dice.random()
        node, before = dice.choice(["", *names]), dict(journal.work)
        if roll < 0.3 and journal.can_undo(table.seat):
            table.undo()
            spared += len(journal.last_reversal.spared)
            lost = [entry for key, entry in before.items() if journal.work.get(key) != entry]
            assert {journal.authors[entry.time - 1] for entry in lost} <= {table.seat}
        elif roll < 0.5 and journal.can_redo(table.seat):
            table.redo()
        elif roll < 0.6 and names:
            table.do(commands.drop, dice.choice(names))
        elif roll < 0.8:
            table.assume(None, at, dice.randint(1, 9), node)
        else:
            table.mark(at, dice.choice((None, table.truth(at))), node, amends=roll > 0.95)
        nodes = {"", *(key.node for key in journal.work if key.kind is EntryKind.HYPOTHESIS)}
        parents = {assumption.parent for assumption in table.game.assumptions.values()}
        assert {key.node for key in journal.work} | parents <= nodes
    assert spared
    assert Game(table.board, table.solution, table.log).journal.work == journal.work
