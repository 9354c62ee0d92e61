"""A game's state: its events applied in order, and the tree that follows from them."""

from collections.abc import Collection, Iterable
from enum import StrEnum

from gridwit.genres import genre_named
from gridwit.model.board import Board
from gridwit.model.caching import cached_property
from gridwit.model.errors import RequestError, quoted
from gridwit.model.judgement import Judgement
from gridwit.play import events
from gridwit.play.events import Event
from gridwit.play.journal import HOST, Journal
from gridwit.reasoning.hypotheses.evaluation import TreeEvaluation
from gridwit.reasoning.hypotheses.helper import Helper, HelperSettings
from gridwit.reasoning.hypotheses.nodes import Fact, Node, Status, Tree
from gridwit.reasoning.hypotheses.walk_state import WalkState
from gridwit.reasoning.hypotheses.work import REALITY, Assumption, Work, assumptions_in, has_marks

PURE_WHAT_IFS = 3


class Help(StrEnum):
    """What a finished game records."""

    HELPER = "helper"
    STRONG_HELPER = "strong helper"
    """The helper used techniques of the puzzle's own level, or above."""
    WHAT_IF = "what-if"
    UNDO = "undo"
    CHECK = "check"
    """Marks were compared with the solution."""
    HINT = "hint"
    REVEAL = "reveal"
    HEAD_START = "head start"
    """The game was brought in with marks, which took none of its time."""


class Game:
    """Change it only through `apply`, with an event from `commands` or from the log.

    `solution` is None unless the puzzle has exactly one. One thread at a time may use a game.
    """

    def __init__(self, board: Board, solution: str | None, log: Iterable[Event] = ()) -> None:
        self.board, self.genre = board, genre_named(board.puzzle.genre)
        self.truth = None if solution is None else board.values_of(solution)
        self.journal = Journal()
        self.settings = HelperSettings()
        self.is_pure = False
        self.what_ifs_spent = 0
        self.help_used: set[Help] = set()
        self._help_once_marked: Collection[str] = ()
        """What a helper that only follows will count as, once it has had something to follow."""
        self.seat_count = 1
        """With the seats of guests who have left: none is given out twice."""
        self.has_partners = False
        """Whether a guest has made a move or asked for help."""
        self.is_second_try = False
        self.tidies_candidates = False
        """Not in a game of format 1 or 2, which looks as it was left until it is played on."""
        for event in log:
            self.apply(event)

    def apply(self, event: Event) -> None:
        if event["kind"] == "helper" and "reach" not in event and not self.journal.time:
            # In formats 1 and 2 a game opened with this help, unasked.
            self.help_used.discard(Help.HELPER)
        self.help_used.update(map(Help, event.get("help", ())))
        self.what_ifs_spent += event.get("spends", 0)
        self.is_pure = event.get("pure", self.is_pure)
        seat = event.get("seat", HOST)
        self.has_partners |= seat != HOST and (event["kind"] == "move" or bool(event.get("help")))
        self.is_second_try |= event["kind"] == "carry"
        if "reach" in event or "clock_ms" in event:
            self.tidies_candidates = bool(self.genre.value_notes)
        match event["kind"]:
            case "move":
                changes = dict(events.read(self.board, change) for change in event["changes"])
                self.journal.play(changes, seat, amends=event.get("amends", False))
            case "undo":
                self.journal.undo(seat)
            case "redo":
                self.journal.redo(seat)
            case "helper":
                self.settings = events.read_settings(self.genre, event)
                self._help_once_marked = event.get("help_once_marked", ())
                self._forget("context")
            case "join":
                self.seat_count = seat + 1
                return
            case _:
                return
        if self._help_once_marked and has_marks(self.journal.work):
            self.help_used.update(map(Help, self._help_once_marked))
        self._forget("tree", "assumptions", "judgement")

    def _forget(self, *cached: str) -> None:
        for name in cached:
            vars(self).pop(name, None)

    @cached_property
    def context(self) -> WalkState:
        helper = Helper(self.board, self.settings, is_unique=self.truth is not None)
        return WalkState(helper, self.truth)

    @property
    def helper(self) -> Helper:
        return self.context.helper

    @cached_property
    def tree(self) -> Tree:
        return self.tree_of(self.journal.work)

    @cached_property
    def assumptions(self) -> dict[str, Assumption]:
        return assumptions_in(self.journal.work)

    def tree_of(self, work: Work) -> Tree:
        return TreeEvaluation(self.context, work).tree()

    @cached_property
    def judgement(self) -> Judgement:
        """Of reality."""
        return self._judged(self.tree[REALITY])

    def judgement_of(self, node: Node) -> Judgement:
        return self.judgement if node.name == REALITY else self._judged(node)

    def _judged(self, node: Node) -> Judgement:
        return self.helper.judge(node.position, node.notes | self.statements_in(node))

    def statements_in(self, node: Node) -> dict[str, int]:
        """The values of each by its key, with those of the node's ancestors."""
        found = {} if node.name == REALITY else self.statements_in(self.tree[node.parent])
        for variable, mask in node.own_marks().items():
            is_place = variable < len(self.board.places)
            if not is_place and (stated := self.board.statements.statement_of(variable, mask)):
                found[stated.key] = found.get(stated.key, -1) & stated.values or stated.values
        return found

    @property
    def is_won(self) -> bool:
        return self.judgement.is_won

    @property
    def is_shared(self) -> bool:
        """Whether a guest has ever joined."""
        return self.seat_count > 1

    @property
    def may_turn_pure(self) -> bool:
        return not self.journal.time and self.help_used <= {Help.HELPER, Help.STRONG_HELPER}

    @property
    def what_ifs_left(self) -> int | None:
        """None outside Pure mode, where there is no limit."""
        return PURE_WHAT_IFS - self.what_ifs_spent if self.is_pure else None

    def node(self, name: str) -> Node:
        """A confirmed hypothesis stands for the node that it merged into."""
        if name not in self.tree:
            raise RequestError(f"There is no hypothesis {quoted(name)}.")
        node = self.tree[name]
        return self.tree[node.parent] if node.status is Status.CONFIRMED else node

    def mistakes(self, own: Collection[Fact] | None = None) -> list[Fact]:
        """The player's marks in reality, or among these, that the solution contradicts."""
        if self.truth is None:
            raise RequestError("This puzzle does not have exactly one solution to compare with.")
        facts = self.tree[REALITY].own if own is None else own
        return [
            fact
            for fact in facts
            if not fact.mask >> self.board.value_at(fact.place, self.truth) & 1
        ]
