"""How a board is drawn, in shapes that know no genre and no colour.

One unit is one cell, and the cell `(x, y)` has its top left corner at `(x, y)`. A scene does not
change during play: it holds every way in which a place can look, and the position picks among them.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, repeat, takewhile
from typing import Literal, NamedTuple, TypeAlias, cast

from gridwit.model.clues import ClueSheet
from gridwit.model.marks import Place, Position, values_in
from gridwit.model.puzzle import Size
from gridwit.model.scene_json import (
    CageJson,
    FaceJson,
    Layer,
    LookJson,
    SceneJson,
    ShapeJson,
    WhenJson,
)

Notes: TypeAlias = Mapping[str, int]
"""What a player jots down without asserting it, by `note_key`. A missing note is 0."""

NEXT_VALUE = "#"
"""In a face's texts, stands for each of its note's values in turn."""
NOTED_TEXT = "$"
"""In a face's texts, stands for the text that its note spells."""
LONGEST_TEXT = 16


def note_key(name: str, at: Place) -> str:
    return f"{name}@{','.join(map(str, at))}"


def place_of_note(key: str) -> Place:
    return tuple(map(int, key.partition("@")[2].split(",")))


def text_keys(name: str, at: Place) -> list[str]:
    """A text is kept as a note for each of its signs, which holds the sign's code point."""
    return [note_key(f"{name}-{n}" if n else name, at) for n in range(LONGEST_TEXT)]


def noted_text(notes: Notes, name: str, at: Place) -> str:
    if not notes.get(note_key(name, at)):
        return ""
    signs = map(chr, takewhile(bool, (notes.get(key, 0) for key in text_keys(name, at))))
    return "".join(filter(str.isprintable, signs))


def notes_spelling(name: str, at: Place, words: str) -> dict[str, int]:
    return dict(zip(text_keys(name, at), map(ord, words), strict=False))


class Shape(NamedTuple):
    kind: Literal["line", "box", "disc", "text"]
    role: str
    """What it depicts. A style sheet or a printer's palette gives each role its colour."""
    points: tuple[float, ...]
    size: float
    """A line's width, a box's corner radius, a disc's radius, or a text's height."""
    text: str = ""


def shapes_json(shapes: Sequence[Shape]) -> list[ShapeJson]:
    return [cast(ShapeJson, shape._asdict()) for shape in shapes]


def line(role: str, width: float, *points: float) -> Shape:
    return Shape("line", role, points, width)


def box(role: str, corners: tuple[float, float, float, float], radius: float = 0) -> Shape:
    return Shape("box", role, corners, radius)


def disc(role: str, x: float, y: float, radius: float) -> Shape:
    return Shape("disc", role, (x, y), radius)


def text(role: str, words: object, height: float, x: float = 0.5, y: float = 0.5) -> Shape:
    return Shape("text", role, (x, y), height, str(words))


def cross(x: float, y: float, arm: float = 0.075) -> tuple[Shape, ...]:
    """One stroke that doubles back through the middle, as a large board has hundreds."""
    left, top, right, bottom = x - arm, y - arm, x + arm, y + arm
    return (line("cross", 0.035, left, top, right, bottom, x, y, left, bottom, right, top),)


UNIT_SQUARE = (0, 0, 1, 1)
CELL_AREA = box("area", UNIT_SQUARE)


class When(NamedTuple):
    """A condition on a mask or a note. The default always holds."""

    bits: int = 0
    equal: int = 0
    """What the value must be within `bits`."""
    size: int | None = None
    """How many bits the whole value must have."""
    unless: tuple[int, ...] = ()

    def holds(self, value: int) -> bool:
        fits = self.size is None or self.size == value.bit_count()
        return fits and value & self.bits == self.equal and value not in self.unless


ALWAYS = When()


def exactly(value: int) -> When:
    return When(bits=-1, equal=value)


class Face(NamedTuple):
    """Shapes that show while a site's mask, and one of its notes, meet their conditions."""

    name: str
    """What a screen reader says for it."""
    shapes: tuple[Shape, ...]
    mask: When = ALWAYS
    note: str = ""
    noted: When = ALWAYS

    def drawn(self, mask: int, note: int) -> list[Shape]:
        if not (self.mask.holds(mask) and self.noted.holds(note)):
            return []
        values = map(str, values_in(note))
        return [s._replace(text=next(values)) if s.text == NEXT_VALUE else s for s in self.shapes]

    @property
    def spells(self) -> bool:
        return any(shape.text == NOTED_TEXT for shape in self.shapes) and bool(self.note)

    def to_json(self) -> FaceJson:
        return {
            "name": self.name,
            "shapes": shapes_json(self.shapes),
            "mask": cast(WhenJson, self.mask._asdict()),
            "note": self.note,
            "noted": cast(WhenJson, self.noted._asdict()),
        }


def fitted(shape: Shape, words: str) -> Shape:
    """Several signs shrink to the room of one."""
    return shape._replace(text=words, size=shape.size * min(1, 1.9 / (len(words) or 1)))


