"""Across Lite's .puz, which puzpy unpacks."""

import struct
from collections.abc import Callable
from dataclasses import replace

import puz
from charset_normalizer import from_bytes

from gridwit.formats.crosswords.games import game_of
from gridwit.formats.crosswords.markup import rich_text
from gridwit.formats.reading import Reading
from gridwit.genres.crossword.board import Status
from gridwit.genres.crossword.content import BLOCK, Cell, numbered, require_size, usual_answers
from gridwit.model.clues import plain_text
from gridwit.model.errors import PuzzleError
from gridwit.model.rows import cells_of

BLOCKS, BLANK = ".:", "-"
STATUSES = {puz.GridMarkup.Incorrect: Status.WRONG, puz.GridMarkup.Revealed: Status.REVEALED}


def read_puz(text: str, _genre: str | None) -> Reading:
    """`text` has a character for each of the file's bytes."""
    try:
        return game_in(puz.load(text.encode("latin-1")))
    except PuzzleError:
        raise
    except puz.PuzzleFormatError as error:
        raise PuzzleError(f"This .puz file is damaged or cut short: {error.message}.") from None
    except (struct.error, ValueError, LookupError):
        raise PuzzleError("This .puz file is cut short, or a part of it is damaged.") from None


def game_in(file: puz.Puzzle) -> Reading:
    size, decoded = require_size(file.width, file.height), decoder_for(file)
    flags = file.extensions.get(puz.Extensions.Markup, b"").ljust(len(file.fill), b"\0")
    rebus = file.rebus() if file.has_rebus() else None
    has_answers = file.solution_state == puz.SolutionState.Unlocked
    cells, written, statuses = {}, {}, {}
    for index, at in enumerate(cells_of(size)):
        answer = (rebus and rebus.get_rebus_solution(index)) or file.solution[index]
        is_circled = bool(flags[index] & puz.GridMarkup.Circled)
        cell = Cell(decoded(answer).strip(BLANK) if has_answers else "", is_circled=is_circled)
        cells[at] = BLOCK if file.solution[index] in BLOCKS else cell
        if file.fill[index] not in BLOCKS + BLANK:
            written[at] = decoded((rebus and rebus.get_rebus_fill(index)) or file.fill[index])
        for flag in filter(flags[index].__and__, STATUSES):
            statuses[at] = STATUSES[flag]
    slots = list(usual_answers(cells))
    if len(slots) != len(file.clues):
        raise PuzzleError(f"This .puz file has {len(file.clues)} clues for {len(slots)} answers.")
    texts = (rich_text(decoded(clue)) for clue in file.clues)
    clues = [slot._replace(text=text) for slot, text in zip(slots, texts, strict=True)]
    crossword = replace(
        numbered(size, cells, clues),
        title=plain_text(rich_text(decoded(file.title))),
        author=decoded(file.author),
        copyright=decoded(file.copyright),
        notes=rich_text(decoded(file.notes)),
        is_locked=file.solution_state == puz.SolutionState.Locked,
    )
    return game_of(crossword, written, statuses)


def decoder_for(file: puz.Puzzle) -> Callable[[str], str]:
    """Version 1 is meant to be Latin-1, but programs write Windows' own, or UTF-8."""
    data = file.encode(
        "\n".join([file.title, file.author, file.copyright, file.notes, *file.clues])
    )
    guess = from_bytes(data, cp_isolation=["utf_8", "cp1252"], threshold=1000).best()
    encoding = guess.encoding if guess and not data.isascii() else file.encoding
    return lambda text: file.encode(text).decode(encoding, "replace")
