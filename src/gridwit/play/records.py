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
PURE = "pure, "
"""What the category of a game in Pure mode starts with."""
TOGETHER = "together"
"""Of every game in which a guest has taken part, whatever the help."""


def category_of(game: Game) -> str:
    if game.has_partners:
        return TOGETHER
    strongest = next((CATEGORIES[kind] for kind in CATEGORIES if kind in game.help_used), "unaided")
    return PURE + strongest if game.is_pure else strongest
