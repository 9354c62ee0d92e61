"""Looking back at a game's log."""

import gridwit
from gridwit.genres import genre_named
from gridwit.play import commands, review
from gridwit.play.game import Game, Help
from gridwit.reasoning.hypotheses.helper import HelperSettings

BOARD = genre_named("bridges").board("1..4.2/....../.2.3../....../.1.1..")
SOLUTION = gridwit.solve(BOARD.puzzle).solution
TRUTH = BOARD.solved_position(SOLUTION)
HINT, NO_BRIDGE = "hint", 0b001


def moments(*deeds):
    """A deed is the seconds before it, and a hint, an event, or a place with its mask."""
    game, clock_ms = Game(BOARD, SOLUTION), 0
    log = [commands.set_helper(game, HelperSettings(), None)]
    for seconds, deed in deeds:
        if deed == HINT:
            deed = commands.ask_for(game, Help.HINT)
        elif isinstance(deed, tuple):
            deed = commands.edit(game, "", dict([deed]), {})
        game.apply(deed)
        clock_ms += 1000 * seconds
        log.append(deed | {"clock_ms": clock_ms})
    return review.moments_of(BOARD, SOLUTION, log)


def moves(*seconds):
    return [(pause, (place, TRUTH[place])) for place, pause in enumerate(seconds)]


def test_steady_play_has_no_moments_however_slow():
    assert moments(*moves(2, 3, 2, 15)) == moments(*moves(40, 50, 45, 60)) == []


def test_a_long_pause_is_shown_at_the_position_before_the_move_that_ended_it():
    (moment,) = moments(*moves(2, 2, 90, 2))
    assert (moment["moves"], moment["pause_ms"], moment["took_hint"]) == (2, 90_000, False)
    assert moment["position"][:3] == [*TRUTH[:2], 0b111]
    assert moment["technique"] == "just enough room"


def test_no_pause_on_the_games_clock_is_too_long_to_count():
    assert [each["pause_ms"] for each in moments(*moves(2, 625, 2, 100))] == [625_000, 100_000]


def test_the_time_of_a_discarded_try_is_no_pause():
    assert moments((300, commands.carry_over(300_000, [])), *moves(2, 2, 2)) == []


def test_a_log_without_the_games_clock_claims_no_pauses():
    move = commands.edit(Game(BOARD, SOLUTION), "", {0: TRUTH[0]}, {})
    log = [move, move | {"clock_ms": 1000}, move | {"clock_ms": 2000}, move | {"clock_ms": 90_000}]
    assert not review.is_timed(log)
    assert review.moments_of(BOARD, SOLUTION, log) == []


def test_a_pause_and_the_hints_that_end_it_are_one_moment():
    (moment,) = moments(*moves(2, 2), (60, HINT), (2, HINT))
    assert (moment["pause_ms"], moment["took_hint"]) == (60_000, True)


def test_a_step_that_changes_nothing_on_the_drawn_board_is_not_the_way_on():
    at_least_one, double = 0b110, 0b100
    first, second = BOARD.indexes[0, 0, 3, 0], BOARD.indexes[3, 0, 5, 0]
    (moment,) = moments((1, (first, at_least_one)), (1, (second, double)), (1, HINT))
    assert moment["technique"] == "just enough room"


def test_a_mistake_is_blamed_rather_than_a_technique():
    (moment,) = moments((1, (0, NO_BRIDGE)), (1, HINT))
    assert (moment["technique"], moment["focus"]) == (None, [BOARD.places[0]])


def test_a_guests_moves_count_in_a_shared_game_but_their_hints_do_not():
    guest = {"seat": 1}
    move = commands.edit(Game(BOARD, SOLUTION), "", {0: TRUTH[0]}, {})
    theirs = [{"kind": "join"}, {"kind": "help", "help": [HINT]}, move]
    (moment,) = moments(*((1, event | guest) for event in theirs), (1, HINT))
    assert (moment["moves"], moment["position"][0]) == (1, TRUTH[0])


def test_the_hardest_technique_needed_comes_first():
    needed = review.needed(Game(BOARD, SOLUTION))
    assert next(iter(needed)) == gridwit.grade(BOARD.puzzle).hardest == "twins"
