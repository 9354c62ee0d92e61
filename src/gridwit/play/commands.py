"""What a player can ask for. A command changes nothing: it gives the event to apply, or raises."""

import sys
from collections.abc import Collection, Mapping
from functools import lru_cache
from itertools import count, product
from string import ascii_uppercase

from gridwit.genres import genre_named
from gridwit.model.board import Board, ClueBoard
from gridwit.model.errors import PuzzleError, RequestError, quoted
from gridwit.model.marks import Place
from gridwit.model.statements import Statement
from gridwit.model.steps import Level
from gridwit.play import candidates, events
from gridwit.play.events import Changes, Event, EventFields
from gridwit.play.game import Game, Help
from gridwit.play.journal import HOST
from gridwit.reasoning.hypotheses.helper import HelperSettings, Reach
from gridwit.reasoning.hypotheses.nodes import Node, Status
from gridwit.reasoning.hypotheses.presets import below
from gridwit.reasoning.hypotheses.work import (
    REALITY,
    Assumption,
    EntryKey,
    EntryKind,
    Value,
    family_of,
    has_marks,
)

MOST_HYPOTHESES = 500
DEEPEST_HYPOTHESIS = 50
LONGEST_NAME = 40
LARGEST_NOTE = sys.maxunicode


def edit(
    game: Game,
    name: str,
    marks: Mapping[int, int | None],
    notes: Mapping[str, int | None],
    *,
    amends: bool = False,
    seat: int = HOST,
) -> Event:
    """Set or, with None, erase the player's masks and notes in one node.

    A statement comes as the note that draws it. It can also be erased by its variable.
    """
    node, board = game.node(name), game.board
    masks = {
        place: None if mask is None else checked_mask(board, place, mask or -1)
        for place, mask in marks.items()
        if mask is not None or 0 <= place < len(board.places) or place in node.own_marks()
    }
    if len(masks) < len(marks):
        raise PuzzleError("One of the marks does not belong on this board.")
    stated = {key: notes[key] for key in notes if key in board.statements.variables}
    masks |= dict(
        stated_mask(game, node, Statement.from_key(key, stated[key] or 0)) for key in stated
    )
    notes = {key: value for key, value in notes.items() if key not in stated}
    # Some may have merged up from a hypothesis, where they are kept.
    changes: dict[EntryKey, Value | None] = {
        EntryKey(EntryKind.MARK, fact.node, fact.place): None
        for fact in node.own
        if fact.place in masks
    }
    changes |= {EntryKey(EntryKind.MARK, node.name, place): mask for place, mask in masks.items()}
    merged = [other for other in game.assumptions if game.node(other) is node]
    shown = candidates.shown_notes(game, node)
    for key, value in notes.items():
        if key not in note_keys(game.board) or not 0 <= (value or 0) <= LARGEST_NOTE:
            raise PuzzleError(f"The note {quoted(key)} does not belong on this board.")
        changes |= {EntryKey(EntryKind.NOTE, other, key): None for other in merged}
        hidden = node.notes.get(key, 0) & ~shown.get(key, 0)
        # In a hypothesis, 0 hides the note that it would inherit.
        blank = None if node.name == REALITY else 0
        changes[EntryKey(EntryKind.NOTE, node.name, key)] = value | hidden if value else blank
    last = game.journal.amendable(seat) if amends else None
    # Tapping on through a state that broke a rule is no retreat from it.
    older = {key: value for key, value in changes.items() if not last or key not in last.after}
    event = move(game, changes, retraction_cost(game, older))
    return event | {"amends": True} if amends else event


def stated_mask(game: Game, node: Node, statement: Statement) -> tuple[int, int | None]:
    """A statement's variable and mask. With no values, it is erased."""
    statements = game.board.statements
    variable = statements.variable_of(statement)
    if variable not in node.own_marks() and statement.key in game.statements_in(node):
        raise RequestError("That was marked before this what-if, so it can be changed only there.")
    return variable, statements.mask_of(statement) if statement.values else None


def fill_candidates(game: Game, name: str) -> Event:
    """Note the candidates of each empty place for which the player has listed none."""
    notes = candidates.missing_candidates(game, game.node(name)) if game.genre.value_notes else {}
    if not notes:
        raise RequestError("No place is waiting for its candidates.")
    return edit(game, name, {}, notes)


