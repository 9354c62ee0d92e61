"""One deduction, as a `History` hands it to the code that puts it into words."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from gridwit.engine.network import Network


class Deduction(NamedTuple):
    network: Network
    """As it was just before the deduction."""
    rule: Any
    """The `Rule` that made it, or None for an assumption."""
    site: int
    notes: list[int]
    changes: list[tuple[int, int, int]]
    """(variable, domain before, domain after). Empty if the rule only found a contradiction."""
