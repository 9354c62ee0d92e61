"""After a match: every claim in order, for the graph and the replay, and the review."""

from collections.abc import Iterator, Sequence
from typing import cast

from gridwit.brawl.events import ATTACKS, Event, Kind
from gridwit.brawl.match import Match, Setup
from gridwit.brawl.mayhem import patch_of
from gridwit.brawl.review import Moment, review
from gridwit.brawl.screen.feed import claim_json
from gridwit.brawl.screen.messages import RecapFrame, RecapMessage, ReviewJson
from gridwit.model.marks import Position
from gridwit.model.slides import step_slide


def recap_message(setup: Setup, events: Sequence[Event]) -> RecapMessage:
    """It reasons about every claim, so keep it off the event loop. Add `links` to offer any."""
    return {
        "type": "recap",
        "opening": setup.arena.closed(setup.arena.opening),
        "frames": list(frames(setup, events)),
        "winners": Match(setup, events).winners(),
        "review": [review_json(setup, moment) for moment in review(setup, events).values()],
        "links": {},
    }


def changes(before: Position, after: Position) -> dict[int, int]:
    return {place: mask for place, mask in enumerate(after) if mask != before[place]}


def frames(setup: Setup, events: Sequence[Event]) -> Iterator[RecapFrame]:
    match = Match(setup)
    before = setup.arena.closed(list(match.position))
    for event in events:
        match.apply(event)
        if event.kind not in (Kind.SCORED, Kind.WRONG, *ATTACKS):
            continue
        after = setup.arena.closed(list(match.position))
        frame = cast(RecapFrame, claim_json(event))
        frame["is_right"], frame["changes"] = event.kind is Kind.SCORED, changes(before, after)
        if event.kind in ATTACKS:
            fog = patch_of(setup.board, event) if event.kind is Kind.FOGGED else None
            frame["attack"] = {"target": event.target, "fog": fog}
        before = after
        yield frame


def review_json(setup: Setup, moment: Moment) -> ReviewJson:
    return {
        "made": {**claim_json(moment.made), "is_right": moment.made.kind is Kind.SCORED},
        "place": moment.best.place,
        "worth": moment.worth,
        "missed": moment.missed,
        "position": setup.arena.closed(moment.shown),
        "slides": [step_slide(setup.board, step) for step in moment.steps],
    }
