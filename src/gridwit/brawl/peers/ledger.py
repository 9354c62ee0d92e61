"""Every peer's log as one peer holds it, and what the logs say."""

from gridwit.brawl.peers.messages import (
    MOST_MEMBERS,
    Again,
    Deal,
    Entry,
    Hello,
    Leave,
    Logged,
    Move,
    RefusalError,
    Result,
    Settings,
)
from gridwit.brawl.peers.rounds import Round
from gridwit.genres import MODULES
from gridwit.model.wording import told_apart

LONGEST_LOG = 200_000


class Ledger:
    def __init__(self) -> None:
        self.order: list[Logged] = []
        """As accepted here. That is causal: an entry comes after all that its author knew."""
        self.places: dict[str, list[int]] = {}
        """By author, where each entry is in `order`."""
        self.names: dict[str, str] = {}
        self.leavers: set[str] = set()
        self.founder: str | None = None
        self.settings: Settings | None = None
        self.rounds: dict[tuple[int, str], Round] = {}
        self.current: Round | None = None
        self.wishes: dict[str, int] = {}
        """By peer, the latest round that it wants to play."""

    def lengths(self) -> dict[str, int]:
        return {author: len(places) for author, places in self.places.items()}

    def length(self, author: str) -> int:
        return len(self.places.get(author, ()))

    def beyond(self, lengths: dict[str, int], most: int) -> list[Logged]:
        """The first entries that the holder of these lengths lacks."""
        lacking = [
            at
            for author, places in self.places.items()
            for at in places[lengths.get(author, 0) :][:most]
        ]
        return [self.order[at] for at in sorted(lacking)[:most]]

    def add(self, logged: Logged) -> None:
        """Repeats, and entries that come too early, change nothing."""
        author, index = logged.author, logged.index
        if index != self.length(author):
            return
        if (index == 0) != isinstance(logged.entry, Hello) or index >= LONGEST_LOG:
            raise RefusalError("junk", "A log starts with its only hello, and is not endless.")
        self._take_in(author, index, logged.entry)
        self.places.setdefault(author, []).append(len(self.order))
        self.order.append(logged)

    def _take_in(self, author: str, index: int, entry: Entry) -> None:
        if isinstance(entry, Hello):
            self._greet(author, entry)
        elif isinstance(entry, Leave):
            self.leavers.add(author)
        elif isinstance(entry, Deal):
            self._deal(author, entry)
        elif isinstance(entry, Again):
            self.wishes[author] = max(entry.round, self.wishes.get(author, 0))
        else:
            round_ = self.rounds.get((entry.round, entry.dealer))
            if round_ is None or author not in round_.seats:
                raise RefusalError(
                    "claim", "An entry is about a deal in which its author has no seat."
                )
            if isinstance(entry, Move):
                round_.add_move(author, index, entry)
            elif not isinstance(entry, Result):
                round_.seals.setdefault(author, index)
            elif all(length <= self.length(seat) for seat, length in entry.lengths.items()):
                round_.results.setdefault(author, entry)
                self._choose_current()
            else:
                raise RefusalError("claim", "A result counts entries that were not sent.")

    def _greet(self, author: str, hello: Hello) -> None:
        if len(self.names) >= MOST_MEMBERS:
            raise RefusalError("full", "The room is full.")
        if hello.settings:
            if self.founder or hello.settings.genre not in MODULES:
                raise RefusalError("room", "That is another room, or a genre that this peer lacks.")
            self.founder, self.settings = author, hello.settings
        self.names[author] = hello.name

    def _deal(self, dealer: str, deal: Deal) -> None:
        seats, latest = set(deal.seats), self.current
        is_seated = dealer in seats <= self.names.keys() and deal.seats == self.by_name(deal.seats)
        is_due = deal.round <= (latest.number + bool(latest.results) if latest else 0)
        if not (
            self.settings
            and is_seated
            and is_due
            and len(seats) == len(deal.seats) == self.settings.players
        ):
            raise RefusalError(
                "puzzle", "A deal is out of turn, or does not seat the room by name."
            )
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
        """Who plays, in the order in which they are called on to deal."""
        if round_ := self.current:
            return round_.seats
        members = sorted(
            self.names.keys() - self.leavers, key=lambda peer: (peer != self.founder, peer)
        )
        return self.by_name(members[: self.settings.players] if self.settings else members)

    @property
    def is_full(self) -> bool:
        return self.settings is not None and len(self.seats()) == self.settings.players

    def shown_names(self) -> list[str]:
        """Of the seats. Players who share a name are numbered."""
        return told_apart([self.names[seat] for seat in self.seats()])
