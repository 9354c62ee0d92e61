"""What the play page is sent. Places are indexes into the sites of the board's scene."""

from typing import TypedDict

from gridwit.model.differences import Difference
from gridwit.model.judgement import JudgementJson
from gridwit.model.marks import Position
from gridwit.model.scene import Notes
from gridwit.model.scene_json import SceneJson
from gridwit.model.slides import Slide
from gridwit.play.events import HelperJson
from gridwit.play.game import Help
from gridwit.reasoning.hypotheses.nodes import Ending, Status


class HypothesisView(TypedDict):
    name: str
    parent: str
    place: int
    statement: str
    status: Status
    ending: Ending | None
    is_red: bool
    is_waiting: bool


class OfferView(TypedDict):
    """Marks that hold in every one of a node's alternatives."""

    node: str
    alternatives: list[str]
    marks: dict[int, int]


class NodeView(TypedDict):
    node: str
    position: Position
    marks: dict[int, int]
    """The player's own, in this node."""
    statements: dict[str, int]
    """Drawn like notes, but the helper builds on them."""
    notes: Notes
    origins: dict[str, list[int]]
    """The places that each node from here up last changed."""
    automatic: list[int]
    judgement: JudgementJson
    culprits: list[int]
    """Only a red node has any."""
    take_back: list[int]
    """The keys under which an edit erases the marks or statements to blame."""
    mistakes: list[int]
    hypotheses: list[HypothesisView]
    alternatives: list[int]
    offers: list[OfferView]
    helper: HelperJson
    what_ifs_left: int | None
    """None outside Pure mode."""
    help: list[Help]
    has_moved: bool
    may_turn_pure: bool
    can_undo: bool
    can_redo: bool
    seat: int
    seat_count: int
    has_partners: bool
    authors: dict[int, int]
    """On a shared board, the seat that made each of `marks`."""


class ResultView(TypedDict):
    elapsed_ms: int
    help: list[str]
    category: str
    is_aided: bool
    is_pure: bool
    is_record: bool
    best_ms: int | None


class GameView(NodeView):
    log_length: int
    elapsed_ms: int
    result: ResultView | None


class PlayPageData(TypedDict):
    id: str
    genre: str
    puzzle: str
    """Empty if it would give the solution away."""
    title: str
    link: str
    is_unique: bool
    scene: SceneJson
    presets: dict[str, HelperJson]
    view: GameView
    is_open: bool
    """Whether it has an open invitation."""


class Confirmation(TypedDict):
    text: str
    yes: str
    no: str
    may_be_remembered: bool
    """Whether one answer can stand for later games too."""


class Remarks(TypedDict, total=False):
    error: str
    question: Confirmation
    remark: str
    tag: str
    """Names the view, for the page to quote with its next command."""


class CommandReply(Remarks):
    view: GameView


class ShortReply(Remarks):
    change: Difference
    """From the view whose tag the command quoted."""


class BoardPicture(TypedDict):
    """A board that is drawn once, and takes no input."""

    scene: SceneJson
    position: Position
    notes: Notes
    judgement: JudgementJson


class Showcase(TypedDict):
    scene: SceneJson
    slides: list[Slide]
