"""A room's rules, with explicit times and no server."""

import json
from itertools import count

import pytest

from gridwit import RequestError
from gridwit.brawl.commands import Claim
from gridwit.brawl.events import EventKind, MatchEvent
from gridwit.brawl.referee import Referee
from gridwit.brawl.room import Room, RoomConfig, RoomJob, Visitor
from gridwit.brawl.roster import Roster
from gridwit.brawl.rules import GRACE_MS, IDLE_MS
from gridwit.brawl.screen.lobby import lobby_message
from gridwit.brawl.screen.requests import read_request
from gridwit.brawl.settings import RoomSettings
from helpers.matches import setup_of, small_puzzle

COUNTDOWN, BOT_OFFER, GATHERING, HOLD, DESERTION, REACTION = 3000, 6000, 4000, 15_000, 120_000, 1500
CONFIG = RoomConfig(
    BOT_OFFER,
    GATHERING,
    HOLD,
    DESERTION,
    REACTION,
    most_visitors=6,
    nicknames=("Otter", "Heron", "Lynx", "Wren", "Ibis"),
    new_bot_id=map("bot{}".format, count()).__next__,
)
FOUR_AND_A_WATCHER = "ann", "bob", "cy", "dee", "eve"


class Driver:
    """Carries out a room's effects at once, on a clock that moves only in `wait`."""

    def __init__(self, *people, is_quick=False, roster=None):
        roster = roster or Roster(RoomSettings.parse("sudoku", "easy"), is_quick)
        self.room, self.now, self.match_count = Room(roster, CONFIG, 0), 0, 0
        self.visitors = {}
        for person in people:
            self.enter(person)

    def enter(self, person):
        self.room.require_space(person)
        self.visitors[person] = Visitor(person, None)
        self.room.enter(self.visitors[person])
        self.run()

    def leave(self, *people):
        for person in people:
            self.room.leave(self.visitors.pop(person), self.now)
            self.run()

    def ask(self, person, kind, **fields):
        request = read_request(json.dumps({"type": kind, **fields}))
        self.run(effect := self.room.handle(self.visitors[person], request, self.now))
        return effect

    def refusal(self, person, kind, **fields):
        with pytest.raises(RequestError) as caught:
            self.ask(person, kind, **fields)
        return str(caught.value)

    def wait(self, duration_ms):
        """The room is advanced only at the deadlines that it names."""
        end = self.now + duration_ms
        while (due := self.room.next_deadline(self.now)) is not None and due <= end:
            self.now = due
            self.run()
        self.now = end

    def run(self, effect=None):
        room = self.room
        while effect or (room.needs_advance(self.now) and (effect := room.advance(self.now))):
            if effect is RoomJob.GENERATE_PUZZLE:
                seats, self.match_count = list(room.roster.seats), self.match_count + 1
                referee = Referee(setup_of(small_puzzle("sudoku"), "sudoku", len(seats)), seats)
                referee.start_clock(self.now, COUNTDOWN)
                room.begin_match(f"match{self.match_count}", referee)
            elif effect is RoomJob.SETTLE_MATCH:
                room.finish_match()
            elif isinstance(effect, MatchEvent):
                room.referee.apply(effect)
            effect = None

    def start(self):
        self.ask(self.room.host.id, "start")
        self.wait(COUNTDOWN)
        return self

    def claim(self, person, count=1):
        referee = self.room.referee
        match, seat = referee.match, referee.seat_numbers[person]
        for place in list(match.setup.scoring.prizes(match.position))[:count]:
            referee.apply(referee.decide(seat, Claim(place, match.setup.solution[place]), self.now))
        self.run()

    def lobby(self, person):
        return lobby_message(self.room, person, None)

    def column(self, name):
        return [player[name] for player in self.lobby("anyone")["players"]]


def test_only_the_host_arranges_and_the_role_passes_on():
    driver = Driver("ann", "bob")
    assert [driver.lobby(each)["title"] for each in ("ann", "bob")] == [
        "Your room",
        "Otter\u2019s room",
    ]
    for kind, fields in {"start": {}, "add_bot": {"skill": 1}, "remove": {"seat": 0}}.items():
        assert "cannot" in driver.refusal("bob", kind, **fields)
    assert "Only a bot" in driver.refusal("ann", "remove", seat=1)
    assert "played at" in driver.refusal("ann", "settings", genre="net", level="easy", size="99x99")
    driver.leave("ann")
    driver.wait(HOLD)
    driver.ask("bob", "settings", genre="net", level="hard", size="6x6")
    driver.ask("bob", "remove", seat=0)
    assert driver.column("is_host") == [True]
    assert driver.lobby("bob")["settings"] == {
        "genre": "net",
        "level": "hard",
        "size": "6x6",
        "variant": "",
        "big_finish": False,
        "rising_penalties": True,
        "mayhem": False,
    }


