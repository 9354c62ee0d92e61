"""Turns views into messages, and tells one screen only what it does not know yet."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple, cast

from gridwit.brawl.events import EventKind, MatchEvent, Power
from gridwit.brawl.match import MatchSetup
from gridwit.brawl.mayhem import CLAIMS_PER_POWER, FogArea
from gridwit.brawl.screen import messages
from gridwit.brawl.screen.lobby import welcome_message
from gridwit.brawl.screen.messages import (
    AttackJson,
    ChangeMessage,
    ClaimJson,
    MatchPlayer,
    ViewMessage,
)
from gridwit.brawl.settings import RoomSettings
from gridwit.brawl.viewing import MatchView, MayhemView
from gridwit.genres import genre_named
from gridwit.model.board import Board
from gridwit.model.differences import Differ, common_length
from gridwit.model.errors import GridwitError, RequestError
from gridwit.model.judgement import Flag
from gridwit.model.marks import Place, Position
from gridwit.model.prizes import prize_table
from gridwit.model.scene_json import SceneJson
from gridwit.model.steps import Level


class SeatView(NamedTuple):
    view: MatchView
    message: ViewMessage
    change: ChangeMessage | None
    """From the seat's view before."""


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
        self._table = prize_table(setup.scoring)
        self._claims, self._claims_json = list[MatchEvent](), list[ClaimJson]()
        self._update_board(setup.scoring.opening)
        self._differ, self._scores = Differ(), [0] * setup.seat_count
        self._latest: dict[int | None, SeatView] = {}

    def deal_message(self, seat: int | None) -> messages.DealMessage:
        return {
            "type": "deal",
            "match": self.match_id,
            "seat": seat,
            "settings": self.settings.to_json(),
            "players": self.players,
            "scene": scene_json(self.board),
        }

    def seat_view(self, seat: int | None, view: MatchView, now: int) -> SeatView:
        """Made once for each change, however many screens show that seat."""
        compared = view._replace(highlight=None)  # The screen moved the highlight itself.
        if (last := self._latest.get(seat)) and last.view == compared:
            return last
        message, change = self.view_message(view, now), None
        if last:
            number = message["number"] = last.message["number"] + 1
            found = self._differ.difference(last.message, message)
            del found["replaced"]["number"]
            change = ChangeMessage(type="change", number=number, **found)
        self._latest[seat] = latest = SeatView(compared, message, change)
        return latest

    def view_message(self, view: MatchView, now: int) -> ViewMessage:
        if view.shown != self._table.shown:  # Most views in a row show the same board.
            self._update_board(view.shown)
        if view.claims is not self._claims:
            same = common_length(self._claims, view.claims)
            self._claims, self._scores = view.claims, view.scores()
            self._claims_json = [*self._claims_json[:same], *map(claim_json, view.claims[same:])]
        message: ViewMessage = {
            "type": "view",
            "number": 0,
            "position": self._table.position,
            "open": self._table.prizes,
            "done": self._done,
            "now_ms": now,
            "claims": self._claims_json,
            "misses": [claim_json(miss) for miss in view.misses],
            "scores": self._scores,
            "penalty_ends_ms": view.penalty_ends_ms,
            "penalty_ms_per_point": self.rules.penalty_ms(1, len(view.misses)),
            "present": view.present,
            "highlight": view.highlighted_place,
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
        self._table.update(shown)
        self._notes, self._done = self.board.notes_at(shown), list[Place]()
        if self.scoring.finishes_clues:
            judgement = self.genre.judge(self.board, self._table.position, {})
            self._done += judgement.flags.get(Flag.DONE, ())


@lru_cache(maxsize=8)
def scene_json(board: Board) -> SceneJson:
    """Kept for the other screens in a room, but too large to keep in every room."""
    return genre_named(board.puzzle.genre).scene(board).to_json()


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
        self._number: int | None = None
        self._results: dict[str, object] = {}
        send(welcome_message())

    def show_lobby(self, lobby: messages.LobbyMessage) -> None:
        if lobby != self._lobby:
            self._lobby = lobby
            self.send(lobby)

    def show_view(self, info: MatchInfo, seat: int | None, view: MatchView, now: int) -> None:
        if info is not self._info:
            self._info, self._number = info, None
            self.send(info.deal_message(seat))
        _, message, change = info.seat_view(seat, view, now)
        known, self._number = self._number, message["number"]
        if change and known == self._number - 1:
            self.send(change)
        elif known != self._number:
            self.send(message | {"now_ms": now, "highlight": view.highlighted_place})

    def show_result(self, message: messages.RecapMessage | messages.RewardsMessage) -> None:
        if message is not self._results.get(message["type"]):
            self._results[message["type"]] = message
            self.send(message)

    def answer(self, command_id: str | None, event: MatchEvent | None) -> None:
        if command_id:
            self.send(
                {"type": "done", "id": command_id, "result": event.kind if event else "refused"}
            )

    def refuse(self, error: GridwitError, command_id: str | None = None) -> None:
        """Only a fault in the request itself is final. The page repeats any other move."""
        can_retry = not isinstance(error, RequestError)
        self.send({"type": "error", "error": str(error), "id": command_id, "can_retry": can_retry})
