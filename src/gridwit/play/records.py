"""Keeps best times apart by the help that went into them."""

from gridwit.play.game import Game, Help

CATEGORIES = {
    Help.HEAD_START: "with a head start",
    Help.HINT: "with hints",
    Help.CHECK: "with checks",
    Help.STRONG_HELPER: "with a strong helper",
    Help.HELPER: "with the helper",
}
"""Strongest first. Undo and what-ifs are what set ordinary play apart from Pure mode."""
TOGETHER = "together"
"""Of every game that a guest has joined, whatever the help."""


def category_of(game: Game) -> str:
    if game.is_shared:
        return TOGETHER
    strongest = next((CATEGORIES[kind] for kind in CATEGORIES if kind in game.help_used), "unaided")
    return f"pure, {strongest}" if game.is_pure else strongest
