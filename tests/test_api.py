"""The package as a Python user meets it."""

import subprocess
import sys
from xml.etree import ElementTree

import pytest

import gridwit
from gridwit.genres import taught_names

SVG = "{http://www.w3.org/2000/svg}"


def test_the_public_names_are_listed_and_there_are_no_others():
    assert {"solve", "Puzzle"} <= set(gridwit.__all__) <= set(dir(gridwit))
    assert [getattr(gridwit, name).__name__ for name in gridwit.__all__] == gridwit.__all__
    assert not hasattr(gridwit, "reading_from")


def test_nothing_loads_until_it_is_used():
    script = "import sys, gridwit.cli; print(*sorted(n for n in sys.modules if 'gridwit.' in n))"
    loaded = subprocess.check_output([sys.executable, "-c", script]).split()
    assert loaded == b"gridwit.cli gridwit.cli.crashes gridwit.cli.escaping gridwit.version".split()


@pytest.mark.parametrize("genre", taught_names())
def test_a_notebook_is_shown_the_solution_only_by_an_answer(genre):
    made = gridwit.generate(genre, level="gentle", seed=1)
    board, solved = made.puzzle._repr_svg_(), gridwit.solve(made.puzzle)._repr_svg_()
    assert made._repr_svg_() == gridwit.Found(made.puzzle)._repr_svg_() == board != solved
    assert ElementTree.fromstring(solved).tag == f"{SVG}svg"


def test_a_picture_holds_the_digits():
    def digits(result):
        texts = ElementTree.fromstring(result._repr_svg_()).iter(f"{SVG}text")
        return sorted(text.text for text in texts)

    made = gridwit.generate("sudoku", level="gentle", seed=1)
    assert digits(made) == sorted(made.puzzle.text.replace(".", ""))
    assert digits(gridwit.solve(made.puzzle)) == sorted(made.solution)
    assert digits(gridwit.solve("1x1t0:3")) == ["3"]
