"""Scenes draw every state of every place, from templates that stay small."""

import json

import pytest

from gridwit.genres import genre_named
from gridwit.model.scene import note_key
from gridwit.web import STATIC

PUZZLES = {
    "sudoku": "5" + "." * 80,
    "slitherlink": "3.2/1..",
    "bridges": "34.3/2.12/.1..",
    "net": "3x3w:1v5fb31h111",
    "nonogram": "1.1/3/0:2/1/2",
}


def scene_of(name, puzzle=None):
    genre = genre_named(name)
    return genre.scene(genre.board(puzzle or PUZZLES[name]))


def added(name, marks, notes=None):
    """The shapes that marks and notes add to the opening."""
    scene = scene_of(name)
    position = [marks.get(site.at, m) for site, m in zip(scene.sites, scene.opening, strict=False)]
    before = set(scene.shapes(scene.opening, {}))
    return [shape for shape in scene.shapes(position, notes or {}) if shape not in before]


@pytest.mark.parametrize("name", PUZZLES)
def test_the_sites_begin_with_the_places_and_never_repeat(name):
    places = list(genre_named(name).board(PUZZLES[name]).places)
    sites = [site.at for site in scene_of(name).sites]
    assert sites[: len(places)] == places
    assert len(set(sites)) == len(sites)


@pytest.mark.parametrize("name", PUZZLES)
def test_the_style_sheet_knows_every_role(name):
    scene, sheet = scene_of(name), (STATIC / "board" / "board.css").read_text("utf-8")
    marks = [shape for site in scene.sites for face in site.look.faces for shape in face.shapes]
    roles = {role for shape in [*scene.ground, *scene.grid, *marks] for role in shape.role.split()}
    assert {role for role in roles if f".{role}" not in sheet} == set()


def test_a_sudoku_cell_shows_a_digit_or_else_its_notes():
    notes = {note_key("centre", (1, 0)): 1 << 2 | 1 << 7, note_key("corner", (1, 0)): 1 << 4}
    assert [shape.text for shape in added("sudoku", {}, notes)] == ["4", "2", "7"]
    (digit,) = added("sudoku", {(1, 0): 1 << 3}, notes)
    assert (digit.role, digit.text, digit.points) == ("digit", "3", (1.5, 0.5))
    assert notes.keys() < scene_of("sudoku").note_keys()


def test_a_partial_mask_shows_candidates():
    shapes = added("sudoku", {(1, 0): 1 | 1 << 6})
    assert [(shape.role, shape.text) for shape in shapes] == [("candidate", "6")]


def test_an_edge_is_a_line_or_a_cross():
    (stroke,) = added("slitherlink", {(1, 0, 1, 1): 0b10})
    assert stroke.points == (1, 0, 1, 1)
    assert {shape.role for shape in added("slitherlink", {(1, 0, 1, 1): 0b01})} == {"cross"}


@pytest.mark.parametrize(
    ("mask", "count", "limit"),
    [(0b011, 0, "0/1"), (0b101, 0, "0/2"), (0b110, 1, ""), (0b010, 1, "1"), (0b100, 2, "")],
)
def test_a_pair_shows_the_bridges_that_are_certain_and_any_limit(mask, count, limit):
    shapes = added("bridges", {(0, 0, 1, 0): mask})
    assert [shape.role for shape in shapes].count("stroke") == count
    assert "".join(shape.text for shape in shapes) == limit


def test_a_tile_follows_its_note_until_it_is_locked():
    turn = {note_key("turn", (0, 0)): 1}
    assert [shape.points for shape in added("net", {}, turn)] == [(0.5, 0.5, 0.5, -0.01)]
    assert [shape.role for shape in added("net", {(0, 0): 1 << 1}, turn)] == ["plate"]


def test_the_largest_board_needs_only_a_few_looks():
    scene = scene_of("slitherlink", "/".join(["0123." * 20] * 100)).to_json()
    assert len(scene["looks"]) == 8
    assert len(json.dumps(scene, separators=",:")) < 700_000
