"""Lays steps out for a person to read in the terminal."""

from collections.abc import Iterator, Sequence

from gridwit.cli.describing import drawn, paragraph
from gridwit.genres import genre_named
from gridwit.model.board import Board
from gridwit.model.figures import CELL_NAMES
from gridwit.model.marks import Mark
from gridwit.model.steps import Level, Step
from gridwit.model.telling_outline import conclusion, passages, summary_of, supposition
from gridwit.model.wording import capitalised

MARKS_BETWEEN_BOARDS = 12


class Writer:
    """Follows one board, and remembers what its reader has been told and shown."""

    def __init__(self, board: Board, marks: Sequence[Mark] = ()) -> None:
        self.board, self.genre = board, genre_named(board.puzzle.genre)
        self.figures = self.genre.require_logic()
        self.position = self.figures.opening(board)
        self.figures.apply(board, self.position, marks)
        self.introduced: set[str] = set()
        self.unseen_marks = 1
        """Made since a board last pointed out a step. The givens count as one."""

    @property
    def key(self) -> str:
        """How to read the boards and the sentences."""
        return paragraph(f"{CELL_NAMES} {self.figures.terms} {self.figures.legend}")

    def write_up(self, steps: Sequence[Step], in_full: bool) -> Iterator[str]:
        """Numbered steps, with routine runs summed up, and the board wherever it helps."""
        margin = len(str(len(steps)))
        for passage in passages(self.genre, steps, folds=not in_full):
            step = passage.steps[0]
            if passage.is_run:
                text = f"Steps {passage.first} to {passage.last} are routine: {passage.tally}."
                yield paragraph(text, " " * (margin + 2))
            else:
                if self._wants_board(step):
                    yield f"\nBefore step {passage.first}:\n{self.pointed(step)}\n"
                    self.unseen_marks = 0
                yield from self.written(step, f"{passage.first:>{margin}}. ")
            marks = [mark for step in passage.steps for mark in step.marks]
            self.figures.apply(self.board, self.position, marks)
            self.unseen_marks += len(marks)
        yield f"\n{drawn(self.board, self.position)}"

    def pointed(self, step: Step) -> str:
        return self.figures.pointed(self.board, self.position, step)

    def written(self, step: Step, prefix: str = "") -> Iterator[str]:
        """A step, after the helper facts that it rests on, or round the steps of its trial."""
        indent, name = " " * len(prefix), capitalised(step.technique)
        for fact in () if step.supposes else step.steps:
            yield from self.written(fact, prefix)
            prefix = indent
        if step.technique not in self.introduced:
            self.introduced.add(step.technique)
            yield paragraph(f"{name}: {summary_of(self.genre, step.technique)}", f"{indent}» ")
        if not step.supposes:
            sentences = [frame.text for frame in step.lead_up]
            yield paragraph(" ".join([f"{name}.", *sentences, step.text]), prefix)
            return
        yield paragraph(f"{name}. {supposition(self.board, step.supposes)}", prefix)
        for inner in step.steps:
            yield from self.written(inner, f"{indent}  - ")
        yield paragraph(conclusion(self.board, step.supposes, step.marks), indent)

    def _wants_board(self, step: Step) -> bool:
        """The harder the step, the less the reader should have to keep in mind for it."""
        technique = self.genre.logic.by_name.get(step.technique)
        patience = max(MARKS_BETWEEN_BOARDS, len(self.position) // 16)
        if technique and technique.level.rank < Level.MEDIUM.rank:
            return self.unseen_marks >= patience * (2 if technique.is_routine else 1)
        if step.technique not in self.introduced:
            return self.unseen_marks > 0
        return self.unseen_marks >= patience // 2
