"""What turns one view into the next. `web/static/util/differences.js` applies it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import compress, count, repeat
from operator import ne
from typing import Any, TypedDict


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


def difference(before: Mapping[str, Any], after: Mapping[str, Any]) -> Difference:
    replaced, patched = {}, {}
    for field, value in after.items():
        if (old := before.get(field, ...)) is value or old == value:
            continue
        if patch := patch_between(old, value):
            patched[field] = patch
        else:
            replaced[field] = value
    return {"replaced": replaced, "patched": patched, "removed": [*before.keys() - after.keys()]}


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
