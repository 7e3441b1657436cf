"""The save format. Its version is the number of migrations; add one for every change, and never edit an old one."""

import json
import sqlite3
from collections.abc import Callable
from typing import Any

from gm.content.withdrawn import fingerprint

APPLICATION_ID = 0x676D5356


def _create_tables(db: sqlite3.Connection) -> None:
    db.execute("CREATE TABLE game (kind TEXT NOT NULL, lang TEXT NOT NULL)")
    db.execute(
        "CREATE TABLE turns (id INTEGER PRIMARY KEY, by_player INTEGER NOT NULL, final INTEGER NOT NULL,"
        " events TEXT NOT NULL, lines TEXT NOT NULL)"
    )
    db.execute("CREATE TABLE snapshots (turn INTEGER PRIMARY KEY, summary TEXT NOT NULL, world TEXT NOT NULL)")
    db.execute("CREATE TABLE withdrawn (passage TEXT NOT NULL)")
    db.execute("CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL)")


def _format_2(db: sqlite3.Connection) -> None:
    db.execute("ALTER TABLE turns ADD COLUMN follows INTEGER NOT NULL DEFAULT 0")
    db.execute("UPDATE turns SET follows = NOT by_player WHERE (SELECT kind FROM game) IN ('alien', 'prep')")
    passages = [passage for (passage,) in db.execute("SELECT passage FROM withdrawn").fetchall()]
    db.execute("DROP TABLE withdrawn")
    db.execute("CREATE TABLE withdrawn (fingerprint TEXT PRIMARY KEY)")
    rows = [(json.dumps(sorted(fingerprint(passage))),) for passage in passages]
    db.executemany("INSERT OR IGNORE INTO withdrawn VALUES (?)", rows)
    for passage in passages:  # format 1 left copies behind, as other passages' spares
        as_stored = json.dumps(passage, ensure_ascii=False)
        db.execute("""UPDATE turns SET lines = replace(lines, ?, '""')""", (as_stored,))
    if db.execute("SELECT kind FROM game").fetchone() == ("alien",):
        for turn, stored in db.execute("SELECT turn, world FROM snapshots").fetchall():
            world = json.dumps(_alien_world_in_format_2(json.loads(stored)), ensure_ascii=False)
            db.execute("UPDATE snapshots SET world = ? WHERE turn = ?", (world, turn))


def _alien_world_in_format_2(world: dict[str, Any]) -> dict[str, Any]:
    cursors = world.get("cursors", {})
    used = [name for name in cursors if name.startswith("used/")]
    states = {"met": "gone", "spared": "won_over", "dead": "dead"}
    steps = (world.get("mission") or {}).get("steps", ())
    here = steps[max(1, world["state"]["step"]) - 1]["place"] if steps else ""
    cast = {
        key: {
            "name": fate["human"],
            "state": states[fate["status"]],
            "mission": fate["mission"],
            "place": here if key.startswith("new/") else key.partition("/")[0],
        }
        for key, fate in world.pop("fates", {}).items()
    }
    for problem in world["state"]["problems"]:
        cast[problem["key"].removeprefix("back:")].update(state="in_the_way", place=here)
    return world | {
        "cast": cast,
        "inventions": len(world.get("invented", {})),
        "enlisted": cursors.pop("enlisted", 0),
        "bot_turns": cursors.pop("bots", -1) + 1,
        "gear_rests_until": {name.removeprefix("used/"): cursors.pop(name) for name in used},
    }


MIGRATIONS: tuple[Callable[[sqlite3.Connection], None], ...] = (
    _create_tables,
    _format_2,
)
VERSION = len(MIGRATIONS)


def migrate(db: sqlite3.Connection, version: int) -> None:
    """Bring a save of `version` up to date, wholly or not at all."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        for migration in MIGRATIONS[version:]:
            migration(db)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {VERSION}")
