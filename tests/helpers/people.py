"""Play as people do: digits, lines, bridges and turns, with no crosses, locks or candidates."""

from gridwit.genres.net.board import turned
from gridwit.model.scene import note_key
from gridwit.play import commands, hints
from gridwit.play.viewing import reality_of
from gridwit.reasoning.explaining import steps_from


def drawn(desk):
    """What an onlooker would count as done, for each goal."""
    game, board = desk.game, desk.board
    position, notes = reality_of(game)
    lying = (
        game.genre.shown_values(board, notes) if game.genre.shown_values else [0] * board.goal_count
    )
    return [
        board.filling(place, position[place]) or board.filling(place, lying[place])
        for place in range(board.goal_count)
    ]


def put(desk, place, value):
    board = desk.board
    if desk.game.genre.shown_values:
        turns = next(each for each in range(4) if turned(board.shapes[place], each) == value)
        desk.do(commands.edit, "", {}, {note_key("turn", board.places[place]): turns})
    else:
        desk.do(commands.edit, "", {place: as_drawn(board, place, value)}, {})


def as_drawn(board, place, value):
    """One bridge may yet become two."""
    at_least = board.legal(place) >> value << value
    return at_least if board.filling(place, at_least) == value else 1 << value


def left_to_do(desk):
    """The goals that look wrong, in an order in which they can be deduced."""
    board, truth, done = desk.board, desk.game.truth, drawn(desk)
    marks = (mark for step in steps_from(board, board.opening(), truth) for mark in step.marks)
    order = [*(board.indexes[mark.at] for mark in marks), *range(board.goal_count)]
    last_word = list(dict.fromkeys(reversed(order[: -board.goal_count])))[::-1]
    places = dict.fromkeys([*last_word, *range(board.goal_count)])
    return [place for place in places if place < board.goal_count and done[place] != truth[place]]


def play_share(desk, share):
    places = left_to_do(desk)
    for place in places[: round(share * len(places))]:
        put(desk, place, desk.game.truth[place])


def hint(desk):
    game = desk.game
    return hints.hint_story(
        desk.board, hints.player_position_of(game), game.truth, reality_of(game)[0]
    )


def additions(desk, slide):
    """The goals that a slide would visibly fill in, each with its filling."""
    position, done = desk.game.tree[""].position, drawn(desk)
    fillings = {
        place: desk.board.filling(place, position[place] & mask) for place, mask in slide["marks"]
    }
    return {
        place: filling
        for place, filling in fillings.items()
        if filling and place < len(done) and filling != done[place]
    }
