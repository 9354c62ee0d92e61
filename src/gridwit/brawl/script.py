"""Match scripts: reading and running one, and writing one from a match's events."""

from collections.abc import Iterator, Mapping, Sequence

from gridwit.brawl import commands
from gridwit.brawl.events import EventKind, MatchEvent, Power
from gridwit.brawl.match import Match, MatchSetup
from gridwit.brawl.move_rules import decide
from gridwit.brawl.rules import FEWEST_SEATS, MOST_SEATS, OPTIONS, Rules, default_rules
from gridwit.formats.entries import board_in
from gridwit.genres import genre_named
from gridwit.model.errors import GridwitError, PuzzleError, quoted
from gridwit.model.marks import Mark
from gridwit.model.steps import Level
from gridwit.model.wording import listed, told_apart
from gridwit.reasoning.solving import DEFAULT_TIME_LIMIT, solve_within

VERBS = ("select", "claim", "acknowledge", "present", "stop")
MAYHEM_VERBS = (*VERBS, "use")
SEAT_COUNTS = range(FEWEST_SEATS, MOST_SEATS + 1)
AMOUNT_KEYS = {EventKind.SCORED: "points", EventKind.WRONG: "penalty_ms"}
BAD_CLAIM = "A claim needs a whole number as its 'value', and a list as its 'unseen_by'."


class Replay:
    def __init__(self, script: dict[str, object]) -> None:
        self.board = board = board_in(script, None)
        self.names, rows = names_in(script), script.get("commands")
        if not isinstance(rows, list):
            raise PuzzleError("The script needs a list of 'commands'.")
        level = Level.parse(str(script.get("level", Level.EASY)))
        usual = default_rules(genre_named(board.puzzle.genre).require_scoring(), level)
        rules = rules_in(script, usual)
        solution = solve_within(board, DEFAULT_TIME_LIMIT).only_solution("A match")
        self.match = Match(MatchSetup(board, solution, len(self.names), rules))
        self.now, self._rows = 0, rows

    def events(self) -> Iterator[MatchEvent | None]:
        for number, row in enumerate(self._rows, 1):
            try:
                seat, command = self._read(row)
            except GridwitError as error:
                raise PuzzleError(f"Command {number}: {error}") from None
            if event := decide(self.match, seat, command, self.now):
                self.match.apply(event)
            yield event

    def rows(self) -> Iterator[dict[str, object]]:
        for event in self.events():
            row: dict[str, object] = {"result": event.kind.value if event else "refused"}
            if event and event.kind in AMOUNT_KEYS:
                row[AMOUNT_KEYS[event.kind]] = event.amount
            if event and (earned := self._earned_by(event)):
                row["earned"] = earned.value
            yield row
        scores = dict(zip(self.names, self.match.scores(), strict=True))
        yield {"over": self.match.is_over(self.now), "scores": scores}

    def story(self) -> Iterator[str]:
        for event in self.events():
            if event and (outcome := self._describe(event)):
                yield f"{event.t / 1000:7.1f} s  {self.names[event.seat]!r} {outcome}"
        totals = zip(self.names, self.match.scores(), strict=True)
        scores = listed(f"{name!r} {score}" for name, score in totals)
        yield f"{'Over' if self.match.is_over(self.now) else 'Not over'}: {scores}."

    def _earned_by(self, event: MatchEvent) -> Power | None:
        """Of the event that was applied last."""
        can_earn = self.match.inventories and event.kind is EventKind.SCORED
        return self.match.inventories[event.seat].earned if can_earn else None

    def _describe(self, event: MatchEvent) -> str:
        match event.kind:
            case EventKind.SCORED:
                earned = self._earned_by(event)
                return f"scores {event.amount}" + (f" and earns a {earned}" if earned else "")
            case EventKind.WRONG if event.shield:
                return "is wrong, and a shield takes the penalty"
            case EventKind.WRONG:
                return f"is wrong and waits {event.amount / 1000:g} s"
            case EventKind.FOGGED:
                return f"fogs {self.names[event.target]!r}"
            case EventKind.BLOCKED:
                return f"sends fog at {self.names[event.target]!r}, whose shield stops it"
            case EventKind.DOUBLED:
                return "doubles the next claim"
            case EventKind.STOPPED if event.resigns:
                return "gives up"
        return ""

    def _read(self, row: object) -> tuple[int, commands.Command]:
        known = MAYHEM_VERBS if self.match.inventories else VERBS
        verbs = [verb for verb in known if isinstance(row, dict) and verb in row]
        if not isinstance(row, dict) or len(verbs) != 1:
            raise PuzzleError(f"A command is an object with exactly one of {', '.join(known)}.")
        if type(row.get("t")) is not int or row["t"] < self.now:
            raise PuzzleError(f"'t' must be a whole number of milliseconds, from {self.now} up.")
        self.now, seat = row["t"], self._seat(row.get("player"))
        match verbs[0], row[verbs[0]]:
            case "select", at:
                return seat, commands.Select(None if at is None else self._place(at))
            case "claim", at:
                return seat, self._claim(seat, self._place(at), row)
            case "acknowledge", at:
                return seat, commands.Acknowledge((self._place(at), 1 if row.get("earlier") else 0))
            case "present", is_present:
                return seat, commands.SetPresence(bool(is_present))
            case "use", Power.FOG:
                return seat, commands.Fog(self._seat(row.get("target")))
            case "use", Power.DOUBLE:
                return seat, commands.Double()
            case "use", _:
                raise PuzzleError("'use' takes 'fog' or 'double'. A shield works by itself.")
        return seat, commands.Stop(resigns=bool(row.get("gives_up")))

    def _claim(self, seat: int, place: int, row: Mapping[str, object]) -> commands.Claim:
        value, slow = row.get("value"), row.get("unseen_by", [])
        if value is None:  # It may be left out where there is only one.
            shown = self.match.without(self.match.hidden(seat, self.now))
            values = self.match.setup.scoring.values(shown, place)
            value = None if values[1:] else (*values, 1)[0]
        if type(value) is not int or not isinstance(slow, list):
            raise PuzzleError(BAD_CLAIM)
        self.board.index_of(Mark(self.board.places[place], value))
        return commands.Claim(place, value, tuple(map(self._seat, slow)))

    def _seat(self, name: object) -> int:
        if name not in self.names:
            raise PuzzleError(f"There is no player {quoted(name)}.")
        return self.names.index(str(name))

    def _place(self, at: object) -> int:
        is_place = isinstance(at, list) and all(type(number) is int for number in at)
        if not (isinstance(at, list) and is_place and tuple(at) in self.board.indexes):
            raise PuzzleError(f"This puzzle has no place {quoted(at)}.")
        return self.board.indexes[tuple(at)]


