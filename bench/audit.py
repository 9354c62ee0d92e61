"""Checks the store against what a crowd was told, and against the matches' own logs."""

from collections import Counter, defaultdict
from contextlib import closing

import sqlalchemy as sa

from crowd import Crowd
from gridwit.store.database import Database, database_url
from gridwit.store.tables import entries, match_events, matches, ratings, rooms


def audit(url: str, crowd: Crowd) -> dict[str, int]:
    """ "Stuck" means something only if every match was played out."""
    with closing(Database(database_url(url=url))) as database, database.snapshot() as connection:
        events = connection.execute(match_events.select()).all()
        saved = {row.id: row for row in connection.execute(matches.select())}
        playing = connection.scalars(sa.select(rooms.c.code).where(rooms.c.is_playing)).all()
        results = connection.execute(entries.select().where(entries.c.is_win.is_not(None))).all()
        skills = connection.execute(sa.select(*ratings.c["player_id", "mu"])).all()
    stored = {(row.match_id, row.command_id): row.event["kind"] for row in events}
    claims = [row for row in events if row.event["kind"] == "scored"]
    scored = Counter((row.match_id, str(row.event["slot"])) for row in claims)
    commands = Counter(row.command_id for row in events if row.command_id)
    scores, changes = defaultdict[str, Counter[str]](Counter), Counter[str]()
    for row in claims:
        scores[row.match_id][saved[row.match_id].seats[row.seat]["id"]] += row.event["amount"]
    wrong_stars = 0
    for row in results:
        changes[row.player_id] += row.rating_change or 0
        is_win = (
            0 < scores[row.match_id][row.player_id] == max(scores[row.match_id].values() or [0])
        )
        wrong_stars += row.has_star != (is_win and saved[row.match_id].is_quick)
    played = {row.match_id for row in events}
    return {
        "acknowledged": len(crowd.acknowledged),
        "matches": len(played),
        "stars": sum(row.has_star for row in results),
        "lost": sum(stored.get(key) != result for key, result in crowd.acknowledged.items()),
        "twice": sum(n - 1 for n in (*scored.values(), *commands.values())),
        "stuck": len(playing) + sum(not saved[match].settled_ms for match in played),
        "misrated": sum(round(40 * (mu - 25)) != changes[player] for player, mu in skills),
        "wrong stars": wrong_stars,
    }
