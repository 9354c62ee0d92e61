"""Nonograms on one line: Tatham's Pattern IDs, and puzz.link's addresses."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gridwit.formats.reading import Reading
from gridwit.genres.nonogram.board import NonogramBoard, spelling_of
from gridwit.model.errors import PuzzleError, quoted
from gridwit.model.puzzle import Size

GENRE = "nonogram"
SPELLING = re.compile(r"(?<![\w./:-])[0-9][0-9./]*+:[0-9][0-9./]*+(?![\w:-])")
PATTERN_BODY = re.compile(r"[0-9.]*(?:/[0-9.]*)+")
GIVEN_CELLS = re.compile(r"[0-9]x[0-9]{1,3}:[0-9.]*+/[0-9./]*+,[a-zA-Z]")
LONGEST_SKIP = 20


def spelling_in(word: str, is_alone: bool) -> str | None:
    """Dates and times look so too. A short one counts only if it is alone, and its totals agree."""
    if not (found := SPELLING.search(word)) or "/" not in found[0]:
        return None
    across, down = (sum(map(int, re.findall("[0-9]{1,4}", side))) for side in found[0].split(":"))
    return found[0] if found[0].count("/") > 4 or (is_alone and across == down) else None


def read_pattern(size: Size, description: str) -> Reading:
    """The columns' clues come first."""
    clues = description.split("/")
    if len(clues) != sum(size):
        raise PuzzleError(
            f"A {size} Pattern has {sum(size)} clues, but this game ID has {len(clues)}."
        )
    return Reading.of(GENRE, f"{'/'.join(clues[size.width :])}:{'/'.join(clues[: size.width])}")


def pattern_id_of(board: NonogramBoard) -> str:
    rows, columns = board.sides
    clues = (".".join(map(str, clue)) for clue in columns + rows)
    return f"{board.puzzle.size}:{'/'.join(clues)}"


def slots_of(size: Size) -> list[int]:
    """How many numbers puzz.link has room for at each column, and then at each row."""
    return [(size.height + 1) // 2] * size.width + [(size.width + 1) // 2] * size.height


def read_puzzlink(size: Size, body: str) -> Reading:
    """A clue's numbers run outward from the grid. A letter from g skips empty slots."""
    numbers, slots = list[int](), slots_of(size)
    for sign in re.findall("-[0-9a-f]{2}|.", body.rstrip("._")):
        if len(numbers) >= sum(slots):
            break
        if not re.fullmatch("-..|[0-9a-z]", sign):
            raise PuzzleError(f"The link's board holds {quoted(sign)}, which is no Nonogram clue.")
        numbers += [0] * (int(sign, 36) - 15) if sign >= "g" else [int(sign.lstrip("-"), 16)]
    clues, start = list[Sequence[int]](), 0
    for count in slots:
        clues.append([run for run in reversed(numbers[start : start + count]) if run])
        start += count
    reading = Reading.of(GENRE, spelling_of(clues[size.width :], clues[: size.width]))
    if len(numbers) >= start:
        return reading
    return replace(reading, warning="The link lacks some clues, so it may have been cut short.")


def puzzlink_body_of(board: NonogramBoard) -> str | None:
    """None if a clue has more numbers than there is room for."""
    (rows, columns), signs = board.sides, ""
    for clue, count in zip(columns + rows, slots_of(board.puzzle.size), strict=True):
        if len(clue) > count or max(clue, default=0) > 255:
            return None
        signs += "".join(f"-{run:02x}" if run > 15 else f"{run:x}" for run in reversed(clue))
        signs += "." * (count - len(clue))
    return re.sub(rf"\.{{1,{LONGEST_SKIP}}}", lambda run: chr(ord("f") + len(run[0])), signs)
