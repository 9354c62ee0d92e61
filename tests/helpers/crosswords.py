"""One small crossword, as each kind of file has it. It has a rebus, circles and a reference."""

import io
import json
import zipfile

import puz

GRID = [["C", "A", "T"], ["O", None, "EA"], ["W", "E", "T"]]
ACROSS = {"1": "Pet that purrs", "3": "Like 2-Down, caf\xe9 style"}
DOWN = {"1": "It says \u201cmoo\u201d", "2": "Calf\u2019s <target> & more"}
ANSWERS = ["CAT", "WET", "COW", ["T", "EA", "T"]]
"""In the order of the clues."""


def puz_file(encoding="cp1252", version="1.3", change=lambda file: None):
    file = puz.Puzzle(version)
    file.width = file.height = 3
    file.title, file.author, file.notes = "Farm", "A. Setter", "Mind the <i>rebus</i>."
    file.solution, file.fill = "CATO.EWET", "----.----"
    clues = [ACROSS["1"], DOWN["1"], DOWN["2"], ACROSS["3"]]
    file.clues = [clue.encode(encoding).decode(file.encoding) for clue in clues]
    file.rebus().add_rebus_squares(5, "EA")
    file.extensions[puz.Extensions.Markup] = bytes([0x80, *[0] * 8])
    change(file)
    return file.tobytes()


def ipuz_fields(**changes):
    down = {"1": DOWN["1"], "2": "Calf&rsquo;s &lt;target&gt; &amp; more"}
    return {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "title": "Farm",
        "author": "A. Setter",
        "notes": "Mind the <i>rebus</i>.",
        "dimensions": {"width": 3, "height": 3},
        "puzzle": [[{"cell": 1, "style": {"shapebg": "circle"}}, 0, 2], [0, "#", 0], [3, 0, 0]],
        "solution": [[cell or "#" for cell in row] for row in GRID],
        "clues": {"Across": list(map(list, ACROSS.items())), "Down": list(map(list, down.items()))},
    } | changes


def ipuz_file(**changes):
    return json.dumps(ipuz_fields(**changes)).encode()


JPZ = """<?xml version="1.0" encoding="UTF-8"?>
<crossword-compiler-applet xmlns="http://crossword.info/xml/crossword-compiler">
<rectangular-puzzle xmlns="http://crossword.info/xml/rectangular-puzzle">
<metadata><title>Farm</title><creator>A. Setter</creator>
<description>Mind the <i>rebus</i>.</description></metadata>
<crossword><grid width="3" height="3">
<cell x="1" y="1" solution="C" number="1" background-shape="circle"/>
<cell x="2" y="1" solution="A"/><cell x="3" y="1" solution="T" number="2"/>
<cell x="1" y="2" solution="O"/><cell x="2" y="2" type="block"/><cell x="3" y="2" solution="EA"/>
<cell x="1" y="3" solution="W" number="3"/><cell x="2" y="3" solution="E"/>
<cell x="3" y="3" solution="T"/></grid>
<word id="1" x="1-3" y="1"/><word id="2" x="1-3" y="3"/><word id="3" x="1" y="1-3"/>
<word id="4"><cells x="3" y="1"/><cells x="3" y="2-3"/></word>
<clues><title><b>Waagerecht</b></title><clue word="1" number="1">Pet that purrs</clue>
<clue word="2" number="3">Like 2-Down, caf\xe9 style</clue></clues>
<clues><title>Senkrecht</title><clue word="3" number="1">It says &ldquo;moo&rdquo;</clue>
<clue word="4" number="2"><span>Calf&#8217;s &lt;target&gt; & more</span></clue></clues>
</crossword></rectangular-puzzle></crossword-compiler-applet>"""


def zipped(*files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, data in enumerate(files):
            archive.writestr(f"farm{number}.xml", data)
    return file.getvalue()


FILES = {
    "puz": puz_file(),
    "puz with UTF-8 in version 1": puz_file("utf-8"),
    "puz of version 2": puz_file("utf-8", "2.0"),
    "puz after a preamble": b"Saved by mail\r\n" + puz_file(),
    "ipuz": ipuz_file(),
    "ipuz in a call": b"ipuz(" + ipuz_file() + b");",
    "ipuz indented and sorted": json.dumps(ipuz_fields(), indent=2, sort_keys=True).encode(),
    "ipuz in UTF-16": json.dumps(ipuz_fields(), ensure_ascii=False).encode("utf-16"),
    "ipuz from Notepad": json.dumps(ipuz_fields(), ensure_ascii=False).encode("utf-8-sig"),
    "jpz": JPZ.encode(),
    "jpz zipped": zipped(JPZ),
    "jpz in Latin-1": JPZ.replace("UTF-8", "ISO-8859-1").encode("latin-1"),
    "jpz in UTF-16": JPZ.replace("UTF-8", "UTF-16").encode("utf-16"),
    "jpz in UTF-16, zipped": zipped(JPZ.replace("UTF-8", "UTF-16").encode("utf-16")),
}
