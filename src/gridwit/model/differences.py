"""What turns one view into the next. `web/static/util/differences.js` applies it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import compress, count, repeat
from operator import ne
from typing import Any, TypedDict

FEW = 4
"""So few items are sent whole."""


class Difference(TypedDict):
    replaced: dict[str, Any]
    """Fields that have a new value."""
    patched: dict[str, dict[Any, Any]]
    """The new items of lists and objects, by index or key. None takes a key out of an object."""
    removed: list[str]


def changed_indexes(before: Sequence[object], after: Sequence[object]) -> Iterator[int]:
    """As far as the shorter goes."""
    return compress(count(), map(ne, before, after))


def common_length(one: Sequence[object], other: Sequence[object]) -> int:
    """Of the start that they share."""
    length = min(len(one), len(other))
    return length if one[:length] == other[:length] else next(changed_indexes(one, other))


class Differ:
    """It remembers each field's last patch, as the next viewer is likely to need the same."""

    def __init__(self) -> None:
        self._last: dict[str, tuple[object, object, dict[Any, Any] | None]] = {}

    def difference(self, before: Mapping[str, Any], after: Mapping[str, Any]) -> Difference:
        """Neither may be changed afterwards."""
        replaced, patched = {}, {}
        for field, new in after.items():
            if (old := before.get(field, ...)) is new:
                continue
            patch = (
                self._patch(field, old, new)
                if type(new) in (list, dict) and len(new) > FEW
                else None
            )
            if patch:
                patched[field] = patch
            elif patch is None and old != new:
                replaced[field] = new
        removed = [field for field in before if field not in after]
        return {"replaced": replaced, "patched": patched, "removed": removed}

    def _patch(self, field: str, old: object, new: object) -> dict[Any, Any] | None:
        last = self._last.get(field)
        if not last or last[0] is not old or last[1] is not new:
            last = self._last[field] = old, new, patch_between(old, new)
        return last[2]


def patch_between(old: object, new: object) -> dict[Any, Any] | None:
    if isinstance(old, list) and isinstance(new, list) and 0 < len(old) <= len(new):
        changed = () if old == new[: len(old)] else changed_indexes(old, new)
        indexes = (*changed, *range(len(old), len(new)))
        return {index: new[index] for index in indexes}
    if isinstance(old, dict) and isinstance(new, dict):
        is_new = map(ne, map(old.get, new, repeat(...)), new.values())
        changes = dict(compress(new.items(), is_new))
        if None not in changes.values():
            return changes | dict.fromkeys(old.keys() - new.keys())
    return None
