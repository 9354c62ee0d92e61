"""One deal: its match built from the peers' moves, and the checks that a move must pass."""

from itertools import count

from gridwit.brawl.events import EventKind, MatchEvent
from gridwit.brawl.match import Match, MatchSetup
from gridwit.brawl.move_rules import can_attack, can_double
from gridwit.brawl.peers import messages
from gridwit.brawl.peers.messages import DealEntry, MoveEntry, RefusalError, ResultEntry
from gridwit.brawl.rules import Rules
from gridwit.genres import genre_named
from gridwit.model.errors import GridwitError
from gridwit.reasoning.solving import solve

MOST_SOLVER_POLLS = 200
"""Solving is bounded in work, so that every peer accepts the same deals."""
PLACELESS = ("selected", "blocked", "doubled")
SHARED_FIELDS = ("t", "value", "amount", "holds", "target", "shield", "is_doubled")
"""The same in a `MatchEvent` and in its `MoveEntry`."""


def setup_of(deal: DealEntry, settings: messages.PeerSettings) -> MatchSetup:
    """Every peer solves the puzzle for itself."""
    polls = count()
    try:
        board = genre_named(settings.genre).board(deal.puzzle)
        if board.puzzle.size != (settings.width, settings.height):
            raise GridwitError(f"It is {board.puzzle.size}, which is not the room's size.")
        answer = solve(board, lambda: next(polls) > MOST_SOLVER_POLLS)
        solution = answer.only_solution("A match")
    except GridwitError as error:
        raise RefusalError("puzzle", f"The puzzle is refused. {error}") from None
    rules = Rules(settings.penalty_ms_per_point, settings.rising_penalties, settings.mayhem)
    return MatchSetup(board, solution, len(deal.seats), rules)


class Round:
    def __init__(self, dealer: str, deal: DealEntry, settings: messages.PeerSettings) -> None:
        self.dealer, self.number, self.seats = dealer, deal.round, deal.seats
        self.setup = setup_of(deal, settings)
        self.match = Match(self.setup)
        self.moves: list[tuple[str, int, MatchEvent]] = []
        """Each with its author, and its index in that author's log."""
        self.seals: dict[str, int] = {}
        """By author, the seal's index."""
        self.results: dict[str, ResultEntry] = {}

    @property
    def key(self) -> tuple[int, str]:
        return self.number, self.dealer

    @property
    def precedence(self) -> tuple[int, bool, int, str]:
        """A later name deals only once the earlier ones seem gone, so its deal is the live one."""
        return self.number, bool(self.results), self.seats.index(self.dealer), self.dealer

    def add_move(self, author: str, index: int, move: MoveEntry) -> None:
        event = self._event_of(author, move)
        self.moves.append((author, index, event))
        self.match.apply(event)

    def _event_of(self, author: str, move: MoveEntry) -> MatchEvent:
        setup, seat = self.setup, self.seats.index(author)
        place = setup.board.indexes.get(tuple(move.at or ()))
        if author in self.seals or (place is None and (move.at or move.result not in PLACELESS)):
            reason = "A move is after its log's seal, or at no place of the board."
            raise RefusalError("claim", reason)
        slot = None if place is None else (place, move.earlier)
        if move.result == "scored" and slot:
            self._check_score(seat, slot, move)
        copied = {name: getattr(move, name) for name in SHARED_FIELDS}
        event = MatchEvent(EventKind(move.result), seat, slot=slot, **copied)
        if not self._is_earned(event):
            raise RefusalError("claim", "A move uses a power that was not earned, or is spent.")
        return event

    def _is_earned(self, event: MatchEvent) -> bool:
        """It may rely only on the author's log and what the author knew: every peer has that."""
        match, seat = self.match, event.seat
        inventory = match.inventories[seat] if match.inventories else None
        is_doubling = bool(inventory and inventory.is_doubling)
        if event.is_doubled != (is_doubling and event.kind is EventKind.SCORED):
            return False
        match event.kind:
            case EventKind.DOUBLED:
                return can_double(match, seat)
            case EventKind.FOGGED:
                return can_attack(match, seat, event.target)
            case EventKind.BLOCKED if can_attack(match, seat, event.target):
                return 1 <= event.shield <= match.inventories[event.target].shield_count
            case EventKind.BLOCKED:
                return False
            case EventKind.WRONG if inventory and event.shield:
                is_used = any(miss.shield == event.shield for miss in match.seats[seat].misses)
                return event.shield == inventory.shield_count and not is_used
        return not event.shield

    def _check_score(self, seat: int, slot: tuple[int, int], move: MoveEntry) -> None:
        (place, earlier), scoring = slot, self.setup.scoring
        right = self.setup.solution[place]
        is_prize = place < scoring.board.goal_count and earlier < scoring.prize_count(place, right)
        # Logs arrive in causal order, so the first bridge of a double is here before the second.
        below, shown = self.match.taken.get((place, earlier - 1)), list(scoring.opening)
        if below:
            shown[place] = scoring.mask(below.value)
        is_open = is_prize and (below or not earlier) and move.value in scoring.values(shown, place)
        if not (is_open and scoring.mask(move.value) >> right & 1):
            raise RefusalError("claim", "A claim scores with a value that is not in the solution.")
        worth, odd = divmod(move.amount, 2 if move.is_doubled else 1)
        is_repeated = slot in self.match.seats[seat].claims
        if odd or is_repeated or not 1 <= worth <= scoring.worth(scoring.opening, place):
            reason = "A claim scores more than its place can be worth, or scores twice."
            raise RefusalError("claim", reason)

    def entry_of(self, event: MatchEvent) -> MoveEntry:
        fields = {name: getattr(event, name) for name in SHARED_FIELDS}
        fields["result"] = event.kind.value
        if event.slot:
            fields |= {"at": list(self.setup.board.places[event.slot[0]]), "earlier": event.slot[1]}
        return MoveEntry(round=self.number, dealer=self.dealer, **fields)

    def counted_events(self, result: ResultEntry) -> list[MatchEvent]:
        lengths = result.lengths
        return [event for author, index, event in self.moves if index < lengths.get(author, 0)]

    def is_confirmed(self, result: ResultEntry) -> bool:
        """Whether a majority of the room took part in this ending."""
        return 2 * len(self.missing(result)) < len(self.seats)

    def missing(self, result: ResultEntry) -> list[str]:
        """The seats whose logs were cut before their seals."""
        lengths = result.lengths
        return [seat for seat in self.seats if self.seals.get(seat, 2**53) >= lengths.get(seat, 0)]
