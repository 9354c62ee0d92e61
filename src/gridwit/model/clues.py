"""Written clues, for a board whose places are answers and whose cells take letters."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias, TypedDict

from gridwit.model.marks import Place

Style: TypeAlias = Literal["b", "i", "s", "sub", "sup", "u"]
"""All the formatting that a clue may have, named as in HTML."""


class Span(NamedTuple):
    text: str
    styles: tuple[Style, ...] = ()


RichText: TypeAlias = tuple[Span, ...]


def plain_text(spans: Sequence[Span]) -> str:
    return "".join(span.text for span in spans)


class Clue(NamedTuple):
    way: str
    """The heading of its list, such as Across."""
    number: str
    cells: tuple[Place, ...]
    text: RichText


class SpanJson(TypedDict):
    text: str
    styles: Sequence[Style]


class ClueJson(TypedDict):
    way: str
    number: str
    cells: Sequence[Place]
    text: list[SpanJson]
    refers_to: Sequence[int]


class ClueSheetJson(TypedDict):
    clues: list[ClueJson]
    title: str
    byline: str
    notes: list[SpanJson]
    givens: dict[str, str]
    keys: Sequence[str]


class ClueSheet(NamedTuple):
    """All that goes with a grid. It holds no answer."""

    clues: Sequence[Clue]
    """One for each of the board's places, in their order."""
    references: Sequence[Sequence[int]]
    """For each clue, the others that it speaks of."""
    title: str
    byline: str
    notes: RichText
    givens: Mapping[Place, str]
    keys: Sequence[str]
    """The rows of a keyboard in the puzzle's script."""

    def to_json(self) -> ClueSheetJson:
        clues = [
            ClueJson(way=way, number=number, cells=cells, text=spans_json(text), refers_to=others)
            for (way, number, cells, text), others in zip(self.clues, self.references, strict=True)
        ]
        return {
            "clues": clues,
            "title": self.title,
            "byline": self.byline,
            "notes": spans_json(self.notes),
            "givens": {f"{x},{y}": text for (x, y), text in self.givens.items()},
            "keys": self.keys,
        }


def spans_json(spans: RichText) -> list[SpanJson]:
    return [{"text": text, "styles": styles} for text, styles in spans]
