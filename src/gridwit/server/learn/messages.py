"""What the pages of lessons are sent."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from gridwit.model.marks import Place
from gridwit.play.messages import BoardPicture
from gridwit.play.review import ReviewMoment
from gridwit.play.stories import StoryJson


class DrillJson(BoardPicture):
    puzzle: str
    truth: list[int]
    answers: Mapping[int, int]
    easier: Sequence[str]
    strikes: bool
    is_basic: bool
    shows_candidates: bool
    nudge: list[Place]
    stories: list[StoryJson]


class Topic(TypedDict):
    title: str
    level: str
    summary: str
    path: str


class GameReview(TypedDict):
    needed: list[tuple[str, int]]
    is_timed: bool
    moments: list[ReviewMoment]
    topics: dict[str, Topic]
