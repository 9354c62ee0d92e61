"""The quick half of scanning, which is done again after each answer; and both halves in one."""

from collections.abc import Sequence
from dataclasses import replace

from gridwit.genres import board_of
from gridwit.model.errors import PuzzleError
from gridwit.model.puzzle import Puzzle
from gridwit.reasoning.solving import Verdict, solve_within
from gridwit.scan.lessons import least_likeness
from gridwit.scan.looking import Seen, look
from gridwit.scan.results import NO_PUZZLE, Cell, Doubt, Lesson, Question, Scanned
from gridwit.scan.settling import Settling, signs_of
from gridwit.scan.shapes import groups_of
from gridwit.scan.sighting import Sighting

SECONDS_FOR_A_CODE = 2
ENTERED = "This is in another colour, so it was taken for a player's digit and left out."


def scan(data: bytes, lessons: Sequence[Lesson] = ()) -> list[Scanned]:
    """At least one puzzle, or else `PuzzleError`."""
    if found := [settled(seen, lessons) for seen in look(data)]:
        return found
    raise PuzzleError(NO_PUZZLE)


def settled(seen: Seen, lessons: Sequence[Lesson] = ()) -> Scanned:
    if isinstance(seen.what, Puzzle):
        verdict = solve_within(board_of(seen.what), SECONDS_FOR_A_CODE).verdict
        return Scanned(seen.what, verdict, page=seen.page)
    found = givens_alone(seen.what, lessons) or Settling(seen.what, lessons).scanned()
    return replace(found, page=seen.page, backdrop=seen.backdrop)


def givens_alone(sighting: Sighting, lessons: Sequence[Lesson]) -> Scanned | None:
    """Digits in another ink are taken for a player's if the rest have one solution."""
    if not sighting.in_other_ink:
        return None
    givens = Settling(sighting.without(sighting.in_other_ink), lessons)
    if givens.verdict() is not Verdict.UNIQUE:
        return None
    found = givens.scanned()
    left_out = [
        Doubt(sighting.at(cell), ENTERED, is_about_glyph=False) for cell in sighting.in_other_ink
    ]
    return replace(found, doubts=(*found.doubts, *left_out))


def questions_about(found: Sequence[Scanned]) -> list[Question]:
    """One for each look of doubted glyph, the commonest first."""
    groups = [group for is_strange in (True, False) for group in places_alike(found, is_strange)]
    questions = []
    for places in sorted(groups, key=len, reverse=True):
        index, (x, y) = places[0]
        puzzle = found[index].puzzle
        guess = puzzle.text.replace("/", "")[y * puzzle.size.width + x]
        choices = sorted({sign for n, _ in places for sign in signs_of(found[n].puzzle.genre)})
        questions.append(Question(found[index].shapes[x, y], guess, "".join(choices), places))
    return questions


def places_alike(found: Sequence[Scanned], is_strange: bool) -> list[tuple[tuple[int, Cell], ...]]:
    doubted = [
        (index, doubt.at)
        for index, scanned in enumerate(found)
        for doubt in scanned.doubts
        if doubt.is_about_glyph and doubt.is_strange == is_strange
    ]
    shapes = [found[index].shapes[cell] for index, cell in doubted]
    groups = groups_of(shapes, least_likeness(is_strange))
    return [tuple(doubted[member] for member in group) for group in groups]
