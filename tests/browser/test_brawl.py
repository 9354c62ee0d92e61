"""Whole matches in the browser, by mouse, touch and keyboard."""

import json
import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from brawling import BRISK, Site
from gridwit.brawl.script import Replay
from gridwit.brawl.viewing import view
from gridwit.genres.net.board import turned
from gridwit.store.database import StoreError
from gridwit.store.matches import Matches

SLUGGISH = BRISK._replace(bot_speed=1e-3)
DEALT_WITHIN_MS = 60_000
GO_DEAF = """() => new Promise((done) => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function () {
        WebSocket.prototype.send = send;
        this.onmessage = this.send = () => {};
        done();
    };
})"""
"""From its next ping on, the page's socket carries nothing either way, and does not close."""


@pytest.fixture(scope="module")
def site(chromium, tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("site"), SLUGGISH)
    yield site
    site.stop()


@pytest.fixture
def arrive(site, player_at):
    def arrive(path="", is_touch=False):
        player = player_at(path.lstrip("/"), is_touch, server=site.address)
        player.page.clock.resume()
        return player

    return arrive


def room_of(player):
    expect(player.page.locator("#seats li").first).to_be_visible()
    return urlsplit(player.page.url).path


def await_board(*players):
    for player in players:
        expect(player.page.locator("#status-line")).to_be_visible(timeout=DEALT_WITHIN_MS)


def expect_claims(player, count):
    expect(player.page.locator("#stage .emblem")).to_have_count(count)


def expect_scores(player, scores):
    expect(player.page.locator("#scores .score")).to_have_text([str(score) for score in scores])


def cell(place):
    return place % 9 + 0.5, place // 9 + 0.5


def enter(player, place, digit):
    player.tap(cell(place))
    if player.is_touch:
        player.push(re.compile(f"^{digit},"))
    else:
        player.press(f"Digit{digit}")


def is_inside(mark, player, middle):
    box, (x, y) = mark.bounding_box(), middle
    first, last = (player.on_screen((x + half, y + half)) for half in (-0.5, 0.5))
    return all(first[axis] < box[axis] < last[axis] for axis in "xy")


def name(player, words):
    player.page.get_by_label("Your name").fill(words)
    player.press("Enter")
    expect(player.page.locator("#seats")).to_contain_text(words)


def test_three_friends_play_a_match_and_a_rematch(site, arrive):
    ann = arrive()
    ann.page.get_by_label("Level of the brawl").select_option("gentle")
    ann.push("Open a room")
    room = room_of(ann)
    name(ann, "Ann")
    bob = arrive(is_touch=True)
    bob.page.get_by_label("Room code").fill(f" {ann.page.url.lower()}?from=chat ")
    bob.push("Join")
    name(bob, "<i>Bob</i>")
    cat = arrive(room)
    name(cat, "Cat")
    ann.push("Start the match")
    await_board(ann, bob, cat)
    (shared, digit), (missed, right), *rest = site.answers(room)

    bob.tap(cell(shared))
    worth = int(bob.page.locator("#status-line b").inner_text().split()[1])
    bob.from_menu("Good luck!")  # Once it has come round, so has the highlight.
    expect(ann.page.locator("#scores")).to_contain_text("Good luck!")
    enter(ann, shared, digit)
    expect_scores(cat, [worth, 0, 0])
    expect_scores(bob, [0, 0, 0])
    bob.push(re.compile(f"^{digit},"))
    for player in (ann, bob, cat):
        expect_scores(player, [worth, worth, 0])
    bob.tap(cell(missed))  # Moving on does not wipe the news.
    expect(bob.page.locator("#status-line")).to_contain_text("you both score")
    bob.tap(cell(shared))

    assert all(
        is_inside(mark, ann, cell(shared)) for mark in ann.page.locator("#stage .emblem").all()
    )

    enter(cat, missed, right % 9 + 1)
    expect(cat.page.locator("#status-line")).to_contain_text("Wrong! Wait")
    cat.press("Shift+Digit4")
    cat.page.reload()
    expect(cat.shapes("note")).to_have_text(["4"])
    expect_scores(cat, [worth, worth, 0])
    expect(cat.page.locator("#scores .own")).to_contain_text("Cat")

    expect(cat.page.locator("#left")).to_have_text(f"{len(rest) + 1} left")

    for count, answer in enumerate([*rest, (missed, right)], 3):
        enter(bob if count == 3 else ann, *answer)
        expect_claims(ann, count)
    expect(ann.page.locator("#headline")).to_contain_text("You win by")
    expect(cat.page.locator("#tally")).to_have_text("Wins so far: Ann 1")

    expect(cat.page.locator("#record")).to_contain_text("3rd, with 0 right claims and 1 slip.")

    scores = site.stored(room)[0].scores()
    ann.page.get_by_label("Claims so far").fill("0")
    expect(ann.page.locator("#time")).to_have_text("0:00")
    ann.page.get_by_label("Claims so far").fill("2")
    expect_scores(ann, [worth, worth, 0])
    ann.page.locator("#lessons button").first.click()
    expect(ann.page.locator("#reason-text")).not_to_be_empty()
    expect(ann.drawn("proved").first).to_be_attached()
    with ann.page.expect_download() as download:
        ann.page.get_by_role("link", name="Download the moves").click()
    *_, outcome = Replay(json.loads(download.value.path().read_text())).rows()
    assert list(outcome["scores"].values()) == scores

    for player in (ann, bob, cat):
        player.push("Rematch")
    await_board(ann, bob, cat)
    expect_scores(bob, [0, 0, 0])
    expect_claims(cat, 0)


