"""What the pages say of each technique, and its address."""

from typing import Any

from gridwit.model.genre import Genre
from gridwit.model.telling_outline import summary_of
from gridwit.model.wording import capitalised
from gridwit.reasoning.practice import curriculum
from gridwit.server.learn.messages import Topic


def slug_of(technique: str) -> str:
    return technique.lower().replace(" ", "-").replace("+", "-plus-")


def topics_of(genre: Genre[Any]) -> dict[str, Topic]:
    """What a page says of each technique, easiest first."""
    return {
        name: {
            "title": capitalised(name),
            "level": level.value,
            "summary": summary_of(genre, name),
            "path": f"/learn/{genre.name}/{slug_of(name)}",
        }
        for name, level in curriculum(genre).items()
    }
