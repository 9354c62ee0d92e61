"""What the editor's page is sent."""

from typing import Literal, NotRequired, TypedDict

from gridwit.model.judgement import FaultJson
from gridwit.model.marks import Place
from gridwit.model.scene_json import ShapeJson
from gridwit.reasoning.drafting import RevisionOutcome
from gridwit.reasoning.solving import Verdict


class DraftJson(TypedDict):
    width: int
    height: int
    switches: list[str]
    clues: list[tuple[Place, str]]


class DraftVerdict(TypedDict):
    verdict: Verdict | Literal["unfinished"]
    missing: NotRequired[str]
    open: NotRequired[list[ShapeJson]]
    """Where its solutions differ."""
    may_be_more_open: NotRequired[bool]
    clashes: NotRequired[list[FaultJson]]
    is_solved: NotRequired[bool]


class RedundantClues(TypedDict):
    redundant: list[Place]
    is_certain: bool
    next: int | None
    """Where the next batch starts."""


class RevisionJson(TypedDict):
    draft: DraftJson
    ending: RevisionOutcome


class LevelReach(TypedDict):
    level: str
    percent: int
    areas: list[ShapeJson]


class CruxJson(TypedDict):
    technique: str
    percent: int
    """Of the places, how many are decided before it."""


class DraftSurvey(TypedDict):
    reach: list[LevelReach]
    cruxes: list[CruxJson]
    """None unless there is one solution."""
    coast: int
