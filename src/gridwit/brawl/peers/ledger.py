"""Every peer's log as one peer holds it, and what the logs say."""

from gridwit.brawl.peers import messages
from gridwit.brawl.peers.messages import DealEntry, HelloEntry, LogRecord, RefusalError
from gridwit.brawl.peers.rounds import Round
from gridwit.genres import MODULES, genre_named
from gridwit.model.wording import told_apart

LONGEST_LOG = 200_000
UNSEATED = "An entry is about a deal in which its author has no seat."


class Ledger:
    def __init__(self) -> None:
        self.order: list[LogRecord] = []
        """As accepted here. That is causal: an entry comes after all that its author knew."""
        self.offsets: dict[str, list[int]] = {}
        """By author, where each entry is in `order`."""
        self.names: dict[str, str] = {}
        self.leavers: set[str] = set()
        self.founder: str | None = None
        self.settings: messages.PeerSettings | None = None
        self.rounds: dict[tuple[int, str], Round] = {}
        self.current: Round | None = None
        self.rematch_requests: dict[str, int] = {}
        """By peer, the latest round that it wants to play."""

    def lengths(self) -> dict[str, int]:
        return {author: len(offsets) for author, offsets in self.offsets.items()}

    def length(self, author: str) -> int:
        return len(self.offsets.get(author, ()))

    def missing_from(self, lengths: dict[str, int], most: int) -> list[LogRecord]:
        """The first entries that the holder of these lengths lacks."""
        unsent = (offsets[lengths.get(author, 0) :] for author, offsets in self.offsets.items())
        lacking = [at for offsets in unsent for at in offsets[:most]]
        return [self.order[at] for at in sorted(lacking)[:most]]

    def add(self, record: LogRecord) -> None:
        """Repeats, and entries that come too early, change nothing."""
        author, index = record.author, record.index
        if index != self.length(author):
            return
        if (index == 0) != isinstance(record.entry, HelloEntry) or index >= LONGEST_LOG:
            raise RefusalError("junk", "A log starts with its only hello, and is not endless.")
        self._apply(author, index, record.entry)
        self.offsets.setdefault(author, []).append(len(self.order))
        self.order.append(record)

    def _apply(self, author: str, index: int, entry: messages.LogEntry) -> None:
        if isinstance(entry, HelloEntry):
            self._add_member(author, entry)
        elif isinstance(entry, messages.LeaveEntry):
            self.leavers.add(author)
        elif isinstance(entry, DealEntry):
            self._add_round(author, entry)
        elif isinstance(entry, messages.RematchEntry):
            self.rematch_requests[author] = max(entry.round, self.rematch_requests.get(author, 0))
        else:
            round_ = self.rounds.get((entry.round, entry.dealer))
            if round_ is None or author not in round_.seats:
                raise RefusalError("claim", UNSEATED)
            if isinstance(entry, messages.MoveEntry):
                round_.add_move(author, index, entry)
            elif not isinstance(entry, messages.ResultEntry):
                round_.seals.setdefault(author, index)
            elif all(length <= self.length(seat) for seat, length in entry.lengths.items()):
                round_.results.setdefault(author, entry)
                self._choose_current()
            else:
                raise RefusalError("claim", "A result counts entries that were not sent.")

    def _add_member(self, author: str, hello: HelloEntry) -> None:
        if len(self.names) >= messages.MOST_MEMBERS:
            raise RefusalError("full", "The room is full.")
        if hello.settings:
            genre = hello.settings.genre
            if self.founder or genre not in MODULES or not genre_named(genre).logic.techniques:
                raise RefusalError("room", "That is another room, or a genre that this peer lacks.")
            self.founder, self.settings = author, hello.settings
        self.names[author] = hello.name

    def _add_round(self, dealer: str, deal: DealEntry) -> None:
        seats, latest = set(deal.seats), self.current
        is_seated = dealer in seats <= self.names.keys() and deal.seats == self.by_name(deal.seats)
        is_due = deal.round <= (latest.number + bool(latest.results) if latest else 0)
        is_whole = self.settings and len(seats) == len(deal.seats) == self.settings.players
        if not (self.settings and is_whole and is_seated and is_due):
            reason = "A deal is out of turn, or does not seat the room by name."
            raise RefusalError("puzzle", reason)
        if (deal.round, dealer) in self.rounds:
            raise RefusalError("puzzle", "A peer has dealt one round twice.")
        self.rounds[deal.round, dealer] = Round(dealer, deal, self.settings)
        self._choose_current()

    def _choose_current(self) -> None:
        """Only a deal or a result changes which round has precedence."""
        self.current = max(self.rounds.values(), key=lambda each: each.precedence)

    def by_name(self, peers: list[str]) -> list[str]:
        """Code point order, which is the same in every locale. Ids break ties."""
        return sorted(peers, key=lambda peer: (self.names[peer], peer))

    def seats(self) -> list[str]:
        """Who plays, in the order in which they may deal."""
        if round_ := self.current:
            return round_.seats
        members = sorted(self.names.keys() - self.leavers)
        members.sort(key=lambda peer: peer != self.founder)
        return self.by_name(members[: self.settings.players] if self.settings else members)

    @property
    def is_full(self) -> bool:
        return self.settings is not None and len(self.seats()) == self.settings.players

    def shown_names(self) -> list[str]:
        """Of the seats. Players who share a name are numbered."""
        return told_apart([self.names[seat] for seat in self.seats()])
