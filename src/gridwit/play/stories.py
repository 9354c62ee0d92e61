"""Answers to "why?" about a game, as stories: lists of slides with a starting position."""

from dataclasses import replace
from typing import NamedTuple, TypedDict

from gridwit.genres import genre_named
from gridwit.model.board import Board
from gridwit.model.errors import PuzzleError
from gridwit.model.marks import Position
from gridwit.model.slides import Slide, make_slide, slides_of
from gridwit.model.wording import capitalised, counted
from gridwit.play.candidates import held_by_peers, shown_position
from gridwit.play.game import Game
from gridwit.play.viewing import nearest_open
from gridwit.reasoning.explaining import steps_from
from gridwit.reasoning.hypotheses import why
from gridwit.reasoning.hypotheses.nodes import Ending, Node
from gridwit.reasoning.hypotheses.work import REALITY


class StoryJson(TypedDict):
    slides: list[Slide]
    position: Position | None


class Story(NamedTuple):
    slides: list[Slide]
    position: Position | None = None
    """Where it starts, if that is not the board as it stands."""

    def to_json(self) -> StoryJson:
        return {"slides": self.slides, "position": self.position}


def with_candidates(board: Board, position: Position, story: Story) -> Story:
    """Keep true the candidates on show. A story that strikes one shows them all."""
    if not genre_named(board.puzzle.genre).value_notes:
        return story
    opening, layers, slides = board.opening(), [list(story.position or position)], []
    marks = (mask for slide in story.slides for _, mask in slide["marks"])
    strikes = any(mask & board.undecided_bits for mask in marks)
    for slide in story.slides:
        layers = layers[: slide["depth"] + 1]
        layers += [list(layers[-1]) for _ in range(slide["depth"] + 1 - len(layers))]
        masks = layers[-1]
        for place, mask in (*slide["shown"], *slide["marks"]):
            masks[place] &= mask
        shown = list(slide["shown"])
        for place, held in held_by_peers(board, masks).items():
            if masks[place] & held and (strikes or masks[place] != opening[place]):
                masks[place] &= ~held
                shown.append((place, ~held))
        slides.append(slide | {"shown": shown})
    return story._replace(slides=slides)


def mistakes_story(game: Game) -> Story:
    """That there are mistakes, and then where."""
    places = [game.board.place_of(fact.place) for fact in game.mistakes()]
    count, verb = counted(len(places), "mark"), "does" if len(places) == 1 else "do"
    whose = "on the board" if game.is_shared else "of yours"
    return Story(
        [
            make_slide("A mistake", f"{capitalised(count)} {whose} {verb} not fit the solution."),
            make_slide("A mistake", f"Look again at the {count} lit here.", places),
        ]
    )


def solving_story(board: Board, position: Position, truth: list[int], shown: Position) -> Story:
    """`shown` is the position as it is drawn."""
    steps = steps_from(board, position, truth)
    slides = [slide for step in steps for slide in slides_of(board, step)]
    return with_candidates(board, shown, Story(slides))


def why_story(game: Game, name: str, place: int | None) -> Story:
    """Of a place in a node or, without a place, of the node's verdict or its redness."""
    if place is not None and not 0 <= place < len(game.board.places):
        raise PuzzleError("This puzzle has no such place.")
    story = verdict_story(game, name) if place is None else mark_story(game, name, place)
    shown = shown_position(game, nearest_open(game, name).position)
    return with_candidates(game.board, shown, story)


def mark_story(game: Game, name: str, place: int) -> Story:
    """Why a place shows what it does."""
    node = nearest_open(game, name)
    step = why.why_marked(game.helper, game.tree, game.assumptions, node.name, place)
    if step is None:
        return Story([make_slide("Why", source_of(game, node, place), [game.board.places[place]])])
    if step.technique == why.WHAT_IF:
        for ended, assumption in game.assumptions.items():
            if assumption.place == place and game.tree[ended].ending is Ending.CONTRADICTED:
                story = verdict_story(game, ended)
                if story.slides[-1]["text"] == step.text:
                    return story
    *lead_up, last = slides_of(game.board, step)
    return Story([*lead_up, last | {"focus": [*last["focus"], game.board.places[place]]}])


def source_of(game: Game, node: Node, place: int) -> str:
    """Of a mark that the helper did not make."""
    if place in node.own_marks():
        where = "reality" if node.name == REALITY else f"what-if {node.name}"
        return f"You marked this in {where}."
    if node.name == REALITY:
        return "This is as the puzzle gives it."
    _, assumed, mask = game.assumptions[node.name]
    if assumed == place:
        return f"What-if {node.name} supposes that {why.statement(game.board, place, mask)}."
    return source_of(game, game.tree[node.parent], place)


def verdict_story(game: Game, name: str) -> Story:
    """Why a hypothesis was confirmed or rejected, or why an open node is red."""
    node = game.tree.get(name, game.tree[REALITY])
    if step := why.why_ended(game.helper, node, game.assumptions):
        position = position_before(game, node) if step.supposes else None
        return Story(list(slides_of(game.board, step)), position)
    if step := why.why_red(game.helper, node):
        told = [
            (fact.place, fact.mask) for fact in node.culprits if fact.place < len(node.position)
        ]
        (summary,) = slides_of(game.board, replace(step, steps=()))
        chain = [slide for each in step.steps for slide in slides_of(game.board, each, 1)]
        start = [summary | {"marks": told, "depth": 1}] if chain else []
        return Story([*start, *chain, summary | {"marks": told}], position_before(game, node))
    faults = game.judgement_of(node).faults
    slides = [make_slide("A broken rule", fault.text, fault.places) for fault in faults]
    return Story(slides or [make_slide("Why", "Nothing here breaks a rule.")])


def position_before(game: Game, node: Node) -> Position:
    """What was known before a node's contradiction began."""
    with game.helper.supposing():
        for batch in node.batches[: node.inherited]:
            game.helper.tell(batch)
        return shown_position(game, game.helper.position())
