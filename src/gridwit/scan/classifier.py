"""Says what a cell holds. `tools/glyphs/train.py` makes the weights, from fonts alone."""

from functools import cache
from importlib.resources import files

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from gridwit.scan.arrays import Image, Numbers

SIDE = 32
"""Of a cell's picture, in pixels."""
SIGNS = "0123456789.?"
BLANK, STRANGE = SIGNS.index("."), SIGNS.index("?")
"""A strange glyph is ink that is no upright digit."""
LAYERS = ((16, True), (32, True), (48, False), (48, True))
"""Each 3x3 convolution's channels, and whether the picture is halved after it."""
WEIGHTS_FILE = "weights.npz"

MIDDLE = slice(5, SIDE - 5)
FAINTEST_INK = 0.4
"""As a share of the grid's contrast. Fainter marks are not brought up to full strength."""
BATCH = 256


def middles(cells: Image) -> Numbers:
    """The pixels of each cell that lie clear of its borders, darkest first."""
    return np.sort(cells[:, MIDDLE, MIDDLE].reshape(len(cells), -1), axis=1).astype(np.float32)


def is_light_on_dark(cells: Image) -> bool:
    """Ink covers less than paper does, so it lies on the side to which the greys are skewed."""
    greys = middles(cells)
    return bool(((greys - greys.mean(axis=1, keepdims=True)) ** 3).sum() > 0)


def levels(cells: Image) -> tuple[Numbers, Numbers]:
    """Each cell's own paper, which takes out shading and shadows, and its ink's contrast."""
    greys = middles(cells)
    paper = greys[:, int(0.75 * greys.shape[1])]
    return paper, paper - greys[:, int(0.02 * greys.shape[1])]


def inks(cells: Image, grid_contrast: float) -> Image:
    """What the network sees: 0 for paper, and about 1 for a glyph's strokes."""
    paper, contrasts = levels(cells)
    scales = np.maximum(contrasts, np.float32(FAINTEST_INK * grid_contrast))
    seen: Image = np.clip((paper[:, None, None] - cells) / scales[:, None, None], -0.5, 1.5)
    return seen


@cache
def weights() -> dict[str, Numbers]:
    with files(__package__).joinpath(WEIGHTS_FILE).open("rb") as stream, np.load(stream) as saved:
        return {name: saved[name].astype(np.float32) for name in saved.files}


def chances(cells: Image) -> Numbers:
    """For each cell's ink, the chance of each of `SIGNS`."""
    batches = [scores(cells[start : start + BATCH]) for start in range(0, len(cells), BATCH)]
    found = np.concatenate([np.zeros((0, len(SIGNS))), *batches])
    odds = np.exp(found - found.max(axis=1, keepdims=True))
    shares: Numbers = odds / odds.sum(axis=1, keepdims=True)
    return shares


def scores(cells: Image) -> Numbers:
    known, maps = weights(), cells[..., None].astype(np.float32)
    for layer, (_, is_halved) in enumerate(LAYERS):
        maps = convolved(maps, known[f"kernel{layer}"])
        maps = np.maximum((halved(maps) if is_halved else maps) + known[f"bias{layer}"], 0)
    hidden = np.maximum(maps.reshape(len(maps), -1) @ known["hidden"] + known["hidden_bias"], 0)
    found: Numbers = hidden @ known["signs"] + known["signs_bias"]
    return found


def convolved(maps: Numbers, kernel: Numbers) -> Numbers:
    """Maps are cell, row, column, channel; a kernel is row, column, channel in, channel out."""
    padded = np.pad(maps, ((0, 0), (1, 1), (1, 1), (0, 0)))
    windows = sliding_window_view(padded, (3, 3), axis=(1, 2)).transpose(0, 1, 2, 4, 5, 3)
    return np.tensordot(windows, kernel, 3)


def halved(maps: Numbers) -> Numbers:
    rows = np.maximum(maps[:, ::2], maps[:, 1::2])
    both: Numbers = np.maximum(rows[:, :, ::2], rows[:, :, 1::2])
    return both
