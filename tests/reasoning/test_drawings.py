"""Every step is a drawing and a short sentence."""

from itertools import product

import pytest

import gridwit
from gridwit.genres import board_of, genre_named, taught_names
from gridwit.model.overlay import Part, Tone
from gridwit.model.steps import MOST_WORDS
from gridwit.reasoning.practice import TRIAL, curriculum
from gridwit.server.learn.jobs import example
from helpers.desks import made
from helpers.modes import IS_COMPILED

MARGIN = 0.5
LESSONS = [(genre, name) for genre in taught_names() for name in curriculum(genre_named(genre))]


def assert_on_board(overlay, scene):
    """Clues outside the grid count as part of it."""
    rooms, sides = scene.get("clue_room", (0, 0)), (scene["width"], scene["height"])
    for shape, axis in product(overlay, (0, 1)):
        low, high = -rooms[axis] - MARGIN, sides[axis] + MARGIN
        assert all(low <= length <= high for length in shape["points"][axis::2])


def slides_in(steps):
    for step in steps:
        yield from step.get("lead_up", ())
        yield from slides_in(step.get("steps", ()))
        yield step


@pytest.mark.compiled
@pytest.mark.parametrize(("genre", "name"), [each for each in LESSONS if each[1] != TRIAL])
def test_each_technique_has_an_example_that_is_drawn_and_short(genre, name):
    drill = example(genre, name)
    own = [s for s in drill["stories"][0]["slides"] if s["title"].lower() == name.lower()]
    assert own
    for slide in own:
        assert slide["overlay"]
        assert len(slide["text"].split()) <= MOST_WORDS
        assert_on_board(slide["overlay"], drill["scene"])


@pytest.mark.parametrize("genre", taught_names())
def test_the_json_of_a_whole_explanation_is_drawn_and_short(genre):
    puzzle = made(genre, "evil" if IS_COMPILED else "easy", None).puzzle
    scene = genre_named(genre).scene(board_of(puzzle)).to_json()
    for slide in slides_in(gridwit.explain(puzzle).to_json()["steps"]):
        assert slide["overlay"], slide["text"]
        assert len(slide["text"].split()) <= MOST_WORDS, slide["text"]
        assert_on_board(slide["overlay"], scene)


@pytest.mark.compiled
def test_two_colours_differ_in_shape_too():
    overlay = example("sudoku", "colouring")["stories"][0]["slides"][-1]["overlay"]
    first, second = (
        {(shape["kind"], shape["part"]) for shape in overlay if shape["tone"] is tone}
        for tone in (Tone.FIRST, Tone.SECOND)
    )
    assert ("disc", Part.CHIP) in first - second
    assert ("box", Part.BADGE) in second - first
