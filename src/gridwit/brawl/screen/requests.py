"""Parses the match screen's requests, and turns a move into a command."""

import unicodedata
from typing import Annotated

from gridwit.brawl.commands import Claim, Double, Fog, PlayerCommand, Select
from gridwit.brawl.screen.messages import ClientMessage, MoveRequest, PowerRequest
from gridwit.brawl.validation import Constraints, InvalidJsonError, JsonCodec
from gridwit.model.board import Board, ClueBoard
from gridwit.model.errors import RequestError, quoted

LONGEST_NAME = 16
UNPRINTED = ("Cc", "Cf", "Cs", "Co")
"""Control characters, and those that would turn the text around a name backwards."""
REQUESTS = JsonCodec[ClientMessage](Annotated[ClientMessage, Constraints(discriminator="type")])


def read_request(text: str) -> ClientMessage:
    try:
        return REQUESTS.read(text)
    except InvalidJsonError as error:
        if len(error.path) < 2:
            raise RequestError("A message is a JSON object with a known 'type'.") from None
        raise RequestError(f"The message's {quoted(error.path[1])} is missing or wrong.") from None


def command_of(move: MoveRequest, board: Board) -> PlayerCommand:
    if isinstance(move, PowerRequest):
        if move.power == "double":
            return Double()
        if move.target is None:
            raise RequestError("Fog needs a 'target'.")
        return Fog(move.target)
    if move.place is not None and move.place >= board.goal_count:
        raise RequestError(f"This puzzle has no place {move.place}.")
    if move.type == "select":
        return Select(move.place)
    if move.id is None:
        raise RequestError("A claim needs an 'id'.")
    if isinstance(board, ClueBoard):  # Its values say right or wrong, which is not for a page.
        if move.place is None or move.letters is None:
            raise RequestError("A claim needs a 'place' and its 'letters'.")
        is_right = board.is_answer(move.place, move.letters)
        return Claim(move.place, board.RIGHT if is_right else board.WRONG)
    if move.place is None or move.value is None:
        raise RequestError("A claim needs a 'place' and a 'value'.")
    return Claim(move.place, move.value)


def tidy_name(text: str) -> str:
    printed = "".join(sign for sign in text if unicodedata.category(sign) not in UNPRINTED)
    name = " ".join(printed.split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise RequestError(f"A name has 1 to {LONGEST_NAME} characters.")
    return name