def claim_span(player, board, place, _value):
    x1, y1, x2, y2 = board.places[place]
    if board.puzzle.genre == "slitherlink":
        point = (x1 + x2) / 2, (y1 + y2) / 2
    else:  # Just off the first island, where no other bridge can be nearer.
        point = x1 + 0.5 + 0.6 * (x2 > x1), y1 + 0.5 + 0.6 * (y2 > y1)
    player.tap(point)
    expect(player.page.locator("#status-line")).to_contain_text("Wrong costs")
    player.tap(point)


def claim_tile(player, board, place, value):
    x, y = board.places[place]
    clockwise_turns = next(n for n in range(4) if turned(board.shapes[place], -n % 4) == value)
    player.tap(*[(x + 0.5, y + 0.5)] * (1 + clockwise_turns))
    player.push("Lock")


@pytest.mark.parametrize(
    ("genre", "size", "claim", "is_touch"),
    [
        ("Slitherlink", "5\u00d75", claim_span, True),
        ("Bridges", "7\u00d77", claim_span, False),
        ("Net", "6\u00d76", claim_tile, True),
    ],
)
def test_a_person_beats_a_bot(site, arrive, genre, size, claim, is_touch):
    player = arrive(site.open_room(), is_touch)
    room = room_of(player)
    for choice in (genre, size, "Add the bot Novice", "Start the match"):
        player.push(choice)
    await_board(player)
    expect(player.page.locator("#scores .tag")).to_have_text(["bot"])
    board = site.stored(room)[0].setup.board
    score = player.page.locator("#scores .own .score")
    for answer in site.answers(room):
        before = score.inner_text()
        claim(player, board, *answer)
        expect(score).not_to_have_text(before)
    expect(player.page.locator("#headline")).to_contain_text("You win by")
    if player.is_touch:
        player.push("Graph")
    expect(player.page.locator("#graph")).to_contain_text(score.inner_text())
    expect(player.lit("pending")).to_have_count(0)


def test_a_line_is_claimed_and_crossed_out_by_keyboard(site, arrive):
    player = arrive(site.open_room(genre="slitherlink"))
    room = room_of(player)
    player.push("Add the bot Novice")
    player.push("Start the match")
    await_board(player)
    x1, y1, x2, _ = at = site.stored(room)[0].setup.board.places[site.answers(room)[0][0]]
    onward = "ArrowRight" if x2 > x1 else "ArrowDown"
    player.press("ArrowRight " * x1 + "ArrowDown " * y1 + f"Control+{onward}")
    expect(player.shapes("cross", at)).to_have_count(1)
    player.press(f"Shift+{onward} Enter")
    expect(player.shapes("stroke", at)).to_have_count(1)


