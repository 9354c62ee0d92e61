"""Finds the unseen grid on which circles stand."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import gcd

import cv2
import numpy as np

from gridwit.model.puzzle import LONGEST_SIDE
from gridwit.scan.arrays import Image, Numbers
from gridwit.scan.blobs import Blobs
from gridwit.scan.grids import Grid
from gridwit.scan.lattices import Lattice
from gridwit.scan.mesh import Box, Mesh, flat_view, projected
from gridwit.scan.ruling import Ruling

FEWEST = 4
NEAR = 9
"""How many of its neighbours suggest the step between an island and the next cell."""
ANGLES = np.radians(np.arange(-45, 45, 1.0))
PITCHES = np.geomspace(0.6, 2.6, 100)
"""In diameters."""
GUESSES = 3
TOLERANCE = 0.2
SMALLEST_TOUCHING = 0.62
"""Where islands stand in neighbouring cells, their diameter is at least this share of a cell."""
SIDE = 24


def steps_from(start: int, rings: Blobs) -> Iterator[complex]:
    """The likeliest steps to the next cell on the right."""
    offsets = rings.centres - rings.centres[start]
    near = offsets[np.argsort(np.abs(offsets))[1 : NEAR + 1]]
    steps = rings.sizes[start] * PITCHES[:, None] * np.exp(1j * ANGLES)
    places = near / steps[..., None]
    misfits = np.minimum(np.abs(places - np.round(places)), 0.3).mean(axis=2).astype(np.float32)
    is_best_about = misfits == cv2.erode(misfits, np.ones((9, 9), np.uint8))
    ranked = np.argsort(misfits[is_best_about], kind="stable")[:GUESSES]
    return map(complex, steps[is_best_about][ranked])


def lattice_from(start: int, step: complex, rings: Blobs) -> Lattice:
    """Takes in ever farther circles, fitting the view afresh so as to follow perspective."""
    centres = rings.centres
    view = flat_view(np.array([0, 1 + 0j]), centres[start] + np.array([0, step]))
    distances = np.abs(centres - centres[start]) / abs(step)
    lattice: Lattice = {}
    reach = 3.2
    while reach < 1.4**2 * max(distances.max(), 3.2):
        places = projected(np.linalg.pinv(view), centres)
        whole = np.round(places)
        fits = (np.abs(places - whole) < TOLERANCE) & (distances < reach)
        found = zip(whole[fits].tolist(), centres[fits].tolist(), strict=True)
        lattice = joined_to((0, 0), {(int(z.real), int(z.imag)): pixel for z, pixel in found})
        if len(set(whole[fits].tolist())) > 1:
            fitted = (
                lattice
                if len(lattice) >= 8
                else dict(zip(pairs_of(whole[fits]), centres[fits], strict=True))
            )
            view = flat_view(
                np.array([complex(*p) for p in fitted]), np.array(list(fitted.values()))
            )
        reach *= 1.4
    return lattice


def pairs_of(places: Numbers) -> list[tuple[int, int]]:
    return [(int(z.real), int(z.imag)) for z in places.tolist()]


def joined_to(start: tuple[int, int], lattice: Lattice) -> Lattice:
    """The islands that bridges could reach from this one."""
    columns, rows = {start[0]}, {start[1]}
    joined: Lattice = {}
    while more := {
        p: z for p, z in lattice.items() if p not in joined and (p[0] in columns or p[1] in rows)
    }:
        joined |= more
        columns |= {x for x, _ in more}
        rows |= {y for _, y in more}
    return joined


def lattices_round(start: int, rings: Blobs) -> list[Lattice]:
    """The boards that this circle may be part of, the fullest first."""
    alike = np.abs(np.log(rings.sizes / rings.sizes[start])) < np.log(1.3)
    start, rings = int(alike[:start].sum()), rings.only(alike)
    if len(rings.sizes) < FEWEST:
        return []
    found = []
    for step in steps_from(start, rings):
        lattice = lattice_from(start, step, rings)
        if len(lattice) >= FEWEST:
            found.append(respaced(lattice, float(rings.sizes[start])))
    distinct = {frozenset(lattice.items()): lattice for lattice in found}
    return sorted(distinct.values(), key=len, reverse=True)


def respaced(lattice: Lattice, diameter: float) -> Lattice:
    """Circles alone cannot tell a board from one twice as fine, so their size decides."""
    box = Box.round(list(lattice))
    moved = {(x - box.left, y - box.top): pixel for (x, y), pixel in lattice.items()}
    common = gcd(*(n for place in moved for n in place))
    coarse = {(x // common, y // common): pixel for (x, y), pixel in moved.items()}
    gaps = [
        abs(z - coarse[p])
        for (x, y), z in coarse.items()
        for p in ((x + 1, y), (x, y + 1))
        if p in coarse
    ]
    factor = 2 if gaps and diameter < SMALLEST_TOUCHING * float(np.median(gaps)) else 1
    return {(x * factor, y * factor): pixel for (x, y), pixel in coarse.items()}


def halves_of(lattice: Lattice) -> Iterator[tuple[Lattice, Lattice]]:
    """Two boards that happen to line up look like one. These are the widest gaps to cut at."""
    cuts = [
        (after - before, axis, before)
        for axis in (0, 1)
        for before, after in pairwise(sorted({place[axis] for place in lattice}))
        if after - before > 1
    ]
    for _, axis, last in sorted(cuts, reverse=True)[:4]:
        first = {place: pixel for place, pixel in lattice.items() if place[axis] <= last}
        second = {place: pixel for place, pixel in lattice.items() if place[axis] > last}
        if min(len(first), len(second)) >= FEWEST:
            yield first, second


def island_grids(lattice: Lattice, diameter: float, tones: Sequence[Image]) -> Iterator[Grid]:
    """The board as its circles were found; then with any that broken rings hid."""
    box = Box.round(list(lattice))
    if min(box.width, box.height) < 2 or max(box.width, box.height) > LONGEST_SIDE:
        return
    yield grid_of(lattice, diameter, tones)
    if hidden := hidden_islands(lattice, diameter, tones):
        yield grid_of(lattice | hidden, diameter, tones)


def grid_of(lattice: Lattice, diameter: float, tones: Sequence[Image]) -> Grid:
    box = ruled_box(lattice, tones)
    mesh = Mesh.through(lattice, box, is_centred=True)
    islands = sorted((y - box.top) * box.width + x - box.left for x, y in lattice)
    return Grid("bridges", mesh, np.array(islands), diameter / mesh.pitch)


def ruled_box(lattice: Lattice, tones: Sequence[Image]) -> Box:
    """Guide lines, through the islands or between them, can show rows of nothing but water."""
    seen, margin = Box.round(list(lattice)), 4
    for is_centred in (True, False):
        mesh, lost = Mesh.through(lattice, seen.grown(margin), is_centred), int(not is_centred)
        ruling = Ruling(tones, mesh, Box(margin, margin, seen.width - lost, seen.height - lost))
        if ruling.is_ruled:
            inner = Box(margin, margin, seen.width - lost, seen.height - lost)
            left, top, width, height = ruling.spread(inner)
            return Box(
                seen.left + left - margin, seen.top + top - margin, width + lost, height + lost
            )
    return seen


def hidden_islands(lattice: Lattice, diameter: float, tones: Sequence[Image]) -> Lattice:
    """The empty places, on the board or just off it, that look as the islands' rims do."""
    box = Box.round(list(lattice)).grown(3)
    mesh, zoom = Mesh.through(lattice, box, is_centred=True), 1.35
    every = np.arange(box.width * box.height)
    cells = mesh.cut_out(tones, every, SIDE, zoom * diameter / mesh.pitch)
    radii = np.hypot(*(np.mgrid[:SIDE, :SIDE] - (SIDE - 1) / 2)) * 2 * zoom / SIDE
    rims = cells[:, (radii > 0.75) & (radii < zoom)].astype(np.float32)
    rims -= rims.mean(axis=1, keepdims=True)
    usual = rims[[(y - box.top) * box.width + x - box.left for x, y in lattice]].mean(axis=0)
    strength, size = rims @ usual / (usual @ usual + 1e-6), np.linalg.norm(rims, axis=1)
    is_island = (strength > 0.4) & (rims @ usual > 0.55 * size * np.linalg.norm(usual))
    found = {
        (cell % box.width + box.left, cell // box.width + box.top): complex(mesh.centres.flat[cell])
        for cell in every[is_island].tolist()
    }
    return {place: pixel for place, pixel in found.items() if place not in lattice}
