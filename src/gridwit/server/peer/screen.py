"""Shows a peer's seat on the same match screen as a refereed game."""

import asyncio
from collections import Counter
from collections.abc import Callable

from gridwit.brawl.peers.messages import PeerSettings
from gridwit.brawl.peers.peer import COUNTDOWN_MS, RoundOutcome
from gridwit.brawl.peers.rounds import Round
from gridwit.brawl.roster import Entrant, players_of
from gridwit.brawl.rules import IDLE_MS
from gridwit.brawl.screen.feed import MatchInfo, ScreenFeed
from gridwit.brawl.screen.lobby import OTHERS_LEFT, empty_lobby
from gridwit.brawl.screen.messages import LobbyMessage, MatchPlayer, MoveRequest, ServerMessage
from gridwit.brawl.screen.recap import recap_message
from gridwit.brawl.screen.requests import command_of, read_request
from gridwit.brawl.viewing import view
from gridwit.model.errors import GridwitError, RequestError
from gridwit.model.wording import listed
from gridwit.server.clock import now_ms
from gridwit.server.peer.runner import PeerRunner

CUT_OFF = "You are cut off from the others. Play on: your moves count if the link returns in time."
SEALED = "The board is complete. Waiting for the others' last moves."


def result_caveat(missing: list[str], is_confirmed: bool) -> str:
    """What a result that lacks some players must say."""
    doubt = "" if is_confirmed else " That is not a majority, so this result is unconfirmed."
    return f"The match ended without {listed(missing)}.{doubt}" if missing else ""


def match_id(round_: Round) -> str:
    return f"{round_.number}-{round_.dealer[:16]}"


class PeerScreen:
    """One browser tab."""

    def __init__(
        self, runner: PeerRunner, send: Callable[[ServerMessage], None], invitation: str
    ) -> None:
        self.runner, self.peer, self.invitation = runner, runner.peer, invitation
        self.feed = ScreenFeed(send)
        self._info: MatchInfo | None = None

    async def keep_updated(self) -> None:
        peer, changes, recapped = self.peer, self.runner.changes, None
        while True:
            change, round_ = changes.next, peer.ledger.current
            self.show()
            if round_ and round_ is not recapped and (outcome := peer.outcome(round_)):
                recapped, events = round_, sorted(outcome.events, key=lambda event: event.t)
                self.feed.show_result(await asyncio.to_thread(recap_message, round_.setup, events))
            left_ms = -peer.match_time(round_, now_ms()) / peer.speed if round_ else 0
            await changes.wait(change, left_ms + 1 if 0 < left_ms < peer.beat_ms else peer.beat_ms)

    def show(self) -> None:
        peer, ledger, round_ = self.peer, self.peer.ledger, self.peer.ledger.current
        if not (given := ledger.settings) or peer.id not in ledger.seats():
            return
        outcome = peer.outcome(round_) if round_ else None
        lobby = self._lobby(given, outcome)
        self.feed.show_lobby(lobby)
        if not round_ or lobby["phase"] == "countdown":
            return
        if not self._info or self._info.match_id != match_id(round_):
            self._info = MatchInfo(match_id(round_), round_.setup, given.level, self._players())
        seat, t = lobby["you"], peer.match_time(round_, now_ms())
        if outcome:  # A match that was cut short is over only once its idle time has passed.
            seen = view(outcome.match, seat, outcome.match.last_claim_ms + IDLE_MS)
        else:
            seen = view(round_.match, seat, t)
        present = [bool(outcome) or player["is_present"] for player in lobby["players"]]
        seen = seen._replace(present=present, is_over=bool(outcome))
        self.feed.show_view(self._info, seat, seen, t)

    def _lobby(self, given: PeerSettings, outcome: RoundOutcome | None) -> LobbyMessage:
        peer, ledger, round_ = self.peer, self.peer.ledger, self.peer.ledger.current
        seats, wins = ledger.seats(), self._wins()
        names, number = ledger.shown_names(), round_.number if round_ else 0
        lobby = empty_lobby("playing" if round_ else "dealing", given.game)
        lobby |= {"title": "Brawl between peers", "seat_count": given.players}
        lobby["you"] = seats.index(self.peer.id)
        lobby["players"] = [
            {
                **player,
                "wins": wins[index],
                "is_present": not self.runner.is_away(seat),
                "is_host": False,
                "wants_rematch": ledger.rematch_requests.get(seat, 0) > number,
            }
            for index, (seat, player) in enumerate(zip(seats, self._players(), strict=True))
        ]
        if outcome:
            missing = [names[seat] for seat in outcome.missing]
            caveat, is_alone = result_caveat(missing, outcome.is_confirmed), self.runner.is_cut_off
            lobby |= {"phase": "over", "notice": caveat or (OTHERS_LEFT if is_alone else "")}
            if self.runner.options.stays_for_rematch and not is_alone:
                lobby["can"] = ["rematch"]
        elif round_:
            is_sealed = self.peer.id in round_.seals
            lobby["notice"] = CUT_OFF if self.runner.is_cut_off else SEALED if is_sealed else ""
            if self.peer.match_time(round_, now_ms()) < 0:
                lobby |= {"phase": "countdown", "countdown_ms": round(COUNTDOWN_MS / peer.speed)}
        elif not ledger.is_full:
            notice = f"Waiting for {given.players - len(seats)} more. They type: {self.invitation}"
            lobby |= {"phase": "lobby", "notice": notice}
        return lobby

    def _players(self) -> list[MatchPlayer]:
        return players_of([Entrant("", name) for name in self.peer.ledger.shown_names()])

    def _wins(self) -> Counter[int]:
        outcomes = filter(None, map(self.peer.outcome, self.peer.ledger.rounds.values()))
        matches = [outcome.match for outcome in outcomes if any(outcome.match.scores())]
        return Counter(seat for match in matches for seat in match.winners())

    async def receive(self, text: str) -> None:
        request = None
        try:
            request = read_request(text)
            if isinstance(request, MoveRequest):
                self._move(request)
            elif request.type == "rematch":
                self.peer.ask_for_rematch(now_ms())
                self.runner.changes.announce()
            elif request.type == "ping":
                self.feed.send({"type": "pong"})
            else:
                raise RequestError("Between peers, the first peer's command line decides that.")
        except GridwitError as error:
            self.feed.refuse(error, request.id if isinstance(request, MoveRequest) else None)

    def _move(self, request: MoveRequest) -> None:
        round_, event = self.peer.ledger.current, None
        if round_ and request.match == match_id(round_) and not self.runner.autopilot:
            event = self.runner.play(request.id, command_of(request, round_.setup.board))
        self.show()
        self.feed.answer(request.id, event)
