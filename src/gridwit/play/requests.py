"""What a page may ask of a session, and the event that each command stands for."""

import re
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from gridwit.model.errors import RequestError
from gridwit.model.steps import Level
from gridwit.play import commands
from gridwit.play.events import Event
from gridwit.play.game import Game, Help
from gridwit.reasoning.hypotheses.helper import HelperSettings, Reach
from gridwit.reasoning.hypotheses.work import REALITY

HYPOTHESIS_NAME = re.compile("[A-Z][0-9]{0,3}")


@dataclass(frozen=True)
class Edit:
    kind: Literal["edit"]
    node: str
    marks: dict[int, int | None] = field(default_factory=dict)
    notes: dict[str, int | None] = field(default_factory=dict)
    amends: bool = False


@dataclass(frozen=True)
class FillCandidates:
    kind: Literal["candidates"]
    node: str


@dataclass(frozen=True)
class Compare:
    kind: Literal["compare", "reveal"]
    cells: list[tuple[int, int]]


@dataclass(frozen=True)
class Assume:
    kind: Literal["assume"]
    node: str
    name: str
    place: int
    mask: int


@dataclass(frozen=True)
class EndHypothesis:
    kind: Literal["drop", "overrule"]
    name: str


@dataclass(frozen=True)
class SetHelper:
    kind: Literal["helper"]
    techniques: frozenset[str]
    reach: Reach = Reach.BOARD
    tidies_notes: bool = False


@dataclass(frozen=True)
class SetPure:
    kind: Literal["pure"]
    is_pure: bool


@dataclass(frozen=True)
class PlainCommand:
    kind: Literal["undo", "redo", "restart", "rewind", "check"]


Command: TypeAlias = (
    Edit | FillCandidates | Compare | Assume | EndHypothesis | SetHelper | SetPure | PlainCommand
)


@dataclass(frozen=True)
class CommandRequest:
    id: str
    """A request that is sent again under the same id applies once."""
    command: Command
    elapsed_ms: int = 0
    is_confirmed: bool = False
    node: str = REALITY
    """The one to show afterwards."""
    checks: bool = False


def event_for(game: Game, level: Level | None, command: Command, seat: int) -> Event:
    match command:
        case Edit(node=node, marks=marks, notes=notes, amends=amends):
            return commands.edit(game, node, marks, notes, amends=amends, seat=seat)
        case Assume(node=node, place=place, mask=mask, name=name):
            if not HYPOTHESIS_NAME.fullmatch(name):
                raise RequestError("A hypothesis is named by a capital letter and up to 3 digits.")
            return commands.assume(game, node, place, mask, name)
        case EndHypothesis(kind=kind, name=name):
            return (commands.drop if kind == "drop" else commands.overrule)(game, name)
        case SetHelper(techniques=techniques, reach=reach, tidies_notes=tidies_notes):
            return commands.set_helper(game, HelperSettings(techniques, reach, tidies_notes), level)
        case FillCandidates(node=node):
            return commands.fill_candidates(game, node)
        case Compare(kind=kind, cells=cells):
            return commands.compare(game, cells, reveals=kind == "reveal")
        case SetPure(is_pure=is_pure):
            return commands.set_pure(game, is_pure)
        case PlainCommand(kind="check"):
            return commands.ask_for(game, Help.CHECK)
        case PlainCommand(kind="rewind"):
            return commands.rewind(game)
    by_kind = {"undo": commands.undo, "redo": commands.redo, "restart": commands.restart}
    return by_kind[command.kind](game, seat)
