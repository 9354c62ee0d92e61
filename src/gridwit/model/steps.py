"""Techniques, the levels that they define, and the steps that they take."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from gridwit.engine.deduction import Deduction
from gridwit.model.errors import RequestError, quoted
from gridwit.model.marks import Mark, Place
from gridwit.model.overlay import Overlay, overlay_json
from gridwit.model.statements import Statement

MOST_WORDS = 35
"""In the text of a step or a frame."""


class Scope(StrEnum):
    LOCAL = "local"
    GLOBAL = "global"
    TRIAL = "trial"
    SEARCH = "search"


class Level(StrEnum):
    GENTLE = "gentle"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EVIL = "evil"

    @property
    def rank(self) -> int:
        """0 for gentle to 4 for evil. Levels compare by it, not as words."""
        return RANKS[self]

    def __lt__(self, other: str) -> bool:
        return RANKS[self] < RANKS[other]

    def __le__(self, other: str) -> bool:
        return RANKS[self] <= RANKS[other]

    def __gt__(self, other: str) -> bool:
        return RANKS[self] > RANKS[other]

    def __ge__(self, other: str) -> bool:
        return RANKS[self] >= RANKS[other]

    @classmethod
    def parse(cls, text: str) -> "Level":
        if text.lower() not in LEVELS:
            raise RequestError(f"There is no level {quoted(text)}; choose {', '.join(LEVELS)}.")
        return cls(text.lower())


LEVELS = tuple(Level)
RANKS: dict[str, int] = {level: rank for rank, level in enumerate(LEVELS)}


class Frame(NamedTuple):
    """One stage of a longer argument, such as a link of a chain."""

    text: str
    overlay: Overlay


class Reason(NamedTuple):
    """Why one deduction holds."""

    text: str
    focus: Sequence[Place]
    """Where to look: the clue, dot, island, tile or cells that the sentence is about."""
    premises: Sequence[tuple[int, int]]
    """(variable, values): the deduction needs these values to have been ruled out there."""
    overlay: Overlay = ()
    """The argument. `Figures.draw_fact` adds the premises and what is proved."""
    lead_up: Sequence[Frame] = ()
    statements: Sequence[Statement] = ()
    """What it shows on the way that a player could state."""
    draws_facts: bool = False
    """Its overlay is whole, so nothing is added."""


@dataclass(frozen=True, slots=True)
class Technique:
    """A way of reasoning. The rule of the same name in the genre's network carries it out."""

    name: str
    scope: Scope
    level: Level
    cost: float
    summary: str
    """What it is, in a sentence that needs no board."""
    tell: Callable[[Any, Deduction], Reason]
    """Takes the board and one of the rule's deductions."""
    is_basic: bool = False
    """It looks at one constraint on its own."""
    is_quiet: bool = False
    """It is seen at a glance, so it is a step of its own only when it decides a goal."""
    is_heavy: bool = False
    """It scans the board, so trials do without it while they can."""
    is_extra: bool = False
    """It only spares a reader trials or steps, so solving, generating and trials do without it."""
    assumes_unique: bool = False
    surcharge: Callable[[Sequence[int]], float] | None = None
    """What to add to the cost of one deduction, from its notes: a longer chain is harder."""
    variants: Sequence[str] = ()
    """If it has work only in some variants, their options' names. It is practised in the first."""

    def suits(self, variants: Collection[str]) -> bool:
        return not self.variants or any(name in variants for name in self.variants)

    @property
    def is_routine(self) -> bool:
        """Whether a write-up may sum up a run of these steps."""
        return self.is_basic and self.level.rank <= Level.EASY.rank


@dataclass(frozen=True, slots=True)
class Step:
    """One piece of reasoning, in words, in marks and as a drawing."""

    technique: str
    scope: Scope
    text: str
    marks: tuple[Mark, ...]
    """What it proves about places that a player can mark; none if it proves only a helper fact."""
    focus: tuple[Place, ...] = ()
    """Where to look."""
    because: tuple[Place, ...] = ()
    """The places whose marks it rests on."""
    steps: tuple["Step", ...] = ()
    """The steps under a trial or search, or the helper facts under a hint."""
    supposes: Mark | None = None
    """The assumption of a trial or search."""
    overlay: Overlay = field(default=(), repr=False)
    lead_up: tuple[Frame, ...] = field(default=(), repr=False)
    """The stages of its argument, which come before its own text and overlay."""
    statements: tuple[Statement, ...] = ()
    """What it proves besides marks, where a player could state that."""

    def to_json(self) -> dict[str, object]:
        row: dict[str, object] = {
            "technique": self.technique,
            "scope": self.scope.value,
            "text": self.text,
            "marks": [mark.to_json() for mark in self.marks],
            "focus": [list(place) for place in self.focus],
            "because": [list(place) for place in self.because],
            "overlay": overlay_json(self.overlay),
        }
        if self.lead_up:
            row["lead_up"] = [
                {"text": text, "overlay": overlay_json(overlay)} for text, overlay in self.lead_up
            ]
        if self.statements:
            row["statements"] = [statement.to_json() for statement in self.statements]
        if self.steps:
            row["steps"] = [step.to_json() for step in self.steps]
        if self.supposes:
            row["supposes"] = self.supposes.to_json()
        return row
