"""Draws puzzles as other programs and newspapers do, and photographs them."""

from io import BytesIO

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

import gridwit

PUZZLES = [
    gridwit.generate(genre, level="easy", size=size, seed=2).puzzle
    for genre, size in (("sudoku", None), ("slitherlink", "8x6"), ("bridges", "9x8"))
]
FINE = 3
INVENTED = {
    "0": [(0, 0, 2, 0, 1, 2, 0, 0)],
    "1": [(0, 0, 2, 2), (2, 0, 0, 2)],
    "2": [(1, 0, 1, 2), (0, 1, 2, 1)],
    "3": [(0, 0, 0, 2, 2, 2, 2, 0), (1, 0, 1, 2)],
    "4": [(0, 2, 1, 0, 2, 2, 0, 2)],
    "5": [(0, 0, 0, 2), (2, 0, 2, 2), (0, 1, 2, 1)],
    "6": [(0, 2, 0, 0, 2, 2, 2, 0)],
    "7": [(0, 0, 2, 0), (1, 0, 1, 2)],
    "8": [(0, 0, 1, 1, 2, 0), (1, 1, 1, 2)],
    "9": [(0, 0, 0, 2), (2, 0, 0, 1, 2, 2)],
}
"""Each digit's strokes, through the points of a 3x3 lattice."""


def rows_of(puzzle):
    text, width = puzzle.text.replace("/", ""), puzzle.size.width
    return [text[start : start + width] for start in range(0, len(text), width)]


def board_of(puzzle, cell=36, ink="black", paper="white", font=None, glyphs=None, height=0.66):
    """`font` is a file, and `height` the size of its type, in cells."""
    side, (width, tall) = cell * FINE, puzzle.size
    image = Image.new("RGB", ((width + 2) * side, (tall + 2) * side), paper)
    pen, size = ImageDraw.Draw(image), side * height * (0.85 if puzzle.genre == "bridges" else 1)
    face = ImageFont.truetype(font, size) if font else ImageFont.load_default(size)
    if puzzle.genre == "sudoku":
        for n in range(10):
            at, weight = (n + 1) * side, max(FINE, side // 36) * (1 if n % 3 else 3)
            pen.line((at, side, at, 10 * side), ink, weight)
            pen.line((side, at, 10 * side, at), ink, weight)
    if puzzle.genre == "slitherlink":
        for x, y in np.ndindex(width + 1, tall + 1):
            pen.circle(((x + 1) * side, (y + 1) * side), max(side * 0.07, FINE * 1.2), ink)
    for y, row in enumerate(rows_of(puzzle)):
        for x, sign in enumerate(row):
            centre = (x + 1.5) * side, (y + 1.5) * side
            if sign == ".":
                continue
            if puzzle.genre == "bridges":
                pen.circle(centre, side * 0.46, outline=ink, width=max(FINE, side // 20))
            for stroke in glyphs[sign] if glyphs else ():
                points = (np.reshape(stroke, (-1, 2)) - 1) * side * 0.2 + centre
                pen.line(points.ravel().tolist(), ink, side // 13, "curve")
            if not glyphs:
                left, top, right, bottom = pen.textbbox((0, 0), sign, face)
                corner = centre[0] - (left + right) / 2, centre[1] - (top + bottom) / 2
                pen.text(corner, sign, ink, face)
    return image.reduce(FINE)


def page_of(boards, columns=2, paper="white", ink="black"):
    """The boards row by row, under a paragraph."""
    width, height = (max(board.size[axis] for board in boards) + 30 for axis in (0, 1))
    rows = -(-len(boards) // columns)
    page = Image.new("RGB", (width * min(columns, len(boards)) + 40, height * rows + 130), paper)
    words = "Puzzles for 25 December. Solutions on page 38.\nNo. 1,024 took 17 minutes. Good luck!"
    ImageDraw.Draw(page).text((30, 30), words, ink, ImageFont.load_default(17))
    for number, board in enumerate(boards):
        page.paste(board, (30 + number % columns * width, 110 + number // columns * height))
    return page


def photo_of(page, seed=0, tilt=0.07, turn=0.0, blur=1.0):
    """On curved paper, at an angle, and half in shadow. `turn` is in degrees."""
    chance = np.random.default_rng(seed)
    sheet = page.convert("RGB").rotate(turn, Image.Resampling.BICUBIC, True, fillcolor="white")
    width, height = sheet.size
    corners = np.float32([(0, 0), (width, 0), (width, height), (0, height)])
    moved = corners * 0.84 + (0.08 + chance.uniform(-tilt, tilt, (4, 2))) * (width, height)
    view = cv2.getPerspectiveTransform(corners, moved.astype(np.float32))
    shot = cv2.warpPerspective(np.asarray(sheet), view, sheet.size, borderValue=(120, 100, 80))
    ys, xs = np.mgrid[:height, :width].astype(np.float32)
    curve = np.sin(xs / width * chance.uniform(2, 5)) * height * chance.uniform(-0.02, 0.02)
    shot = cv2.remap(shot, xs, (ys + curve).astype(np.float32), cv2.INTER_LINEAR)
    edge = (xs / width - chance.uniform(0.3, 0.7)) + (ys / height - 0.5) * chance.uniform(-1, 1)
    light = 0.72 + 0.2 * np.tanh(edge * chance.uniform(4, 40))
    shot = (cv2.GaussianBlur(shot, (0, 0), blur) * 0.8 + 45) * light[..., None] * (1, 0.97, 0.88)
    return Image.fromarray(np.clip(shot + chance.normal(0, 4, shot.shape), 0, 255).astype(np.uint8))


def saved(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def picture_of(puzzle, **style):
    """A screenshot, as a PNG."""
    return saved(page_of([board_of(puzzle, **style)]))
