"""The events that make up a stored game. `docs/reference/storage.md` describes their format.

An event says what changed, never what was asked, so folding a log needs no reasoning, and a game
opens the same however the techniques have changed since.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal, TypeAlias, TypedDict

from gridwit.model.board import Board
from gridwit.model.genre import Genre
from gridwit.model.marks import values_in
from gridwit.model.statements import Statement
from gridwit.reasoning.hypotheses.helper import HelperSettings, Reach
from gridwit.reasoning.hypotheses.work import Assumption, EntryKey, EntryKind, Value

Changes: TypeAlias = Mapping[EntryKey, Value | None]
"""None takes an entry away."""
Change = TypedDict(
    "Change",
    {
        "in": str,
        "hypothesis": str,
        "about": str,
        "at": list[int],
        "values": list[int] | None,
        "note": str,
        "value": int | None,
    },
    total=False,
)
"""A mark, a statement, a note or a hypothesis, with places and values spelt out."""


class HelperJson(TypedDict):
    techniques: list[str]
    reach: Reach
    tidies_notes: bool


class EventFields(TypedDict, total=False):
    clock_ms: int
    """The game's own time, on whatever a player did at the board."""
    seat: int
    """Absent for the host."""
    help: Sequence[str]
    help_once_marked: Sequence[str]
    spends: int
    pure: bool
    changes: list[Change]
    amends: bool
    techniques: list[str]
    reach: Reach
    tidies_notes: bool


class Event(EventFields):
    kind: Literal["move", "undo", "redo", "helper", "mode", "help", "carry", "join"]


def written(board: Board, changes: Changes) -> Iterator[Change]:
    """So that no log depends on indexes or bit layouts."""

    def claim(place: int, mask: int | None) -> Change:
        if place >= len(board.places):
            about, at, _ = Statement.from_key(board.statements.keys[place], 0)
            stated = board.statements.statement_of(place, mask or 0)
            return {"about": about, "at": list(at), "values": stated and values_in(stated.values)}
        values = None if mask is None else values_in(mask & board.legal(place))
        return {"at": list(board.places[place]), "values": values}

    for (kind, node, subject), value in changes.items():
        if isinstance(value, Assumption):
            yield {"hypothesis": node, "in": value.parent, **claim(value.place, value.mask)}
        elif kind is EntryKind.HYPOTHESIS:
            yield {"hypothesis": node}
        elif kind is EntryKind.MARK:
            yield {"in": node, **claim(int(subject), value)}
        else:
            yield {"in": node, "note": str(subject), "value": value}


def read(board: Board, change: Change) -> tuple[EntryKey, Value | None]:
    if "note" in change:
        return EntryKey(EntryKind.NOTE, change["in"], change["note"]), change["value"]
    if "at" not in change:
        return EntryKey(EntryKind.HYPOTHESIS, change["hypothesis"]), None
    if "about" in change:
        stated = Statement.from_json({**change, "values": change["values"] or []})
        key = EntryKey(EntryKind.MARK, change["in"], board.statements.variable_of(stated))
        return key, board.statements.mask_of(stated) if stated.values else None
    place = board.indexes[tuple(change["at"])]
    if change["values"] is None:
        return EntryKey(EntryKind.MARK, change["in"], place), None
    mask = board.mask_of(place, sum(1 << value for value in change["values"]))
    if "hypothesis" in change:
        return EntryKey(EntryKind.HYPOTHESIS, change["hypothesis"]), Assumption(
            change["in"], place, mask
        )
    return EntryKey(EntryKind.MARK, change["in"], place), mask


def written_settings(settings: HelperSettings) -> HelperJson:
    techniques, reach, tidies_notes = settings
    return {"techniques": sorted(techniques), "reach": reach, "tidies_notes": tidies_notes}


def read_settings(genre: Genre[Any], event: Event) -> HelperSettings:
    """Formats 1 and 2 name only the techniques."""
    return HelperSettings(
        frozenset(event["techniques"]).intersection(genre.logic.by_name),
        Reach(event.get("reach", Reach.BOARD)),
        event.get("tidies_notes", False),
    )
