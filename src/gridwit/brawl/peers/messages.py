"""The one message that peers exchange, and the entries of their logs."""

from typing import Annotated, ClassVar, Literal, TypeAlias

from gridwit.brawl.rules import FEWEST_SEATS, MOST_SEATS
from gridwit.brawl.settings import RoomSettings
from gridwit.brawl.validation import Constraints, InvalidJsonError, JsonCodec, Validated
from gridwit.model.errors import GridwitError, quoted
from gridwit.model.puzzle import Size
from gridwit.model.steps import Level

PROTOCOL = 1
LARGEST_MESSAGE_BYTES = 256_000
MOST_ENTRIES = 400
MOST_MEMBERS = 32
"""With those who have left the lobby, or lost a race for the last seat."""
LONGEST_NAME = 24
LONGEST_SIDE = 30
PRINTABLE = r"^[^\x00-\x1f\x7f-\x9f]*$"

PeerId: TypeAlias = Annotated[str, Constraints(pattern=r"^[0-9a-z]{1,32}$")]
Count: TypeAlias = Annotated[int, Constraints(ge=0, lt=2**53)]
ShortText: TypeAlias = Annotated[str, Constraints(max_length=64)]
ByPeer: TypeAlias = Annotated[dict[PeerId, Count], Constraints(max_length=MOST_MEMBERS)]


class RefusalError(GridwitError):
    """A message was not accepted. `code` is for programs, and the text for people."""

    def __init__(self, code: str, reason: str) -> None:
        super().__init__(reason)
        self.code = code


class PeerSettings(Validated):
    genre: Annotated[str, Constraints(max_length=32)]
    level: Level
    width: Annotated[int, Constraints(ge=1, le=LONGEST_SIDE)]
    height: Annotated[int, Constraints(ge=1, le=LONGEST_SIDE)]
    players: Annotated[int, Constraints(ge=FEWEST_SEATS, le=MOST_SEATS)]
    speed: Annotated[float, Constraints(ge=0.1, le=1000)]
    penalty_ms_per_point: Annotated[int, Constraints(ge=0, le=600_000)]
    rising_penalties: bool
    mayhem: bool = False

    @property
    def game(self) -> RoomSettings:
        size = Size(self.width, self.height)
        return RoomSettings(self.genre, self.level, size, self.rising_penalties, self.mayhem)


class HelloEntry(Validated):
    """The first entry of every log. The founder's carries the settings."""

    kind: Literal["hello"] = "hello"
    name: Annotated[str, Constraints(min_length=1, max_length=LONGEST_NAME, pattern=PRINTABLE)]
    settings: PeerSettings | None = None


class LeaveEntry(Validated):
    """Frees a seat, if nothing has been dealt yet."""

    kind: Literal["leave"] = "leave"


class DealEntry(Validated):
    kind: Literal["deal"] = "deal"
    round: Count
    seats: Annotated[list[PeerId], Constraints(max_length=MOST_SEATS)]
    puzzle: Annotated[str, Constraints(max_length=4000)]


class RoundEntry(Validated):
    """Two peers may both deal a round, so a deal is known by its round and its dealer."""

    round: Count
    dealer: PeerId


class MoveEntry(RoundEntry):
    kind: Literal["move"] = "move"
    result: Literal["selected", "scored", "wrong", "fogged", "blocked", "doubled"]
    t: Count
    at: Annotated[list[int], Constraints(max_length=4)] | None = None
    earlier: Annotated[int, Constraints(ge=0, le=2)] = 0
    value: Annotated[int, Constraints(ge=0, le=15)] = 0
    amount: Count = 0
    holds: bool = False
    target: Annotated[int, Constraints(ge=0, lt=MOST_SEATS)] = 0
    shield: Count = 0
    is_doubled: bool = False


class SealEntry(RoundEntry):
    kind: Literal["seal"] = "seal"


class ResultEntry(RoundEntry):
    kind: Literal["result"] = "result"
    lengths: ByPeer
    """How many entries of each seat's log count."""


class RematchEntry(Validated):
    """Asks to play this round."""

    kind: Literal["again"] = "again"
    round: Count


LogEntry: TypeAlias = (
    HelloEntry | LeaveEntry | DealEntry | MoveEntry | SealEntry | ResultEntry | RematchEntry
)


class LogRecord(Validated):
    author: PeerId
    index: Count
    entry: Annotated[LogEntry, Constraints(discriminator="kind")]


class Sync(Validated):
    protocol: int = PROTOCOL
    secret: ShortText = ""
    room: PeerId | None = None
    """The founder's id, once the sender knows it."""
    sender: PeerId
    port: Annotated[int, Constraints(ge=1, le=65535)]
    addresses: Annotated[dict[PeerId, ShortText], Constraints(max_length=MOST_MEMBERS)]
    beats: ByPeer
    """For each peer, the highest heartbeat number that the sender has seen."""
    lengths: ByPeer
    """The version vector: how much of each log the sender holds."""
    entries: Annotated[list[LogRecord], Constraints(max_length=MOST_ENTRIES)]


class Envelope(Validated):
    """What every version's messages have, and what a refusal has besides."""

    __pydantic_config__: ClassVar = {}
    protocol: int
    refused: Annotated[str, Constraints(max_length=32)] | None = None
    reason: Annotated[str, Constraints(max_length=300)] = ""


SYNCS, ENVELOPES = JsonCodec[Sync](Sync), JsonCodec[Envelope](Envelope)


def read(text: str | bytes) -> Sync:
    """Raises `RefusalError` for a bad message, and for one that is the other side's refusal."""
    if len(text) > LARGEST_MESSAGE_BYTES:
        raise RefusalError("size", f"A message may have at most {LARGEST_MESSAGE_BYTES:,} bytes.")
    try:
        envelope = ENVELOPES.read(text)
        if envelope.refused:
            reason = " ".join(filter(str.isprintable, envelope.reason.split()))
            raise RefusalError(envelope.refused, reason)
        if envelope.protocol != PROTOCOL:
            theirs = quoted(envelope.protocol)
            raise RefusalError("version", f"This peer speaks protocol {PROTOCOL}, not {theirs}.")
        return SYNCS.read(text)
    except InvalidJsonError as error:
        where = quoted(".".join(map(str, error.path)), 60) if error.path else "The message"
        raise RefusalError("junk", f"{where} is wrong: {str(error)[:100]}.") from None


def refusal(error: RefusalError) -> str:
    return ENVELOPES.write(Envelope(protocol=PROTOCOL, refused=error.code, reason=str(error)[:300]))
