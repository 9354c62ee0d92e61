"""Turns a network's history into steps, keeping only what the conclusions need."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from heapq import heapify, heappop, heappush
from typing import Any, NamedTuple

from gridwit.engine.deduction import Deduction
from gridwit.engine.history import History
from gridwit.engine.table import Table
from gridwit.model.board import Board
from gridwit.model.deferred import DeferredOverlay
from gridwit.model.figures import Figures
from gridwit.model.marks import Place, is_single
from gridwit.model.overlay import Overlay, Tone
from gridwit.model.steps import Frame, Step
from gridwit.reasoning.technique_solver import TechniqueSolver

Premises = list[tuple[int, int]]


@dataclass
class WordedDeduction:
    """A deduction in words."""

    step: Step
    premises: Sequence[tuple[int, int]]
    is_shown: bool = True
    changes: Sequence[tuple[int, int, int]] | None = None
    """What it claims, if that and its premises are yet to be drawn."""
    causes: list[tuple[int, list[int]]] = field(default_factory=list)
    """For each premise, its variable and the earlier deductions behind it."""


class DrawnFacts(NamedTuple):
    """What a step rests on and what it proves, which are drawn with its own argument."""

    figures: Figures[Any]
    board: Board
    earlier: dict[int, int]
    premises: Sequence[tuple[int, int]]
    changes: Sequence[tuple[int, int, int]]

    def under(self, argument: Overlay) -> Overlay:
        known = dict(self.earlier)
        for variable, values in self.premises:
            known[variable] = known.get(variable, -1) & ~values
        for variable, _, after in self.changes:
            if after:
                known.pop(variable, None)
        return [*self.figures.drawn(self.board, known, Tone.KNOWN), *argument]

    def round(self, argument: Overlay) -> Overlay:
        drawn = partial(self.figures.drawn, self.board)
        proved = {variable: after for variable, _, after in self.changes if after}
        refuted = {variable: ~before for variable, before, after in self.changes if not after}
        return [*self.under(argument), *drawn(proved, Tone.PROVED), *drawn(refuted, Tone.REFUTED)]


class Proof:
    """The deductions behind some conclusions, found by walking back through their premises.

    An assumption tagged n > 0 is the conclusion of the trial `lemmas[n - 1]`. A `frugal` proof
    also drops the marks that nothing in it needs, as befits the steps under a trial. A `shallow`
    one stops at the marks that are already on the board,
    and any other at the `known` deductions.
    """

    def __init__(
        self,
        solver: TechniqueSolver,
        history: History,
        conclusions: Iterable[int],
        lemmas: Sequence[WordedDeduction] = (),
        *,
        frugal: bool = False,
        shallow: bool = False,
        known: Callable[[int], bool] | None = None,
    ) -> None:
        self.solver, self.history, self.lemmas, self.frugal = solver, history, lemmas, frugal
        self.shallow, self.figures = shallow, solver.genre.require_logic()
        self.is_known = self._is_on_board if shallow else known
        self.told: dict[int, WordedDeduction] = {}
        self.conclusions = set(conclusions)
        self.needs: dict[int, dict[int, int]] = defaultdict(dict)
        pending = [-number for number in self.conclusions]
        heapify(pending)
        with history:
            while pending:
                for number in self._tell(-heappop(pending)):
                    heappush(pending, -number)

    def _tell(self, number: int) -> list[int]:
        """Word one deduction, and return the earlier ones that it is the first to need."""
        deduction = self.history.visit(number)
        if deduction.rule:
            told = self._word(deduction, number)
        elif 0 < deduction.site <= len(self.lemmas):
            told = replace(self.lemmas[deduction.site - 1], causes=[])
        else:
            return []
        self.told[number] = told
        fresh = []
        for variable, values in told.premises:
            causes = self._causes(variable, values, number)
            told.causes.append((variable, causes))
            for cause in causes:
                if cause not in self.needs and cause not in self.conclusions:
                    fresh.append(cause)
                self.needs[cause][variable] = self.needs[cause].get(variable, 0) | values
        return [cause for cause in fresh if not (self.is_known and self.is_known(cause))]

    def _is_on_board(self, number: int) -> bool:
        technique = self.solver.technique_at(self.history.rank(number))
        changes = self.history.changes(number)
        if technique and technique.is_quiet:
            return decides_a_goal(self.solver, changes)
        return any(variable < len(self.solver.board.places) for variable, _, _ in changes)

    def _causes(self, variable: int, values: int, number: int) -> list[int]:
        """Latest first. A table states a helper fact whole, so its earlier halves need no steps."""
        causes = self.history.causes(variable, values, number)
        if causes[1:] and variable >= len(self.solver.board.places):
            rank, rules = self.history.rank(causes[0]), self.solver.network.rules
            if rank < len(rules) and isinstance(rules[rank], Table):
                return causes[:1]
        return causes

    def _word(self, deduction: Deduction, number: int) -> WordedDeduction:
        board, technique = self.solver.board, self.solver.by_name[deduction.rule.name]
        changes = self._needed_changes(deduction, number)
        reason = technique.tell(board, Deduction(*deduction[:-1], changes))
        marks = [
            mark
            for variable, before, after in changes
            if variable < len(board.places) and after
            for mark in board.marks_between(variable, before, after)
        ]
        stated = (
            board.statements.statement_of(variable, after)
            for variable, _, after in changes
            if variable >= len(board.places) and after
        )
        step = Step(
            technique.name,
            technique.scope,
            reason.text,
            tuple(marks),
            tuple(reason.focus),
            overlay=reason.overlay,
            lead_up=tuple(reason.lead_up),
            statements=(*reason.statements, *filter(None, stated)),
        )
        is_shown = not technique.is_quiet or not marks or decides_a_goal(self.solver, changes)
        is_asked_for = self.shallow and number in self.conclusions
        undrawn = None if reason.draws_facts else changes
        return WordedDeduction(step, reason.premises, is_shown or is_asked_for, undrawn)

    def _needed_changes(self, deduction: Deduction, number: int) -> list[tuple[int, int, int]]:
        if emptied := [change for change in deduction.changes if change[2] == 0]:
            return emptied
        needs, place_count = self.needs[number], len(self.solver.board.places)
        keeps_marks = not self.frugal or not needs
        changes = []
        for variable, before, after in deduction.changes:
            if variable < place_count and (keeps_marks or variable in needs):
                changes.append((variable, before, after))
            elif variable in needs:  # Of a helper fact, claim no more than is used.
                whole = self.solver.network.first_domain(variable)
                needed = whole & ~(needs[variable] & ~after)
                changes.append((variable, whole, self.figures.rounded(needed, after)))
        return changes

    def premises(self) -> Premises:
        """All that the proof rests on, for a history that began earlier to trace further."""
        merged: dict[int, int] = defaultdict(int)
        for told in self.told.values():
            for variable, values in told.premises:
                merged[variable] |= values
        return list(merged.items())

    def steps(self) -> list[Step]:
        """In the order made, except that a helper fact waits until just before its first use."""
        steps: list[Step] = []
        because: dict[int, dict[Place, None]] = {}
        waiting: set[int] = set()
        last = max(self.told, default=0)
        for number in sorted(self.told):
            told = self.told[number]
            because[number] = self._places_behind(told, because)
            if told.is_shown:
                waiting.add(number)
            if told.is_shown and (told.step.marks or number == last):
                run, earlier = self._waiting_behind(number, waiting), dict[int, int]()
                waiting -= run
                steps += [self._finished(self.told[n], because[n], earlier) for n in sorted(run)]
        return steps

    def _finished(
        self, told: WordedDeduction, because: Iterable[Place], earlier: dict[int, int]
    ) -> Step:
        """Draws its facts. `earlier` gathers the helper facts that lead up to one mark."""
        step, changes = told.step, told.changes
        overlay, lead_up = step.overlay, step.lead_up
        if changes is not None:
            facts = DrawnFacts(
                self.figures, self.solver.board, dict(earlier), told.premises, changes
            )
            earlier |= {variable: after for variable, _, after in changes if after}
            overlay = DeferredOverlay(partial(facts.round, overlay))
            lead_up = tuple(
                [Frame(text, DeferredOverlay(partial(facts.under, own))) for text, own in lead_up]
            )
        return Step(
            *(step.technique, step.scope, step.text, step.marks, step.focus, tuple(because)),
            *(step.steps, step.supposes, overlay, lead_up, step.statements),
        )

    def _places_behind(
        self, told: WordedDeduction, because: dict[int, dict[Place, None]]
    ) -> dict[Place, None]:
        """The places of a step's premises. What was seen at a glance stands for its own reasons."""
        places, found = self.solver.board.places, dict[Place, None]()
        for variable, causes in told.causes:
            unseen = [n for n in causes if n in self.told and not self.told[n].is_shown]
            for number in unseen:
                found |= because[number]
            if variable < len(places) and (
                len(unseen) < len(causes) or (self.frugal and not causes)
            ):
                found[places[variable]] = None
        return found

    def _waiting_behind(self, number: int, waiting: set[int]) -> set[int]:
        found, pending = {number}, [number]
        while pending:
            for _, causes in self.told[pending.pop()].causes:
                fresh = [cause for cause in causes if cause in waiting and cause not in found]
                found.update(fresh)
                pending += fresh
        return found


def decides_a_goal(solver: TechniqueSolver, changes: Iterable[tuple[int, int, int]]) -> bool:
    goals = solver.board.goal_count
    return any(variable < goals and is_single(after) for variable, _, after in changes)
