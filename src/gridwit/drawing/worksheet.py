"""A worksheet: one worked example of a technique, exercises in it, and the key step of each."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gridwit.drawing.booklet import pages_of
from gridwit.drawing.contents import Contents
from gridwit.drawing.order import PrintedFile, PrintItem, PrintOrder, PuzzleToPrint
from gridwit.drawing.pdf import pdf_of
from gridwit.drawing.worked import Figure, figure_pages, is_within
from gridwit.genres import board_of, genre_named
from gridwit.model.figures import CELL_NAMES
from gridwit.model.overlay import Part
from gridwit.model.scene import Scene
from gridwit.model.telling_outline import summary_of
from gridwit.model.wording import capitalised
from gridwit.reasoning.exercises import Exercise
from gridwit.reasoning.practice import curriculum, example_of
from gridwit.reasoning.solving import Verdict

WIDE = 2
"""Columns, for boards that are studied and not just checked."""


def worksheet(
    technique: str, exercises: Sequence[Exercise], links: Sequence[str | None], order: PrintOrder
) -> PrintedFile:
    genre, paper = genre_named(exercises[0].puzzle.genre), order.paper
    title, level = f"{genre.title}: {technique}", curriculum(genre)[technique]
    summary = [(title, f"{summary_of(genre, technique)} {CELL_NAMES}")]
    example = list(told(Exercise.of(example_of(genre, technique)), "Example:", technique))
    pages = figure_pages(title, summary, example, paper, columns=WIDE)
    if all(each.is_whole for each in exercises):
        items = [
            PrintItem(PuzzleToPrint(each.puzzle, "", link), Verdict.UNIQUE, each.solution, level)
            for each, link in zip(exercises, links, strict=True)
        ]
        titled = replace(order, title=order.title or f"Puzzles that need {technique}")
        pages += pages_of(Contents(items, titled), titled, len(pages) + 1)
    else:
        task = [("Find it", f"On each board, find {technique}, and mark what it proves.")]
        boards = [
            (
                scene_of(each),
                Figure(f"{number}.", "", each.position, (), lists_candidates(each, technique)),
            )
            for number, each in enumerate(exercises, 1)
        ]
        pages += figure_pages("Find it", task, boards, paper, len(pages) + 1, WIDE)
    if order.has_solutions:
        keys = [
            figure
            for n, each in enumerate(exercises, 1)
            for figure in told(each, f"{n}.", technique)
        ]
        pages += figure_pages("Key steps", [], keys, paper, len(pages) + 1)
    return PrintedFile(pdf_of(pages, title), len(pages), [])


def scene_of(exercise: Exercise) -> Scene:
    return genre_named(exercise.puzzle.genre).scene(board_of(exercise.puzzle))


def lists_candidates(exercise: Exercise, technique: str) -> bool:
    known = genre_named(exercise.puzzle.genre).logic.by_name.get(technique)
    return not (known and known.is_basic)


def told(exercise: Exercise, label: str, technique: str) -> Iterator[tuple[Scene, Figure]]:
    """Stages that only add to one drawing are one figure."""
    scene, slides, earlier = scene_of(exercise), exercise.slides, ""
    positions = [list(exercise.position)]
    for slide, following in zip(slides, [*slides[1:], None], strict=True):
        del positions[slide["depth"] + 1 :]
        positions += [list(positions[-1]) for _ in range(slide["depth"] + 1 - len(positions))]
        position, overlay, text = positions[-1], slide["overlay"], earlier + slide["text"]
        for place, mask in slide["marks"]:
            position[place] = position[place] & mask or position[place]
        if following and not slide["marks"] and is_within(overlay, following["overlay"]):
            earlier = f"{text} "
            continue
        is_sole = any(shape["part"] is Part.SOLE_CANDIDATE for shape in overlay)
        listed, earlier = lists_candidates(exercise, technique) and not is_sole, ""
        heading = f"{label} {capitalised(slide['title'])}"
        yield scene, Figure(heading, text, list(position), overlay, listed)
