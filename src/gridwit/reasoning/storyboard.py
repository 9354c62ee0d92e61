"""An explanation as numbered slides, with the runs of them that the list of steps folds away."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, TypedDict

from gridwit.genres import genre_named
from gridwit.model.board import Board
from gridwit.model.figures import CELL_NAMES
from gridwit.model.judgement import JudgementJson
from gridwit.model.marks import Mark, Position
from gridwit.model.scene_json import SceneJson
from gridwit.model.slides import Slide, make_slide, masks_of, own_slides
from gridwit.model.steps import Step
from gridwit.model.telling_outline import conclusion, passages, summary_of, supposition
from gridwit.model.wording import capitalised
from gridwit.reasoning.explaining import Explanation
from gridwit.reasoning.solving import Verdict

SlideKind: TypeAlias = Literal[
    "start", "stage", "step", "supposition", "contradiction", "conclusion", "end"
]


class NumberedSlide(Slide):
    kind: SlideKind
    label: str
    """`12`, or `12.3` for the third step under trial 12."""


class Fold(TypedDict):
    """The slides of a routine run, or of a trial."""

    first: int
    last: int
    label: str
    title: str
    text: str


class StoryboardJson(TypedDict):
    scene: SceneJson
    position: Position
    slides: list[NumberedSlide]
    folds: list[Fold]
    summaries: dict[str, str]
    """What each technique is, by its title."""
    judgement: JudgementJson | None


class Storyboard:
    def __init__(self, board: Board, explanation: Explanation) -> None:
        self.board, self.genre = board, genre_named(board.puzzle.genre)
        self.figures = self.genre.require_logic()
        self.start = self.figures.opening(board)
        self.position = list(self.start)
        self.is_solved = explanation.verdict is Verdict.UNIQUE
        self.slides: list[NumberedSlide] = []
        self.positions: list[Position] = []
        """The board at each slide."""
        self.summaries = {"The puzzle": f"{CELL_NAMES} {self.figures.terms}"}
        self.folds: list[Fold] = []
        self._add(make_slide("The puzzle", self.genre.rules_of(self.board)), "start")
        for passage in passages(self.genre, explanation.steps):
            first = len(self.slides)
            for number, step in enumerate(passage.steps, passage.first):
                self._add_step(step, str(number), 0)
            if passage.is_run:
                label, text = f"{passage.first}\N{EN DASH}{passage.last}", passage.tally
                self._fold(first, label, "Routine", f"{capitalised(text)}.")
        self._add(make_slide("Solved" if self.is_solved else "The end", explanation.ending), "end")

    def to_json(self) -> StoryboardJson:
        judgement = self.genre.judge(self.board, self.position, {}) if self.is_solved else None
        return {
            "scene": self.genre.scene(self.board).to_json(),
            "position": self.start,
            "slides": self.slides,
            "folds": self.folds,
            "summaries": self.summaries,
            "judgement": judgement.to_json() if judgement else None,
        }

    def _add_step(self, step: Step, label: str, depth: int, kind: SlideKind = "step") -> None:
        title, first = capitalised(step.technique), len(self.slides)
        self.summaries[title] = summary_of(self.genre, step.technique)
        if not step.supposes:
            *lead_up, slide = own_slides(self.board, step, depth)
            for stage in lead_up:
                self._add(stage, "stage", label)
            return self._add(slide, kind, label, step.marks)
        self._add_trial(step, step.supposes, label, depth + 1)
        text = conclusion(self.board, step.supposes, step.marks)
        slide = make_slide(title, text, step.focus, depth=depth, overlay=step.overlay)
        self._add(slide, "conclusion", label, step.marks)
        return self._fold(first, label, title, step.text)

    def _add_trial(self, trial: Step, supposed: Mark, label: str, depth: int) -> None:
        """Follow a trial to its contradiction, then take all its marks back."""
        before, text = list(self.position), supposition(self.board, supposed)
        slide = make_slide(capitalised(trial.technique), text, trial.focus, depth=depth)
        self._add(slide, "supposition", label, [supposed])
        for number, step in enumerate(trial.steps, 1):
            is_last = number == len(trial.steps)
            self._add_step(step, f"{label}.{number}", depth, "contradiction" if is_last else "step")
        self.position = before

    def _add(
        self, slide: Slide, kind: SlideKind, label: str = "", marks: Sequence[Mark] = ()
    ) -> None:
        """Make the marks, and show with them whatever else they plainly rule out."""
        changed = self.figures.apply(self.board, self.position, marks)
        slide["marks"] = masks_of(self.board, marks)
        slide["shown"] = [(index, self.position[index]) for index in changed]
        self.slides.append({**slide, "kind": kind, "label": label})
        self.positions.append(list(self.position))

    def _fold(self, first: int, label: str, title: str, text: str) -> None:
        last = len(self.slides) - 1
        self.folds.append(Fold(first=first, last=last, label=label, title=title, text=text))
