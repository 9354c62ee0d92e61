import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from gridwit.cli.describing import drawn
from gridwit.cli.inputs import json_in
from gridwit.cli.options import Json
from gridwit.cli.output import Printout, failure, print_all
from gridwit.cli.progress import Progress
from gridwit.model.errors import GridwitError, PuzzleError


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A script, in JSON.")],
    as_json: Json = False,
) -> None:
    """Run a scripted match or solo game by the rules of live play.

    \b
    Examples:
      gridwit replay match.json
      gridwit replay desk.json --json
    """
    print_all(printouts(file, as_json), as_json, Progress(noun="step"))


def printouts(file: Path, as_json: bool) -> Iterator[Printout]:
    try:
        script = json_in(file)
        if not isinstance(script, dict):
            raise PuzzleError("A script is a JSON object with 'puzzle' and 'commands'.")
        yield from (match_printouts if "players" in script else desk_printouts)(script, as_json)
    except GridwitError as error:
        yield failure(f"{file}: {error}", as_json)


def desk_printouts(script: dict[str, object], as_json: bool) -> Iterator[Printout]:
    from gridwit.play.script import row_of, run

    for number, game in enumerate(run(script), 1):
        if as_json:
            yield Printout(json.dumps(row_of(game)))
            continue
        reality, *hypotheses = game.tree.values()
        states = [
            f"{node.name!r} is {'red' if node.is_red else node.status}." for node in hypotheses
        ]
        states += ["Reality has a contradiction."] * reality.is_red + ["Solved."] * game.is_won
        heading = " ".join([f"After command {number}.", *states])
        yield Printout(f"{heading}\n\n{drawn(game.board, reality.position)}")


def match_printouts(script: dict[str, object], as_json: bool) -> Iterator[Printout]:
    from gridwit.brawl.script import Replay

    replayed = Replay(script)
    if as_json:
        yield from (Printout(json.dumps(row)) for row in replayed.rows())
    else:
        story = "\n".join(replayed.story())
        yield Printout(f"{story}\n\n{drawn(replayed.board, replayed.match.position)}")
