from random import Random

import pytest

import gridwit
from gridwit.brawl.commands import Acknowledge, Claim, Select, SetPresence
from gridwit.brawl.match import Match, MatchSetup
from gridwit.brawl.move_rules import decide
from gridwit.brawl.rules import GRACE_MS, IDLE_MS, Rules
from gridwit.brawl.viewing import unaffected_by, view
from gridwit.genres import all_genres, board_of, taught_genres
from gridwit.model.prizes import prize_table
from helpers.matches import RULES, Table, setup_of

ANN, BOB = 0, 1
GRID = "".join(str((3 * (y % 3) + y // 3 + x) % 9 + 1) for y in range(9) for x in range(9))
# r1c1 and r1c2 are open, and so are the two cells below them: each is worth 2.
A, B, C, D = (0, 0), (1, 0), (0, 1), (1, 1)
DIGIT = {A: 1, B: 2, C: 4, D: 5}


def sudoku(rules=RULES):
    return Table(setup_of(f"..{GRID[2:9]}..{GRID[11:]}", "sudoku", rules=rules))


def test_a_right_claim_scores_the_fewest_open_places_in_a_group_and_is_revealed_to_all():
    table = sudoku()
    assert table.claim(ANN, A, 1) == ("scored", 2)
    assert table.claim(BOB, A, 1) is None
    assert table.claim(BOB, B, 2) == ("scored", 1)


def test_a_wrong_claim_stops_claims_but_not_selects_until_the_penalty_has_ended():
    table = sudoku()
    assert table.claim(ANN, A, 2, t=500) == ("wrong", 2000)
    assert table.claim(ANN, B, 2, t=2499) is None
    assert table.view(ANN).highlight == (0, 0)
    assert table.select(ANN, C) == ("selected", 0)
    assert table.claim(ANN, B, 2, t=2500) == ("scored", 2)


def test_rising_penalties_double_up_to_a_cap():
    table = sudoku(Rules(100, rising_penalties=True))
    waits = [table.claim(ANN, A, 9, t=10_000 * n)[1] for n in range(7)]
    assert waits == [200, 400, 800, 1600, 3200, 3200, 3200]


def test_a_reservation_pays_twice_and_leaves_no_trace_in_the_holders_view():
    table = sudoku()
    table.select(BOB, A)
    before = table.view(BOB)
    table.claim(ANN, A, 1)
    assert table.view(BOB) == before
    assert table.view(None).claims == []
    assert table.claim(BOB, A, 1) == ("scored", 2)
    assert table.view(None).scores() == [2, 2]


def test_claiming_elsewhere_gives_up_a_reservation_before_the_worth_is_counted():
    table = sudoku()
    table.select(BOB, A)
    table.claim(ANN, A, 1)
    assert table.claim(BOB, B, 2) == ("scored", 1)


def test_a_dropped_connection_gives_up_its_reservation_and_keeps_its_score():
    table = sudoku()
    table.claim(BOB, D, 5)
    table.select(BOB, A)
    table.claim(ANN, A, 1)
    table.do(BOB, SetPresence(False))
    table.do(BOB, SetPresence(True))
    assert (table.is_open(BOB, A), table.match.scores()[BOB]) == (False, 2)


def test_a_select_before_the_acknowledgement_is_a_reservation():
    table = sudoku()
    table.claim(ANN, A, 1, t=100, unseen_by=(BOB,))
    table.select(BOB, A, t=300)
    table.do(BOB, Acknowledge((0, 0)), t=350)
    assert table.claim(BOB, A, 1, t=5000) == ("scored", 2)


@pytest.mark.parametrize("acknowledges", [True, False])
def test_once_the_value_is_shown_the_place_cannot_be_reserved(acknowledges):
    table = sudoku()
    table.claim(ANN, A, 1, t=100, unseen_by=(BOB,))
    assert table.is_open(BOB, A, t=99 + GRACE_MS)
    assert table.match.next_deadline_ms(100) == 100 + GRACE_MS
    shown_at = 200 if acknowledges else 100 + GRACE_MS
    if acknowledges:
        table.do(BOB, Acknowledge((0, 0)), t=shown_at)
    assert not table.is_open(BOB, A, t=shown_at)
    table.select(BOB, A, t=shown_at)
    assert table.claim(BOB, A, 1) is None


def test_the_match_ends_when_one_board_is_complete_though_another_holds_a_place():
    table = sudoku()
    table.select(BOB, A)
    for at, digit in DIGIT.items():
        assert not table.match.is_over(0)
        table.claim(ANN, at, digit)
    assert table.match.is_over(0)
    assert table.claim(BOB, A, 1) is table.select(BOB, None) is None
    assert table.match.winners() == [ANN]


def test_the_match_ends_after_ten_minutes_without_a_claim():
    table = sudoku()
    table.claim(ANN, A, 9, t=7)
    assert (table.match.is_over(IDLE_MS + 6), table.match.is_over(IDLE_MS + 7)) == (False, True)


def test_slitherlink_edges_that_a_full_clue_rules_out_close_and_lower_the_worth():
    table = Table(setup_of("3.2/1..", "slitherlink"))
    lines = [
        at
        for at, value in zip(table.setup.board.places, table.setup.solution, strict=True)
        if value
    ]
    top_of_the_1, left_of_the_1 = (0, 1, 1, 1), (0, 1, 0, 2)
    assert table.claim(BOB, left_of_the_1, 1) == ("wrong", 2000)
    assert table.claim(ANN, top_of_the_1, 1) == ("scored", 3)
    assert not table.is_open(BOB, left_of_the_1)
    for at in lines:
        table.claim(ANN, at, 1)
    assert table.match.is_over(0)


PAIR, BELOW = (0, 0, 2, 0), (2, 0, 2, 2)


def test_each_bridge_of_a_double_is_claimed_on_its_own_and_a_late_first_is_no_miss():
    table = Table(setup_of("2.3/.../..1", "bridges"))
    assert table.claim(ANN, PAIR, 2) is None
    assert table.claim(ANN, PAIR, 1) == ("scored", 2)
    assert table.claim(BOB, PAIR, 1) is None
    assert table.claim(BOB, PAIR, 2) == ("scored", 1)


def test_a_second_bridge_stays_hidden_from_whoever_holds_the_first():
    table = Table(setup_of("2.3/.../..1", "bridges"))
    table.select(BOB, PAIR)
    before = table.view(BOB)
    table.claim(ANN, PAIR, 1)
    table.claim(ANN, PAIR, 2)
    assert table.view(BOB) == before
    assert table.claim(BOB, PAIR, 1) == ("scored", 2)
    assert not table.is_open(BOB, PAIR)


def test_a_net_tile_is_worth_the_unlocked_tiles_of_its_row_or_column():
    table = Table(setup_of("4x4:89114bbe6dd198c8", "net"))
    assert table.claim(ANN, (0, 0), 5) is None  # An end cannot be turned into a straight.
    assert table.claim(ANN, (0, 0), 1) == ("scored", 4)
    assert table.claim(BOB, (1, 0), 0xC) == ("scored", 3)


@pytest.mark.parametrize("genre", all_genres(), ids=lambda genre: genre.name)
def test_worths_kept_up_to_date_are_those_counted_afresh(genre):
    made = gridwit.generate(genre.name, level="easy", size=genre.require_scoring().size, seed=1)
    scoring, chance = genre.require_scoring()(board_of(made.puzzle)), Random(1)
    shown, solution = scoring.opening, scoring.board.values_of(made.solution)
    table, goals = prize_table(scoring), range(scoring.board.goal_count)
    places = [place for place in goals if scoring.prize_count(place, solution[place])]
    for _ in range(80):
        shown = list(shown)
        for place in chance.sample(places, 2):  # A place that one seat sees, the next may not.
            mask = scoring.mask(solution[place]) if chance.random() < 0.8 else -1
            shown[place] = scoring.opening[place] & mask
        table.update(shown)
        assert (table.prizes, table.position) == (scoring.prizes(shown), scoring.closed(shown))


@pytest.mark.parametrize("genre", taught_genres(), ids=lambda genre: genre.name)
def test_a_seat_that_is_called_unaffected_sees_nothing_new(genre):
    made = gridwit.generate(genre.name, level="gentle", size=genre.sizes[0], seed=1)
    setup = MatchSetup(board_of(made.puzzle), made.solution, 3, Rules(1))
    match, random, spared = Match(setup), Random(1), 0
    for now in range(0, 150_000, 150):
        seat, place = random.randrange(3), random.randrange(setup.board.goal_count)
        rivals = tuple({0, 1, 2} - {seat})
        claims = [Claim(place, value, rivals) for value in {1, setup.solution[place]}]
        commands = [Select(place), *claims, *map(Acknowledge, match.unacknowledged(seat, now))]
        if event := decide(match, seat, random.choice(commands), now):
            before = {each: view(match, each, now) for each in (None, 0, 1, 2)}
            had_reservation = match.seats[seat].holds and match.seats[seat].highlight in match.taken
            match.apply(event)
            for each, old in () if match.is_over(now) else before.items():
                if each in unaffected_by(event, match, had_reservation):
                    assert view(match, each, now)._replace(highlight=old.highlight) == old
                    spared += 1
    assert spared > 100


def test_a_big_finish_pays_double_in_the_last_third_and_double_again_from_behind():
    table = Table(setup_of("." * 6 + GRID[6:], "sudoku", rules=RULES._replace(big_finish=True)))
    points = [table.claim(ANN, (x, 0), x + 1)[1] for x in range(4)]
    assert (points, table.view(ANN).factor, table.view(BOB).factor) == ([1] * 4, 2, 4)
    assert table.claim(BOB, (4, 0), 5) == ("scored", 4)
    assert table.claim(BOB, (5, 0), 6) == ("scored", 2)


def test_a_reserved_claim_does_not_show_its_holder_that_the_big_finish_has_begun():
    table = Table(setup_of("." * 3 + GRID[3:], "sudoku", rules=RULES._replace(big_finish=True)))
    table.claim(ANN, (0, 0), 1)
    table.select(BOB, (1, 0))
    before = table.view(BOB)
    table.claim(ANN, (1, 0), 2)
    assert table.view(BOB) == before
