"""An explanation as frames: each is a sentence, and what it changes on the board."""

from collections.abc import Iterable
from typing import TypeAlias

from gridwit.genres import genre_named
from gridwit.model.board import Board
from gridwit.model.figures import CELL_NAMES
from gridwit.model.marks import Mark
from gridwit.model.steps import Step
from gridwit.model.telling_outline import conclusion, passages, summary_of, supposition
from gridwit.model.wording import capitalised
from gridwit.reasoning.explaining import Explanation
from gridwit.reasoning.solving import Verdict

Row: TypeAlias = dict[str, object]


class Storyboard:
    """`static/explain/story.js` describes what this writes."""

    def __init__(self, board: Board, explanation: Explanation) -> None:
        self.board, self.genre = board, genre_named(board.puzzle.genre)
        self.figures = genre_named(board.puzzle.genre).require_logic()
        self.position = self.figures.opening(board)
        self.is_solved = explanation.verdict is Verdict.UNIQUE
        self.tones = [0] * len(self.position)
        """For each place, how many suppositions its latest mark rests on."""
        self.changed = {i for i, mask in enumerate(board.opening()) if mask != self.position[i]}
        self.frames: list[Row] = []
        self.summaries: dict[str, str] = {}
        self.folds: list[Row] = []

        self._frame("start", "The puzzle", self.genre.rules)
        for passage in passages(self.genre, explanation.steps):
            first = len(self.frames)
            for number, step in enumerate(passage.steps, passage.first):
                self._step(step, str(number), 0)
            if passage.is_run:
                label, text = f"{passage.first}\N{EN DASH}{passage.last}", passage.tally
                self._fold(first, label, "Routine", f"{capitalised(text)}.")
        self._frame("end", "Solved" if self.is_solved else "The end", explanation.ending)

    def to_json(self) -> Row:
        judgement = self.genre.judge(self.board, self.position, {}) if self.is_solved else None
        return {
            "scene": self.genre.scene(self.board).to_json(),
            "frames": self.frames,
            "folds": self.folds,
            "summaries": self.summaries | {"The puzzle": f"{CELL_NAMES} {self.figures.terms}"},
            "judgement": judgement and judgement.to_json(),
        }

    def _step(self, step: Step, label: str, depth: int, kind: str = "step") -> dict[int, int]:
        """Add a step's frames, and return the masks that it replaced."""
        title, text = capitalised(step.technique), step.text
        self.summaries[title] = summary_of(self.genre, step.technique)
        first = len(self.frames)
        if step.supposes:
            self._suppose(step, step.supposes, label, depth + 1)
            kind, text = "conclusion", conclusion(self.board, step.supposes, step.marks)
        replaced = self._make(step.marks, depth)
        self._frame(kind, title, text, label, depth, step.marks)
        because = () if step.supposes else step.because
        self.frames[-1] |= {"focus": step.focus, "because": because}
        if step.supposes:
            self._fold(first, label, title, text=step.text)
        return replaced

    def _suppose(self, trial: Step, supposed: Mark, label: str, depth: int) -> None:
        """Follow a trial to its contradiction, then take all its marks back."""
        tones, replaced = self.tones[:], self._make([supposed], depth)
        text = supposition(self.board, supposed)
        self._frame("supposition", capitalised(trial.technique), text, label, depth, [supposed])
        self.frames[-1]["focus"] = trial.focus
        for number, step in enumerate(trial.steps, 1):
            kind = "contradiction" if number == len(trial.steps) else "step"
            replaced = self._step(step, f"{label}.{number}", depth, kind) | replaced
        for index, mask in replaced.items():
            self.position[index] = mask
        self.tones = tones
        self.changed.update(replaced)

    def _make(self, marks: Iterable[Mark], depth: int) -> dict[int, int]:
        replaced = self.figures.apply(self.board, self.position, marks)
        for index in replaced:
            self.tones[index] = depth
        self.changed.update(replaced)
        return replaced

    def _frame(
        self,
        kind: str,
        title: str,
        text: str,
        label: str = "",
        depth: int = 0,
        marks: Iterable[Mark] = (),
    ) -> None:
        changes = [(i, self.position[i], self.tones[i]) for i in sorted(self.changed)]
        self.changed = set()
        self.frames.append(
            {"kind": kind, "title": title, "text": text, "label": label, "depth": depth}
            | {"focus": (), "because": (), "changes": changes}
            | {"marks": [(self.board.indexes[m.at], m.value, m.holds) for m in marks]}
        )

    def _fold(self, first: int, label: str, title: str, text: str) -> None:
        last = len(self.frames) - 1
        self.folds.append(
            {"first": first, "last": last, "label": label, "title": title, "text": text}
        )
