"""Candidates as a player sees them, in a genre whose notes list values.

Stored notes never change when a value is ruled out. They are only shown without it, so it comes
back if its reason is taken back.
"""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from gridwit.model.board import Board
from gridwit.model.marks import Position
from gridwit.model.scene import note_key
from gridwit.play.game import Game
from gridwit.reasoning.hypotheses.helper import Reach
from gridwit.reasoning.hypotheses.nodes import Node


def held_by_peers(board: Board, position: Position) -> dict[int, int]:
    """For each empty place, the mask of the values that are filled in at its peers."""
    filled = [mask if board.filling(place, mask) else 0 for place, mask in enumerate(position)]
    return {
        place: reduce(or_, map(filled.__getitem__, board.peers(place)), 0)
        for place, mask in enumerate(filled)
        if not mask
    }


def shown_position(game: Game, position: Position) -> Position:
    """No candidate that a peer holds is drawn.

    Unless the helper covers the whole board, a place shows candidates only if it has lost more.
    """
    if not game.tidies_candidates:
        return position
    board, opening, shown = game.board, game.board.opening(), list(position)
    for place, held in held_by_peers(board, position).items():
        mask = position[place]
        unremarkable = 0 if game.settings.reach is Reach.BOARD else held
        if mask | unremarkable == opening[place]:
            shown[place] = opening[place]
        elif mask & ~held & board.legal(place):
            shown[place] = mask & ~held
    return shown


def shown_notes(game: Game, node: Node) -> dict[str, int]:
    """Without what the player has ruled out or, if the helper tidies notes, anyone has."""
    if not game.tidies_candidates or not node.notes:
        return node.notes
    board, opening, own = game.board, game.board.opening(), node.own_marks()
    entered = [
        0 if board.filling(place, opening[place]) else mask
        for place, mask in enumerate(node.position)
    ]
    notes = dict(node.notes)
    for place, held in held_by_peers(board, entered).items():
        left = node.position[place] & ~held if game.settings.tidies_notes else own.get(place, -1)
        for key in value_note_keys(game, place):
            if key in notes:
                notes[key] &= left
    return notes


def listed_candidates(game: Game, node: Node) -> dict[int, int]:
    """For the places at which the board lists all candidates, the true one included, their mask."""
    board, opening = game.board, game.board.opening()
    notes, listed = shown_notes(game, node), {}
    for place, mask in enumerate(shown_position(game, node.position)):
        candidates = notes.get(next(value_note_keys(game, place))) or mask
        is_list = candidates != opening[place] and not board.filling(place, mask)
        if is_list and game.truth and candidates >> game.truth[place] & 1:
            listed[place] = candidates | board.undecided_bits
    return listed


def missing_candidates(game: Game, node: Node) -> dict[str, int]:
    """The notes that would give candidates to the empty places which have none."""
    board, notes = game.board, shown_notes(game, node)
    # Tidying hides the player's own values, and must be able to bring them back.
    held = held_by_peers(board, board.opening() if game.settings.tidies_notes else node.position)
    return {
        key: board.worth_noting(place) & ~held[place]
        for place, mask in enumerate(node.position)
        if not board.filling(place, mask)
        and not notes.get(key := next(value_note_keys(game, place)))
    }


def value_note_keys(game: Game, place: int) -> Iterator[str]:
    return (note_key(name, game.board.places[place]) for name in game.genre.value_notes)
