"""After a match: every claim in order, for the graph and the replay, and the review."""

from collections.abc import Iterator, Sequence

from gridwit.brawl.events import ATTACKS, Event, Kind
from gridwit.brawl.match import Match, Setup
from gridwit.brawl.mayhem import patch_of
from gridwit.brawl.review import Moment, review
from gridwit.brawl.screen.feed import deed_of
from gridwit.brawl.screen.lobby import Message
from gridwit.model.marks import Position
from gridwit.model.wording import capitalised


def recap_message(setup: Setup, events: Sequence[Event]) -> Message:
    """It reasons about every claim, so keep it off the event loop. Add `links` to offer any."""
    return {
        "type": "recap",
        "opening": setup.arena.closed(setup.arena.opening),
        "frames": list(frames(setup, events)),
        "winners": Match(setup, events).winners(),
        "review": [lesson(setup, moment) for moment in review(setup, events).values()],
        "links": {},
    }


def changes(before: Position, after: Position) -> dict[int, int]:
    return {place: mask for place, mask in enumerate(after) if mask != before[place]}


def frames(setup: Setup, events: Sequence[Event]) -> Iterator[Message]:
    match = Match(setup)
    before = setup.arena.closed(list(match.position))
    for event in events:
        match.apply(event)
        if event.kind in (Kind.SCORED, Kind.WRONG):
            after = setup.arena.closed(list(match.position))
            is_right = event.kind is Kind.SCORED
            yield deed_of(event) | {"is_right": is_right, "changes": changes(before, after)}
            before = after
        elif event.kind in ATTACKS:
            fog = patch_of(setup.board, event) if event.kind is Kind.FOGGED else None
            attack = {"target": event.target, "fog": fog}
            yield deed_of(event) | {"is_right": False, "changes": {}, "attack": attack}


def lesson(setup: Setup, moment: Moment) -> Message:
    board, shown = setup.board, setup.arena.closed(moment.shown)
    position, steps = list(shown), []
    for step in moment.steps:
        before = list(position)
        for mark in step.marks:
            place = board.indexes[mark.at]
            position[place] &= mark.keep
        told = {"title": capitalised(step.technique), "text": step.text}
        lit = {"focus": step.focus, "because": step.because}
        steps.append(told | lit | {"changes": changes(before, position)})
    return {
        "made": deed_of(moment.made) | {"is_right": moment.made.kind is Kind.SCORED},
        "place": moment.best.place,
        "worth": moment.worth,
        "missed": moment.missed,
        "position": shown,
        "steps": steps,
    }
