"""After a match: every claim in order, for the graph and the replay, and the review."""

from collections.abc import Iterator, Sequence
from typing import cast

from gridwit.brawl.events import ATTACKS, EventKind, MatchEvent
from gridwit.brawl.match import Match, MatchSetup
from gridwit.brawl.mayhem import fog_area
from gridwit.brawl.review import ReviewedClaim, review
from gridwit.brawl.screen.feed import claim_json
from gridwit.brawl.screen.messages import RecapFrame, RecapMessage, ReviewJson
from gridwit.model.marks import Position
from gridwit.model.prizes import prize_table
from gridwit.model.slides import own_slides


def recap_message(setup: MatchSetup, events: Sequence[MatchEvent]) -> RecapMessage:
    """It reasons about every claim, so keep it off the event loop. Add `links` to offer any."""
    return {
        "type": "recap",
        "opening": setup.scoring.closed(setup.scoring.opening),
        "frames": list(frames(setup, events)),
        "winners": Match(setup, events).winners(),
        "review": [review_json(setup, reviewed) for reviewed in review(setup, events).values()],
        "links": {},
    }


def changes(before: Position, after: Position) -> dict[int, int]:
    return {place: mask for place, mask in enumerate(after) if mask != before[place]}


def frames(setup: MatchSetup, events: Sequence[MatchEvent]) -> Iterator[RecapFrame]:
    match, table = Match(setup), prize_table(setup.scoring)
    before = table.position
    for event in events:
        match.apply(event)
        if event.kind not in (EventKind.SCORED, EventKind.WRONG, *ATTACKS):
            continue
        table.update(list(match.position))
        after = table.position
        frame = cast(RecapFrame, claim_json(event))
        frame["is_right"], frame["changes"] = event.kind is EventKind.SCORED, changes(before, after)
        if notes := setup.board.notes_at(after).items() - setup.board.notes_at(before).items():
            frame["notes"] = dict(sorted(notes))
        if event.kind in ATTACKS:
            fog = fog_area(setup.board, event) if event.kind is EventKind.FOGGED else None
            frame["attack"] = {"target": event.target, "fog": fog}
        before = after
        yield frame


def review_json(setup: MatchSetup, reviewed: ReviewedClaim) -> ReviewJson:
    return {
        "made": {**claim_json(reviewed.made), "is_right": reviewed.made.kind is EventKind.SCORED},
        "place": reviewed.best.place,
        "worth": reviewed.worth,
        "missed": reviewed.missed,
        "position": setup.scoring.closed(reviewed.shown),
        "slides": [slide for step in reviewed.steps for slide in own_slides(setup.board, step)],
    }
