"""Finds the unseen grid on which circles stand."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import gcd, prod

import cv2
import numpy as np

from gridwit.model.puzzle import LONGEST_SIDE
from gridwit.scan import classifier
from gridwit.scan.arrays import Image, Numbers
from gridwit.scan.blobs import Blobs
from gridwit.scan.grids import GridCandidate, look_alike
from gridwit.scan.lattices import Lattice
from gridwit.scan.mesh import CellBox, Mesh, flat_view, points_of, projected, square_view
from gridwit.scan.page import PageImage
from gridwit.scan.ruling import Ruling

FEWEST = 4
NEAR = 9
"""How many of its neighbours suggest the step between an island and the next cell."""
ANGLES = np.radians(np.arange(-45, 45, 1.0))
PITCHES = np.geomspace(0.74, 2.6, 100)
"""In diameters."""
IS_OBLONG = np.abs(np.abs(np.log(PITCHES[:, None] / PITCHES)) - 0.23) < 0.2
"""For each pair of pitches: whether one is longer, by up to about a half."""
GUESSES = 3
TOLERANCE = 0.2
SMALLEST_ISLAND = 0.62
"""Of a cell. Smaller circles are taken to stand two cells apart, as Tatham's always do."""
SPARSEST = 0.025
LEAST_ROUND, PLAINLY_ROUND = 0.6, 0.85
UNEVEN = 0.08
"""In cells: how far circles may stand from their places before the gaps between are in doubt."""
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


def oblong_steps_from(start: int, rings: Blobs) -> Iterator[tuple[complex, complex]]:
    """The likeliest steps across and down, if they differ in length."""
    offsets = rings.centres - rings.centres[start]
    near = offsets[np.argsort(np.abs(offsets))[1 : 2 * NEAR]]
    steps = rings.sizes[start] * PITCHES[:, None] * np.exp(1j * ANGLES)
    places = near / steps[..., None]
    xs, ys = (np.abs(n - np.round(n)).mean(axis=2) for n in (places.real, places.imag))
    misfits = np.where(IS_OBLONG[..., None], xs[:, None] + ys, 1)
    across, down, angle = np.unravel_index(misfits.argmin(), misfits.shape)
    if misfits.min() < min(UNEVEN, (xs + ys).min() / 2):
        yield complex(steps[across, angle]), complex(1j * steps[down, angle])


def lattice_from(start: int, step: complex, down: complex, rings: Blobs, is_flat: bool) -> Lattice:
    """Takes in ever farther circles, fitting the view afresh so as to follow perspective.

    A flat page has none, so there a circle must stand almost exactly in its place.
    """
    centres, fit = rings.centres, square_view if is_flat else flat_view
    view = fit(np.array([0, 1, 1j]), centres[start] + np.array([0, step, down]))
    distances = np.abs(centres - centres[start]) / abs(step)
    lattice: Lattice = {}
    reach = 3.2
    while reach < 1.4**2 * max(distances.max(), 3.2):
        places = projected(np.linalg.pinv(view), centres)
        whole = np.round(places)
        fits = (np.abs(places - whole) < TOLERANCE / (2 if is_flat else 1)) & (distances < reach)
        found = zip(whole[fits].tolist(), centres[fits].tolist(), strict=True)
        fitting = {(int(z.real), int(z.imag)): pixel for z, pixel in found}
        lattice = joined_to((0, 0), fitting)
        if len(fitting) > 1:  # Until enough are joined, the others help to fix the view.
            view = fit(*points_of(lattice if len(lattice) >= 8 else fitting))
        reach *= 1.4
    return lattice


def step_of(lattice: Lattice) -> complex:
    """The usual step to the next cell on the right."""
    places, pixels = (each - each.mean() for each in points_of(lattice))
    return complex(np.vdot(places, pixels) / np.vdot(places, places))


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
    """The boards that this circle may be part of, the neat and full ones first."""
    found = []
    guesses = [(step, 1j * step, n) for step in steps_from(start, rings) for n in (True, False)]
    guesses += [(*steps, False) for steps in oblong_steps_from(start, rings)]
    for step, down, is_flat in guesses:
        lattice = lattice_from(start, step, down, rings, is_flat)
        if len(lattice) >= FEWEST:
            found.append(respaced(lattice, float(rings.sizes[start])))
    distinct = {frozenset(lattice.items()): lattice for lattice in found}
    return sorted(distinct.values(), key=lambda each: (is_uneven(each), -len(each)))