def names_in(script: Mapping[str, object]) -> list[str]:
    names = script["players"]
    is_names = isinstance(names, list) and all(isinstance(name, str) for name in names)
    if isinstance(names, list) and is_names and len(set(names)) == len(names) in SEAT_COUNTS:
        return list(names)
    raise PuzzleError(f"'players' must list {FEWEST_SEATS} to {MOST_SEATS} different names.")


def rules_in(script: Mapping[str, object], defaults: Rules) -> Rules:
    given = script.get("rules")
    if given is None:
        return defaults
    if not isinstance(given, dict) or given.keys() - Rules._fields:
        raise PuzzleError(f"'rules' is an object that may name {listed(Rules._fields)}.")
    rules = Rules(defaults.penalty_ms_per_point)._replace(**given)
    if type(rules.penalty_ms_per_point) is not int or rules.penalty_ms_per_point < 0:
        raise PuzzleError("'penalty_ms_per_point' must be a whole number, from 0 up.")
    for option in OPTIONS:
        if type(getattr(rules, option)) is not bool:
            raise PuzzleError(f"'{option}' must be true or false.")
    return rules


def script_of(
    setup: MatchSetup, level: Level, names: Sequence[str], events: Sequence[MatchEvent]
) -> dict[str, object]:
    """A script that replays to the same result. Players who share a name are numbered."""
    unique = told_apart(names)

    def command(event: MatchEvent) -> dict[str, object]:
        at = list(setup.board.places[event.slot[0]]) if event.slot else None
        match event.kind:
            case EventKind.SELECTED:
                return {"select": at}
            case EventKind.SAW:
                is_second = event.slot and event.slot[1]
                return {"acknowledge": at, "earlier": 1} if is_second else {"acknowledge": at}
            case EventKind.LEFT | EventKind.RETURNED:
                return {"present": event.kind is EventKind.RETURNED}
            case EventKind.STOPPED:
                return {"stop": True, "gives_up": True} if event.resigns else {"stop": True}
            case EventKind.FOGGED | EventKind.BLOCKED:
                return {"use": Power.FOG.value, "target": unique[event.target]}
            case EventKind.DOUBLED:
                return {"use": Power.DOUBLE.value}
        slow = {"unseen_by": [unique[seat] for seat in event.unseen_by]} if event.unseen_by else {}
        return {"claim": at, "value": event.value, **slow}

    rules = setup.rules._asdict()
    for option in ("mayhem", "big_finish", "is_brought"):
        if not rules[option]:
            del rules[option]
    rows = [{"t": event.t, "player": unique[event.seat]} | command(event) for event in events]
    script = {"level": level.value, "players": unique, "rules": rules, "commands": rows}
    return setup.board.puzzle.to_json() | script
