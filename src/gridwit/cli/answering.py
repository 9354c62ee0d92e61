"""What every command that reads puzzles does with each of them."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from gridwit.cli.batch import in_order
from gridwit.cli.inputs import Unreadable, entries_of
from gridwit.cli.output import Printout, failure, print_all
from gridwit.formats.entries import Entry, board_in
from gridwit.genres import genre_named
from gridwit.model.board import Board
from gridwit.model.errors import GridwitError
from gridwit.model.marks import Position


class Result(Protocol):
    def to_json(self) -> dict[str, object]: ...


R = TypeVar("R", bound=Result)


@dataclass(frozen=True)
class Answering(Generic[R]):
    """It travels to worker processes, so its functions must be picklable."""

    answer: Callable[[Board], R]
    describe: Callable[[Board, R], str]
    genre: str | None
    as_json: bool

    def __call__(self, entry: Entry | Unreadable) -> Printout:
        if isinstance(entry, Unreadable):
            return failure(entry.message, self.as_json)
        echo: dict[str, object] = {}
        try:
            fields = entry.fields()
            if "id" in fields:
                echo["id"] = fields["id"]
            board = board_in(fields, self.genre)
            result = self.answer(board)
        except GridwitError as error:
            return failure(
                f"{entry.where}: {error}" if entry.where else str(error), self.as_json, echo
            )
        if self.as_json:
            return Printout(json.dumps(echo | result.to_json()))
        label = f"{echo['id']!r}: " if echo else ""
        return Printout(label + self.describe(board, result))

    def run(self, inputs: Sequence[str], jobs: int | None) -> None:
        print_all(in_order(self, entries_of(inputs), jobs), self.as_json)


def title_of(board: Board) -> str:
    return f"{genre_named(board.puzzle.genre).title} {board.puzzle.size}"


def drawn(board: Board, position: Position) -> str:
    return genre_named(board.puzzle.genre).sketch(board, position)
