"""A bot in a peer's seat."""

from gridwit.brawl.bot import Bot, Skill
from gridwit.brawl.commands import PlayerCommand
from gridwit.brawl.events import MatchEvent
from gridwit.brawl.peers.peer import Peer
from gridwit.brawl.peers.rounds import Round
from gridwit.brawl.viewing import view


class Autopilot:
    def __init__(self, peer: Peer, skill: Skill) -> None:
        self.peer, self.skill = peer, skill
        self.round: Round | None = None
        self.bot: Bot | None = None
        self.move: tuple[int, PlayerCommand] | None = None
        self.seen: tuple[int, MatchEvent | None] | None = None
        """The count of moves and the fog that `move` was chosen with."""

    def act(self, now: int) -> int | None:
        """Make the moves that are due, and say when the next one is."""
        peer, round_ = self.peer, self.peer.ledger.current
        if not round_ or peer.is_left_out or peer.id in round_.seals:
            return None
        if round_ is not self.round or not self.bot:
            self.round, self.seen = round_, None
            self.bot = Bot(round_.setup.scoring, self.skill, f"{peer.id} {round_.key}")
        t, seat = peer.match_time(round_, now), round_.seats.index(peer.id)
        while True:
            if self.seen != (state := (len(round_.moves), round_.match.fog_on(seat, t))):
                self.seen = state
                self.move = self.bot.next_move(view(round_.match, seat, max(t, 0)), max(t, 0))
            if not self.move:
                return None
            if self.move[0] > t:
                return now + 1 + int((self.move[0] - t) / peer.speed)
            if not peer.play(self.move[1], now):
                return None
