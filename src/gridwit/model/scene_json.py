"""A scene as a page is sent it. `scene.py` says what the fields mean."""

from typing import Literal, NotRequired, TypedDict

from gridwit.model.clues import ClueSheetJson

Layer = Literal["under", "marks", "over", "left", "above"]
"""The last two are for clues outside the grid, which stay in view when it is zoomed."""


class ShapeJson(TypedDict):
    kind: Literal["line", "box", "disc", "text"]
    role: str
    points: list[float]
    size: float
    text: str


class WhenJson(TypedDict):
    bits: int
    equal: int
    size: int | None
    unless: list[int]


class FaceJson(TypedDict):
    name: str
    shapes: list[ShapeJson]
    mask: WhenJson
    note: str
    noted: WhenJson


class LookJson(TypedDict):
    name: str
    area: ShapeJson
    faces: list[FaceJson]
    reach: float
    layer: Layer
    cycle: list[int]
    struck: dict[int, list[ShapeJson]]


class CageJson(TypedDict):
    total: int
    cells: list[int]
    ways: list[int]
    """The mask of each set of values that has that total."""


class SceneJson(TypedDict):
    width: int
    height: int
    wraps: bool
    input_family: str
    opening: list[int]
    ground: list[ShapeJson]
    grid: list[ShapeJson]
    looks: list[LookJson]
    sites: list[list[int]]
    sheet: NotRequired[ClueSheetJson]
    cages: NotRequired[list[CageJson]]
    areas: NotRequired[list[tuple[str, list[int]]]]
    clue_room: NotRequired[tuple[float, float]]