def compare(game: Game, cells: Collection[Place], *, reveals: bool) -> Event:
    """Check the letters in some cells against the solution, or reveal them."""
    require_ordinary_play(game, "solution check")
    board, notes = game.board, game.tree[REALITY].notes
    if not isinstance(board, ClueBoard):
        raise RequestError(f"{game.genre.title} has no letters to check.")
    if board.unchecked:
        raise RequestError(f"{board.unchecked}, so nothing can be checked.")
    if not (changes := (board.revealed if reveals else board.checked)(notes, cells)):
        raise RequestError(f"There is nothing there to {'reveal' if reveals else 'check'}.")
    return edit(game, REALITY, {}, changes) | {"help": [Help.REVEAL if reveals else Help.CHECK]}


def assume(game: Game, parent: str, place: int, mask: int, name: str | None = None) -> Event:
    name = free_name(game) if name is None else name
    if not 0 < len(name) <= LONGEST_NAME or name in game.tree:
        raise RequestError(f"A hypothesis needs a new name of 1 to {LONGEST_NAME} characters.")
    above = game.node(parent).name
    if len(game.assumptions) >= MOST_HYPOTHESES or depth_of(game, above) >= DEEPEST_HYPOTHESIS:
        raise RequestError(
            f"A game holds at most {MOST_HYPOTHESES} hypotheses, {DEEPEST_HYPOTHESIS} deep."
        )
    assumption = Assumption(above, place, checked_mask(game.board, place, mask))
    cost: EventFields = {"help": [Help.WHAT_IF], **spending(game)}
    return move(game, {EntryKey(EntryKind.HYPOTHESIS, name): assumption}, cost)


def drop(game: Game, name: str) -> Event:
    """Remove a hypothesis with its descendants, and so whatever rested on their verdicts."""
    require_hypothesis(game, name)
    family = set(family_of(name, game.assumptions))
    changes = {key: None for key in game.journal.work if key.node in family}
    return move(game, changes, retraction_cost(game, changes))


def overrule(game: Game, name: str) -> Event:
    """Reject an open hypothesis on the player's authority: its opposite becomes their own mark."""
    require_hypothesis(game, name)
    if game.tree[name].status is not Status.OPEN:
        raise RequestError(f"The hypothesis {quoted(name)} is already {game.tree[name].status}.")
    _, place, mask = game.assumptions[name]
    parent = game.node(game.tree[name].parent)
    return edit(game, parent.name, {place: parent.own_marks().get(place, -1) & ~mask}, {})


def undo(game: Game, seat: int = HOST) -> Event:
    require_ordinary_play(game, "undo")
    if not game.journal.can_undo(seat):
        raise RequestError("There is nothing to undo.")
    return {"kind": "undo", "help": [Help.UNDO]}


def redo(game: Game, seat: int = HOST) -> Event:
    require_ordinary_play(game, "redo")
    if not game.journal.can_redo(seat):
        raise RequestError("There is nothing to redo.")
    return {"kind": "redo"}


def restart(game: Game, seat: int = HOST) -> Event:
    """Clear the board and the tree, as a move that can be undone."""
    if seat != HOST:
        raise RequestError("Only the host can clear the board.")
    changes = dict.fromkeys(game.journal.work)
    return move(game, changes, retraction_cost(game, changes))


def rewind(game: Game) -> Event:
    """Go back to the last position with no mistake in reality, as a move that can be undone.

    On a shared board that would undo the partners' moves, so only the mistakes are erased.
    With no mistake there is no move, but the player has still learnt that.
    """
    require_ordinary_play(game, "solution check")
    if not game.mistakes():
        return ask_for(game, Help.CHECK)
    if game.is_shared:
        erased = dict.fromkeys(
            EntryKey(EntryKind.MARK, fact.node, fact.place) for fact in game.mistakes()
        )
        return move(game, erased, {"help": [Help.CHECK]})
    mistakes, sound = game.mistakes(), dict(game.journal.work)
    earlier = game.journal.earlier_works()
    while mistakes:
        wrong = {
            key: sound[key]
            for key in (EntryKey(EntryKind.MARK, fact.node, fact.place) for fact in mistakes)
        }
        sound = dict(
            next(work for work in earlier if all(work.get(key) != wrong[key] for key in wrong))
        )
        mistakes = game.mistakes(game.tree_of(sound)[REALITY].own)
    changes = dict.fromkeys(game.journal.work.keys() - sound.keys()) | {
        key: entry.value for key, entry in sound.items() if game.journal.work.get(key) != entry
    }
    return move(game, changes, {"help": [Help.CHECK, Help.UNDO]})


