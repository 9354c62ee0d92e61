"""Which edges of a mesh are drawn as lines, and so where a ruled grid begins and ends."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from gridwit.scan.arrays import Image, Numbers
from gridwit.scan.mesh import CellBox, Mesh

SIDE = 24
REACH = 7
"""A line is looked for this far to each side of where it should be, of `SIDE` pixels a cell."""
FAINTEST_LINE = 2.5
"""In grey levels."""
UNSEEN = 0.5
EDGE = 0.1
"""In cells. A line this near the picture's edge has no paper beyond it to show against."""


class Ruling:
    """Each edge's score: 0 for paper, 1 for a line, and between them beyond the picture."""

    def __init__(self, tones: Sequence[Image], mesh: Mesh, known: CellBox) -> None:
        """`known` is a part of the mesh in which most lines are drawn, if any are."""
        straight = mesh.straightened(tones, SIDE)
        level, plumb = depths(straight), depths(straight.T).T
        usual = np.percentile(np.append(known.of(level, 1, 0), known.of(plumb, 0, 1)), 35)
        self.is_ruled = bool(usual > FAINTEST_LINE)
        full = max(0.6 * float(usual), FAINTEST_LINE)
        height, width = tones[0].shape
        corners = mesh.corners
        middles = (corners[:, 1:] + corners[:, :-1]) / 2, (corners[1:] + corners[:-1]) / 2
        self.level, self.plumb = (
            np.maximum(
                np.clip(depth / full, 0, 1) ** 2 * is_within(middle, width, height),
                UNSEEN * ~is_within(middle, width, height, EDGE * mesh.pitch),
            )
            for depth, middle in zip((level, plumb), middles, strict=True)
        )

    def score(self, box: CellBox) -> float:
        return float(np.append(box.of(self.level, 1, 0), box.of(self.plumb, 0, 1)).mean())

    def best_box(self, side: int) -> CellBox | None:
        """The square of this many cells that is most fully ruled."""
        rows, columns = len(self.plumb) - side + 1, self.level.shape[1] - side + 1
        boxes = [CellBox(x, y, side, side) for y in range(rows) for x in range(columns)]
        return max(boxes, key=self.score, default=None)

    def spread(self, box: CellBox) -> CellBox:
        """The box, with every further row and column whose lines join on to it."""
        left, top, right, bottom = box.left, box.top, box.left + box.width, box.top + box.height

        def is_drawn(x: int, y: int, width: int, height: int) -> bool:
            strip = CellBox(x, y, width, height)
            if min(x, y) < 0 or x + width > self.level.shape[1] or y + height > len(self.plumb):
                return False
            edges = strip.of(self.level, 1, 0), strip.of(self.plumb, 0, 1)
            return all(each.mean() > 0.7 for each in edges)

        while is_drawn(left - 1, top, 1, bottom - top):
            left -= 1
        while is_drawn(right, top, 1, bottom - top):
            right += 1
        while is_drawn(left, top - 1, right - left, 1):
            top -= 1
        while is_drawn(left, bottom, right - left, 1):
            bottom += 1
        return CellBox(left, top, right - left, bottom - top)

    def boxes(self) -> Iterator[CellBox]:
        """Each block of cells that have lines all round them."""
        walls = self.level[1:] + self.level[:-1] + self.plumb[:, 1:] + self.plumb[:, :-1]
        return blocks_of(walls > 3.1, least_share=0.5)


def is_within(points: Numbers, width: int, height: int, margin: float = 0) -> Numbers:
    x, y = points.real, points.imag
    inside: Numbers = np.min([x, y, width - 1 - x, height - 1 - y], axis=0) >= margin
    return inside


def depths(straight: Image) -> Numbers:
    """How much darker each level edge is than the paper on its darker side."""
    found: Numbers = troughs(straight).max(axis=1).min(axis=2)
    return found


def troughs(straight: Image) -> Numbers:
    """By row of edges, distance across it, edge, and half of the edge."""
    padded = np.pad(straight, ((REACH, REACH + 1), (0, 0)), mode="edge")
    rows = np.arange(0, len(straight) + 1, SIDE)[:, None] + np.arange(2 * REACH + 1)
    strips = padded[rows].reshape(len(rows), 2 * REACH + 1, -1, SIDE)[..., 4:-4]
    # A line runs the whole way along its edge, which the strokes of text seldom do.
    halves = strips.reshape(*strips.shape[:3], 2, -1).mean(axis=4, dtype=np.float32)
    above = np.maximum.accumulate(halves, axis=1)
    below = np.maximum.accumulate(halves[:, ::-1], axis=1)[:, ::-1]
    found: Numbers = (np.minimum(above, below) - halves)[:, 2:-2]
    return found


def snapped(mesh: Mesh, tones: Sequence[Image]) -> Mesh:
    """Moved on to the lines, which the cells that it was fitted to may not have reached."""
    for _ in range(2):
        wider = mesh.widened()
        straight = wider.straightened(tones, SIDE)
        down, across = np.gradient(wider.corners)
        moved = wider.corners + down * drifts(straight) + across * drifts(straight.T).T
        mesh = Mesh(moved[1:-1, 1:-1])
    return mesh


def drifts(straight: Image) -> Numbers:
    """How far below each corner its line runs, in cells. The outermost edges have no say."""
    profiles = troughs(straight).min(axis=3)
    depth = profiles.max(axis=1)
    cores = np.maximum(profiles - depth[:, None] / 2, 1e-6)
    offsets = (np.arange(profiles.shape[1]) - (REACH - 2.5))[:, None] / SIDE
    drift = (cores * offsets).sum(axis=1) / cores.sum(axis=1)
    weight = np.pad(np.clip(depth / 20, 0, 1)[1:-1, 1:-1] ** 2, 1)
    sums, weights = (
        cv2.GaussianBlur(
            np.pad(each, ((0, 0), (1, 0))) + np.pad(each, ((0, 0), (0, 1))), (5, 3), 1, None, 0.4
        )
        for each in (drift * weight, weight)
    )
    return np.asarray(sums / (weights + 0.02))


def blocks_of(is_there: Numbers, least_share: float) -> Iterator[CellBox]:
    """The box round each connected patch, less any outer rows and columns that it hardly fills."""
    count, labels = cv2.connectedComponents(is_there.astype(np.uint8))
    for label in range(1, count):
        patch = labels == label
        columns, rows = (
            np.flatnonzero(counts >= least_share * np.median(counts[counts > 0]))
            for counts in (patch.sum(axis=0), patch.sum(axis=1))
        )
        yield CellBox.round([(int(columns[end]), int(rows[end])) for end in (0, -1)])