def against_a_bot(site, arrive, genre):
    player = arrive(site.open_room(genre=genre), is_touch=True)
    room = room_of(player)
    player.push("Add the bot Novice")
    expect(player.page.locator("#start")).to_be_in_viewport()
    player.push("Start the match")
    await_board(player)
    return player, room


def test_leaving_a_match_asks_first_and_offers_to_give_up(site, arrive):
    player, _ = against_a_bot(site, arrive, "net")
    leave = player.page.locator("#leave")
    for choice in ("Keep playing", "Give up"):
        expect(player.page.locator("#result")).to_be_hidden()
        leave.tap()
        player.push(choice)
    expect(player.page.locator("#headline")).to_have_text("You gave up")
    expect(player.page.locator("#stage .coin")).to_have_count(0)
    leave.tap()
    expect(player.page).to_have_url(site.address)


def test_a_drag_claims_lines_unless_it_goes_back(site, arrive):
    player, room = against_a_bot(site, arrive, "slitherlink")
    places = site.stored(room)[0].setup.board.places
    lines = [places[place] for place, _ in site.answers(room)]
    first, second = next((a, b) for a in lines for b in lines if a[2:] == b[:2])
    dots = first[:2], first[2:], second[2:]
    player.drag(*dots, *dots[::-1])
    player.touch("touchStart", player.on_screen(dots[0]))
    for dot in dots[1:]:
        player.touch("touchMove", player.on_screen(dot))
    expect(player.lit("draft")).to_have_count(2)
    expect_claims(player, 0)
    player.touch("touchEnd")
    expect_claims(player, 2)
    expect(player.lit("draft")).to_have_count(0)


def test_a_drag_stops_at_its_first_wrong_line(site, arrive):
    player, room = against_a_bot(site, arrive, "slitherlink")
    match, _ = site.stored(room)
    places = match.setup.board.places
    lines = [places[place] for place, _ in site.answers(room)]
    blanks = [places[place] for place in match.setup.scoring.prizes(view(match, 0, 0).shown)]
    wrong, right = next((a, b) for a in blanks for b in lines if a not in lines and a[2:] == b[:2])
    player.drag(wrong[:2], wrong[2:], right[2:])
    expect(player.shapes("cross", wrong)).to_have_count(1)
    expect(player.lit("pending")).to_have_count(0)
    expect_claims(player, 0)


def test_a_drag_from_an_island_claims_a_bridge(site, arrive):
    player, room = against_a_bot(site, arrive, "bridges")
    x1, y1, x2, y2 = site.stored(room)[0].setup.board.places[site.answers(room)[0][0]]
    player.drag((x2 + 0.5, y2 + 0.5), (x1 + 0.5, y1 + 0.5))
    expect_claims(player, 1)


def test_flat_penalties_outlast_a_change_of_genre(site, arrive):
    player = arrive(site.open_room())
    player.page.get_by_label("Rising penalties").click()
    expect(player.page.locator("#game")).to_contain_text("Flat penalties")
    player.push("Net")
    expect(player.page.locator("#game")).to_have_text(re.compile("Net.*Flat penalties"))
    expect(player.page.locator("#lobby .if-rising")).to_be_hidden()


def test_a_watcher_sees_the_board_and_gets_no_controls(site, arrive):
    room, host, _ = site.duel()
    watcher = arrive(room)
    expect(watcher.page.locator("#side .notice")).to_contain_text("You are watching")
    expect(watcher.page.locator("#controls")).to_be_hidden()
    host.move("claim", *site.answers(room)[0])
    expect_scores(watcher, site.stored(room)[0].scores())