def set_helper(game: Game, settings: HelperSettings, level: Level | None) -> Event:
    """`level` is the puzzle's own. The default's tidying is no more help than an eraser is."""
    techniques, old = settings.techniques, game.settings
    for name in techniques.difference(game.genre.logic.by_name):
        raise RequestError(f"{game.genre.title} has no technique {quoted(name)}.")
    is_shorter = list(Reach).index(settings.reach) < list(Reach).index(old.reach)
    is_weaker = old.techniques and (is_shorter or old.techniques - techniques)
    if game.is_pure and is_weaker and any(node.is_red for node in game.tree.values()):
        raise RequestError("In Pure mode, the helper cannot be turned down during a contradiction.")
    is_tidying = settings.reach is Reach.TIDY and techniques.issubset(
        game.genre.logic.tidying.techniques
    )
    strength = Help.HELPER if techniques <= below(game.genre, level) else Help.STRONG_HELPER
    used = [strength] if techniques and not is_tidying else []
    is_idle = settings.reach is not Reach.BOARD and not has_marks(game.journal.work)
    cost: EventFields = {"help_once_marked": used} if is_idle else {"help": used}
    return {"kind": "helper", **events.written_settings(settings), **cost}


def set_pure(game: Game, is_pure: bool) -> Event:
    if is_pure and not game.may_turn_pure:
        raise RequestError("Pure mode can be chosen only before the first move.")
    return {"kind": "mode", "pure": is_pure}


def ask_for(game: Game, kind: Help) -> Event:
    """Record a hint or a solution check, before it is shown."""
    require_ordinary_play(game, "hints" if kind is Help.HINT else "solution check")
    game.mistakes()
    return {"kind": "help", "help": [kind]}


def carry_over(elapsed_ms: int, used: list[str]) -> Event:
    """The time and help of a discarded game of the same puzzle, which the player has still had."""
    return {"kind": "carry", "help": used, "clock_ms": elapsed_ms}


def join(game: Game) -> Event:
    """Give a guest the next seat."""
    return {"kind": "join", "seat": game.seat_count}


def move(game: Game, changes: Changes, cost: EventFields) -> Event:
    kept = {
        key: value
        for key, value in changes.items()
        if value is not None or key in game.journal.work
    }
    return {"kind": "move", "changes": list(events.written(game.board, kept)), **cost}


def spending(game: Game) -> EventFields:
    """In Pure mode, spend a what-if. With none left, the game goes on in ordinary play."""
    if game.what_ifs_left is None:
        return {}
    return {"spends": 1} if game.what_ifs_left else {"pure": False}


def retraction_cost(game: Game, changes: Changes) -> EventFields:
    """In Pure mode, taking back what led to a contradiction spends a what-if."""
    red = [node for node in game.tree.values() if node.is_red] if game.is_pure else []
    if not red:
        return {}
    left = {key: entry for key, entry in game.journal.work.items() if key not in changes}
    after = game.tree_of(left)
    is_escape = any(after.get(node.name, node).culprits != node.culprits for node in red)
    return spending(game) if is_escape else {}


def checked_mask(board: Board, place: int, mask: int) -> int:
    if not 0 <= place < len(board.places) or not mask & board.legal(place):
        raise PuzzleError("One of the marks does not belong on this board.")
    return board.mask_of(place, mask)


@lru_cache(maxsize=64)
def note_keys(board: Board) -> set[str]:
    return genre_named(board.puzzle.genre).scene(board).note_keys()


def free_name(game: Game) -> str:
    """A, B, … Z, AA, AB, …"""
    names = (
        "".join(letters)
        for length in count(1)
        for letters in product(ascii_uppercase, repeat=length)
    )
    return next(name for name in names if name not in game.tree)


def depth_of(game: Game, name: str) -> int:
    return 0 if name == REALITY else 1 + depth_of(game, game.assumptions[name].parent)


def require_hypothesis(game: Game, name: str) -> None:
    if name not in game.assumptions:
        raise RequestError(f"There is no hypothesis {quoted(name)}.")


def require_ordinary_play(game: Game, what: str) -> None:
    if game.is_pure:
        raise RequestError(f"Pure mode has no {what}.")
