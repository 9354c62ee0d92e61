"""A game of each genre, by the keyboard and what a screen reader is given, and nothing else."""

import pytest
from playwright.sync_api import expect

from helpers.small_games import SUDOKU

GAMES = {
    "sudoku": (
        SUDOKU,
        ("ArrowRight", "r1c1: empty"),
        "r1c3: 3. r1c4: 4",
        "1 ArrowRight 2 " + "ArrowDown " * 8 + "ArrowRight " * 6 + "7",
    ),
    "slitherlink": (
        "33",
        (
            "Shift+ArrowRight ArrowLeft ArrowRight",
            "left: line. down right: clue 3. down left: clue 3",
        ),
        "cell r1c2: clue 3",
        "Shift+ArrowRight Shift+ArrowDown Shift+ArrowLeft Shift+ArrowLeft Shift+ArrowUp",
    ),
    "bridges": (
        "2.3/.../..1",
        (
            "ArrowRight",
            "island r1c3: 3. down to the 1 at r3c3: empty. left to the 2 at r1c1: empty",
        ),
        "island r3c3: 1",
        "Shift+ArrowLeft Shift+ArrowLeft Shift+ArrowDown",
    ),
    "net": (
        "3x1:1a4",
        ("ArrowLeft ArrowLeft ArrowRight", "points up and down, live"),
        "points left",
        "d",
    ),
    "nonogram": (
        "2/1:2/1",
        ("ArrowRight ArrowLeft", "cell r1c1: empty, in row 1, with the clue 2"),
        "column 2, with the clue 1",
        "Space ArrowRight Space ArrowLeft ArrowDown Space",
    ),
}
"""The puzzle, some keys and what is then said, a part of the board in words, and the rest."""


@pytest.mark.parametrize("genre", GAMES)
def test_a_game_is_read_and_won_without_seeing_it(play, genre):
    puzzle, (keys, said), in_words, rest = GAMES[genre]
    player = play(genre, puzzle)
    announcer = player.page.locator("#announcer")
    player.press(keys)
    expect(announcer).to_contain_text(said)
    player.page.get_by_text("The board in words").dispatch_event("click")
    expect(player.page.get_by_role("listitem").filter(has_text=in_words)).to_have_count(1)
    player.press(rest)
    expect(announcer).to_contain_text("Solved")
