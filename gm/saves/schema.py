"""The save format. Its version is the number of migrations; add one for every change, and never edit an old one."""

import json
import sqlite3
from collections.abc import Callable

from gm.withdrawn import fingerprint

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


def _group_turns_and_hide_what_was_withdrawn(db: sqlite3.Connection) -> None:
    db.execute("ALTER TABLE turns ADD COLUMN follows INTEGER NOT NULL DEFAULT 0")
    db.execute("UPDATE turns SET follows = NOT by_player WHERE (SELECT kind FROM game) IN ('alien', 'prep')")
    passages = [passage for (passage,) in db.execute("SELECT passage FROM withdrawn").fetchall()]
    db.execute("DROP TABLE withdrawn")
    db.execute("CREATE TABLE withdrawn (fingerprint TEXT PRIMARY KEY)")
    rows = [(json.dumps(sorted(fingerprint(passage))),) for passage in passages]
    db.executemany("INSERT OR IGNORE INTO withdrawn VALUES (?)", rows)


MIGRATIONS: tuple[Callable[[sqlite3.Connection], None], ...] = (
    _create_tables,
    _group_turns_and_hide_what_was_withdrawn,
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
