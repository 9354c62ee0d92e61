from textwrap import dedent

from gridwit.genres.sudoku.board import UNWRITTEN, SudokuBoard
from gridwit.genres.sudoku.sketch import sketch


def test_a_sketch_shows_written_digits_but_not_last_candidates():
    board = SudokuBoard("1" + "." * 39 + "5" + "." * 39 + "9")
    position = board.opening()
    position[1] = 1 << 2 | UNWRITTEN
    assert f"{sketch(board, position)}\n" == dedent("""\
            1 2 3   4 5 6   7 8 9
          ┌───────┬───────┬───────┐
        1 │ 1 · · │ · · · │ · · · │
        2 │ · · · │ · · · │ · · · │
        3 │ · · · │ · · · │ · · · │
          ├───────┼───────┼───────┤
        4 │ · · · │ · · · │ · · · │
        5 │ · · · │ · 5 · │ · · · │
        6 │ · · · │ · · · │ · · · │
          ├───────┼───────┼───────┤
        7 │ · · · │ · · · │ · · · │
        8 │ · · · │ · · · │ · · · │
        9 │ · · · │ · · · │ · · 9 │
          └───────┴───────┴───────┘
    """)
