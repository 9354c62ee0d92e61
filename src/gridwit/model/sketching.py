"""What the genres' terminal drawings share."""

from collections.abc import Sequence

from gridwit.model.puzzle import Size

CROSS = "\N{MULTIPLICATION SIGN}"
JOINTS = "·╶╵└╴─┘┴╷┌│├┐┬┤┼"
"""By the arms that meet: 1 right, 2 up, 4 left, 8 down."""


def numbered(
    lines: Sequence[str], size: Size, first: tuple[int, int], pitch: tuple[int, int]
) -> str:
    """A drawing with its rows and columns numbered. The top left cell is at `first` (x, y)."""
    labels = {first[1] + row * pitch[1]: row + 1 for row in range(size.height)}
    margin = len(str(size.height)) + 2
    columns = "".join(f"{column + 1:<{pitch[0]}}" for column in range(size.width))
    rows = [f"{labels.get(y, ''):>{margin - 2}}  {line}" for y, line in enumerate(lines)]
    return "\n".join(line.rstrip() for line in [" " * (margin + first[0]) + columns, *rows])
