"""Tatham's save files: a game ID, and the moves made in it."""

import re
from collections.abc import Callable, Iterator, Sequence

from gridwit.formats import tatham
from gridwit.formats.lines import Line, Lines, joined
from gridwit.formats.reading import Entry, Reading
from gridwit.genres.net.board import turned
from gridwit.model.errors import PuzzleError, quoted
from gridwit.model.marks import Mark, Place
from gridwit.model.scene import note_key

OPENING = "SAVEFILE:"
RECORD = re.compile(r"([A-Z]{2,8})\s*:([0-9]{1,9}):(.*)")
MOST_RECORDS = 200_000
QUARTERS = {"A": 1, "F": 2, "C": 3}


def entries(first: Line, lines: Lines) -> Iterator[Entry]:
    def belongs(line: Line) -> bool:
        return not line.bare or bool(RECORD.match(line.bare) and not line.bare.startswith(OPENING))

    yield Entry(read_save, joined(lines.take_while(belongs, MOST_RECORDS)), first.number)


def read_save(text: str, _genre: str | None) -> Reading:
    records = [found.groups() for found in map(RECORD.match, text.split("\n")) if found]
    for key, length, value in records:
        if key in ("DESC", "MOVE", "SOLVE") and len(value) != int(length):
            raise PuzzleError(f"A {key} record promises {length} characters, but has {len(value)}.")
    values = {key: value for key, _, value in records}
    if missing := [key for key in ("GAME", "CPARAMS", "DESC") if key not in values]:
        raise PuzzleError(f"This save file has no {missing[0]} record.")
    reading = tatham.read_link(values["GAME"], f"{values['CPARAMS']}:{values['DESC']}")
    history = [(key, value) for key, _, value in records if key in ("MOVE", "SOLVE", "RESTART")]
    position = values.get("STATEPOS", str(len(history) + 1))
    if not (re.fullmatch("[0-9]{1,9}", position) and 0 < int(position) <= len(history) + 1):
        raise PuzzleError(f"This save file is at move {quoted(position)}, which it does not hold.")
    moves: list[str] = []
    for key, value in history[: int(position) - 1]:
        if key == "RESTART":
            moves.clear()
        else:
            moves.append(value)
    return PLAYERS[reading.puzzle.genre](reading, moves)


def wrong_move(move: str) -> PuzzleError:
    return PuzzleError(f"The save file has the move {quoted(move)}, which does not fit its board.")


def commands_in(moves: Sequence[str]) -> Iterator[tuple[str, tuple[int, ...], str]]:
    """Each command's letter, numbers and text. A leading J or S only says where it came from."""
    for move in moves:
        for command in filter(None, re.sub("^[JS]", "", move).split(";")):
            if not re.fullmatch(r"[A-Z](?:[0-9]{1,4}(?:,[0-9]{1,4})*)?", command):
                raise wrong_move(command)
            yield command[0], tuple(map(int, re.findall("[0-9]+", command))), command


def play_loopy(reading: Reading, moves: Sequence[str]) -> Reading:
    width, height = reading.puzzle.size
    sides = (
        side
        for y in range(height)
        for x in range(width)
        for side in (
            (x, y, x + 1, y),
            (x + 1, y, x + 1, y + 1),
            (x, y + 1, x + 1, y + 1),
            (x, y, x, y + 1),
        )
    )
    edges, states = list(dict.fromkeys(sides)), {}
    for move in moves:
        for found in re.finditer(r"([0-9]{1,6})([ynu])|.", move.removeprefix("S")):
            if not found[1] or int(found[1]) >= len(edges):
                raise wrong_move(move)
            states[edges[int(found[1])]] = found[2]
    marks = [Mark(edge, int(state == "y")) for edge, state in states.items() if state != "u"]
    return reading.with_progress(marks, {})


