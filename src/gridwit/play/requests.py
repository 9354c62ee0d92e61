"""The commands that the play page sends, and the event that each asks for."""

from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, Field

from gridwit.model.errors import RequestError
from gridwit.model.steps import Level
from gridwit.play import commands, consent
from gridwit.play.events import Event
from gridwit.play.game import Game, Help
from gridwit.play.journal import HOST
from gridwit.reasoning.hypotheses.helper import HelperSettings, Reach


class Edit(BaseModel):
    kind: Literal["edit"]
    node: str
    marks: dict[int, int | None] = {}
    notes: dict[str, int | None] = {}
    amends: bool = False


class FillCandidates(BaseModel):
    kind: Literal["candidates"]
    node: str


class Assume(BaseModel):
    kind: Literal["assume"]
    node: str
    name: str = Field(pattern=r"^[A-Z][0-9]{0,3}$")
    place: int
    mask: int


class Settle(BaseModel):
    kind: Literal["drop", "overrule"]
    name: str


class SetHelper(BaseModel):
    kind: Literal["helper"]
    techniques: frozenset[str]
    reach: Reach = Reach.BOARD
    tidies_notes: bool = False


class SetPure(BaseModel):
    kind: Literal["pure"]
    is_pure: bool


class Plain(BaseModel):
    kind: Literal["undo", "redo", "restart", "rewind", "check"]


Command: TypeAlias = Annotated[
    Edit | FillCandidates | Assume | Settle | SetHelper | SetPure | Plain,
    Field(discriminator="kind"),
]

SETTLING = {"drop": commands.drop, "overrule": commands.overrule}
PLAIN = {"undo": commands.undo, "redo": commands.redo, "restart": commands.restart}


class UnconfirmedError(RequestError):
    """The player has yet to say yes to a question about the command."""

    def __init__(self, question: consent.Confirmation) -> None:
        super().__init__(question.text)
        self.question = question


def event_for(
    game: Game, level: Level | None, command: Command, is_confirmed: bool, seat: int = HOST
) -> Event:
    event, clears = asked_for(game, level, command, seat), command.kind == "restart"
    if not is_confirmed and (question := consent.question_about(game, event, clears=clears)):
        raise UnconfirmedError(question)
    return event


def asked_for(game: Game, level: Level | None, command: Command, seat: int) -> Event:
    match command:
        case Edit(node=node, marks=marks, notes=notes, amends=amends):
            return commands.edit(game, node, marks, notes, amends=amends, seat=seat)
        case Assume(node=node, place=place, mask=mask, name=name):
            return commands.assume(game, node, place, mask, name)
        case Settle(kind=kind, name=name):
            return SETTLING[kind](game, name)
        case SetHelper(techniques=techniques, reach=reach, tidies_notes=tidies_notes):
            return commands.set_helper(game, HelperSettings(techniques, reach, tidies_notes), level)
        case FillCandidates(node=node):
            return commands.fill_candidates(game, node)
        case SetPure(is_pure=is_pure):
            return commands.set_pure(game, is_pure)
        case Plain(kind="check"):
            return commands.ask_for(game, Help.CHECK)
        case Plain(kind="rewind"):
            return commands.rewind(game)
    return PLAIN[command.kind](game, seat)
