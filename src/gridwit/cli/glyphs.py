from typing import Annotated

import typer

from gridwit.cli.glyph_file import SIGNS, GlyphFile
from gridwit.cli.options import DataFolder
from gridwit.model.errors import RequestError, quoted
from gridwit.scan.results import SIDE, TaughtShape

BLOCKS = " ▀▄█"
ABREAST = 4


def glyphs(
    correct: Annotated[
        list[str] | None,
        typer.Option(metavar="NUMBER=DIGIT", help="Say what a glyph really is; . is no clue."),
    ] = None,
    forget: Annotated[
        list[int] | None, typer.Option(metavar="NUMBER", help="Take a glyph out.")
    ] = None,
    data: DataFolder = None,
) -> None:
    """Show and correct the glyphs that `gridwit scan` was taught.

    \b
    Examples:
      gridwit glyphs
      gridwit glyphs --correct 3=7 --forget 5
    """
    file = GlyphFile(data)
    numbered = {str(number): lesson for number, lesson in enumerate(file.lessons, 1)}
    corrections = [each.partition("=")[::2] for each in correct or ()]
    forgotten = [str(number) for number in forget or ()]
    for number in [*(number for number, _ in corrections), *forgotten]:
        if number not in numbered:
            raise RequestError(f"There is no glyph {quoted(number)}; `gridwit glyphs` lists them.")
    for number, sign in corrections:
        if sign not in SIGNS:
            raise RequestError(f"Write a correction like {number}=7, or {number}=. for no clue.")
        numbered[number] = TaughtShape(numbered[number].shape, sign)
    if corrections or forgotten:
        file.save([lesson for number, lesson in numbered.items() if number not in forgotten])
    print(gallery(file.lessons) or "The dictionary is empty. `gridwit scan` asks when unsure.")


def gallery(lessons: list[TaughtShape]) -> str:
    tiles = [
        [*sketch_of(each.shape, 2), f"{number}: {'no clue' if each.sign == '.' else each.sign}"]
        for number, each in enumerate(lessons, 1)
    ]
    return "\n\n".join(
        "\n".join(
            "".join(line.center(SIDE // 2 + 3) for line in lines).rstrip()
            for lines in zip(*tiles[first : first + ABREAST], strict=True)
        )
        for first in range(0, len(tiles), ABREAST)
    )


def sketch_of(shape: bytes, stride: int = 1) -> list[str]:
    """Each character holds two dots, one above the other, of `stride` pixels a side."""

    def is_inked(x: int, y: int) -> bool:
        pixels = [shape[(y + dy) * SIDE + x + dx] for dx in range(stride) for dy in range(stride)]
        return sum(pixels) > 110 * len(pixels)

    return [
        "".join(
            BLOCKS[is_inked(x, y) + 2 * is_inked(x, y + stride)] for x in range(0, SIDE, stride)
        )
        for y in range(0, SIDE, 2 * stride)
    ]
