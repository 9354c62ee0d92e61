"""What the match screen may ask, and the command that a request stands for."""

import unicodedata
from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from gridwit.brawl.bot import SKILLS
from gridwit.brawl.events import Claim, Double, Fog, Play, Select
from gridwit.model.board import Board
from gridwit.model.errors import RequestError, quoted

LONGEST_NAME = 16
REACTIONS = ("Good luck!", "Nice one!", "Oops!", "That was mine!", "Good game!")
UNPRINTED = ("Cc", "Cf", "Cs", "Co")
"""Control characters, and those that would turn the text around a name backwards."""

Word: TypeAlias = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,32}$")]
Index: TypeAlias = Annotated[int, Field(ge=0, lt=1 << 31)]


class Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


class OnBoard(Strict):
    type: Literal["select", "claim"]
    id: Word
    match: Word
    place: Index | None
    value: Index | None = None


class Use(Strict):
    type: Literal["use"]
    id: Word
    match: Word
    power: Literal["fog", "double"]
    target: Index | None = None


Move: TypeAlias = OnBoard | Use
"""A move does not name its maker's seat: that comes from the connection."""


class Heard(Strict):
    type: Literal["heard"]
    number: Index


class Name(Strict):
    type: Literal["name"]
    name: str


class React(Strict):
    type: Literal["react"]
    reaction: Annotated[int, Field(ge=0, lt=len(REACTIONS))]


class Choose(Strict):
    type: Literal["settings"]
    genre: Word
    level: Word
    size: Word | None = None
    rising_penalties: bool = True
    mayhem: bool = False


class AddBot(Strict):
    type: Literal["add_bot"]
    skill: Annotated[int, Field(ge=min(SKILLS), le=max(SKILLS))]


class Remove(Strict):
    type: Literal["remove"]
    seat: Index


class Signal(Strict):
    type: Literal["start", "give_up", "rematch", "lobby", "ping"]


Request: TypeAlias = Move | Heard | Name | React | Choose | AddBot | Remove | Signal
READER = TypeAdapter[Request](Annotated[Request, Field(discriminator="type")])


def read_request(text: str) -> Request:
    try:
        return READER.validate_json(text)
    except ValidationError as error:
        path = error.errors()[0]["loc"]
        if len(path) < 2:
            raise RequestError("A message is a JSON object with a known 'type'.") from None
        raise RequestError(f"The message's {quoted(path[1])} is missing or wrong.") from None


def command_of(move: Move, board: Board) -> Play:
    if isinstance(move, Use):
        if move.power == "double":
            return Double()
        if move.target is None:
            raise RequestError("Fog needs a 'target'.")
        return Fog(move.target)
    if move.place is not None and move.place >= board.goal_count:
        raise RequestError(f"This puzzle has no place {move.place}.")
    if move.type == "select":
        return Select(move.place)
    if move.place is None or move.value is None:
        raise RequestError("A claim needs a 'place' and a 'value'.")
    return Claim(move.place, move.value)


def tidy_name(text: str) -> str:
    printed = "".join(sign for sign in text if unicodedata.category(sign) not in UNPRINTED)
    name = " ".join(printed.split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise RequestError(f"A name has 1 to {LONGEST_NAME} characters.")
    return name
