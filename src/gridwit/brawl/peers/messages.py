"""The one message that peers exchange, and the entries of their logs."""

from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from gridwit.brawl.rules import FEWEST_SEATS, MOST_SEATS
from gridwit.model.errors import GridwitError, quoted
from gridwit.model.steps import Level

PROTOCOL = 1
LARGEST_MESSAGE_BYTES = 256_000
MOST_ENTRIES = 400
MOST_MEMBERS = 32
"""With those who have left the lobby, or lost a race for the last seat."""
LONGEST_NAME = 24
LONGEST_SIDE = 30

PeerId: TypeAlias = Annotated[str, StringConstraints(pattern=r"^[0-9a-z]{1,32}$")]
Count: TypeAlias = Annotated[int, Field(ge=0, lt=2**53)]
ByPeer: TypeAlias = Annotated[dict[PeerId, Count], Field(max_length=MOST_MEMBERS)]


class RefusalError(GridwitError):
    """A message was not accepted. `code` is for programs, and the text for people."""

    def __init__(self, code: str, reason: str) -> None:
        super().__init__(reason)
        self.code = code


class Strict(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True)


class Settings(Strict):
    genre: Annotated[str, Field(max_length=32)]
    level: Level
    width: Annotated[int, Field(ge=1, le=LONGEST_SIDE)]
    height: Annotated[int, Field(ge=1, le=LONGEST_SIDE)]
    players: Annotated[int, Field(ge=FEWEST_SEATS, le=MOST_SEATS)]
    speed: Annotated[float, Field(ge=0.1, le=1000)]
    penalty_ms_per_point: Annotated[int, Field(ge=0, le=600_000)]
    rising_penalties: bool
    mayhem: bool = False


class Hello(Strict):
    """The first entry of every log. The founder's carries the settings."""

    kind: Literal["hello"] = "hello"
    name: Annotated[
        str,
        StringConstraints(
            min_length=1, max_length=LONGEST_NAME, pattern=r"^[^\x00-\x1f\x7f-\x9f]*$"
        ),
    ]
    settings: Settings | None = None


class Leave(Strict):
    """Frees a seat, if nothing has been dealt yet."""

    kind: Literal["leave"] = "leave"


class Deal(Strict):
    kind: Literal["deal"] = "deal"
    round: Count
    seats: Annotated[list[PeerId], Field(max_length=MOST_SEATS)]
    puzzle: Annotated[str, Field(max_length=4000)]


class OfDeal(Strict):
    """Two peers may both deal a round, so a deal is known by its round and its dealer."""

    round: Count
    dealer: PeerId


class Move(OfDeal):
    kind: Literal["move"] = "move"
    result: Literal["selected", "scored", "wrong", "fogged", "blocked", "doubled"]
    t: Count
    at: Annotated[list[int], Field(max_length=4)] | None = None
    earlier: Annotated[int, Field(ge=0, le=2)] = 0
    value: Annotated[int, Field(ge=0, le=15)] = 0
    amount: Count = 0
    holds: bool = False
    target: Annotated[int, Field(ge=0, lt=MOST_SEATS)] = 0
    shield: Count = 0
    is_doubled: bool = False


class Seal(OfDeal):
    kind: Literal["seal"] = "seal"


class Result(OfDeal):
    kind: Literal["result"] = "result"
    lengths: ByPeer
    """How many entries of each seat's log count."""


class Again(Strict):
    """A wish to play this round."""

    kind: Literal["again"] = "again"
    round: Count


Entry: TypeAlias = Annotated[
    Hello | Leave | Deal | Move | Seal | Result | Again, Field(discriminator="kind")
]


class Logged(Strict):
    author: PeerId
    index: Count
    entry: Entry


class Sync(Strict):
    protocol: int = PROTOCOL
    secret: Annotated[str, Field(max_length=64)] = ""
    room: PeerId | None = None
    """The founder's id, once the sender knows it."""
    sender: PeerId
    port: Annotated[int, Field(ge=1, le=65535)]
    addresses: Annotated[
        dict[PeerId, Annotated[str, Field(max_length=64)]], Field(max_length=MOST_MEMBERS)
    ]
    beats: ByPeer
    """For each peer, the highest of its ever-rising beats that the sender has heard of."""
    lengths: ByPeer
    """The version vector: how much of each log the sender holds."""
    entries: Annotated[list[Logged], Field(max_length=MOST_ENTRIES)]


class Envelope(BaseModel):
    """What every version's messages have, and what a refusal has besides."""

    protocol: int
    refused: Annotated[str, Field(max_length=32)] | None = None
    reason: Annotated[str, Field(max_length=300)] = ""


def read(text: str | bytes) -> Sync | Envelope:
    """A message, or the other side's refusal."""
    if len(text) > LARGEST_MESSAGE_BYTES:
        raise RefusalError("size", f"A message may have at most {LARGEST_MESSAGE_BYTES:,} bytes.")
    try:
        envelope = Envelope.model_validate_json(text)
        if envelope.refused:
            return envelope
        if envelope.protocol != PROTOCOL:
            raise RefusalError(
                "version", f"This peer speaks protocol {PROTOCOL}, not {quoted(envelope.protocol)}."
            )
        return Sync.model_validate_json(text)
    except ValidationError as error:
        problem = error.errors()[0]
        where = quoted(".".join(map(str, problem["loc"])), 60) if problem["loc"] else "The message"
        raise RefusalError("junk", f"{where} is wrong: {problem['msg'][:100]}.") from None


def refusal(error: RefusalError) -> str:
    return Envelope(
        protocol=PROTOCOL, refused=error.code, reason=str(error)[:300]
    ).model_dump_json()
