"""Outside `genres/`, only formats, scanning and the browser's controls may name a genre.

The controls do so only because the input family `bridges` has its genre's name.
"""

import ast
import re
from pathlib import Path

import pytest

from gridwit.genres import MODULES

PACKAGE = Path(__file__).parents[2] / "src" / "gridwit"
MAY_NAME = (
    "genres/",
    "formats/",
    "scan/",
    "web/static/play/controls/",
    "web/static/brawl/controls/",
)
NAMES = "|".join(MODULES)


def names_in_python(source):
    """As a whole string, or in an import. Sentences for people may say what they like."""
    words = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            words.append(node.value)
        elif isinstance(node, ast.ImportFrom):
            words += re.split("[._]", node.module or "")
        elif isinstance(node, ast.alias):
            words += re.split("[._]", node.name)
    return [word for word in words if word.lower() in MODULES]


def names_in_script(source):
    """As a whole string, or as the name of a file that is imported."""
    return re.findall(rf"""["'`/]({NAMES})(?:\.js)?["'`]""", source)


FINDERS = {".py": names_in_python, ".js": names_in_script}


def test_the_rooms_that_know_no_genre_name_none():
    files = {path.relative_to(PACKAGE).as_posix(): path for path in PACKAGE.rglob("*.[pj][ys]")}
    assert {"api.py", "web/static/util/dom.js"} <= files.keys()
    found = {
        name: named
        for name, path in files.items()
        if not name.startswith(MAY_NAME)
        if (named := FINDERS[path.suffix](path.read_text("utf-8")))
    }
    assert found == {}


@pytest.mark.parametrize(
    ("suffix", "source"),
    [
        (".py", 'is_round = genre == "net"'),
        (".py", "from gridwit.genres.net.board import TURNS"),
        (".py", "from gridwit.genres import net"),
        (".js", 'const isRound = genre === "net";'),
        (".js", 'import { TURN_KEYS } from "../input/net.js";'),
    ],
)
def test_a_name_is_noticed(suffix, source):
    assert FINDERS[suffix](source) == ["net"]
