"""`gridwit peer`: a brawl with no server in charge."""

import json
from functools import partial
from typing import Annotated, Any

import typer

from gridwit.cli.options import GENRES, DataFolder, genre_names, known_genre
from gridwit.cli.output import warn
from gridwit.genres import FIRST_GENRE
from gridwit.model.errors import RequestError
from gridwit.model.steps import Level
from gridwit.model.wording import listed


def peer(
    name: Annotated[str, typer.Option(metavar="TEXT", help="What the others see.")],
    port: Annotated[
        int | None,
        typer.Option(
            min=0, max=65535, help="The port to listen on.  [default: 8766, or a free one]"
        ),
    ] = None,
    join: Annotated[
        str | None, typer.Option(metavar="HOST:PORT", help="Any member, as their peer printed it.")
    ] = None,
    players: Annotated[int, typer.Option(min=2, max=4, help="How many will play.")] = 2,
    genre: Annotated[
        str,
        typer.Option(
            "--genre",
            metavar="GENRE",
            callback=known_genre,
            autocompletion=genre_names,
            help=f"One of {GENRES}.",
        ),
    ] = FIRST_GENRE,
    level: Annotated[Level, typer.Option(case_sensitive=False, help="How hard.")] = Level.EASY,
    size: Annotated[
        str | None, typer.Option(metavar="WxH", help="How large.  [default: the genre's own]")
    ] = None,
    mayhem: Annotated[
        bool, typer.Option("--mayhem", help="Runs of right claims earn fog, shields and doubles.")
    ] = False,
    bot: Annotated[
        int | None, typer.Option(min=1, max=5, metavar="SKILL", help="A bot plays this seat.")
    ] = None,
    speed: Annotated[
        float, typer.Option(min=0.1, max=1000, metavar="X", help="Run bots and penalties faster.")
    ] = 1,
    lan: Annotated[bool, typer.Option("--lan", help="Let other machines join.")] = False,
    host: Annotated[
        str | None,
        typer.Option(help="Listen on this address alone.  [default: 127.0.0.1, or all with --lan]"),
    ] = None,
    data: DataFolder = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Forget an unfinished match.")] = False,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print events as JSON, and exit after one match.")
    ] = False,
) -> None:
    """Play a brawl among friends, with no server.

    The first peer's settings decide the game.

    \b
    Examples:
      gridwit peer --name ann --players 3 --genre net --lan
      gridwit peer --name bob --join 192.168.1.20:8766/k3m9x2pq
    """
    from gridwit.server.peer import starting

    try:
        settings = (
            None if join else starting.settings_for(genre, level, size, players, speed, mayhem)
        )
        plan = starting.plan_for(name, settings, join, host, lan, bot, stays=not (bot or as_json))
    except RequestError as error:
        raise typer.BadParameter(str(error)) from None
    opens_browser = not (no_browser or bot or as_json)
    starting.start(
        plan, port, data, partial(report, as_json), is_fresh=fresh, opens_browser=opens_browser
    )


def report(as_json: bool, row: dict[str, Any]) -> None:
    if as_json:
        print(json.dumps(row), flush=True)
    if row.get("event") == "warning":
        warn(row["text"])
    elif not as_json and (sentence := in_words(row)):
        print(sentence, flush=True)


def in_words(row: dict[str, Any]) -> str:
    from gridwit.server.peer.screen import CUT_OFF, caveat

    match row.get("event"):
        case "listening":
            back = "You are back in your seat; --fresh would start anew.\n" * row["is_back"]
            play = f"Play at {row['page']} (Ctrl-C leaves)."
            return f"{back}{play}\nThe others type: {row['invitation']}"
        case "joined":
            return f"{row['name']} is in ({row['count']} of {row['players']})."
        case "left":
            return f"{row['name']} has left."
        case "started":
            return f"{row['generator']} has made the puzzle. Go!"
        case "away" if row["cut_off"]:
            return CUT_OFF
        case "away":
            return f"No word from {listed(row['names'])}." if row["names"] else "Everyone is back."
        case None:
            scores = listed(f"{name} {score}" for name, score in row["scores"].items())
            return f"Over: {scores}. {caveat(row['missing'], row['confirmed'])}".strip()
    return ""