def respaced(lattice: Lattice, diameter: float) -> Lattice:
    """Circles alone cannot tell a board from one twice as fine, so their size decides."""
    box = CellBox.round(list(lattice))
    moved = {(x - box.left, y - box.top): pixel for (x, y), pixel in lattice.items()}
    common = gcd(*(n for place in moved for n in place))
    coarse = {(x // common, y // common): pixel for (x, y), pixel in moved.items()}
    coarse = squarer(coarse)
    factor = 2 if diameter < SMALLEST_ISLAND * min(pitches_of(coarse)) else 1
    return {(x * factor, y * factor): pixel for (x, y), pixel in coarse.items()}


def pitches_of(lattice: Lattice) -> tuple[float, float]:
    """Across and down, in its middle. They count as one unless they plainly differ."""
    places, pixels = points_of(lattice)
    here, *beside = projected(flat_view(places, pixels), places.mean() + np.array([0, 1, 1j]))
    across, down = (float(abs(each - here)) for each in beside)
    return (across, down) if abs(np.log(across / down)) > 0.1 else (abs(step_of(lattice)),) * 2


def squarer(lattice: Lattice) -> Lattice:
    """Without every second column or row, if those are empty and the cells were too narrow."""
    across, down = pitches_of(lattice)
    dx, dy = (2, 1) if down > across else (1, 2)
    if max(across, down) < 1.3 * min(across, down) or any(x % dx or y % dy for x, y in lattice):
        return lattice
    return {(x // dx, y // dy): pixel for (x, y), pixel in lattice.items()}


def island_grids(
    lattice: Lattice, rings: Blobs, page: PageImage, is_patient: bool
) -> Iterator[GridCandidate]:
    """The board as its rims look, which mends broken rings and drops letters; then as found."""
    box = CellBox.round(list(lattice))
    if min(box[2:]) < 2 or max(box[2:]) > LONGEST_SIDE or len(lattice) < SPARSEST * prod(box[2:]):
        return
    diameter = float(np.median(rings.sizes[np.isin(rings.centres, [*lattice.values()])]))
    views = [Rims(lattice, diameter, page.greys, is_stretched=False)]
    if abs(np.log(aspect_of(views[0].mesh))) > 0.03:  # A tilted camera squashes circles too.
        views.append(Rims(lattice, diameter, page.greys, is_stretched=True))
    rims = max(views, key=lambda view: np.median(view.roundness()))
    roundness = rims.roundness()
    is_plain = bool(np.median(roundness) < PLAINLY_ROUND)
    # A game may dim its finished islands, and their bridges then outweigh their rims.
    may_be_round = (
        np.median(roundness) >= LEAST_ROUND or (roundness > PLAINLY_ROUND).sum() >= FEWEST
    )
    if is_plain and not (may_be_round and is_patient and not is_uneven(lattice)):
        return
    others = rings.centres[np.abs(np.log(rings.sizes / diameter)) < np.log(1.3)]
    mended = {
        place: lattice.get(place, pixel)
        for place, pixel in rims.seen().items()
        if place in lattice or np.abs(others - pixel).min() > diameter / 2
    }
    for each in [mended] * (len(mended) >= FEWEST and mended != lattice) + [lattice]:
        yield grid_of(each, diameter, page, rims.mesh.is_stretched)._replace(is_plain=is_plain)


def aspect_of(mesh: Mesh) -> float:
    return mesh.turned(1).pitch / mesh.pitch


def is_uneven(lattice: Lattice) -> bool:
    places, pixels = points_of(lattice)
    misfits = np.abs(projected(flat_view(places, pixels), places) - pixels)
    return bool(np.sqrt(np.mean(misfits**2)) > UNEVEN * abs(step_of(lattice)))


def grid_of(
    lattice: Lattice, diameter: float, page: PageImage, is_stretched: bool
) -> GridCandidate:
    seen = Mesh.through(lattice, CellBox.round(list(lattice)), is_centred=True)
    cells = seen.cut_out(page.greys, np.arange(seen.width * seen.height), classifier.SIDE, 1)
    box = ruled_box(lattice, page.tones[classifier.is_light_on_dark(cells)])
    mesh, islands = Mesh.through(lattice, box, is_centred=True), sorted(map(box.index_of, lattice))
    zoom = diameter / mesh.pitch
    mesh = replace(mesh, is_stretched=is_stretched)
    return GridCandidate("bridges", mesh, np.array(islands), zoom, is_uneven=is_uneven(lattice))


def ruled_box(lattice: Lattice, tones: Sequence[Image]) -> CellBox:
    """Guide lines, through the islands or between them, can show rows of nothing but water."""
    seen, margin = CellBox.round(list(lattice)), 4
    for is_centred in (True, False):
        mesh, lost = Mesh.through(lattice, seen.grown(margin), is_centred), int(not is_centred)
        inner = CellBox(margin, margin, seen.width - lost, seen.height - lost)
        ruling = Ruling(tones, mesh, inner)
        if ruling.is_ruled:
            left, top, width, height = ruling.spread(inner)
            return CellBox(
                seen.left + left - margin, seen.top + top - margin, width + lost, height + lost
            )
    return seen


class Rims:
    """The pixels where a circle would be, at each place on a board or just off it."""

    ZOOM = 1.35
    RADII = np.hypot(*(np.mgrid[:SIDE, :SIDE] - (SIDE - 1) / 2)) * 2 * ZOOM / SIDE
    BAND = (RADII > 0.75) & (RADII < ZOOM)

    def __init__(
        self, lattice: Lattice, diameter: float, greys: Sequence[Image], is_stretched: bool
    ) -> None:
        self.box = box = CellBox.round(list(lattice)).grown(3)
        self.mesh = mesh = Mesh(Mesh.through(lattice, box, is_centred=True).corners, is_stretched)
        every, zoom = np.arange(box.width * box.height), self.ZOOM * diameter / mesh.pitch
        self.pixels = mesh.cut_out(greys, every, SIDE, zoom)[:, self.BAND]
        self.known = [box.index_of(place) for place in lattice]

    def roundness(self) -> Numbers:
        """How well distance from the centre explains each rim's ink. Letters reach about 0.8."""
        rims = self.pixels[self.known].astype(np.float32)
        rims -= rims.mean(axis=1, keepdims=True)
        steps = (self.RADII[self.BAND] * 14).astype(int)
        profile = (np.bincount(steps, rims.mean(axis=0)) / np.maximum(np.bincount(steps), 1))[steps]
        sizes = np.linalg.norm(rims, axis=1) * np.linalg.norm(profile) + 1e-6
        found: Numbers = rims @ profile / sizes
        return found

    def seen(self) -> Lattice:
        """Every place that looks as the known islands do."""
        left, top, width, _ = self.box
        centres = self.mesh.centres
        cells = np.flatnonzero(look_alike(self.pixels, self.known, 0.6))
        return {
            (n % width + left, n // width + top): complex(centres.flat[n]) for n in cells.tolist()
        }
