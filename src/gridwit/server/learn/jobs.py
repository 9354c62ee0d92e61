"""The slow work behind lessons, as the pages' scripts want it. It runs in a worker."""

from functools import cache

from gridwit.genres import genre_named
from gridwit.model.marks import Place
from gridwit.model.slides import slides_of
from gridwit.model.steps import Step
from gridwit.play import review
from gridwit.play.events import Event
from gridwit.play.records import GradedPuzzle
from gridwit.play.stories import Story, StoryJson
from gridwit.play.viewing import picture_of
from gridwit.reasoning.practice import Drill, drill_of, example_of
from gridwit.server.learn.messages import DrillJson, GameReview, Topic


@cache
def example(genre_name: str, technique: str) -> DrillJson:
    return drill_json(example_of(genre_named(genre_name), technique), technique)


def drill(genre_name: str, technique: str, seed: str) -> DrillJson:
    return drill_json(drill_of(genre_named(genre_name), technique, seed), technique)


def drill_json(found: Drill, technique: str) -> DrillJson:
    """Nothing is at stake in practice, so the answers go with it."""
    genre = genre_named(found.board.puzzle.genre)
    board, first = found.board, found.steps[0]
    strikes = bool(board.undecided_bits) and not any(mark.holds for mark in first.marks)
    is_basic = technique in genre.logic.by_name and genre.logic.by_name[technique].is_basic

    def story(step: Step) -> StoryJson:
        return Story(list(slides_of(board, step)), found.position).to_json()

    return {
        **picture_of(board, found.position, {}),
        "puzzle": board.puzzle.text,
        "truth": found.truth,
        "answers": found.answers,
        "easier": found.easier,
        "strikes": strikes,
        "is_basic": is_basic,
        "shows_candidates": strikes or not (is_basic and genre.value_notes),
        "nudge": where_to_look(first, technique),
        "stories": list(map(story, found.steps)),
    }


def where_to_look(step: Step, technique: str) -> list[Place]:
    """At the technique's own part of the step, which may only lead up to the mark."""
    own = [each for each in (*step.steps, step) if each.technique == technique]
    part = own[-1] if own and not step.supposes else step
    return list(part.focus or [mark.at for mark in step.marks])


def review_of(
    graded: GradedPuzzle, log: list[Event], seat: int, topics: dict[str, Topic]
) -> GameReview:
    game = graded.new_game()
    return {
        "needed": list(review.needed(game).items()),
        "is_timed": review.is_timed(log),
        "moments": review.moments_of(game.board, graded.solution or "", log, seat),
        "topics": topics,
    }
