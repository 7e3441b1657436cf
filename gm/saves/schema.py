"""The save format. Its version is the number of migrations; add one for every change, and never edit an old one."""

import sqlite3
from collections.abc import Callable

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


MIGRATIONS: tuple[Callable[[sqlite3.Connection], None], ...] = (_create_tables,)
VERSION = len(MIGRATIONS)


def migrate(db: sqlite3.Connection, version: int) -> None:
    """Bring a save of `version` up to date, wholly or not at all."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        for migration in MIGRATIONS[version:]:
            migration(db)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {VERSION}")
