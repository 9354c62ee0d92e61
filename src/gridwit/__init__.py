"""Solve, generate, explain and play Sudoku, Slitherlink, Bridges and Net.

The names below are the whole public API. Every other module is private.
"""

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
from gridwit.version import VERSION

__version__ = VERSION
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
