"""Every message to and from the match screen. A place is an index into a position."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal, NotRequired, TypeAlias, TypedDict

from gridwit.brawl.bot import SKILLS
from gridwit.brawl.events import EventKind, Power
from gridwit.brawl.validation import Constraints, Validated
from gridwit.model.differences import Difference
from gridwit.model.marks import Place, Position
from gridwit.model.scene import Notes
from gridwit.model.scene_json import SceneJson
from gridwit.model.scoring import Prize
from gridwit.model.slides import Slide

REACTIONS = ("Good luck!", "Nice one!", "Oops!", "That was mine!", "Good game!")

Phase: TypeAlias = Literal["lobby", "dealing", "countdown", "playing", "over"]
RoomAction: TypeAlias = Literal[
    "name", "settings", "add_bot", "remove", "start", "give_up", "rematch", "lobby", "react"
]
"""The type of a request that is allowed only at times."""


class SettingsJson(TypedDict):
    genre: str
    level: str
    size: str
    rising_penalties: bool
    mayhem: bool
    big_finish: bool
    variant: str


class VariantChoice(TypedDict):
    word: str
    title: str
    rules: str


class GenreChoice(TypedDict):
    name: str
    title: str
    rules: str
    sizes: list[str]
    has_mayhem: bool
    variants: dict[str, VariantChoice]


class WelcomeMessage(TypedDict):
    type: Literal["welcome"]
    genres: list[GenreChoice]
    levels: list[str]
    skills: dict[int, str]
    reactions: Sequence[str]
    longest_name: int


class MatchPlayer(TypedDict):
    name: str
    skill: int | None  # Only a bot has one.
    colour: str


class LobbyPlayer(MatchPlayer):
    wins: int
    is_present: bool
    is_host: bool
    wants_rematch: bool


class ShareLink(TypedDict):
    link: str
    code: str
    caveat: str
    qr: list[str]


class LobbyMessage(TypedDict):
    type: Literal["lobby"]
    phase: Phase
    settings: SettingsJson
    players: list[LobbyPlayer]
    you: int | None  # An index into `players`, or None for a watcher.
    can: list[RoomAction]
    title: str
    notice: str
    share: ShareLink | None
    watcher_count: int
    countdown_ms: int
    seat_count: int
    own_title: NotRequired[str]  # Of the puzzle that the host has brought for the next match.


class DealMessage(TypedDict):
    type: Literal["deal"]
    match: str
    seat: int | None
    settings: SettingsJson
    players: Sequence[MatchPlayer]
    scene: SceneJson


class ClaimJson(TypedDict):
    t: int
    seat: int
    place: int  # -1 in the frame of a blocked attack, which has none.
    value: int
    amount: int  # Points if the claim was right, or else the penalty in milliseconds.
    power: NotRequired[Power]


class PowersJson(TypedDict):
    held: Sequence[Power]
    is_doubling: bool
    run: int
    claims_per_power: int
    coming: Power
    earned: Power | None
    targets: Sequence[int]
    fog: Sequence[int] | None  # Left, top, right and bottom, in the coordinates of places.
    fog_ends_ms: int


class AttackJson(TypedDict):
    t: int
    seat: int
    target: int
    is_blocked: bool


class MayhemJson(TypedDict):
    attacks: list[AttackJson]
    fog_ends_ms: Sequence[int]
    own: PowersJson | None


class ViewMessage(TypedDict):
    type: Literal["view"]
    number: int  # It counts the changes to this seat's view.
    position: Position
    open: dict[int, Prize]
    done: list[Place]
    now_ms: int
    claims: list[ClaimJson]
    misses: list[ClaimJson]
    scores: list[int]
    penalty_ends_ms: list[int]
    penalty_ms_per_point: int
    present: list[bool]
    highlight: int | None
    is_over: bool
    factor: int
    resigned: int | None
    notes: NotRequired[Notes]  # The letters of the answers that are revealed.
    mayhem: NotRequired[MayhemJson]


class ChangeMessage(Difference):
    """From the view with the number before."""

    type: Literal["change"]
    number: int


class JudgedClaim(ClaimJson):
    is_right: bool


class FrameAttack(TypedDict):
    target: int
    fog: Sequence[int] | None  # None if a shield blocked it.


class RecapFrame(JudgedClaim):
    changes: dict[int, int]  # New masks, by place.
    notes: NotRequired[Notes]  # Those that are new.
    attack: NotRequired[FrameAttack]


class ReviewJson(TypedDict):
    made: JudgedClaim
    place: int
    worth: int
    missed: int
    position: Position
    slides: list[Slide]


class RecapMessage(TypedDict):
    type: Literal["recap"]
    opening: Position
    frames: list[RecapFrame]
    winners: list[int]
    review: list[ReviewJson]
    links: dict[str, str]  # "replay" and "script", if the match is stored.


class StarProgress(TypedDict):
    level: str
    stars: int
    needed: int
    is_open: bool
    opens: str | None


class RewardsMessage(TypedDict):
    type: Literal["rewards"]
    is_win: bool
    has_star: bool
    star: StarProgress | None
    rating: int | None
    rating_change: int | None


class NoticeMessage(TypedDict):
    type: Literal["notice"]
    number: int


class DoneMessage(TypedDict):
    type: Literal["done"]
    id: str
    result: EventKind | Literal["refused"]


class ErrorMessage(TypedDict):
    type: Literal["error"]
    error: str
    id: str | None
    can_retry: bool


class ReactionMessage(TypedDict):
    type: Literal["reaction"]
    seat: int
    reaction: int


class MovedMessage(TypedDict):
    type: Literal["moved"]
    address: str


class PongMessage(TypedDict):
    type: Literal["pong"]


RoomMessage: TypeAlias = WelcomeMessage | LobbyMessage | ReactionMessage | MovedMessage
MatchMessage: TypeAlias = (
    DealMessage | ViewMessage | ChangeMessage | NoticeMessage | RecapMessage | RewardsMessage
)
ServerMessage: TypeAlias = RoomMessage | MatchMessage | DoneMessage | ErrorMessage | PongMessage

Word: TypeAlias = Annotated[str, Constraints(pattern=r"^[A-Za-z0-9_-]{1,32}$")]
Index: TypeAlias = Annotated[int, Constraints(ge=0, lt=1 << 31)]


class ScreenRequest(Validated):
    __pydantic_config__: ClassVar = {"strict": True, "extra": "forbid"}


class PlaceRequest(ScreenRequest):
    type: Literal["select", "claim"]
    id: Word | None = None  # The page sends none with a highlight, which then gets no answer.
    match: Word
    place: Index | None
    value: Index | None = None
    letters: (
        Annotated[list[Annotated[str, Constraints(max_length=100)]], Constraints(max_length=2500)]
        | None
    ) = None


class PowerRequest(ScreenRequest):
    type: Literal["use"]
    id: Word
    match: Word
    power: Literal["fog", "double"]
    target: Index | None = None


class AcknowledgeRequest(ScreenRequest):
    type: Literal["heard"]
    number: Index


class RenameRequest(ScreenRequest):
    type: Literal["name"]
    name: str


class ReactRequest(ScreenRequest):
    type: Literal["react"]
    reaction: Annotated[int, Constraints(ge=0, lt=len(REACTIONS))]


class SettingsRequest(ScreenRequest):
    type: Literal["settings"]
    genre: Word
    level: Word
    size: Word | None = None
    variant: Word | Literal[""] = ""
    rising_penalties: bool = True
    mayhem: bool = False
    big_finish: bool = False


class AddBotRequest(ScreenRequest):
    type: Literal["add_bot"]
    skill: Annotated[int, Constraints(ge=min(SKILLS), le=max(SKILLS))]


class RemoveRequest(ScreenRequest):
    type: Literal["remove"]
    seat: Index


class PlainRequest(ScreenRequest):
    type: Literal["start", "give_up", "rematch", "lobby", "ping"]


MoveRequest: TypeAlias = PlaceRequest | PowerRequest
"""A move does not name its maker's seat: that comes from the connection."""
HostRequest: TypeAlias = SettingsRequest | AddBotRequest | RemoveRequest
ClientMessage: TypeAlias = (
    MoveRequest | AcknowledgeRequest | HostRequest | RenameRequest | ReactRequest | PlainRequest
)