@dataclass(frozen=True, eq=False)
class Look:
    """A template that many sites share. Its points count from a site's first `(x, y)`."""

    name: str
    """What a screen reader calls the site; `{from}` and `{to}` stand for the names of its ends."""
    area: Shape
    """What lights up when the site is pointed out."""
    faces: Sequence[Face]
    reach: float = 0
    """How far from the area's box, line or centre a pointer still hits the site."""
    layer: Layer = "marks"
    cycle: tuple[int, ...] = ()
    """The masks that a player's gestures step through."""
    struck: Mapping[int, tuple[Shape, ...]] = field(default_factory=dict)
    """How each value is drawn once the player has ruled it out, if no face shows that."""

    def to_json(self) -> LookJson:
        faces = [face.to_json() for face in self.faces]
        struck = {value: shapes_json(shapes) for value, shapes in self.struck.items()}
        fields = {"area": self.area._asdict(), "faces": faces, "struck": struck}
        return cast(LookJson, vars(self) | fields)


class Site(NamedTuple):
    at: Place
    look: Look


@dataclass(frozen=True)
class Scene:
    """Drawn in this order: `ground`, the `under` sites, `grid`, the `marks`, the `over` sites."""

    size: Size
    opening: Position
    sites: Sequence[Site]
    """The board's places in order, then its landmarks: clue cells, dots and islands."""
    ground: Sequence[Shape] = ()
    grid: Sequence[Shape] = ()
    wraps: bool = False
    input_family: str = "values"
    """Which of the browser's recognisers plays it: a module's name in `web/static/input/`."""
    sheet: ClueSheet | None = None
    cages: Sequence[CageJson] = ()
    areas: Sequence[tuple[str, list[int]]] = ()
    """Named sets of sites that only the grid's lines show, for a screen reader."""
    clue_room: tuple[float, float] = (0, 0)
    """As the board's."""

    def note_keys(self) -> set[str]:
        """Every note that can be made on this board."""
        return {
            key
            for at, look in self.sites
            for name, spells in {(face.note, face.spells) for face in look.faces if face.note}
            for key in (text_keys(name, at) if spells else [note_key(name, at)])
        }

    def shapes(self, position: Position, notes: Notes) -> Iterator[Shape]:
        """A whole position, back to front, in the board's own coordinates."""
        yield from self.ground
        yield from self._layer("under", position, notes)
        yield from self.grid
        for layer in ("marks", "over", "left", "above"):
            yield from self._layer(layer, position, notes)

    def _layer(self, layer: str, position: Position, notes: Notes) -> Iterator[Shape]:
        for index, (at, look) in enumerate(self.sites):
            mask = position[index] if index < len(position) else 0
            for face in look.faces if look.layer == layer else ():
                for shape in face.drawn(mask, notes.get(note_key(face.note, at), 0)):
                    moved = tuple(point + at[n % 2] for n, point in enumerate(shape.points))
                    is_noted = shape.text == NOTED_TEXT and face.note
                    filled = fitted(shape, noted_text(notes, face.note, at)) if is_noted else shape
                    yield filled._replace(points=moved)

    def still(self, position: Position, notes: Notes) -> "Scene":
        """Only what it takes to draw this position, which is a fraction to send."""
        shown = {
            (look, face)
            for (at, look), mask in zip(self.sites, chain(position, repeat(0)), strict=False)
            for face in look.faces
            if face.drawn(mask, notes.get(note_key(face.note, at), 0))
        }
        looks = {
            look: replace(look, faces=[f for f in look.faces if (look, f) in shown], struck={})
            for look in {site.look for site in self.sites}
        }
        return replace(self, sites=[Site(at, looks[look]) for at, look in self.sites], areas=())

    def to_json(self) -> SceneJson:
        """Each look is written once, and a site as its look's number followed by its place."""
        numbers: dict[Look, int] = {}
        sites = [[numbers.setdefault(look, len(numbers)), *at] for at, look in self.sites]
        written: SceneJson = {
            "width": self.size.width,
            "height": self.size.height,
            "wraps": self.wraps,
            "input_family": self.input_family,
            "opening": self.opening,
            "ground": shapes_json(self.ground),
            "grid": shapes_json(self.grid),
            "looks": [look.to_json() for look in numbers],
            "sites": sites,
        }
        if any(self.clue_room):
            written["clue_room"] = self.clue_room
        if self.areas:
            written |= {"cages": list(self.cages), "areas": list(self.areas)}
        return written | {"sheet": self.sheet.to_json()} if self.sheet else written


def rulings(size: Size, role: str, width: float, step: int = 1) -> list[Shape]:
    """The lines between cells, without the border."""
    return [
        *(line(role, width, x, 0, x, size.height) for x in range(step, size.width, step)),
        *(line(role, width, 0, y, size.width, y) for y in range(step, size.height, step)),
    ]


def border(size: Size, role: str, width: float) -> Shape:
    right, bottom = size
    return line(role, width, 0, 0, right, 0, right, bottom, 0, bottom, 0, 0)
