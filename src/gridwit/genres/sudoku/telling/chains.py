"""Words for chains. Notes hold candidates, each as `cell * 10 + digit`."""

from collections.abc import Sequence
from itertools import groupby

from gridwit.engine.deduction import Deduction
from gridwit.genres.sudoku.board import SudokuBoard, group_name, name_of
from gridwit.genres.sudoku.telling.facts import Facts, either, names, shared_groups
from gridwit.model.steps import Reason


def tell_chain(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts, chain = Facts(deduction), deduction.notes
    first, last = chain[0], chain[-1]
    links = [f"if {_denied(first)}, {_forced(facts, first, chain[1])}", *_links(facts, chain[1:])]
    return facts.reason(
        f"{'; then '.join(links)}. "
        f"So {_affirmed(first)} or {_affirmed(last)}, and either way, {facts.struck()}.",
        [candidate // 10 for candidate in chain],
    )


def tell_cell_forcing(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts, cell = Facts(deduction), deduction.notes[0]
    fork = f"{name_of(cell)} is {either(facts.need_candidates(cell))}"
    return _tell_branches(facts, fork, deduction.notes[1:])


def tell_region_forcing(board: SudokuBoard, deduction: Deduction) -> Reason:
    facts = Facts(deduction)
    digit, group = divmod(deduction.notes[0], 27)
    places = names(facts.need_places(group, digit), "or")
    fork = f"the {digit} of {group_name(group)} is in {places}"
    return _tell_branches(facts, fork, deduction.notes[1:])


def _tell_branches(facts: Facts, fork: str, notes: list[int]) -> Reason:
    sentences = [f"{fork}, and in each case {facts.struck()}."]
    for branch in (list(run) for is_branch, run in groupby(notes, bool) if is_branch):
        links = "; then ".join([*_links(facts, branch[:-1]), _barred(*branch[-2:])])
        sentences.append(f"If {_affirmed(branch[0])}, {links}.")
    return facts.reason(" ".join(sentences), [candidate // 10 for candidate in notes if candidate])


def _links(facts: Facts, chain: Sequence[int]) -> list[str]:
    """The chain starts and ends with a true candidate."""
    return [
        f"{_barred(cause, false)}, so {_forced(facts, false, true)}"
        for cause, false, true in zip(chain[:-1:2], chain[1::2], chain[2::2], strict=True)
    ]


def _barred(true: int, false: int) -> str:
    """Why one candidate rules out another."""
    cell, digit = divmod(false, 10)
    if cell == true // 10:
        return _denied(false)
    kind = ("row", "column", "block")[shared_groups(cell, true // 10)[0] // 9]
    return f"{name_of(cell)}, in the same {kind}, is not {digit}"


def _forced(facts: Facts, false: int, true: int) -> str:
    cell, digit = divmod(true, 10)
    if cell == false // 10:
        facts.need_candidates(cell)
        return f"it is {digit}"
    groups = shared_groups(cell, false // 10)
    group = min(groups, key=lambda group: len(facts.places(group, digit)))
    facts.need_places(group, digit)
    return f"the {digit} of {group_name(group)} is in {name_of(cell)}"


def _affirmed(candidate: int) -> str:
    return f"{name_of(candidate // 10)} is {candidate % 10}"


def _denied(candidate: int) -> str:
    return f"{name_of(candidate // 10)} is not {candidate % 10}"
