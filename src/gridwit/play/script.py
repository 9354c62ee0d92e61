"""Game scripts: a solo game as JSON, run through the same commands as the page."""

from collections.abc import Iterator, Mapping

from gridwit.formats.entries import board_in
from gridwit.model.errors import GridwitError, PuzzleError
from gridwit.model.marks import Mark
from gridwit.model.statements import Statement
from gridwit.play import commands
from gridwit.play.events import Event
from gridwit.play.game import Game
from gridwit.reasoning.grading import grade
from gridwit.reasoning.hypotheses.nodes import Node, Status
from gridwit.reasoning.hypotheses.presets import HARD_PARTS, preset
from gridwit.reasoning.hypotheses.work import REALITY
from gridwit.reasoning.solving import DEFAULT_TIME_LIMIT, Verdict, solve_within

VERBS = ("mark", "state", "assume", "erase", "drop", "reject", "undo", "redo")


def run(script: dict[str, object]) -> Iterator[Game]:
    """The game after each command."""
    board, steps = board_in(script, None), script.get("commands")
    if not isinstance(steps, list):
        raise PuzzleError("The script needs a list of 'commands'.")
    answer = solve_within(board, DEFAULT_TIME_LIMIT)
    game = Game(board, answer.solution if answer.verdict is Verdict.UNIQUE else None)
    name = script.get("helper", "off")
    level = grade(board, answer).level if name == HARD_PARTS else None
    game.apply(commands.set_helper(game, preset(game.genre, name, level), level))
    for number, command in enumerate(steps, 1):
        try:
            game.apply(event_for(game, command))
        except GridwitError as error:
            raise type(error)(f"Command {number}: {error}") from None
        yield game


def event_for(game: Game, command: object) -> Event:
    verbs = [verb for verb in VERBS if isinstance(command, dict) and verb in command]
    if not isinstance(command, dict) or len(verbs) != 1:
        raise PuzzleError(f"A command is an object with exactly one of {', '.join(VERBS)}.")
    verb, node = verbs[0], text_in(command, "in") or REALITY
    if verb in ("undo", "redo"):
        return commands.undo(game) if verb == "undo" else commands.redo(game)
    if verb in ("drop", "reject"):
        return (commands.drop if verb == "drop" else commands.overrule)(
            game, text_in(command, verb) or ""
        )
    if verb == "state":
        stated = Statement.from_json(command[verb])
        game.board.statements.variable_of(stated)
        return commands.edit(game, node, {}, {stated.key: stated.values})
    if verb == "erase":
        place = game.board.indexes.get(Mark.from_json({"at": command[verb], "is": 0}).at)
        if place is None:
            raise PuzzleError("This puzzle has no such place to erase.")
        return commands.edit(game, node, {place: None}, {})
    mark = Mark.from_json(command[verb])
    place = game.board.index_of(mark)
    if verb == "assume":
        return commands.assume(game, node, place, mark.keep, text_in(command, "name"))
    # Marks at one place add up, unless the new one contradicts the old, which it then replaces.
    together = game.node(node).own_marks().get(place, -1) & mark.keep & game.board.legal(place)
    return commands.edit(game, node, {place: together or mark.keep}, {})


def text_in(command: Mapping[str, object], field: str) -> str | None:
    value = command.get(field)
    if value is not None and not isinstance(value, str):
        raise PuzzleError(f"The field '{field}' must hold a name.")
    return value


def row_of(game: Game) -> dict[str, object]:
    board, opening = game.board, game.board.opening()

    def described(node: Node) -> dict[str, object]:
        marks = [
            mark.to_json()
            for place, (given, known) in enumerate(zip(opening, node.position, strict=True))
            if given != known
            for mark in board.marks_between(place, given, board.mask_of(place, known))
        ]
        stated = [Statement.from_key(*each).to_json() for each in game.statements_in(node).items()]
        others = {"statements": stated, "red": node.is_red, "waiting": node.is_waiting}
        return {"marks": marks} | {field: value for field, value in others.items() if value}

    hypotheses = {
        name: {"status": node.status.value}
        | (described(node) if node.status is Status.OPEN else {})
        for name, node in game.tree.items()
        if name != REALITY
    }
    return described(game.tree[REALITY]) | {"hypotheses": hypotheses}
