"""Opening a save's SQLite file. Between turns that one file holds everything, so it has no write-ahead log.

Format 1 had such a log, beside the file, and a closed window left its latest turns there.
"""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

_LOG_FLAG_AT, _USES_A_LOG = 18, b"\x02"  # in SQLite's file header


def beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def address(path: Path, options: str) -> str:
    # Not Path.as_uri: it makes the server of a Windows network path a host, which SQLite refuses.
    return f"file:{quote(str(path.absolute()), safe='', errors='surrogateescape')}?{options}"


def connect(path: Path, options: str = "mode=rw") -> sqlite3.Connection:
    return sqlite3.connect(address(path, options), uri=True)


def in_memory(db: sqlite3.Connection) -> sqlite3.Connection:
    with closing(db):
        copy = sqlite3.connect(":memory:")
        db.backup(copy)
    return copy


def for_reading(path: Path) -> sqlite3.Connection:
    """The whole game, with nothing on disk changed: not even the file's date, which says what was played last."""
    if not beside(path, "-wal").exists():
        return connect(path)
    return _with_its_log(path) or connect(path, "immutable=1")


def for_playing(path: Path) -> sqlite3.Connection:
    """The caller holds the game's lock. A log that isn't this file's is set aside, as SQLite would replay it."""
    log = beside(path, "-wal")
    if log.exists():
        if whole := _with_its_log(path):
            whole.close()
        else:
            log.replace(beside(path, "-stale-log"))
            beside(path, "-shm").unlink(missing_ok=True)
    return connect(path)


def _with_its_log(path: Path) -> sqlite3.Connection | None:
    """None if the log would damage the file or take it back in time: it was then left by an older copy."""
    with path.open("rb") as file:
        if file.read(_LOG_FLAG_AT + 1)[_LOG_FLAG_AT:] != _USES_A_LOG:
            return None
    with TemporaryDirectory() as folder:
        copy = Path(folder) / "copy"
        for ending in ("", "-wal"):
            shutil.copyfile(beside(path, ending), beside(copy, ending))
        replayed = in_memory(connect(copy))
    with closing(connect(path, "immutable=1")) as alone:
        if _last_turn(replayed) >= max(0, _last_turn(alone)):
            return replayed
    replayed.close()
    return None


def _last_turn(db: sqlite3.Connection) -> int:
    """-1 if the database is unsound."""
    try:
        if db.execute("PRAGMA quick_check").fetchone() == ("ok",):
            return int(db.execute("SELECT coalesce(max(turn), -1) FROM snapshots").fetchone()[0])
    except sqlite3.DatabaseError:
        pass
    return -1
