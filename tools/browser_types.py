"""Prints a JSON Schema of all that passes between the server and its pages.

`make lint` turns it into `build/api.d.ts`, so that scripts can name a type as `Api.GameView`.
"""

import json
import sys
import typing
from pkgutil import resolve_name

import typing_extensions
from pydantic import TypeAdapter

# Before Python 3.12 pydantic reads only this one, which the core may not import.
typing.TypedDict = typing_extensions.TypedDict

MESSAGES = (
    "gridwit.brawl.screen.messages:ClientMessage",
    "gridwit.brawl.screen.messages:ServerMessage",
    "gridwit.play.messages:BoardPicture",
    "gridwit.play.messages:CommandReply",
    "gridwit.play.messages:ShortReply",
    "gridwit.play.messages:Showcase",
    "gridwit.play.requests:Command",
    "gridwit.play.stories:StoryJson",
    "gridwit.players.daily_progress:DailyProgress",
    "gridwit.server.coop.partners:CoopMessage",
    "gridwit.play.messages:PlayPageData",
    "gridwit.server.editor.messages:DraftSurvey",
    "gridwit.server.editor.messages:DraftVerdict",
    "gridwit.server.editor.messages:RedundantClues",
    "gridwit.server.editor.messages:RevisionJson",
    "gridwit.server.learn.messages:DrillJson",
    "gridwit.server.learn.messages:GameReview",
    "gridwit.server.library.jobs:Copies",
    "gridwit.server.scan.messages:ScanProgress",
    "gridwit.server.scan.messages:ScanReview",
    "gridwit.reasoning.storyboard:StoryboardJson",
)
"""The types within these are generated too."""


def without_titles(schema: object) -> object:
    """Each field's title would become a type of its own."""
    if isinstance(schema, list):
        return list(map(without_titles, schema))
    if not isinstance(schema, dict):
        return schema
    kept = {k: without_titles(v) for k, v in schema.items() if k != "title" or isinstance(v, dict)}
    if "prefixItems" in kept:  # The older spelling of a tuple, which the converter knows.
        kept["items"] = kept.pop("prefixItems")
    return kept


def main() -> None:
    types = {path.partition(":")[2]: resolve_name(path) for path in MESSAGES}
    adapters: list[typing.Any] = [(name, "validation", TypeAdapter(types[name])) for name in types]
    roots, schema = TypeAdapter.json_schemas(adapters)
    definitions = {name: root for (name, _), root in roots.items()} | schema["$defs"]
    fields = {name: {"$ref": f"#/$defs/{name}"} for name in definitions}
    json.dump(without_titles({"properties": fields, "$defs": definitions}), sys.stdout)


if __name__ == "__main__":
    main()
