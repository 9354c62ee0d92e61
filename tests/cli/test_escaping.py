"""No text of a user's reaches the terminal with its control characters."""

import json
import sys
from io import BytesIO, TextIOWrapper

import pytest

from gridwit.cli import peer
from gridwit.cli.escaping import escape_standard_streams
from gridwit.cli.progress import Progress
from helpers.commands import run

NAME = "a\x1b]0;b\x07\r\x9b2J\u202eé"
SHOWN = r"a\x1b]0;b\x07\r\x9b2J\u202eé"


@pytest.mark.parametrize(
    "call",
    [
        "solve {}.txt",
        "scan {}.png",
        "replay {}.json",
        "hint 3x2t0:3a21b --marks {}.json",
        "explain 3x2t0:3a21b -o {}.html",
        "print 3x2t0:3a21b -o {}.svg",
    ],
)
def test_a_files_name_is_shown_with_escapes(tmp_path, call):
    _, output, errors = run(*(word.format(tmp_path / NAME) for word in call.split()))
    assert SHOWN in output + errors


def test_json_still_gives_the_name_exactly(tmp_path):
    name = f"{tmp_path / NAME}\x7f.png"
    assert json.loads(run("scan", name, "--json")[1])["file"] == name


def test_a_peers_name_is_escaped_and_the_progress_line_is_not(monkeypatch):
    screen = BytesIO()
    streams = {name: TextIOWrapper(screen, write_through=True) for name in ("stdout", "stderr")}
    for name, stream in (streams | {"stdin": None}).items():
        monkeypatch.setattr(sys, name, stream)
    escape_standard_streams()
    peer.report(False, False, {"event": "left", "name": NAME})
    Progress()._draw("Working")
    assert screen.getvalue().decode() == f"{SHOWN} has left.\n\rWorking\r"
