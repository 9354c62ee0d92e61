"""A Net puzzle's tiles, the sides between them, and its walls."""

import re
from collections.abc import Container, Sequence
from functools import cache, lru_cache

from gridwit.model.board import Board
from gridwit.model.errors import PuzzleError, quoted
from gridwit.model.judgement import Fault
from gridwit.model.marks import Mark, Place, Position, is_single
from gridwit.model.puzzle import Puzzle, Size
from gridwit.model.wording import cell_name, listed

RIGHT, UP, LEFT, DOWN = ARMS = (1, 2, 4, 8)
ARM_NAMES = ("right", "up", "left", "down")
SHAPES = 0xFFFE
APART, JOINED = 0b01, 0b10
EITHER = APART | JOINED
HEX_DIGITS = "0123456789abcdef"
SHAPE_OF_DIGIT = bytes.maketrans(HEX_DIGITS.encode(), bytes(range(16)))
WALL_ARMS = {"v": 0, "h": 3}
TILE = re.compile("[1-9a-f][vh]{0,2}")


def turned(shape: int, quarters: int) -> int:
    """A shape after this many quarter turns anticlockwise."""
    return (shape << quarters | shape >> 4 - quarters) & 15


TURNS = [sum({1 << turned(shape, quarters) for quarters in range(4)}) for shape in range(16)]
"""For each shape, the mask of the shapes that it can be turned into."""


@cache
def pointing(shape: int) -> str:
    return listed(name for arm, name in zip(ARMS, ARM_NAMES, strict=True) if shape & arm)


class Grid:
    """The places of one size of board: the tiles row by row, then the sides between them."""

    def __init__(self, size: Size, wraps: bool) -> None:
        self.size, self.wraps = size, wraps
        width, height = size
        self.tile_count = width * height
        self.places: list[Place] = [(x, y) for y in range(height) for x in range(width)]
        self.ends: list[tuple[int, int]] = []
        """For each side in order, the tile before it and the tile after it."""
        sides: dict[tuple[int, int], int] = {}
        for tile, (x, y) in enumerate(self.places[:]):
            for arm, far_x, far_y in ((0, x + 1, y), (3, x, y + 1)):
                other = far_y % height * width + far_x % width
                if other != tile and (wraps or (far_x < width and far_y < height)):
                    sides[tile, arm] = sides[other, arm ^ 2] = len(self.places)
                    self.places.append((x, y, far_x % width, far_y % height))
                    self.ends.append((tile, other))
        self.border = len(self.places)
        """Stands for every side that has no tile beyond it."""
        self.round_tile = [
            [sides.get((tile, arm), self.border) for arm in range(4)]
            for tile in range(self.tile_count)
        ]
        """Each tile's sides, in the order of `ARMS`."""

    def across(self, side: int, tile: int) -> int:
        """The tile on the other side."""
        return sum(self.ends[side - self.tile_count]) - tile

    def blocked_arms(self, tile: int, walls: Container[int]) -> int:
        """The directions in which a tile meets a wall or the border."""
        sides = zip(ARMS, self.round_tile[tile], strict=True)
        return sum([arm for arm, side in sides if side == self.border or side in walls])


grid_of = lru_cache(maxsize=16)(Grid)


