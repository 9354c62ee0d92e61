"""What every command that reads puzzles does with each of them."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from gridwit.cli.batch import in_order
from gridwit.cli.inputs import entries_of, progress_over
from gridwit.cli.output import Printout, failure, print_all
from gridwit.formats.entries import echo_of
from gridwit.formats.reading import Entry, Reading
from gridwit.model.errors import GridwitError


class PuzzleOutput(Protocol):
    def to_json(self) -> dict[str, object]: ...


R = TypeVar("R", bound=PuzzleOutput)


@dataclass(frozen=True)
class PuzzleTask(Generic[R]):
    """It travels to worker processes, so its functions must be picklable."""

    answer: Callable[[Reading], R]
    describe: Callable[[Reading, R], str]
    genre: str | None
    as_json: bool
    gap: str = "\n"
    """What stands between two descriptions, besides the line end."""
    has_labels: bool = True

    def __call__(self, entry: Entry) -> Printout:
        echo = echo_of(entry)
        try:
            reading = entry.read(self.genre)
            text = self.words(reading, self.answer(reading), echo)
        except GridwitError as error:
            return failure(entry.placed(error), self.as_json, echo)
        return Printout(text, warning=reading.warning and entry.placed(reading.warning))

    def words(self, reading: Reading, result: R, echo: dict[str, object] | None = None) -> str:
        if self.as_json:
            return json.dumps((echo or {}) | result.to_json())
        label = f"{reading.title!r}: " if reading.title and self.has_labels else ""
        return label + self.describe(reading, result)

    def run(self, inputs: Sequence[str], jobs: int | None) -> None:
        printouts = in_order(self, entries_of(inputs, self.genre), jobs)
        print_all(printouts, self.as_json, progress_over(inputs), self.gap)
