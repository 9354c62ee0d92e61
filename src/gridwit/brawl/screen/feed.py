"""Turns views into messages, and tells one screen only what it does not know yet."""

from collections.abc import Callable, Sequence
from functools import cache

from gridwit.brawl.events import Event, Kind
from gridwit.brawl.match import Setup
from gridwit.brawl.mayhem import CLAIMS_PER_POWER, Patch
from gridwit.brawl.screen.lobby import (
    Lobby,
    Message,
    Player,
    Settings,
    lobby_message,
    welcome_message,
)
from gridwit.brawl.viewing import Mayhem, View
from gridwit.genres import genre_named
from gridwit.model.errors import GridwitError, RequestError
from gridwit.model.judgement import Flag
from gridwit.model.marks import Place, Position


class MatchInfo:
    """One match, as every screen sees it. It keeps nothing of the solution."""

    def __init__(
        self, match_id: str, setup: Setup, settings: Settings, players: Sequence[Player]
    ) -> None:
        self.match_id, self.settings, self.players = match_id, settings, players
        self.board, self.arena, self.rules = setup.board, setup.arena, setup.rules
        self.genre = genre_named(settings.genre)
        self._deed_of = cache(deed_of)
        self._last: tuple[Position, Message] = [], {}

    def deal_message(self, seat: int | None) -> Message:
        return {
            "type": "deal",
            "match": self.match_id,
            "seat": seat,
            "settings": self.settings.to_json(),
            "players": [{"name": player.name, "skill": player.skill} for player in self.players],
            "scene": self.genre.scene(self.board).to_json(),  # Kept, it would be most of a room.
        }

    def view_message(self, view: View, now: int) -> Message:
        message = self._board_of(view) | {
            "type": "view",
            "now_ms": now,
            "claims": list(map(self._deed_of, view.claims)),
            "misses": [deed_of(miss) for miss in view.misses],
            "scores": view.scores(),
            "penalty_ends_ms": view.penalty_ends_ms,
            "penalty_ms_per_point": self.rules.penalty_ms(1, len(view.misses)),
            "present": view.present,
            "highlight": view.highlight[0] if view.highlight else None,
            "is_over": view.is_over,
        }
        if view.mayhem:
            message["mayhem"] = mayhem_of(view.mayhem)
        if view.powers and view.powers.fog:
            message |= self._outside(view.powers.fog, message)
        return message

    def _outside(self, fog: Patch, message: Message) -> Message:
        """The board without anything that lies under the fog, except the givens."""
        under = {place for place, at in enumerate(self.board.places) if fog.covers(at)}
        masks = enumerate(zip(message["position"], self.arena.opening, strict=True))
        return {
            "position": [given if place in under else mask for place, (mask, given) in masks],
            "open": {
                place: prize for place, prize in message["open"].items() if place not in under
            },
            "done": [at for at in message["done"] if not fog.covers(at)],
            "claims": [claim for claim in message["claims"] if claim["place"] not in under],
        }

    def _board_of(self, view: View) -> Message:
        """Most views in a row show the same board, so the last one is kept."""
        if view.shown != self._last[0]:
            position = self.arena.closed(view.shown)
            prizes, done = self.arena.prizes(view.shown), list[Place]()
            if self.arena.finishes_clues:
                done += self.genre.judge(self.board, position, {}).flags.get(Flag.DONE, ())
            self._last = view.shown, {"position": position, "open": prizes, "done": done}
        return self._last[1]


def deed_of(event: Event) -> Message:
    """A claim, right or wrong. Its amount is points or milliseconds."""
    place = event.slot[0] if event.slot else None
    deed: Message = {
        "t": event.t,
        "seat": event.seat,
        "place": place,
        "value": event.value,
        "amount": event.amount,
    }
    if event.is_doubled or event.shield:
        deed["power"] = "double" if event.is_doubled else "shield"
    return deed


def mayhem_of(mayhem: Mayhem) -> Message:
    attacks = [
        {"t": attack.t, "seat": attack.seat, "target": attack.target}
        | {"is_blocked": attack.kind is Kind.BLOCKED}
        for attack in mayhem.attacks
    ]
    own = mayhem.own and mayhem.own._asdict() | {"claims_per_power": CLAIMS_PER_POWER}
    return {"attacks": attacks, "fog_ends_ms": mayhem.fog_ends_ms, "own": own}


class Feed:
    """A message with no news in it would betray that a reserved place was just taken."""

    def __init__(self, send: Callable[[Message], None]) -> None:
        self.send = send
        self._lobby: Lobby | None = None
        self._showing: MatchInfo | None = None
        self._view: dict[str, object] | None = None
        self._recap: Message | None = None
        send(welcome_message())

    def show_lobby(self, lobby: Lobby) -> None:
        if lobby != self._lobby:
            self._lobby = lobby
            self.send(lobby_message(lobby))

    def show_view(self, showing: MatchInfo, seat: int | None, view: View, now: int) -> None:
        if showing is not self._showing:
            self._showing, self._view = showing, None
            self.send(showing.deal_message(seat))
        news = vars(view) | {"highlight": None}  # The screen moved the highlight itself.
        if news != self._view:
            self._view = news
            self.send(showing.view_message(view, now))

    def show_recap(self, recap: Message) -> None:
        if recap is not self._recap:
            self._recap = recap
            self.send(recap)

    def answer(self, command_id: str, event: Event | None) -> None:
        self.send({"type": "done", "id": command_id, "result": event.kind if event else "refused"})

    def refuse(self, error: GridwitError, command_id: str | None = None) -> None:
        """Only a fault in the request itself is final. The page repeats any other move."""
        can_retry = not isinstance(error, RequestError)
        self.send({"type": "error", "error": str(error), "id": command_id, "can_retry": can_retry})

    def react(self, seat: int, reaction: int) -> None:
        self.send({"type": "reaction", "seat": seat, "reaction": reaction})
