"""Pictures in the styles that apps, books and players give to puzzles."""

from random import Random

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFont

import gridwit
from helpers.pictures import FINE, rows_of


def face_of(size, font=None):
    return ImageFont.truetype(font, size) if font else ImageFont.load_default(size)


def write(pen, centre, sign, ink, face, **options):
    left, top, right, bottom = pen.textbbox((0, 0), sign, face)
    corner = centre[0] - (left + right) / 2, centre[1] - (top + bottom) / 2
    pen.text(corner, sign, ink, face, **options)


def clues_of(puzzle):
    rows = enumerate(rows_of(puzzle))
    return [(x, y, sign) for y, row in rows for x, sign in enumerate(row) if sign != "."]


def entries_for(puzzle, count, seed=0):
    """Right digits for some of a Sudoku's empty cells, by x and y."""
    solution = gridwit.solve(puzzle).solution
    empty = [cell for cell, sign in enumerate(puzzle.text) if sign == "."]
    chosen = Random(seed).sample(empty, min(count, len(empty)))
    return {(cell % 9, cell // 9): int(solution[cell]) for cell in chosen}


def pencilled(board, entries, ink="#777", font=None, height=0.6, sway=1.0, seed=0):
    """A `board_of` with digits written in, each at its own slant, size and place."""
    chance, side = Random(seed), board.width // 11 * FINE
    sheet = Image.new("RGB", (11 * side, 11 * side), "white")
    for (x, y), digit in entries.items():
        cell = Image.new("RGB", (side, side), "white")
        centre = [side * (0.5 + sway * chance.uniform(-0.07, 0.07)) for _ in "xy"]
        face = face_of(side * height * (1 + sway * chance.uniform(-0.1, 0.1)), font)
        write(ImageDraw.Draw(cell), centre, str(digit), ink, face)
        turn = sway * chance.uniform(-12, 4)
        cell = cell.rotate(turn, Image.Resampling.BICUBIC, fillcolor="white")
        sheet.paste(cell, ((x + 1) * side, (y + 1) * side))
    return ImageChops.multiply(board, sheet.reduce(FINE))


def dotted(puzzle, cell=50, dot=8, ink="black", paper="white", font=None):
    """A Slitherlink with round dots `dot` pixels wide."""
    side, (width, height) = cell * FINE, puzzle.size
    image = Image.new("RGB", ((width + 2) * side, (height + 2) * side), paper)
    pen = ImageDraw.Draw(image)
    for x, y in np.ndindex(width + 1, height + 1):
        pen.circle(((x + 1) * side, (y + 1) * side), dot * FINE / 2, ink)
    for x, y, sign in clues_of(puzzle):
        write(pen, ((x + 1.5) * side, (y + 1.5) * side), sign, ink, face_of(side * 0.6, font))
    return image.reduce(FINE)


def shaded(puzzle, cell=60, greys=(34, 68, 50, 84, 120, 255), font=None):
    """A Sudoku with no outer line. `greys`: page, cell, a given's cell, thin, bold, digit."""
    page, plain, given, thin, bold, ink = greys
    image = Image.new("L", (10 * cell, 10 * cell), page)
    pen, edges = ImageDraw.Draw(image), [cell // 2 + n * cell for n in range(10)]
    pen.rectangle((edges[0], edges[0], edges[9], edges[9]), plain)
    for x, y, sign in clues_of(puzzle):
        pen.rectangle((edges[x], edges[y], edges[x + 1], edges[y + 1]), given)
        write(pen, ((x + 1) * cell, (y + 1) * cell), sign, ink, face_of(cell * 0.5, font))
    for n in range(1, 9):
        line = (thin, 1) if n % 3 else (bold, 2)
        pen.line((edges[n], edges[0], edges[n], edges[9]), *line)
        pen.line((edges[0], edges[n], edges[9], edges[n]), *line)
    return image


def caged(board, ink="#666", inset=0.08, dash=0.08, font=None, seed=0):
    """A `board_of` with the dashed cages and sums of a killer Sudoku."""
    chance, side, cages = Random(seed), board.width // 11 * FINE, {}
    for y, x in np.ndindex(9, 9):
        beside = [cages[at] for at in ((x - 1, y), (x, y - 1)) if at in cages]
        cages[x, y] = chance.choice(beside) if beside and chance.random() < 0.6 else (x, y)
    image = board.resize((11 * side, 11 * side), Image.Resampling.BICUBIC)
    pen = ImageDraw.Draw(image)
    for (x, y), cage in cages.items():
        middle = complex(x + 1.5, y + 1.5)
        for way in (1, -1, 1j, -1j):
            if cages.get((x + way.real, y + way.imag)) != cage:
                for along in np.arange(inset - 0.5, 0.5 - inset - dash / 2, 1.7 * dash):
                    ends = (middle + way * (0.5 - inset + 1j * n) for n in (along, along + dash))
                    pen.line([(end.real * side, end.imag * side) for end in ends], ink, FINE)
        if cage == (x, y):
            corner, total = ((x + 1.08) * side, (y + 1.05) * side), str(chance.randint(3, 24))
            face, paper = face_of(side * 0.22, font), board.getpixel((0, 0))
            pen.rectangle(pen.textbbox(corner, total, face), paper)
            pen.text(corner, total, ink, face)
    return image.reduce(FINE)


def crowded(puzzle, across=24, down=19, diameter=25, guides="#888", font=None):
    """Bridges on guide lines that are `across` and `down` pixels apart."""
    (width, height), steps = puzzle.size, np.array([across, down]) * FINE
    image = Image.new("RGB", tuple((steps * (width + 3, height + 3)).tolist()), "white")
    pen, face = ImageDraw.Draw(image), face_of(diameter * FINE * 0.62, font)

    def at(x, y):
        return tuple((steps * (x + 2, y + 2)).tolist())

    for x in range(width if guides else 0):
        pen.line([at(x, 0), at(x, height - 1)], guides, FINE)
    for y in range(height if guides else 0):
        pen.line([at(0, y), at(width - 1, y)], guides, FINE)
    for x, y, sign in clues_of(puzzle):
        pen.circle(at(x, y), diameter * FINE / 2, "white", "black", FINE + 2)
        write(pen, at(x, y), sign, "black", face)
    return image.reduce(FINE)


def answers(solutions, cell=20, is_ruled=True, font=None):
    """Solved Sudoku, three to a row, as at the back of a book."""
    side, rows = cell * FINE, -(-len(solutions) // 3)
    image = Image.new("RGB", (34 * side, (11 * rows + 1) * side), "white")
    pen, face = ImageDraw.Draw(image), face_of(side * 0.75, font)
    for number, solution in enumerate(solutions):
        left, top = (side * (1.5 + 11 * n) for n in divmod(number, 3)[::-1])
        for n in range(0, 10, 1 if is_ruled else 3):
            weight = FINE if n % 3 else 2 * FINE
            pen.line((left + n * side, top, left + n * side, top + 9 * side), "black", weight)
            pen.line((left, top + n * side, left + 9 * side, top + n * side), "black", weight)
        for index, sign in enumerate(solution):
            y, x = divmod(index, 9)
            write(pen, (left + (x + 0.5) * side, top + (y + 0.5) * side), sign, "black", face)
    return image.reduce(FINE)
