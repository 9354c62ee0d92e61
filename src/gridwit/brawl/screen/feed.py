"""Turns views into messages, and tells one screen only what it does not know yet."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import cast

from gridwit.brawl.events import EventKind, MatchEvent, Power
from gridwit.brawl.match import MatchSetup
from gridwit.brawl.mayhem import CLAIMS_PER_POWER, FogArea
from gridwit.brawl.screen import messages
from gridwit.brawl.screen.lobby import welcome_message
from gridwit.brawl.screen.messages import AttackJson, ClaimJson, MatchPlayer, ViewMessage
from gridwit.brawl.settings import RoomSettings
from gridwit.brawl.viewing import MatchView, MayhemView
from gridwit.genres import genre_named
from gridwit.model.errors import GridwitError, RequestError
from gridwit.model.judgement import Flag
from gridwit.model.marks import Place, Position
from gridwit.model.steps import Level


class MatchInfo:
    """One match, as every screen sees it. It keeps nothing of the solution."""

    def __init__(
        self, match_id: str, setup: MatchSetup, level: Level, players: Sequence[MatchPlayer]
    ) -> None:
        self.match_id, self.players = match_id, players
        self.board, self.scoring, self.rules = setup.board, setup.scoring, setup.rules
        puzzle = setup.board.puzzle
        variant = "".join(setup.board.variants[:1])
        self.settings = RoomSettings(
            puzzle.genre, level, puzzle.size, variant=variant
        ).with_options_of(self.rules)
        self.genre = genre_named(puzzle.genre)
        self._claim_json = cache(claim_json)
        self._shown: Position = []

    def deal_message(self, seat: int | None) -> messages.DealMessage:
        return {
            "type": "deal",
            "match": self.match_id,
            "seat": seat,
            "settings": self.settings.to_json(),
            "players": self.players,
            "scene": self.genre.scene(self.board).to_json(),  # Too large to keep in every room.
        }

    def view_message(self, view: MatchView, now: int) -> ViewMessage:
        if view.shown != self._shown:  # Most views in a row show the same board.
            self._update_board(view.shown)
        message: ViewMessage = {
            "type": "view",
            "position": self._position,
            "open": self._prizes,
            "done": self._done,
            "now_ms": now,
            "claims": list(map(self._claim_json, view.claims)),
            "misses": [claim_json(miss) for miss in view.misses],
            "scores": view.scores(),
            "penalty_ends_ms": view.penalty_ends_ms,
            "penalty_ms_per_point": self.rules.penalty_ms(1, len(view.misses)),
            "present": view.present,
            "highlight": view.highlight[0] if view.highlight else None,
            "is_over": view.is_over,
            "factor": view.factor,
            "resigned": view.resigned,
        }
        if self._notes:
            message["notes"] = self._notes
        if view.mayhem:
            message["mayhem"] = mayhem_json(view.mayhem)
        if view.powers and view.powers.fog:
            self._remove_fogged(message, view.powers.fog)
        return message

    def _remove_fogged(self, message: ViewMessage, fog: FogArea) -> None:
        """Removes everything under the fog, except the givens."""
        under = {place for place, at in enumerate(self.board.places) if fog.covers(at)}
        masks = enumerate(zip(message["position"], self.scoring.opening, strict=True))
        message["position"] = [given if place in under else mask for place, (mask, given) in masks]
        message["open"] = {key: prize for key, prize in message["open"].items() if key not in under}
        message["done"] = [at for at in message["done"] if not fog.covers(at)]
        message["claims"] = [claim for claim in message["claims"] if claim["place"] not in under]

    def _update_board(self, shown: Position) -> None:
        self._shown, self._position = shown, self.scoring.closed(shown)
        self._prizes, self._done = self.scoring.prizes(shown), list[Place]()
        self._notes = self.board.notes_at(shown)
        if self.scoring.finishes_clues:
            self._done += self.genre.judge(self.board, self._position, {}).flags.get(Flag.DONE, ())


def claim_json(event: MatchEvent) -> ClaimJson:
    t, seat, place = event.t, event.seat, event.slot[0] if event.slot else -1
    claim = ClaimJson(t=t, seat=seat, place=place, value=event.value, amount=event.amount)
    if event.is_doubled or event.shield:
        claim["power"] = Power.DOUBLE if event.is_doubled else Power.SHIELD
    return claim


def mayhem_json(mayhem: MayhemView) -> messages.MayhemJson:
    attacks = [
        AttackJson(t=a.t, seat=a.seat, target=a.target, is_blocked=a.kind is EventKind.BLOCKED)
        for a in mayhem.attacks
    ]
    extra = {"claims_per_power": CLAIMS_PER_POWER}
    own = cast(messages.PowersJson, mayhem.own._asdict() | extra) if mayhem.own else None
    return {"attacks": attacks, "fog_ends_ms": mayhem.fog_ends_ms, "own": own}


class ScreenFeed:
    """Sends only changes: a repeated view would reveal that a reserved place was just taken."""

    def __init__(self, send: Callable[[messages.ServerMessage], None]) -> None:
        self.send = send
        self._info: MatchInfo | None = None
        self._lobby: messages.LobbyMessage | None = None
        self._view: dict[str, object] | None = None
        self._results: dict[str, object] = {}
        send(welcome_message())

    def show_lobby(self, lobby: messages.LobbyMessage) -> None:
        if lobby != self._lobby:
            self._lobby = lobby
            self.send(lobby)

    def show_view(self, info: MatchInfo, seat: int | None, view: MatchView, now: int) -> None:
        if info is not self._info:
            self._info, self._view = info, None
            self.send(info.deal_message(seat))
        compared = vars(view) | {"highlight": None}  # The screen moved the highlight itself.
        if compared != self._view:
            self._view = compared
            self.send(info.view_message(view, now))

    def show_result(self, message: messages.RecapMessage | messages.RewardsMessage) -> None:
        if message is not self._results.get(message["type"]):
            self._results[message["type"]] = message
            self.send(message)

    def answer(self, command_id: str, event: MatchEvent | None) -> None:
        self.send({"type": "done", "id": command_id, "result": event.kind if event else "refused"})

    def refuse(self, error: GridwitError, command_id: str | None = None) -> None:
        """Only a fault in the request itself is final. The page repeats any other move."""
        can_retry = not isinstance(error, RequestError)
        self.send({"type": "error", "error": str(error), "id": command_id, "can_retry": can_retry})
