"""Shows a peer's seat on the same match screen as a refereed game."""

import asyncio
from collections import Counter
from dataclasses import replace

from gridwit.brawl.peers.peer import COUNTDOWN_MS, Outcome
from gridwit.brawl.peers.rounds import Round
from gridwit.brawl.rules import IDLE_MS
from gridwit.brawl.screen import messages, requests
from gridwit.brawl.screen.feed import Feed, MatchInfo
from gridwit.brawl.screen.lobby import Settings, empty_lobby
from gridwit.brawl.screen.messages import LobbyMessage, LobbyPlayer, MatchPlayer, Phase
from gridwit.brawl.screen.recap import recap_message
from gridwit.brawl.viewing import View, view
from gridwit.model.errors import GridwitError, RequestError
from gridwit.model.puzzle import Size
from gridwit.model.wording import listed
from gridwit.server.clock import now_ms
from gridwit.server.http.client_socket import ClientSocket
from gridwit.server.peer.seat import Seat

CUT_OFF = "You are cut off from the others. Play on: your moves count if the link returns in time."
UNCONFIRMED = "That is not a majority, so this result is unconfirmed."


def caveat(missing: list[str], is_confirmed: bool) -> str:
    """What a result that lacks some players must say."""
    if not missing:
        return ""
    return f"The match ended without {listed(missing)}." + (
        "" if is_confirmed else f" {UNCONFIRMED}"
    )


class Screen:
    """One browser tab."""

    def __init__(self, seat: Seat, line: ClientSocket, invitation: str) -> None:
        self.seat, self.peer, self.line, self.invitation = seat, seat.peer, line, invitation
        self.feed = Feed(line.send)
        self.showing: MatchInfo | None = None
        self.recapped: Round | None = None

    async def follow(self) -> None:
        while True:
            change = self.seat.changes.next
            self.show()
            round_ = self.peer.ledger.current
            if round_ and round_ is not self.recapped and (outcome := self.peer.outcome(round_)):
                self.recapped = round_
                events = sorted(outcome.events, key=lambda event: event.t)
                self.feed.show_result(await asyncio.to_thread(recap_message, round_.setup, events))
            countdown_ms = (
                -self.peer.match_time(round_, now_ms()) / self.peer.speed if round_ else 0
            )
            wait_ms = (
                min(countdown_ms + 1, self.peer.beat_ms) if countdown_ms > 0 else self.peer.beat_ms
            )
            await self.seat.changes.wait(change, wait_ms / 1000)

    def show(self) -> None:
        ledger, round_ = self.peer.ledger, self.peer.ledger.current
        if not ledger.settings or self.peer.id not in ledger.seats():
            return
        given = ledger.settings
        size = Size(given.width, given.height)
        settings = Settings(given.genre, given.level, size, given.rising_penalties, given.mayhem)
        outcome = self.peer.outcome(round_) if round_ else None
        lobby = self._lobby(settings, round_, outcome)
        self.feed.show_lobby(lobby)
        if round_ and lobby["phase"] != "countdown":
            if not self.showing or self.showing.match_id != match_id(round_):
                players = [MatchPlayer(name=name, skill=None) for name in ledger.shown_names()]
                self.showing = MatchInfo(match_id(round_), round_.setup, given.level, players)
            t = self.peer.match_time(round_, now_ms())
            self.feed.show_view(self.showing, lobby["you"], self._view(round_, outcome, t), t)

    def _view(self, round_: Round, outcome: Outcome | None, t: int) -> View:
        # A match that was cut short is not over by its own moves, but is by the time that passed.
        match, t = (
            (outcome.match, outcome.match.last_claim_ms + IDLE_MS) if outcome else (round_.match, t)
        )
        seen = view(match, round_.seats.index(self.peer.id), t)
        present = [bool(outcome) or not self.seat.is_away(seat) for seat in round_.seats]
        return replace(seen, present=present, is_over=outcome is not None)

    def _lobby(
        self, settings: Settings, round_: Round | None, outcome: Outcome | None
    ) -> LobbyMessage:
        ledger, seats, wins = self.peer.ledger, self.peer.ledger.seats(), self._wins()
        number = round_.number if round_ else 0
        players = [
            LobbyPlayer(
                name=name,
                skill=None,
                wins=wins[index],
                is_present=not self.seat.is_away(seat),
                is_host=False,
                wants_rematch=ledger.wishes.get(seat, 0) > number,
            )
            for index, (seat, name) in enumerate(zip(seats, ledger.shown_names(), strict=True))
        ]
        phase: Phase = (
            "over" if outcome else "playing" if round_ else "dealing" if ledger.is_full else "lobby"
        )
        if round_ and not outcome and self.peer.match_time(round_, now_ms()) < 0:
            phase = "countdown"
        return empty_lobby(phase, settings) | {
            "players": players,
            "you": seats.index(self.peer.id),
            "can": ["rematch"] if outcome and self.seat.plan.stays_for_rematch else [],
            "title": "Brawl between peers",
            "notice": self._notice(round_, outcome),
            "countdown_ms": round(COUNTDOWN_MS / self.peer.speed) if phase == "countdown" else 0,
            "seat_count": ledger.settings.players if ledger.settings else len(seats),
        }

    def _wins(self) -> Counter[int]:
        outcomes = filter(None, map(self.peer.outcome, self.peer.ledger.rounds.values()))
        matches = [outcome.match for outcome in outcomes if any(outcome.match.scores())]
        return Counter(seat for match in matches for seat in match.winners())

    def _notice(self, round_: Round | None, outcome: Outcome | None) -> str:
        ledger = self.peer.ledger
        if outcome:
            return caveat(
                [ledger.shown_names()[seat] for seat in outcome.missing], outcome.is_confirmed
            )
        if self.seat.is_cut_off and round_:
            return CUT_OFF
        if round_:
            return "The board is complete. Waiting for the others' last moves." * (
                self.peer.id in round_.seals
            )
        if ledger.settings and not ledger.is_full:
            wanted = ledger.settings.players - len(ledger.seats())
            return f"Waiting for {wanted} more. They type: {self.invitation}"
        return ""

    async def hear(self, text: str) -> None:
        request = None
        try:
            request = requests.read_request(text)
            self._obey(request)
        except GridwitError as error:
            self.feed.refuse(
                error, request.id if isinstance(request, messages.MoveRequest) else None
            )

    def _obey(self, request: messages.ClientMessage) -> None:
        round_ = self.peer.ledger.current
        if isinstance(request, messages.MoveRequest):
            is_live = round_ and request.match == match_id(round_) and not self.seat.pilot
            command = (
                requests.command_of(request, round_.setup.board) if round_ and is_live else None
            )
            event = None if command is None else self.seat.play(request.id, command)
            self.show()
            self.feed.answer(request.id, event)
        elif request.type == "rematch":
            self.peer.ask_for_rematch(now_ms())
            self.seat.changes.announce()
        elif request.type == "ping":
            self.line.send({"type": "pong"})
        else:
            raise RequestError("Between peers, the first peer's command line decides that.")


def match_id(round_: Round) -> str:
    return f"{round_.number}-{round_.dealer[:16]}"
