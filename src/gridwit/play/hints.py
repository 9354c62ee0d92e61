"""Hints from where a player stands: where to look, which technique, why, and the move."""

from gridwit.genres import board_of, genre_named
from gridwit.model.board import Board
from gridwit.model.errors import RequestError
from gridwit.model.marks import Place
from gridwit.model.puzzle import Puzzle
from gridwit.model.scene import place_of_note
from gridwit.model.slides import Slide, make_slide, slides_of
from gridwit.model.telling import first_short
from gridwit.model.wording import listed
from gridwit.play.candidates import listed_candidates
from gridwit.play.game import Game
from gridwit.play.journal import HOST, latest
from gridwit.play.stories import Story, solving_story, with_candidates
from gridwit.reasoning.hypotheses.work import REALITY, EntryKind
from gridwit.reasoning.next_move import Move, PlayerPosition, next_move

TRIAL_SUMMARY = "Suppose something here, and see where it leads."
MOST_LISTED = 3
TAKEN_AS_READ = "What you have at the lit places is right, so build on it."


def player_position_of(game: Game, seat: int = HOST) -> PlayerPosition:
    genre, reality = game.genre, game.tree[REALITY]
    return PlayerPosition(
        list(reality.position),
        dict(enumerate(genre.shown_values(game.board, reality.notes)))
        if genre.shown_values
        else {},
        listed_candidates(game, reality) if genre.value_notes else {},
        last_place_of(game, seat),
        [(fact.place, fact.mask) for fact in reality.own if fact.place >= len(reality.position)],
    )


def last_place_of(game: Game, seat: int) -> Place | None:
    index = latest(game.journal.past, seat)
    for kind, _, subject in reversed(game.journal.past[index].after if index is not None else {}):
        if kind is EntryKind.MARK:
            return game.board.place_of(int(subject))
        if kind is EntryKind.NOTE:
            return place_of_note(str(subject))
    return None


def hint_job(
    puzzle: Puzzle, standpoint: PlayerPosition, truth: list[int], shown: list[int]
) -> Story:
    """A job takes a puzzle and not its board, so that it can be sent to another process."""
    return hint_story(board_of(puzzle), standpoint, truth, shown)


def watch_job(
    puzzle: Puzzle, standpoint: PlayerPosition, truth: list[int], shown: list[int]
) -> Story:
    return solving_story(board_of(puzzle), standpoint.position, truth, shown)


def hint_story(
    board: Board, standpoint: PlayerPosition, truth: list[int], shown: list[int]
) -> Story:
    """`shown` is the position as it is drawn."""
    move = next_move(board, standpoint, truth)
    if move is None:
        raise RequestError("There is nothing left to find.")
    return with_candidates(board, shown, Story(slides_for(board, move)))


def slides_for(board: Board, move: Move) -> list[Slide]:
    step = move.steps[-1]
    genre = genre_named(board.puzzle.genre)
    technique = genre.logic.with_statement_rules.get(step.technique)
    *lead_up, reason = (slide for each in move.steps for slide in slides_of(board, each))
    if taken := move.taken_as_read:
        places = [board.places[place] for place, _ in taken]
        lead_up.insert(0, make_slide("So far", TAKEN_AS_READ, places) | {"shown": taken})
    said = [board.say(mark) for mark in step.marks]
    in_short = f"So {said[0]}. The board shows all {len(said)} marks."
    text = first_short(f"So {listed(said)}.", in_short) if len(said) <= MOST_LISTED else in_short
    moved = [mark.at for mark in step.marks]
    overlay = genre.require_logic().drawn_marks(board, step.marks)
    summary = technique.summary if technique else TRIAL_SUMMARY
    return [
        make_slide("Where to look", "There is something to find here.", reason["focus"]),
        make_slide(reason["title"], summary, reason["focus"]),
        *lead_up,
        reason | {"title": "Why", "marks": ()},
        make_slide("The move", text, moved, (), reason["marks"], overlay=overlay),
    ]
