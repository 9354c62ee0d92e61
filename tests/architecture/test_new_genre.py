"""All that the Latin square gets for being registered, short of the server."""

import json
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import Image

import gridwit
from gridwit import Mark, PuzzleError, RequestError
from gridwit.brawl.bot import SKILLS, Bot
from gridwit.brawl.script import Replay, script_of
from gridwit.drawing.order import FileFormat, PrintOrder
from gridwit.reasoning.hypotheses import why
from gridwit.server.printing import jobs
from helpers.desks import Desk
from helpers.matches import Table, setup_of
from helpers.registering import EASY, GENTLE, SOLUTION, latin_registered
from match_simulation import simulate

WITH_LATIN = Path(__file__).parents[1] / "with_latin.py"
CORNERED = ".3../.1../..1./...1"
"""It has many solutions. All have a 1 at the top left, which neither technique sees."""


@pytest.fixture(autouse=True)
def genre():
    with latin_registered() as genre:
        yield genre


def latin(text):
    return gridwit.read(text, "latin")


def test_it_is_read_by_name_or_from_a_row_or_a_link_and_written_back():
    puzzle = latin(EASY)
    assert (puzzle.genre, puzzle.size) == ("latin", (4, 4))
    assert gridwit.read(gridwit.convert(puzzle, "jsonl")) == puzzle
    assert gridwit.read(f"Try http://example.org/play/latin?puzzle={EASY}") == puzzle
    listed = gridwit.convert([puzzle, latin(GENTLE)])
    assert [each.puzzle.text for each in gridwit.read_all(listed, "latin")] == [EASY, GENTLE]
    with pytest.raises(PuzzleError, match="Row 2, column 1 holds '5'"):
        latin("..../5.../..../....")
    with pytest.raises(RequestError, match="cannot hold Latin square; text and jsonl can"):
        gridwit.convert(puzzle, "tatham")


def test_it_is_solved():
    answer = gridwit.solve(latin(EASY))
    assert (answer.verdict, answer.solution) == ("unique", SOLUTION)
    assert gridwit.solve(latin("1234/..../..../....")).verdict == "multiple"
    assert gridwit.solve(latin("12../..3./..4./....")).verdict == "none"


def test_it_is_graded():
    grades = [gridwit.grade(latin(text)) for text in (GENTLE, EASY)]
    assert [(each.level, each.hardest) for each in grades] == [
        ("gentle", "last digit"),
        ("easy", "taken digit"),
    ]


def test_it_is_generated_at_its_own_levels():
    for level in ("gentle", "easy"):
        made = gridwit.generate("latin", level=level, seed=1)
        assert gridwit.grade(made.puzzle).level == level
        assert gridwit.solve(made.puzzle).only_solution("A test") == made.solution
    assert gridwit.generate("latin", seed=1).level == "easy"
    with pytest.raises(RequestError, match="no hard level; choose gentle, easy"):
        gridwit.generate("latin", level="hard")


def test_it_is_explained_to_the_end():
    steps = gridwit.explain(latin(EASY)).steps
    assert {step.technique for step in steps} == {"last digit", "taken digit"}
    cells = list(EASY.replace("/", ""))
    for mark in (mark for step in steps for mark in step.marks if mark.holds):
        cells[4 * mark.at[1] + mark.at[0]] = str(mark.value)
    assert "".join(cells) == SOLUTION


def test_trials_find_what_its_techniques_do_not():
    steps = gridwit.explain(latin(CORNERED)).steps
    assert (Mark((0, 0), 1),) in [step.marks for step in steps if step.technique == "trial"]


def test_a_hint_gives_the_next_step_or_the_mistakes():
    step = gridwit.hint(latin("123./2341/3412/4123")).step
    assert step.marks == (Mark((3, 0), 4),)
    assert step.text == "The one digit that row 1 lacks goes in r1c4."
    right, wrong = Mark((3, 0), 4), Mark((0, 3), 1)
    assert gridwit.hint(latin(GENTLE), [right, wrong]).mistakes == (wrong,)


def test_a_false_hypothesis_is_rejected_with_reasons_and_a_possible_one_is_followed():
    desk = Desk(CORNERED, "all", "latin")
    desk.assume("a", (0, 0), 2)
    step = why.why_ended(desk.game.helper, desk.game.tree["a"], desk.game.assumptions)
    assert (desk.status("a"), step.marks) == ("rejected", (Mark((0, 0), 2, holds=False),))
    assert step.steps[-1].text.endswith("But that has already been ruled out.")
    desk.assume("b", (0, 0), 4)
    assert desk.value((0, 0)) == 1
    desk.assume("c", (2, 0), 2)
    assert (desk.value((3, 0), "c"), desk.value((3, 0))) == (4, None)


def test_it_is_drawn_with_its_solution():
    def drawn(form, solutions):
        order = PrintOrder(form, solutions=solutions)
        return jobs.given([("latin", EASY, "")], order).data

    def digits_in_svg(solutions):
        texts = ElementTree.fromstring(drawn(FileFormat.SVG, solutions)).itertext()
        return "".join(text for text in texts if text.isdigit())

    givens = "".join(filter(str.isdigit, EASY))
    assert (digits_in_svg(False), digits_in_svg(True)) == (givens, givens + SOLUTION)
    first, last = (
        "".join(page.get_textpage().get_text_range().split())
        for page in pypdfium2.PdfDocument(drawn(FileFormat.PDF, True))
    )
    assert "Latinsquare" in first and givens in first and SOLUTION in last
    alone, solved = (Image.open(BytesIO(drawn(FileFormat.PNG, each))) for each in (False, True))
    assert solved.histogram()[0] > alone.histogram()[0] > 0


def test_a_claim_pays_by_its_emptier_line_and_a_wrong_one_costs_time():
    table = Table(setup_of("12../2.41/3412/4123", "latin"))
    assert table.claim(0, (1, 1), 4) == ("wrong", 1000)
    assert table.claim(1, (1, 1), 3) == ("scored", 1)
    assert table.claim(0, (2, 0), 3) is None
    assert Table(setup_of(EASY, "latin")).claim(0, (2, 2), 1) == ("scored", 4)


def test_bots_finish_a_match_whose_script_replays():
    setup = setup_of(EASY, "latin")
    match, log = simulate(setup, [Bot(setup.scoring, SKILLS[skill], "seed") for skill in (1, 5)])
    assert len(match.taken) == EASY.count(".")
    assert match.winners() == [1]
    script = json.loads(json.dumps(script_of(setup, gridwit.Level.EASY, ["Ann", "Bob"], log)))
    assert list(Replay(script).events()) == log


def test_the_command_line_writes_it_up():
    command = [sys.executable, WITH_LATIN, "explain", "--genre", "latin", EASY]
    said = subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout
    assert "Last digit. The one digit that" in said
    assert "4   4  1  2  3" in said
