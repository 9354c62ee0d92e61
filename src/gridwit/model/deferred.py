"""An overlay that is drawn only when it is looked at. Most steps of a large puzzle never are."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from gridwit.model.overlay import Overlay, OverlayShape


class DeferredOverlay(Sequence[OverlayShape]):
    """It compares and pickles as a tuple. `draw` must not read a network, which will have moved."""

    __slots__ = ("_draw", "_shapes")

    def __init__(self, draw: Callable[[], Overlay]) -> None:
        self._draw = draw
        self._shapes: tuple[OverlayShape, ...] | None = None

    @property
    def shapes(self) -> tuple[OverlayShape, ...]:
        if self._shapes is None:
            self._shapes = tuple(self._draw())
        return self._shapes

    def __getitem__(self, index: Any) -> Any:  # noqa: ANN401
        return self.shapes[index]

    def __iter__(self) -> Iterator[OverlayShape]:
        return iter(self.shapes)

    def __len__(self) -> int:
        return len(self.shapes)

    def __eq__(self, other: object) -> bool:
        return other == self.shapes

    def __hash__(self) -> int:
        return hash(self.shapes)

    def __reduce__(self) -> tuple[type, tuple[Overlay]]:
        return tuple, (self.shapes,)
