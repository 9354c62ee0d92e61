"""One deal: its match as the fold of the peers' moves, and the checks that a move must pass."""

from itertools import count

from gridwit.brawl.deciding import can_attack, can_double
from gridwit.brawl.events import Event, Kind
from gridwit.brawl.match import Match, Setup
from gridwit.brawl.peers.messages import Deal, Move, RefusalError, Result, Settings
from gridwit.brawl.rules import Rules
from gridwit.genres import genre_named
from gridwit.model.errors import GridwitError
from gridwit.reasoning.solving import solve

MOST_LOOKS_AT_THE_CLOCK = 200
"""Solving is bounded in work, so that every peer accepts the same deals."""
PLACELESS = ("selected", "blocked", "doubled")


def setup_of(deal: Deal, settings: Settings) -> Setup:
    """Every peer solves the puzzle for itself."""
    looks = count()
    try:
        board = genre_named(settings.genre).board(deal.puzzle)
        if board.puzzle.size != (settings.width, settings.height):
            raise GridwitError(f"It is {board.puzzle.size}, which is not the room's size.")
        answer = solve(board, lambda: next(looks) > MOST_LOOKS_AT_THE_CLOCK)
        solution = answer.only_solution("A match")
    except GridwitError as error:
        raise RefusalError("puzzle", f"The puzzle is refused. {error}") from None
    rules = Rules(settings.penalty_ms_per_point, settings.rising_penalties, settings.mayhem)
    return Setup(board, solution, len(deal.seats), rules)


class Round:
    def __init__(self, dealer: str, deal: Deal, settings: Settings) -> None:
        self.dealer, self.number, self.seats = dealer, deal.round, deal.seats
        self.setup = setup_of(deal, settings)
        self.match = Match(self.setup)
        self.moves: list[tuple[str, int, Event]] = []
        """Each with its author, and its index in that author's log."""
        self.seals: dict[str, int] = {}
        """By author, the seal's index."""
        self.results: dict[str, Result] = {}

    @property
    def key(self) -> tuple[int, str]:
        return self.number, self.dealer

    @property
    def precedence(self) -> tuple[int, bool, int, str]:
        """A later name deals only once the earlier ones seem gone, so its deal is the live one."""
        return self.number, bool(self.results), self.seats.index(self.dealer), self.dealer

    def add_move(self, author: str, index: int, move: Move) -> None:
        event = self._checked(author, move)
        self.moves.append((author, index, event))
        self.match.apply(event)

    def _checked(self, author: str, move: Move) -> Event:
        setup, seat = self.setup, self.seats.index(author)
        place = setup.board.indexes.get(tuple(move.at or ()))
        if author in self.seals or (place is None and (move.at or move.result not in PLACELESS)):
            raise RefusalError(
                "claim", "A move is after its log's seal, or at no place of the board."
            )
        slot = None if place is None else (place, move.earlier)
        if move.result == "scored" and slot:
            self._check_score(seat, slot, move)
        event = Event(Kind(move.result), seat, move.t, slot, move.value, move.amount, move.holds)
        event = event._replace(target=move.target, shield=move.shield, is_doubled=move.is_doubled)
        if not self._is_earned(event):
            raise RefusalError("claim", "A move uses a power that was not earned, or is spent.")
        return event

    def _is_earned(self, event: Event) -> bool:
        """Only by what every peer must hold by now: the author's log, and what the author knew."""
        match, seat = self.match, event.seat
        kit = match.kits[seat] if match.kits else None
        if event.is_doubled != bool(kit and kit.is_doubling and event.kind is Kind.SCORED):
            return False
        match event.kind:
            case Kind.DOUBLED:
                return can_double(match, seat)
            case Kind.FOGGED:
                return can_attack(match, seat, event.target)
            case Kind.BLOCKED:
                is_armed = can_attack(match, seat, event.target)
                return is_armed and 1 <= event.shield <= match.kits[event.target].shield_count
            case Kind.WRONG if kit and event.shield:
                is_used = any(miss.shield == event.shield for miss in match.seats[seat].misses)
                return event.shield == kit.shield_count and not is_used
        return not event.shield

    def _check_score(self, seat: int, slot: tuple[int, int], move: Move) -> None:
        (place, earlier), arena = slot, self.setup.arena
        truth = self.setup.truth[place]
        is_prize = place < arena.board.goal_count and earlier < arena.prize_count(place, truth)
        # Logs arrive in causal order, so the first bridge of a double is here before the second.
        below, shown = self.match.taken.get((place, earlier - 1)), list(arena.opening)
        if below:
            shown[place] = arena.mask(below.value)
        is_open = (
            is_prize and bool(below or not earlier) and move.value in arena.values(shown, place)
        )
        if not (is_open and arena.mask(move.value) >> truth & 1):
            raise RefusalError("claim", "A claim scores with a value that is not in the solution.")
        worth, odd = divmod(move.amount, 2 if move.is_doubled else 1)
        if (
            odd
            or not 1 <= worth <= arena.worth(arena.opening, place)
            or slot in self.match.seats[seat].claims
        ):
            raise RefusalError(
                "claim", "A claim scores more than its place can be worth, or scores twice."
            )

    def move_of(self, event: Event) -> Move:
        at = list(self.setup.board.places[event.slot[0]]) if event.slot else None
        return Move.model_validate(
            {
                "round": self.number,
                "dealer": self.dealer,
                "result": event.kind.value,
                "t": event.t,
                "at": at,
            }
            | {"earlier": event.slot[1] if event.slot else 0, "value": event.value}
            | {"amount": event.amount, "holds": event.holds}
            | {"target": event.target, "shield": event.shield, "is_doubled": event.is_doubled}
        )

    def counted(self, result: Result) -> list[Event]:
        return [
            event for author, index, event in self.moves if index < result.lengths.get(author, 0)
        ]

    def is_confirmed(self, result: Result) -> bool:
        """Whether a majority of the room took part in this ending."""
        return 2 * len(self.missing(result)) < len(self.seats)

    def missing(self, result: Result) -> list[str]:
        """The seats whose logs were cut before their seals."""
        lengths = result.lengths
        return [seat for seat in self.seats if self.seals.get(seat, 2**53) >= lengths.get(seat, 0)]
