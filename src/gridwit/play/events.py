"""The events that make up a stored game. They are a format: `docs/storage.md` describes it.

An event says what changed, never what was asked, so folding a log needs no reasoning, and a game
opens the same however the techniques have changed since.
"""

from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

from gridwit.model.board import Board
from gridwit.model.genre import Genre
from gridwit.model.marks import values_in
from gridwit.reasoning.hypotheses.helper import HelperSettings, Reach
from gridwit.reasoning.hypotheses.work import Assumption, Key, Kind, Value

Event: TypeAlias = dict[str, Any]
Changes: TypeAlias = Mapping[Key, Value | None]
"""None takes an entry away."""
CLOCK = "clock_ms"
"""The field that holds the game's own time, on whatever a player did at the board."""


def written(board: Board, changes: Changes) -> Iterator[dict[str, object]]:
    """Places and values are spelt out, so that no log depends on indexes or bit layouts."""

    def claim(place: int, mask: int | None) -> dict[str, object]:
        values = None if mask is None else values_in(mask & board.legal(place))
        return {"at": list(board.places[place]), "values": values}

    for (kind, node, subject), value in changes.items():
        if isinstance(value, Assumption):
            yield {"hypothesis": node, "in": value.parent, **claim(value.place, value.mask)}
        elif kind is Kind.HYPOTHESIS:
            yield {"hypothesis": node}
        elif kind is Kind.MARK:
            yield {"in": node, **claim(int(subject), value)}
        else:
            yield {"in": node, "note": subject, "value": value}


def read(board: Board, change: Mapping[str, Any]) -> tuple[Key, Value | None]:
    if "note" in change:
        return Key(Kind.NOTE, change["in"], change["note"]), change["value"]
    if "at" not in change:
        return Key(Kind.HYPOTHESIS, change["hypothesis"]), None
    place = board.indexes[tuple(change["at"])]
    if change["values"] is None:
        return Key(Kind.MARK, change["in"], place), None
    mask = board.mask_of(place, sum(1 << value for value in change["values"]))
    if "hypothesis" in change:
        return Key(Kind.HYPOTHESIS, change["hypothesis"]), Assumption(change["in"], place, mask)
    return Key(Kind.MARK, change["in"], place), mask


def written_settings(settings: HelperSettings) -> Event:
    return settings._asdict() | {"techniques": sorted(settings.techniques)}


def read_settings(genre: Genre[Any], event: Event) -> HelperSettings:
    """Formats 1 and 2 name only the techniques."""
    return HelperSettings(
        frozenset(event["techniques"]).intersection(genre.by_name),
        Reach(event.get("reach", Reach.BOARD)),
        event.get("tidies_notes", False),
    )