def play_bridges(reading: Reading, moves: Sequence[str]) -> Reading:
    counts: dict[Place, int] = {}
    barred: set[Place] = set()
    for letter, numbers, command in commands_in(moves):
        pair = min(numbers[:4], numbers[2:4] + numbers[:2])
        is_pair = pair in reading.board.indexes
        if letter == "L" and is_pair and numbers[4:] in ((0,), (1,), (2,)):
            counts[pair] = numbers[4]
        elif letter == "N" and is_pair:
            barred ^= {pair}
        elif letter != "M":
            raise wrong_move(command)
    built = dict.fromkeys(sorted(barred), 0) | {pair: n for pair, n in counts.items() if n}
    return reading.with_progress([Mark(pair, n) for pair, n in built.items()], {})


def play_net(reading: Reading, moves: Sequence[str]) -> Reading:
    shapes = re.findall("[0-9a-f]", reading.puzzle.text.partition(":")[2])
    turns = dict.fromkeys(reading.board.places[: len(shapes)], 0)
    locked: set[Place] = set()
    for letter, tile, command in commands_in(moves):
        if tile not in turns or letter not in "AFCL":
            raise wrong_move(command)
        if letter == "L":
            locked ^= {tile}
        else:
            turns[tile] = (turns[tile] + QUARTERS[letter]) % 4
    marks = [
        Mark(tile, turned(int(shape, 16), turns[tile]))
        for tile, shape in zip(turns, shapes, strict=True)
        if tile in locked
    ]
    return reading.with_progress(marks, {note_key("turn", at): n for at, n in turns.items()})


def play_solo(reading: Reading, moves: Sequence[str]) -> Reading:
    cells, side = reading.board.places, reading.puzzle.size.width
    digits, pencilled = dict.fromkeys(cells, 0), dict.fromkeys(cells, 0)
    for move in moves:
        numbers = list(map(int, re.findall("[0-9]{1,2}", move)))
        found = re.fullmatch(r"([RP])([0-9]{1,2}),([0-9]{1,2}),([0-9]{1,2})", move)
        if found and max(numbers[:2]) < side and numbers[2] <= side:
            cell, digit = (int(found[2]), int(found[3])), int(found[4])
            if found[1] == "P" and digit:
                pencilled[cell] ^= 1 << digit
            else:
                digits[cell], pencilled[cell] = digit, 0
        elif re.fullmatch("S[0-9,]+", move) and len(numbers) == len(cells) and max(numbers) <= side:
            digits = dict(zip(cells, numbers, strict=True))
        elif move == "M":
            pencilled = {cell: 0 if digits[cell] else reading.board.legal(0) for cell in cells}
        else:
            raise wrong_move(move)
    free = [cell for cell, given in zip(cells, reading.puzzle.text, strict=False) if given == "."]
    return reading.with_progress(
        [Mark(cell, digits[cell]) for cell in free if digits[cell]],
        {note_key("centre", cell): pencilled[cell] for cell in free if not digits[cell]},
    )


def play_pattern(reading: Reading, moves: Sequence[str]) -> Reading:
    """A move fills, empties or clears a rectangle."""
    cells, states = reading.board.places, dict[Place, str]()
    for move in moves:
        if re.fullmatch(f"S[01]{{{len(cells)}}}", move):
            states = {cell: "EF"[int(bit)] for cell, bit in zip(cells, move[1:], strict=True)}
            continue
        if not re.fullmatch("[FEU][0-9]{1,3}(?:,[0-9]{1,3}){3}", move):
            raise wrong_move(move)
        left, top, width, height = map(int, move[1:].split(","))
        if (left + width - 1, top + height - 1) not in reading.board.indexes:
            raise wrong_move(move)
        states |= {(left + x, top + y): move[0] for y in range(height) for x in range(width)}
    marks = [Mark(cell, int(state == "F")) for cell, state in states.items() if state != "U"]
    return reading.with_progress(marks, {})


PLAYERS: dict[str, Callable[[Reading, Sequence[str]], Reading]] = {
    "slitherlink": play_loopy,
    "bridges": play_bridges,
    "net": play_net,
    "sudoku": play_solo,
    "nonogram": play_pattern,
}
