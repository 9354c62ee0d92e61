"""Other Sudoku programs' saves and links give the puzzle, with the player's digits and notes."""

import json
import re

import lzstring
import pytest

import gridwit
from gridwit import Mark, PuzzleError
from helpers.samples import SOLUTION, SUDOKU, ZEROS, boxed

PLACED, NOTED = [n for n, given in enumerate(SUDOKU) if given == "."][:2]
DIGIT = int(SOLUTION[PLACED])
STATE = ZEROS[:PLACED] + str(DIGIT) + ZEROS[PLACED + 1 :]
ENTRY = Mark((PLACED, 0), DIGIT)
NOTES, MASK = {f"centre@{NOTED},0": 1 << 1 | 1 << 7}, 0b1000001
CELLS = [(n, int(digit), SUDOKU[n] != ".") for n, digit in enumerate(STATE)]
BOXES = [[[y + n // 3, x + n % 3] for n in range(9)] for y in (0, 3, 6) for x in (0, 3, 6)]


def nine_rows(cells):
    return [cells[n : n + 9] for n in range(0, 81, 9)]


def opensudoku(version, pattern, attribute="data", root="opensudoku"):
    data = "".join(
        pattern.format(digit=digit, notes=MASK * (n == NOTED), editable=int(not is_given))
        for n, digit, is_given in CELLS
    )
    return f'<{root}>\n<game\n{attribute}="version: {version}&#10;{data}"\n/></{root}>'


def fpuzzles(**fields):
    cells = [{"value": digit, "given": is_given} if digit else {} for _, digit, is_given in CELLS]
    cells[NOTED] = {"centerPencilMarks": [1, 7]}
    return lzstring.compress_to_base64(json.dumps({"size": 9, "grid": nine_rows(cells)} | fields))


def sudokupad(more="", regions=BOXES):
    cells = nine_rows(["" if given == "." else f"{{v:{given}}}" for given in SUDOKU])
    listed = ",".join(f"[{','.join(row)}]" for row in cells)
    text = f"{{id:'it\\'s: [,]',ce:[{listed}],re:{str(regions).replace(' ', '')}{more}}}"
    return f"https://sudokupad.app/ctc{lzstring.compress_to_base64(text)}"


def ksudoku(kind="Plain"):
    values = "".join("_bcdefghij"[int(ZEROS[y * 9 + x])] for x in range(9) for y in range(9))
    return (
        f'<!DOCTYPE ksudoku>\n<ksudoku><game><puzzle><graph order="9" specific-type="{kind}"/>\n'
        f'<values>{values}</values></puzzle><history><simple-event index="{PLACED * 9}" value="9"/>'
        f'<simple-event index="{PLACED * 9}" value="{DIGIT}"/>\n'
        f'<simple-event index="{NOTED * 9}" markers="100000100"/></history></game></ksudoku>'
    )


def gnome():
    cells = [
        {"position": divmod(n, 9), "value": digit, "fixed": is_given, "earmarks": [1, 7]}
        for n, digit, is_given in CELLS
        if digit or n == NOTED
    ]
    return json.dumps({"time_elapsed": 1.5, "cells": cells}, indent=2)


def sudokuwiki():
    numbers = [digit + 9 * (not is_given) if digit else 18 for _, digit, is_given in CELLS]
    numbers[NOTED] += MASK
    signs = "0123456789abcdefghijklmnopqrstuvwxyz"
    packed = "".join(signs[n // 36] + signs[n % 36] for n in numbers)
    return f"See https://www.sudokuwiki.org/sudoku.htm?bd=S9B{packed}."


def framed(cells):
    lines = ["| " + " | ".join(" ".join(row[n : n + 3]) for n in (0, 3, 6)) for row in cells]
    return "\n".join([".---.", *lines[:3], ":---:", *lines[3:6], ":---:", *lines[6:], "'---'"])


def candidates(pattern="{}"):
    cells = [digit.replace("0", "123456789") for digit in STATE]
    cells[NOTED] = pattern.format("12345679")
    return cells


GAMES = {
    "opensudoku 2": opensudoku(2, "{digit}|{notes}||{editable}|"),
    "opensudoku 4": opensudoku(4, "{digit}|0|{notes}|{editable}|"),
    "opensudoku 5": opensudoku(5, "{digit}|0|{notes}|2|{editable}|", "cells_data", "opensudoku2"),
    "f-puzzles": f"https://www.f-puzzles.com/?load={fpuzzles(ruleset='Normal rules apply.')}",
    "f-puzzles in sudokupad": f"<https://sudokupad.app/fpuzzles{fpuzzles()}?setting-nogrid=1>",
    "ksudoku": ksudoku(),
    "gnome": gnome(),
    "gnome on one line": json.dumps(json.loads(gnome())),
    "sudokuwiki": sudokuwiki(),
}
HODOKU = SUDOKU[:PLACED] + f"+{DIGIT}" + SUDOKU[PLACED + 1 :]
WITH_CANDIDATES = {
    "a library line": f":0000:x:{HODOKU}:81{NOTED + 1}::",
    "three grids": "\n\n".join(framed(nine_rows(each)) for each in (ZEROS, STATE, candidates())),
    "two grids": "\n\n".join(framed(nine_rows(each)) for each in (ZEROS, candidates())),
}
REFUSED = {
    "'thermometer'": f"f-puzzles.com/?load={fpuzzles(thermometer=[{'lines': [['R1C1']]}])}",
    "'antiknight'": f"f-puzzles.com/?load={fpuzzles(antiknight=True)}",
    "says 'knight'": f"f-puzzles.com/?load={fpuzzles(ruleset='No knight joins equal digits.')}",
    "cut short": f"f-puzzles.com/?load={fpuzzles()[:200]}",
    "10,000 characters": "f-puzzles.com/?load=" + "N4Ig" * 3000,
    "lines": sudokupad(",l:[{wp:[[0.5,0.5],[1.5,0.5]],c:cfcfcf}]"),
    "never fetches": "https://sudokupad.app/sclq7hj2nf",
    "'XSudoku'": ksudoku("XSudoku"),
    "version 6": opensudoku(6, "{digit}|"),
    "'X9B'": sudokuwiki().replace("S9B", "X9B"),
}


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_game_brings_its_digits_and_notes(name, encoding):
    (found,) = gridwit.read_all(GAMES[name].replace("\n", "\r\n").encode(encoding))
    assert (found.puzzle.text, found.marks, found.notes) == (SUDOKU, (ENTRY,), NOTES)
    assert not found.warning


@pytest.mark.parametrize("name", WITH_CANDIDATES)
def test_hodokus_game_is_one_puzzle_with_its_deleted_candidates(name):
    (found,) = gridwit.read_all(WITH_CANDIDATES[name])
    assert (found.puzzle.text, found.title) == (SUDOKU, "")
    assert found.marks == (ENTRY, Mark((NOTED, 0), 8, holds=False))


def test_framed_grids_that_are_not_one_game_stay_apart():
    texts = [framed(nine_rows(each)) for each in (STATE, ZEROS, ZEROS)]
    found = gridwit.read_all("\n\n".join([*texts, boxed(SUDOKU)]))
    assert [each.marks for each in found] == [()] * 4


@pytest.mark.parametrize("flag", ["*{}", "{}#", "#{}", "a{}", "({})", "-{}", "{}B*"])
def test_flags_on_candidates_are_dropped(flag):
    (found,) = gridwit.read_all(framed(nine_rows(candidates(flag))))
    assert found.marks == (Mark((NOTED, 0), 8, holds=False),)


def test_a_line_of_729_candidates():
    line = "".join(re.sub(f"[^{cell}]", ".", "123456789") for cell in candidates())
    (found,) = gridwit.read_all(line)
    assert found.puzzle.text == STATE.replace("0", ".")
    assert found.marks == (Mark((NOTED, 0), 8, holds=False),)


def test_sudokupads_own_link_gives_its_title_and_doubts_rules_that_it_does_not_know():
    (found,) = gridwit.read_all(sudokupad(",ca:[{v:'title: Été'},{v:'rules: Mind the gap'}]"))
    assert (found.puzzle.text, found.title) == (SUDOKU, "Été")
    assert "mind the gap" in found.warning


@pytest.mark.parametrize("cause", REFUSED)
def test_a_variant_or_damage_is_refused_by_name(cause):
    with pytest.raises(PuzzleError, match=cause):
        list(gridwit.read_all(REFUSED[cause]))