def test_a_fifth_watches_until_a_seat_is_free():
    driver = Driver("ann")
    for _ in range(3):
        driver.ask("ann", "add_bot", skill=2)
    assert "cannot" in driver.refusal("ann", "add_bot", skill=2)
    assert driver.column("name") == ["Otter", "Casual", "Casual 2", "Casual 3"]
    driver.enter("bob")
    assert (driver.lobby("bob")["you"], driver.lobby("bob")["watcher_count"]) == (None, 1)
    driver.ask("ann", "remove", seat=1)
    assert driver.lobby("bob")["you"] == 3


def test_a_name_is_short_printable_text():
    driver = Driver("ann")
    driver.ask("ann", "name", name=" <b>Zo\u00eb\u202e\x00 ")
    assert driver.column("name") == ["<b>Zo\u00eb"]
    for name in ("x" * 17, " \u200b"):
        assert driver.refusal("ann", "name", name=name) == "A name has 1 to 16 characters."


@pytest.mark.parametrize(("person", "seat"), [("ann", 0), ("cy", 2)])
def test_a_reload_keeps_the_seat_and_the_hosts_role_from_a_watcher(person, seat):
    driver = Driver(*FOUR_AND_A_WATCHER)
    driver.leave(person)
    driver.wait(HOLD - 1)
    assert driver.lobby("bob")["can"] == ["name"]
    driver.enter(person)
    driver.wait(HOLD)
    assert (driver.lobby(person)["you"], driver.lobby("eve")["you"]) == (seat, None)
    assert driver.room.host.id == "ann"


def test_the_seat_and_the_role_pass_on_once_the_wait_is_over():
    driver = Driver(*FOUR_AND_A_WATCHER)
    driver.leave("ann")
    driver.wait(HOLD)
    assert driver.lobby("eve")["you"] == 3
    assert "start" in driver.lobby("bob")["can"]


def test_after_a_restart_everyone_is_awaited():
    stored = Driver(*FOUR_AND_A_WATCHER).room.roster.to_json()
    driver = Driver("eve", "dee", roster=Roster.from_json(stored))
    driver.wait(HOLD - 1)
    assert (driver.lobby("eve")["you"], driver.lobby("dee")["can"]) == (None, ["name"])
    driver.wait(1)
    assert (driver.room.people, driver.room.host.id) == (["dee", "eve"], "dee")


def test_neither_a_start_nor_a_bot_displaces_someone_who_reloads_until_they_are_removed():
    driver = Driver("ann", "bob", "cy", "dee")
    driver.leave("bob")
    assert driver.lobby("ann")["notice"] == "Waiting a moment for Heron to come back…"
    assert "cannot" in driver.refusal("ann", "start")
    assert "cannot" in driver.refusal("ann", "add_bot", skill=1)
    driver.ask("ann", "remove", seat=1)
    assert {"start", "add_bot"} <= set(driver.lobby("ann")["can"])


def test_nobody_waits_for_a_deleted_profile_or_sees_its_name():
    driver = Driver("ann", "bob").start()
    driver.leave("ann")
    driver.room.erase_names(["ann"])
    driver.run()
    assert (driver.column("name"), driver.room.host.id) == (["Former player", "Heron"], "bob")
    assert driver.room.referee.seats[0].name == "Former player"


def test_a_crowd_of_watchers_does_not_lock_a_player_out():
    driver = Driver(*FOUR_AND_A_WATCHER, "fay")
    with pytest.raises(RequestError, match="full"):
        driver.enter("gus")
    for _ in range(3):
        driver.enter("bob")
    with pytest.raises(RequestError, match="full"):
        driver.enter("bob")


def test_a_quick_match_starts_a_while_after_the_last_arrival():
    driver = Driver("ann", "bob", is_quick=True)
    driver.wait(GATHERING - 1)
    driver.enter("cy")
    driver.wait(GATHERING - 1)
    assert driver.room.phase == "lobby"
    driver.wait(1)
    roster = driver.room.roster
    assert (driver.room.phase, roster.is_quick, roster.earns_stars) == ("countdown", False, True)


def test_a_quick_match_starts_at_once_with_four_and_holds_no_seat_before_that():
    driver = Driver("ann", "bob", "cy", is_quick=True)
    driver.leave("ann")
    driver.enter("dee")
    assert (driver.room.phase, len(driver.room.roster.seats)) == ("lobby", 3)
    driver.enter("eve")
    assert driver.room.phase == "countdown"


def test_a_quick_match_offers_bots_only_after_a_wait():
    driver = Driver("ann", is_quick=True)
    driver.wait(BOT_OFFER - 1)
    assert "add_bot" not in driver.lobby("ann")["can"]
    driver.wait(1)
    assert "add_bot" in driver.lobby("ann")["can"]
    assert driver.ask("ann", "add_bot", skill=1) is RoomJob.GENERATE_PUZZLE


def test_a_failed_deal_leaves_an_ordinary_room_that_earns_no_stars():
    driver = Driver("ann", "bob", is_quick=True)
    room = driver.room
    assert (room.advance(GATHERING), room.phase) == (RoomJob.GENERATE_PUZZLE, "dealing")
    room.stop_dealing()
    assert (room.advance(GATHERING), room.phase, room.roster.earns_stars) == (None, "lobby", False)
    assert "start" in room.allowed_actions("ann")