def test_a_quick_match_is_two_clicks_away_and_outlives_a_dropped_connection(site, arrive):
    player = arrive()
    expect(player.page.locator("#census")).to_contain_text("online")
    player.push("Quick match")
    room = room_of(player)
    player.push("Add the bot Keen")
    await_board(player)
    answer = site.answers(room)[0]
    site.stop()
    expect(player.page.locator("#trouble")).to_contain_text("Reconnecting")
    enter(player, *answer)
    site.start(SLUGGISH)
    expect_claims(player, 1)
    expect(player.page.locator("#trouble")).to_be_empty()
    expect_scores(player, site.stored(room)[0].scores())


def test_moves_that_cannot_be_stored_wait_and_then_count_in_order(site, arrive, monkeypatch):
    def fail(*_):
        raise StoreError("The disk is full.")

    room = site.open_room()
    host, player = site.join(room), arrive(room)
    room_of(player)
    host.say("start")
    await_board(player)
    answers = site.answers(room)[:2]
    with monkeypatch.context() as patch:
        patch.setattr(Matches, "append", fail)
        for answer in answers:
            enter(player, *answer)
            expect(player.page.locator("#trouble")).to_contain_text("The disk is full.")
        expect(player.lit("pending")).to_have_count(2)
    expect_claims(player, 2)
    assert list(site.stored(room)[0].seats[1].claims) == [(place, 0) for place, _ in answers]


def test_a_rival_who_deletes_their_profile_loses_their_name_on_the_screen(site, arrive):
    room = site.open_room()
    host, player = site.join(room), arrive(room)
    room_of(player)
    host.say("start")
    await_board(player)
    site.ask("DELETE", "/page/profile", host.secret)
    expect(player.page.locator("#scores li").first).to_contain_text("Former player")


def test_a_player_whose_line_goes_dead_is_told_and_catches_up_with_the_others(site, arrive):
    room = site.open_room()
    host, player = site.join(room), arrive(room)
    room_of(player)
    host.say("start")
    host.next("view")
    await_board(player)
    clock = player.page.clock
    player.page.evaluate(GO_DEAF)
    for answer in site.answers(room)[:2]:
        host.move("claim", *answer)
    expect_claims(player, 0)
    trouble = player.page.locator("#trouble")
    clock.pause_at(player.page.evaluate("Date.now()") / 1000 + 2)
    for _ in range(3):  # A jump fires one ping, and leaves the retry that follows it waiting.
        if not trouble.text_content():
            clock.fast_forward(4000)
    expect(trouble).to_contain_text("Reconnecting")
    clock.resume()
    expect_claims(player, 2)
    expect(trouble).to_be_empty()
    expect_scores(player, site.stored(room)[0].scores())


def test_a_race_against_a_bot_is_one_tap_away_at_any_level_and_sound_is_offered_once(arrive):
    player = arrive(is_touch=True)
    expect(player.page.locator("#census")).not_to_contain_text("0 ")
    player.page.get_by_label("Level of the brawl").select_option("hard")
    player.push("Race a bot now")
    await_board(player)
    expect(player.page.locator("#scores")).to_contain_text("Expert")
    player.page.locator("#leave").tap()
    player.push("Give up")
    with player.page.expect_response("**/tones.js"):
        player.push("Turn them on")
    player.page.reload()
    expect(player.page.locator("#headline")).to_have_text("You gave up")
    expect(player.page.get_by_role("button", name="Turn them on")).to_be_hidden()
    expect(player.page.locator("#sound-switch")).to_have_attribute("aria-pressed", "true")


def test_a_guest_keeps_the_review_while_the_host_changes_the_game(site, arrive):
    host = arrive(site.open_room())
    room = room_of(host)
    guest = arrive(room)
    expect(host.page.locator("#seats .who")).to_have_count(2)
    host.push("Start the match")
    await_board(host, guest)
    tab = site.join(room, host.page.context.cookies()[0]["value"])
    tab.until(lambda: "view" in tab.last)
    for answer in site.answers(room):
        tab.move("claim", *answer)
    host.push("Change the game")
    expect(host.page.locator("#choices")).to_be_visible()
    expect(guest.page.locator("#side .notice")).to_contain_text("setting up")
    expect(guest.page.locator("#graph")).to_be_visible()
    guest.push("Back to the room")
    expect(guest.page.locator("#lobby")).to_be_visible()
