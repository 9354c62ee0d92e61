import json

from gridwit.cli.describing import paragraph
from gridwit.cli.options import GenreName, Json
from gridwit.genres import genre_named
from gridwit.model.steps import LEVELS, Level
from gridwit.model.telling_outline import SUMMARIES


def techniques(genre: GenreName, as_json: Json = False) -> None:
    """List a genre's techniques by level, easiest first.

    \b
    Examples:
      gridwit techniques slitherlink
      gridwit techniques sudoku --json
    """
    listed = genre_named(genre).logic.techniques
    if as_json:
        fields = ("name", "scope", "level", "cost", "summary")
        for technique in listed:
            print(json.dumps({field: getattr(technique, field) for field in fields}))
        return
    width = max(len(technique.name) for technique in listed)
    for level in LEVELS:
        rows = [(each.name, each.summary) for each in listed if each.level is level]
        print(level.value.capitalize())
        for name, summary in rows + list(SUMMARIES.items()) * (level is Level.EVIL):
            print(paragraph(summary, f"  {name:<{width}}  "))
