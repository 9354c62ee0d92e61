"""The page's view of a game: one node in full, the tree in outline, and never the solution."""

from collections.abc import Collection, Mapping, Sequence
from functools import reduce
from operator import or_

from gridwit.genres import genre_named
from gridwit.model.board import Board
from gridwit.model.errors import PuzzleError
from gridwit.model.judgement import Flag
from gridwit.model.marks import Place, Position, values_in
from gridwit.model.scene import Notes
from gridwit.play.candidates import shown_notes, shown_position
from gridwit.play.events import written_settings
from gridwit.play.game import Game, Help
from gridwit.play.journal import HOST
from gridwit.play.messages import BoardPicture, HypothesisView, NodeView, OfferView
from gridwit.reasoning.hypotheses import why
from gridwit.reasoning.hypotheses.nodes import Basis, Fact, Node, Status
from gridwit.reasoning.hypotheses.offers import offers_to
from gridwit.reasoning.hypotheses.work import REALITY, EntryKey, EntryKind


def view_of(game: Game, name: str, *, checks: bool = False, seat: int = HOST) -> NodeView:
    """`checks` asks for the mistakes, which come only once a check has been recorded as help."""
    node = nearest_open(game, name)
    may_check = checks and Help.CHECK in game.help_used and game.truth is not None
    position = shown_position(game, node.position)
    origins, automatic = origins_in(game, node, position)
    return {
        "node": node.name,
        "position": position,
        "marks": {place: mask for place, mask in node.own_marks().items() if place < len(position)},
        "statements": game.statements_in(node),
        "notes": shown_notes(game, node),
        "origins": origins,
        "automatic": automatic,
        "judgement": game.judgement_of(node).to_json(),
        "culprits": sites_of(game, node.culprits),
        "take_back": marks_to_take_back(node),
        "mistakes": sites_of(game, game.mistakes()) if may_check else [],
        "hypotheses": [outline(game, hypothesis) for hypothesis in game.assumptions],
        "alternatives": untried_alternatives(game, node),
        "offers": offers_near(game, node),
        "helper": written_settings(game.settings),
        "what_ifs_left": game.what_ifs_left,
        "help": sorted(game.help_used),
        "has_moved": game.journal.time > 0,
        "may_turn_pure": game.may_turn_pure,
        "can_undo": game.journal.can_undo(seat),
        "can_redo": game.journal.can_redo(seat),
        "seat": seat,
        "seat_count": game.seat_count,
        "has_partners": game.has_partners,
        "authors": authors_in(game, node) if game.is_shared else {},
    }


def picture_of(board: Board, position: Position, notes: Notes) -> BoardPicture:
    genre = genre_named(board.puzzle.genre)
    return {
        "scene": genre.scene(board).to_json(),
        "position": position,
        "notes": notes,
        "judgement": genre.judge(board, position, notes).to_json(),
    }


def reality_of(game: Game) -> tuple[Position, dict[str, int]]:
    """Its position and notes, as they are drawn."""
    reality = game.tree[REALITY]
    return shown_position(game, reality.position), shown_notes(game, reality) | game.statements_in(
        reality
    )


def sites_of(game: Game, facts: Sequence[Fact]) -> list[int]:
    """A statement shows at a landmark, which comes after the places in a scene."""
    board = game.board
    if all(fact.place < len(board.places) for fact in facts):
        return [fact.place for fact in facts]
    sites = [site.at for site in game.genre.scene(board).sites]
    return [sites.index(board.place_of(fact.place)) for fact in facts]


def authors_in(game: Game, node: Node) -> dict[int, int]:
    """The seat that made each of a node's marks."""
    return {
        fact.place: game.journal.author_of(EntryKey(EntryKind.MARK, fact.node, fact.place))
        for fact in node.own
        if fact.place < len(node.position)
    }


def nearest_open(game: Game, name: str) -> Node:
    node = game.tree.get(name, game.tree[REALITY])
    return node if node.status is Status.OPEN else nearest_open(game, node.parent)


def node_showing(game: Game, changed: Collection[EntryKey], shown: str) -> str:
    """The node in which a move that was just undone or redone can be seen."""
    touched = {key.node for key in changed}
    for name in (shown, REALITY, *game.assumptions):
        if name in touched and name in game.tree:
            return name
    return shown


def flags_at(game: Game, position: Position, name: str) -> Mapping[Flag, Sequence[Place]]:
    """For a position that a story passes through, with the notes of the node that tells it."""
    masks = checked_position(game.board, position)
    return game.genre.judge(game.board, masks, nearest_open(game, name).notes).flags


def checked_position(board: Board, position: Sequence[int]) -> Position:
    """One that a page sent, without what the givens rule out."""
    opening = board.opening()
    if len(position) != len(opening):
        raise PuzzleError(f"A position of this puzzle has {len(opening)} places.")
    return [mask & most or most for mask, most in zip(position, opening, strict=True)]


def origins_in(game: Game, node: Node, drawn: Position) -> tuple[dict[str, list[int]], list[int]]:
    """The places that each node from here up last changed, and the helper's among them."""
    origins: dict[str, list[int]] = {}
    automatic: list[int] = []
    shown, opening = node.position, game.board.opening()
    left = [place for place, mask in enumerate(drawn) if mask != opening[place]]
    while True:
        parent, entered = game.tree[node.parent], node.own_marks()
        above = opening if node.name == REALITY else parent.position
        if node.name != REALITY:
            _, assumed, mask = game.assumptions[node.name]
            entered.setdefault(assumed, mask)
        here = origins[node.name] = [place for place in left if shown[place] != above[place]]
        automatic += [place for place in here if not looks_like(shown[place], entered.get(place))]
        if node.name == REALITY:
            return origins, automatic
        node, left = parent, [place for place in left if shown[place] == above[place]]


def looks_like(shown: int, entered: int | None) -> bool:
    """One drawn bridge is still the player's when the helper finds that it is the only one."""
    return entered is not None and shown & -shown == entered & -entered


def marks_to_take_back(node: Node) -> list[int]:
    """In a red node: the marks that broke it or, if a verdict did, the player's latest."""
    blamed = [fact for fact in node.culprits if fact.basis is Basis.OWN]
    return [fact.place for fact in blamed or node.own[-1:]] if node.is_red else []


def outline(game: Game, name: str) -> HypothesisView:
    node, (_, place, mask) = game.tree[name], game.assumptions[name]
    return {
        "name": name,
        "parent": node.parent,
        "place": place,
        "statement": why.statement(game.board, place, mask),
        "status": node.status,
        "ending": node.ending,
        "is_red": node.is_red,
        "is_waiting": node.is_waiting,
    }


def untried_alternatives(game: Game, node: Node) -> list[int]:
    """A mask for each value at this hypothesis's place that no sibling supposes."""
    if node.name == REALITY:
        return []
    place = game.assumptions[node.name].place
    tried = (
        rival.mask
        for name, rival in game.assumptions.items()
        if rival.place == place and game.tree[name].parent == node.parent
    )
    possible = game.tree[node.parent].position[place] & game.board.legal(place)
    return [1 << value for value in values_in(possible & ~reduce(or_, tried))]


def offers_near(game: Game, node: Node) -> list[OfferView]:
    """To this node, and to its parent, since the last alternative is tried from below."""
    return [
        {"node": name, "alternatives": offer.alternatives, "marks": offer.marks}
        for name in dict.fromkeys((node.name, node.parent))
        if not game.tree[name].is_red
        for offer in offers_to(name, game.board, game.tree, game.assumptions)
    ]
