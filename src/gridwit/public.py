"""Gathers the public names, for `__init__.py` to load when one is first used."""

from gridwit.api import (
    Found,
    Technique,
    convert,
    explain,
    generate,
    grade,
    hint,
    read,
    read_all,
    solve,
    techniques,
)
from gridwit.model.errors import GridwitError, PuzzleError, RequestError
from gridwit.model.marks import Mark
from gridwit.model.puzzle import Puzzle, Size
from gridwit.model.steps import Level, Scope, Step
from gridwit.reasoning.explaining import Explanation, Hint
from gridwit.reasoning.generating import Generated
from gridwit.reasoning.grading import Grade
from gridwit.reasoning.solving import Answer, Verdict

__all__ = [
    "Answer",
    "Explanation",
    "Found",
    "Generated",
    "Grade",
    "GridwitError",
    "Hint",
    "Level",
    "Mark",
    "Puzzle",
    "PuzzleError",
    "RequestError",
    "Scope",
    "Size",
    "Step",
    "Technique",
    "Verdict",
    "convert",
    "explain",
    "generate",
    "grade",
    "hint",
    "read",
    "read_all",
    "solve",
    "techniques",
]
