"""The words and QR codes that go with the boards, and warnings of what had to be left out."""

from collections.abc import Sequence

import segno

from gridwit.drawing.order import PrintItem, PrintOrder
from gridwit.drawing.panels import Panel
from gridwit.drawing.typeface import settable, tidied
from gridwit.genres import board_of, genre_named
from gridwit.model.board import Board
from gridwit.model.errors import quoted
from gridwit.reasoning.solving import Verdict

LONGEST_LINK = 1273
"""What a QR code of version 25 holds. It is 6 cm wide, and phones struggle with denser ones."""
MOST_NUMBERS_LISTED = 8
MOST_SIGNS_LISTED = 3
FLAWS = {
    Verdict.MULTIPLE: "Has several solutions",
    Verdict.NONE: "Has no solution",
    Verdict.UNKNOWN: "May not have exactly one solution",
}


def title_of(board: Board) -> str:
    return genre_named(board.puzzle.genre).title_of(board.variants)


class Contents:
    def __init__(self, items: Sequence[PrintItem], order: PrintOrder) -> None:
        self._troubles: dict[str, list[int]] = {}
        self.full_title = tidied(order.title)
        self.title, self._lacking = settable(self.full_title)
        boards = [board_of(item.draft.puzzle) for item in items]
        self.rules = {
            title_of(each): genre_named(each.puzzle.genre).rules_of(each) for each in boards
        }
        """By the title of each kind of puzzle."""
        numbered = list(enumerate(items, 1))
        self.puzzles = [self._panel(number, item, order.codes) for number, item in numbered]
        self.solutions = [
            Panel(item.draft.puzzle, f"Solution {number}", solution=item.solution)
            for number, item in numbered
            if order.has_solutions and item.solution is not None
        ]

    def warn(self, number: int, trouble: str) -> None:
        self._troubles.setdefault(trouble, []).append(number)

    @property
    def warnings(self) -> list[str]:
        lines = [f"{named(numbers)}: {trouble}." for trouble, numbers in self._troubles.items()]
        if self._lacking:
            lines.insert(0, f"{quoted(self.full_title)}: {lack(self.title, self._lacking)}.")
        return lines

    def _panel(self, number: int, item: PrintItem, has_code: bool) -> Panel:
        puzzle = item.draft.puzzle
        genre = genre_named(puzzle.genre)
        scene, kind = genre.scene(board := board_of(puzzle)), title_of(board)
        title, lacking = settable(
            tidied(item.draft.title or (scene.sheet and scene.sheet.title) or "")
        )
        flaw = "" if scene.sheet else FLAWS.get(item.verdict, "")
        if lacking:
            self.warn(number, lack(title, lacking))
        if flaw:
            self.warn(number, f"{flaw.lower()}, so no solution is printed")
        details = [
            kind if title else "",
            item.level.title() if item.level else flaw,
            "\xd7".join(map(str, puzzle.size)) if genre.sizes != [puzzle.size] else "",
            "Opposite edges join" if scene.wraps else "",
        ]
        code = self._code(number, item.draft.link) if has_code and item.draft.link else ()
        heading, detail = f"{number}. {title or kind}", " · ".join(filter(None, details))
        return Panel(puzzle, heading, detail, code, sheet=scene.sheet)

    def _code(self, number: int, link: str) -> Sequence[Sequence[int]]:
        if len(link.encode()) > LONGEST_LINK:
            self.warn(number, "too large for a QR code that a phone could scan, so there is none")
            return ()
        return segno.make_qr(link, error="L").matrix


def lack(title: str, signs: str) -> str:
    """The signs go by number too, as the reader's screen may also lack them."""
    names = [f"{quoted(sign)} (U+{ord(sign):04X})" for sign in signs[:MOST_SIGNS_LISTED]]
    more = " and others" if len(signs) > MOST_SIGNS_LISTED else ""
    fate = f"printed without {'them' if len(signs) > 1 else 'it'}" if title else "left out"
    return f"Gridwit's fonts lack {', '.join(names)}{more}, so the title is {fate}"


def named(numbers: Sequence[int]) -> str:
    listed = ", ".join(map(str, numbers[:MOST_NUMBERS_LISTED]))
    others = len(numbers) - MOST_NUMBERS_LISTED
    more = f" and {others} more" if others > 0 else ""
    return f"Puzzle{'s' * (len(numbers) > 1)} {listed}{more}"
