"""Invents cells: a glyph, the lines, dots or circle round it, and what a camera does to them."""

from collections.abc import Sequence
from math import cos, pi, radians, sin
from random import Random

import cv2
import numpy as np
from typefaces import DIGITS, LETTERS, Face, Family

from gridwit.scan.arrays import Image
from gridwit.scan.classifier import BLANK, SIDE, STRANGE, inks

CANVAS = 64
WHITE = (255,)


class Inventor:
    def __init__(self, families: Sequence[Family], seed: int) -> None:
        self.families = families
        self.chance = Random(seed)
        cv2.setNumThreads(1)  # The pictures are too small to share out.
        self.noise = np.random.default_rng(seed).standard_normal((512, 512), np.float32)

    def example(self) -> tuple[Image, int]:
        """What the network sees of a new cell, and the index of its sign."""
        chance = self.chance
        face, is_island = chance.choice(chance.choice(self.families)), self.one_in(4)
        height = CANVAS * chance.triangular(0.3, 0.78 if is_island else 0.9, 0.55)
        label = chance.choices([chance.randrange(10), BLANK, STRANGE], [72, 16, 12])[0]
        if label == BLANK:
            glyph = self.litter(face)
        elif label == STRANGE:
            glyph = self.placed(self.oddity(face), height)
        else:
            glyph = self.weighted(self.placed(face[DIGITS[label]], height), height)
        frame = self.circle() if is_island else self.lattice()
        ink = np.maximum(glyph, frame * np.float32(chance.uniform(0.3, 1.4)))
        if self.one_in(6):
            reverse = self.placed(face[chance.choice(DIGITS + LETTERS)][:, ::-1], height, 0.4)
            ink += blurred(reverse, chance.uniform(1, 3)) * np.float32(chance.uniform(0, 0.16))
        cell, stroke = self.photographed(ink, glyph if label != BLANK else None, height)
        grid_contrast = stroke * chance.uniform(0.7, 1.6 if label == BLANK else 3.2)
        return inks(cell[None], grid_contrast)[0], label

    def one_in(self, count: int) -> bool:
        return self.chance.randrange(count) == 0

    def placed(self, shape: Image, height: float, drift: float = 0.06) -> Image:
        chance, (rows, columns) = self.chance, shape.shape
        down = height / max(rows, columns / 1.25)
        across = down * chance.triangular(0.65, 1.25, 1)
        angle, slant = radians(chance.gauss(0, 2.5)), chance.gauss(0, 0.04)
        turn = np.array([[cos(angle), slant - sin(angle)], [sin(angle), cos(angle)]])
        matrix = turn * (across, down)
        room = max(0.03 * CANVAS, (CANVAS - height) / 2)
        shift = np.clip([chance.gauss(0, drift * CANVAS) for _ in "xy"], -room, room)
        offset = CANVAS / 2 + shift - matrix @ (columns / 2, rows / 2)
        smooth = blurred(shape, 0.35 / down) if down < 0.7 else shape
        drawn = cv2.warpAffine(smooth, np.column_stack([matrix, offset]), (CANVAS, CANVAS))
        return drawn.astype(np.float32) / 255

    def weighted(self, glyph: Image, height: float) -> Image:
        """As ink spreads, or wears away."""
        if self.one_in(3):
            spread = blurred(glyph, height * self.chance.uniform(0.01, 0.025))
            glyph = np.minimum(spread * np.float32(self.chance.uniform(1.2, 3)), 1)
        if self.one_in(6):
            glyph = glyph * np.clip(1 + 0.8 * blurred(self.grain(CANVAS), 1.2), 0.3, 1)
        return glyph / max(float(glyph.max()), 0.1)

    def oddity(self, face: Face) -> Image:
        """A letter, a digit on its side or head, a number of two digits, or a scribble."""
        chance = self.chance
        match chance.randrange(7):
            case 0:
                return face[chance.choice(LETTERS)]
            case 1 | 2:
                return np.rot90(face[chance.choice("123456789")], chance.choice((1, 3))).copy()
            case 3:
                return np.rot90(face[chance.choice("3477")], 2).copy()
            case 4:
                pair = [cv2.resize(face[chance.choice(DIGITS)], (30, 50)) for _ in "ab"]
                return np.hstack([pair[0], np.zeros((50, 5), np.uint8), pair[1]])
        sheet, width = np.zeros((56, 56), np.uint8), chance.randint(3, 7)
        for _ in range(chance.randint(2, 3)):
            corners = [[chance.randrange(4, 52) for _ in "xy"] for _ in range(chance.randint(3, 4))]
            cv2.polylines(sheet, [np.array(corners)], self.one_in(2), WHITE, width, cv2.LINE_AA)
        return sheet

    def litter(self, face: Face) -> Image:
        """What an empty cell may hold: specks, a crease, or pencil marks."""
        chance, sheet = self.chance, np.zeros((CANVAS, CANVAS), np.uint8)
        match chance.randrange(8):
            case 0:
                for _ in range(chance.randint(1, 4)):
                    cv2.circle(sheet, self.somewhere(), chance.randint(0, 3), WHITE, -1)
            case 1:
                (x, y), angle = self.somewhere(), chance.uniform(0, pi)
                dx, dy = round(99 * cos(angle)), round(99 * sin(angle))
                grey = (chance.randint(15, 90),)
                cv2.line(sheet, (x - dx, y - dy), (x + dx, y + dy), grey, chance.randint(1, 3))
            case 2:
                for digit in chance.sample(range(9), chance.randint(1, 6)):
                    top, left = 7 + digit // 3 * 19, 9 + digit % 3 * 19
                    note = cv2.resize(face[DIGITS[digit + 1]], (8, 12), None, 0, 0, cv2.INTER_AREA)
                    sheet[top : top + 12, left : left + 8] = note
        return sheet.astype(np.float32) / 255

    def somewhere(self) -> tuple[int, int]:
        return self.chance.randrange(CANVAS), self.chance.randrange(CANVAS)

    def lattice(self) -> Image:
        chance, sheet = self.chance, np.zeros((CANVAS, CANVAS), np.uint8)
        dx, dy, zoom = chance.gauss(0, 2), chance.gauss(0, 2), chance.gauss(0, 1.5)
        left, right = round(dx + zoom), round(CANVAS + dx - zoom)
        top, bottom = round(dy + zoom), round(CANVAS + dy - zoom)
        corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
        has_dots, thin = self.one_in(2), chance.randint(1, 4)
        if not has_dots or self.one_in(2):
            for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
                width = chance.randint(thin, 11) if self.one_in(3) else thin
                grey = 255 if width > thin or self.one_in(2) else chance.randint(0, 255)
                cv2.line(sheet, start, end, (grey,), width)
        if has_dots:
            radius = chance.randint(2, 7)
            for corner in corners:
                cv2.circle(sheet, corner, radius, WHITE, -1)
        return sheet.astype(np.float32) / 255

    def circle(self) -> Image:
        chance, sheet = self.chance, np.zeros((CANVAS, CANVAS), np.uint8)
        x, y = (round(CANVAS / 2 + chance.gauss(0, 1.2)) for _ in "xy")
        radius, width = chance.randint(27, 36), chance.randint(1, 8)
        if self.one_in(4):
            sheet[:] = chance.randint(40, 255)
        for gap in chance.choice([(), (), (0,), (-6, 6)]):
            cv2.line(sheet, (x + gap, y), (x + gap, chance.choice((0, CANVAS))), WHITE, 3)
            cv2.line(sheet, (x, y + gap), (chance.choice((0, CANVAS)), y + gap), WHITE, 3)
        cv2.circle(sheet, (x, y), radius, (0,), -1)
        cv2.circle(sheet, (x, y), radius + width // 2, WHITE, width, cv2.LINE_AA)
        return sheet.astype(np.float32) / 255

    def grain(self, side: int) -> Image:
        top, left = (self.chance.randrange(len(self.noise) - side) for _ in "yx")
        return self.noise[top : top + side, left : left + side]

    def photographed(self, ink: Image, glyph: Image | None, height: float) -> tuple[Image, float]:
        """The cell at the network's size, and how strong a stroke still is in it."""
        chance, is_photo = self.chance, not self.one_in(3)
        side = round(min(CANVAS, max(7 * CANVAS / height, 13 * 5 ** chance.random())))
        blur = height * (chance.triangular(0.01, 0.12, 0.03) if is_photo else 0.01)
        blurs = blur * chance.uniform(0.6, 1.1), blur * chance.uniform(0.6, 1.1)

        def softened(image: Image) -> Image:
            soft = cv2.GaussianBlur(image, (0, 0), blurs[0], None, blurs[1])
            return cv2.resize(soft, (side, side), interpolation=cv2.INTER_AREA)

        stroke = 0.6 if glyph is None else max(0.05, float(softened(glyph).max()))
        cell, strength = softened(ink), chance.uniform(30, 170) if is_photo else 170
        if is_photo:
            grain = blurred(self.grain(side), chance.uniform(0.3, 1.2))
            cell += grain * np.float32(stroke * chance.triangular(0, 0.1, 0.02) / grain.std())
            ramp = np.linspace(-1, 1, side, dtype=np.float32) * np.float32(stroke)
            edge = np.tanh((ramp / stroke - chance.uniform(-1, 1)) * chance.uniform(1, 8))
            shadow = ramp[:, None] * chance.gauss(0, 0.06) + edge * stroke * chance.gauss(0, 0.05)
            cell += shadow if self.one_in(2) else shadow.T
        if self.one_in(4):
            cell += (cell - blurred(cell, 1.2)) * np.float32(chance.uniform(0.3, 1.5))
        shot: Image = np.clip(225 - cell * strength, 0, 255).astype(np.uint8)
        if self.one_in(2):
            _, data = cv2.imencode(".jpg", shot, [cv2.IMWRITE_JPEG_QUALITY, chance.randint(35, 95)])
            shot = np.asarray(cv2.imdecode(data, cv2.IMREAD_GRAYSCALE))
        manner = cv2.INTER_AREA if side > SIDE else cv2.INTER_LINEAR
        return cv2.resize(shot, (SIDE, SIDE), interpolation=manner), stroke * strength


def blurred(image: Image, sigma: float) -> Image:
    return cv2.GaussianBlur(image, (0, 0), sigma)
