"""A bot for written clues. It knows every answer, and takes a person's time to think of it."""

from gridwit.brawl.bot import MOVE_SPREAD, Bot, PacedBot, PlannedClaim, Skill
from gridwit.brawl.commands import Claim
from gridwit.brawl.viewing import MatchView
from gridwit.model.board import ClueBoard
from gridwit.model.scoring import BrawlScoring

CLUE_SPREAD = 0.5
"""The standard deviation of the logarithm of how hard a bot finds a clue."""
CLUES_READ = 4
READING_MOVES, TYPING_MOVES, THINKING_MOVES = 0.2, 0.03, 1.2
"""For a clue, for each open letter, and for an answer of which no letter shows."""
SLIPS_IN_WORDS = 4
"""How much oftener a word goes wrong than a digit."""
FRACTION_BEFORE_SELECTING = 0.5


class ClueBot(PacedBot):
    def __init__(self, scoring: BrawlScoring, skill: Skill, seed: str) -> None:
        super().__init__(scoring, skill, seed)
        lengths = scoring.prizes(scoring.opening).items()
        self.lengths = {place: prize["worth"] for place, prize in lengths}
        self.hardness = {place: self._random_factor(CLUE_SPREAD) for place in self.lengths}
        self._began_ms, self._move_ms = 0, self.move_ms

    def _revised_plan(self, view: MatchView, now: int) -> PlannedClaim | None:
        """An answer that it is working on comes sooner when a letter of it appears."""
        plan, prizes = self.plan, self.scoring.prizes(view.shown)
        if not prizes:
            return None
        if plan and plan.claim.place in prizes and len(view.misses) == self.miss_count:
            claim = plan.claim
        else:
            self.miss_count, self._began_ms = len(view.misses), now
            self._move_ms = self.move_ms * self._random_factor(MOVE_SPREAD)
            places = list(prizes)
            self.random.shuffle(places)
            place = max(
                places[:CLUES_READ],
                key=lambda each: (worth := prizes[each]["worth"]) / self._moves(each, worth),
            )
            is_slip = self.random.below(1000) < SLIPS_IN_WORDS * self.skill.slips_per_thousand
            claim = Claim(place, ClueBoard.WRONG if is_slip else ClueBoard.RIGHT)
        needed_ms = self._move_ms * self._moves(claim.place, prizes[claim.place]["worth"])
        select_ms = self._began_ms + round(FRACTION_BEFORE_SELECTING * needed_ms)
        return PlannedClaim(claim, select_ms, self._began_ms + round(needed_ms))

    def _moves(self, place: int, open_count: int) -> float:
        thinking = THINKING_MOVES * self.hardness[place] * (open_count / self.lengths[place]) ** 2
        return READING_MOVES + TYPING_MOVES * open_count + thinking


def bot_for(scoring: BrawlScoring, skill: Skill, seed: str) -> PacedBot:
    return (ClueBot if isinstance(scoring.board, ClueBoard) else Bot)(scoring, skill, seed)
