"""`gridwit peer`: a brawl with no server in charge."""

import json
from functools import partial
from typing import Annotated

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
    from gridwit.server.peer import startup

    try:
        settings = (
            None if join else startup.settings_for(genre, level, size, players, speed, mayhem)
        )
        options = startup.options_for(name, settings, join, host, lan)
    except RequestError as error:
        raise typer.BadParameter(str(error)) from None
    is_interactive = not (bot or as_json)
    options = options._replace(bot_skill=bot, stays_for_rematch=is_interactive)
    opens_browser = is_interactive and not no_browser
    startup.start(options, port, data, fresh, partial(report, as_json, opens_browser))


def report(as_json: bool, opens_browser: bool, row: dict[str, object]) -> None:
    from gridwit.server.listening import open_browser

    if as_json:
        print(json.dumps(row), flush=True)
    if row.get("event") == "warning":
        warn(str(row["text"]))
    elif not as_json and (sentence := in_words(row)):
        print(sentence, flush=True)
    if opens_browser and row.get("event") == "listening":
        open_browser(str(row["page"]))


def in_words(row: dict[str, object]) -> str:
    from gridwit.server.peer.screen import CUT_OFF, result_caveat

    match row:
        case {"event": "listening", "page": page, "invitation": invitation}:
            back = "You are back in your seat; --fresh would start anew.\n" * bool(row["is_back"])
            return f"{back}Play at {page} (Ctrl-C leaves).\nThe others type: {invitation}"
        case {"event": "joined", "name": name, "count": count, "players": players}:
            return f"{name} is in ({count} of {players})."
        case {"event": "left", "name": name}:
            return f"{name} has left."
        case {"event": "started", "generator": name}:
            return f"{name} has made the puzzle. Go!"
        case {"event": "away", "cut_off": True}:
            return CUT_OFF
        case {"event": "away", "names": list(names)}:
            return f"No word from {listed(names)}." if names else "Everyone is back."
        case {"scores": dict(scores), "missing": list(missing), "confirmed": bool(is_confirmed)}:
            totals = listed(f"{name} {score}" for name, score in scores.items())
            return f"Over: {totals}. {result_caveat(missing, is_confirmed)}".strip()
    return ""