class NetBoard(Board):
    def __init__(self, text: str) -> None:
        parts = re.fullmatch(r"([0-9]{1,20})x([0-9]{1,20})(w?):(.*)", text.lower(), re.DOTALL)
        if not parts:
            raise PuzzleError(f"A Net puzzle starts like '5x5:' or '5x5w:', not {quoted(text)}.")
        size = Size(int(parts[1]), int(parts[2]))
        size.require_readable()
        words = read_tiles(parts[4], size)
        self.grid = grid_of(size, bool(parts[3]))
        self.places = self.grid.places
        self.shapes = list(parts[4].encode().translate(SHAPE_OF_DIGIT, b"vh"))
        """Each tile as it lies at the start."""
        self.walls: set[int] = set()
        for tile, word in enumerate(words if len(parts[4]) > len(words) else ()):
            words[tile] = word[0] + "v" * ("v" in word) + "h" * ("h" in word)
            self.walls.update(self.grid.round_tile[tile][WALL_ARMS[sign]] for sign in word[1:])
        self.walls.discard(self.grid.border)
        self.puzzle = Puzzle("net", f"{size}{parts[3]}:{''.join(words)}", size)

    @property
    def goal_count(self) -> int:
        return self.grid.tile_count

    def legal(self, index: int) -> int:
        return SHAPES if index < self.grid.tile_count else EITHER

    def opening(self) -> Position:
        sides = range(self.grid.tile_count, len(self.places))
        return [TURNS[shape] for shape in self.shapes] + [
            APART if side in self.walls else EITHER for side in sides
        ]

    def filling(self, index: int, mask: int) -> int:
        return mask.bit_length() - 1 if index < self.grid.tile_count and is_single(mask) else 0

    def spell(self, values: Sequence[int]) -> str:
        return "".join([HEX_DIGITS[shape] for shape in values[: self.grid.tile_count]])

    def values_of(self, solution: str) -> list[int]:
        shapes = [int(sign, 16) for sign in solution]
        joined = {
            side
            for shape, sides in zip(shapes, self.grid.round_tile, strict=True)
            for arm, side in zip(ARMS, sides, strict=True)
            if shape & arm
        }
        return shapes + [int(side in joined) for side in range(len(shapes), len(self.places))]

    def blocked_arms(self, tile: int) -> int:
        return self.grid.blocked_arms(tile, self.walls)

    def clash(self) -> Fault | None:
        for tile, shape in enumerate(self.shapes):
            blocked = self.blocked_arms(tile)
            if blocked and all(turned(shape, quarters) & blocked for quarters in range(4)):
                points = f"{self.tile_name(tile)} points at a wall or the border"
                return Fault(f"However it is turned, {points}.", [self.places[tile]])
        arms, needed = sum(map(int.bit_count, self.shapes)), 2 * len(self.shapes) - 2
        if arms != needed:
            text = f"The tiles have {arms} arms, but one network without loops needs {needed}."
            return Fault(text, [])
        return None

    def tile_name(self, tile: int) -> str:
        shape = self.shapes[tile]
        pair = "straight" if shape in (LEFT | RIGHT, UP | DOWN) else "corner"
        kind = ("end", pair, "T", "cross")[shape.bit_count() - 1]
        return f"the {kind} at {cell_name(*self.places[tile])}"

    def say(self, mark: Mark) -> str:
        if len(mark.at) == 2:
            verb = "points" if mark.holds else "does not point"
            return f"{self.tile_name(self.indexes[mark.at])} {verb} {pointing(mark.value)}"
        verb = "joins" if mark.holds == bool(mark.value) else "does not join"
        return f"{cell_name(*mark.at[:2])} {verb} {cell_name(*mark.at[2:])}"


def read_tiles(description: str, size: Size) -> list[str]:
    """Each tile's hex digit, with the letters of its walls."""
    count = size.width * size.height
    sound = re.match(f"(?:{TILE.pattern}){{0,{count + 1}}}+", description)
    end = sound.end() if sound else 0
    has_walls = "v" in description or "h" in description
    words = TILE.findall(description, 0, end) if has_walls else list(description[:end])
    if len(words) > count:
        raise PuzzleError(f"A {size} Net has {count} tiles, but this has more.")
    if stray := description[end : end + 1]:
        what = "has no arms" if stray == "0" else f"is {quoted(stray)}"
        raise PuzzleError(f"Tile {len(words) + 1} {what}, but a Net tile is 1 to 9 or a to f.")
    if len(words) < count:
        raise PuzzleError(f"A {size} Net has {count} tiles, but this has {len(words)}.")
    return words