def test_no_move_counts_before_the_countdown_ends():
    driver = Driver("ann", "bob")
    driver.ask("ann", "start")
    assert driver.lobby("bob")["countdown_ms"] == COUNTDOWN
    driver.wait(COUNTDOWN - 1)
    match = driver.room.referee.match
    place = min(match.setup.scoring.prizes(match.position))
    claim = Claim(place, match.setup.solution[place])
    assert (driver.room.phase, driver.room.referee.decide(0, claim, driver.now)) == (
        "countdown",
        None,
    )
    driver.wait(1)
    assert (driver.room.phase, driver.room.referee.decide(0, claim, driver.now).t) == ("playing", 0)


def test_a_move_needs_no_work_on_the_lobby_but_sets_a_deadline_for_its_grace():
    driver = Driver("ann", "bob").start()
    driver.claim("ann")
    assert not driver.room.needs_advance(driver.now + DESERTION)
    assert driver.room.next_deadline(driver.now) == driver.now + GRACE_MS


def test_a_rematch_waits_for_everyone_and_keeps_the_tally():
    driver = Driver("ann", "bob").start()
    driver.claim("ann", 81)
    driver.ask("ann", "rematch")
    driver.wait(GATHERING)
    assert (driver.room.phase, driver.column("wants_rematch")) == ("over", [True, False])
    driver.ask("bob", "rematch")
    assert (driver.room.phase, driver.column("wins")) == ("countdown", [1, 0])


def test_a_rematch_waits_for_someone_who_reloads_as_the_match_ends():
    driver = Driver(*FOUR_AND_A_WATCHER).start()
    driver.leave("dee")
    driver.claim("ann", 81)
    for person in ("ann", "bob", "cy"):
        driver.ask(person, "rematch")
    driver.wait(HOLD - 1)
    driver.enter("dee")
    driver.ask("dee", "rematch")
    assert driver.match_count == 1
    driver.wait(GATHERING)
    assert list(driver.room.referee.seat_numbers) == ["ann", "bob", "cy", "dee"]
    assert driver.match_count == 2


def test_the_last_one_there_may_give_up_but_not_to_keep_a_lead():
    driver = Driver("ann", "bob").start()
    driver.claim("ann")
    assert "cannot" in driver.refusal("bob", "give_up")
    driver.leave("bob")
    assert "cannot" in driver.refusal("ann", "give_up")
    driver.wait(HOLD)
    assert "Nobody is ahead of you" in driver.refusal("ann", "give_up")
    driver.leave("ann")
    driver.enter("bob")
    driver.wait(HOLD)
    driver.ask("bob", "give_up")
    assert (driver.room.phase, driver.column("wins")) == ("over", [1, 0])


def test_a_second_place_cannot_be_kept_by_giving_up():
    driver = Driver("ann", "bob", "cy").start()
    driver.claim("bob")
    driver.claim("ann", 10)
    driver.leave("ann", "cy")
    driver.wait(HOLD)
    assert "ahead of someone" in driver.refusal("bob", "give_up")


def test_a_match_ends_when_its_people_have_been_gone_for_long_and_nobody_wins_with_nothing():
    driver = Driver("ann", "bob").start()
    driver.enter("eve")
    driver.wait(DESERTION)
    driver.leave("ann", "bob")
    driver.wait(DESERTION - 1)
    assert driver.room.phase == "playing"
    driver.wait(1)
    kinds = [event.kind for event in driver.room.referee.events]
    assert kinds == [EventKind.LEFT, EventKind.LEFT, EventKind.STOPPED]
    assert (driver.room.phase, driver.room.roster.wins) == ("over", {})


def test_an_idle_match_is_stopped_in_its_log():
    driver = Driver("ann", "bob").start()
    driver.wait(IDLE_MS)
    assert driver.room.referee.events == [MatchEvent(EventKind.STOPPED, 0, IDLE_MS)]
    assert driver.room.phase == "over"


def test_reactions_are_spaced_out():
    driver = Driver("ann", "bob").start()
    assert driver.ask("bob", "react", reaction=2) == {"type": "reaction", "seat": 1, "reaction": 2}
    driver.wait(REACTION - 1)
    assert "at a time" in driver.refusal("bob", "react", reaction=2)
    driver.wait(1)
    assert driver.ask("bob", "react", reaction=0)["reaction"] == 0


def test_no_two_players_have_one_name_or_colour_and_a_profile_has_its_way():
    driver = Driver()
    for person, colour in (("ann", "pink"), ("bob", "pink")):
        driver.visitors[person] = Visitor(person, "Sam", colour=colour)
        driver.room.enter(driver.visitors[person])
        driver.run()
    players = driver.lobby("ann")["players"]
    assert [(each["name"], each["colour"]) for each in players] == [
        ("Sam", "pink"),
        ("Sam 2", "blue"),
    ]
    assert "has that name" in driver.refusal("bob", "name", name="sam")
