"""One saved game: a journal of turns, and snapshots of the latest ones."""

import json
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from engine.core import Record
from gm.base.errors import Illegal, UserError
from gm.base.language import Language, _
from gm.content.withdrawn import Withdrawn
from gm.protocol.blocks import Block, Kind
from gm.protocol.replies import Turn
from gm.saves import database, schema

QUOTABLE = 25  # characters
SNAPSHOTS_KEPT = 100
JOURNAL_PAGE = 200  # turns
T = TypeVar("T")


adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


class _StoredBlock(Record):
    """A block's values are not kept: the turn's events have them."""

    text: str
    style: Kind = "plain"
    spare: str = ""
    earlier: str = ""


def _blocks(stored: str) -> list[Block]:
    kept: list[_StoredBlock] = adapter(list[_StoredBlock]).validate_json(stored)
    return [Block(block.text, block.style, block.spare, earlier=block.earlier) for block in kept]


def _stored(blocks: list[Block]) -> str:
    kept = [_StoredBlock(block.text, block.kind, block.spare, block.earlier) for block in blocks]
    return adapter(list[_StoredBlock]).dump_json(kept, exclude_defaults=True).decode()


def _frozen(world: object) -> str:
    return adapter(type(world)).dump_json(world).decode()


def _quotes(text: str, passage: str) -> bool:
    """A meneur's “Yes” is in many a text that doesn't quote it."""
    return passage in text if len(passage) >= QUOTABLE else passage == text


class Save:
    def __init__(
        self, path: Path, *, new: tuple[str, Language, object] | None = None, only_reading: bool = False
    ) -> None:
        """Open the save at `path`, or fill a new one with its kind, language and first world."""
        self.path = path
        self.name = path.stem
        with self._guard():
            if new:
                self._db = database.connect(path, "mode=rwc")
            else:
                self._db = database.for_reading(path) if only_reading else database.for_playing(path)
        try:
            with self._guard():
                self._prepare(new, only_reading)
        except UserError:
            self._db.close()
            raise

    def _prepare(self, new: tuple[str, Language, object] | None, only_reading: bool) -> None:
        version = self._db.execute("PRAGMA user_version").fetchone()[0]
        if not new and self._db.execute("PRAGMA application_id").fetchone()[0] != schema.APPLICATION_ID:
            raise sqlite3.DatabaseError("not a saved game")
        if version > schema.VERSION:
            raise UserError(_("“{name}” was saved by a newer gm. Upgrade gm to open it.").format(name=self.name))
        if not only_reading:
            journal = "OFF" if new else "DELETE"  # a new save is a draft until it is whole
            for setting in (f"journal_mode = {journal}", "synchronous = FULL", "secure_delete = ON"):
                self._db.execute(f"PRAGMA {setting}")
        elif version < schema.VERSION:
            self._db = database.in_memory(self._db)
        self.was_upgraded = version < schema.VERSION
        if self.was_upgraded:
            schema.migrate(self._db, version)
        if new:
            with self._db as db:
                db.execute("INSERT INTO game VALUES (?, ?)", new[:2])
                db.execute("INSERT INTO notes VALUES ('begun', ?)", (json.dumps(time.strftime("%Y-%m-%d")),))
                db.execute("INSERT INTO snapshots VALUES (0, '', ?)", (_frozen(new[2]),))
        self.kind: str
        self.lang: Language
        self.kind, self.lang = self._one("SELECT kind, lang FROM game")

    def close(self) -> None:
        self._db.close()

    def world(self, kind: type[T]) -> T:
        with self._guard():
            world: T = adapter(kind).validate_json(self._one("SELECT world FROM snapshots ORDER BY turn DESC")[0])
        return world

    def progress(self) -> tuple[int, str]:
        """The number of the last turn, and a summary."""
        with self._guard():
            turn, summary = self._one("SELECT turn, summary FROM snapshots ORDER BY turn DESC")
        return turn, summary

    def was_played(self) -> bool:
        with self._guard():
            return bool(self._db.execute("SELECT 1 FROM turns WHERE by_player OR final").fetchone())

    def commit(self, turn: Turn, summary: str, *, by_player: bool, follows: bool = False) -> int:
        """`follows` if the program played it straight after the last turn, with no word from anyone between."""
        events = json.dumps([event.as_data() for event in turn.events], ensure_ascii=False, separators=(",", ":"))
        row = (by_player, turn.final, events, _stored(list(turn.blocks)), follows)
        with self._guard(), self._db as db:
            number = db.execute("INSERT INTO turns VALUES (NULL, ?, ?, ?, ?, ?)", row).lastrowid or 0
            db.execute("DELETE FROM snapshots WHERE turn <= ?", (number - SNAPSHOTS_KEPT,))
            db.execute("INSERT INTO snapshots VALUES (?, ?, ?)", (number, summary, _frozen(turn.world)))
        return number

    def overwrite_snapshot(self, world: object, summary: str) -> None:
        with self._guard(), self._db as db:
            db.execute(
                "UPDATE snapshots SET world = ?, summary = ? WHERE turn = (SELECT max(turn) FROM snapshots)",
                (_frozen(world), summary),
            )

    def undo(self, kind: type[T]) -> tuple[T, list[Block]]:
        """Go back to before the last player's move, and whatever followed. Also gives what that move showed."""
        with self._guard(), self._db as db:
            last = db.execute("SELECT id FROM turns WHERE by_player ORDER BY id DESC").fetchone()
            if last is None:
                raise Illegal(_("There is nothing to undo."))
            if db.execute("SELECT 1 FROM turns WHERE id >= ? AND final", last).fetchone():
                raise Illegal(_("That can’t be undone: a verdict, a card seen or time spent stands."))
            if not db.execute("SELECT 1 FROM snapshots WHERE turn < ?", last).fetchone():
                raise Illegal(_("Undo goes back {limit} turns at most.").format(limit=SNAPSHOTS_KEPT))
            shown = _blocks(self._one("SELECT lines FROM turns WHERE id = ?", *last)[0])
            db.execute("DELETE FROM turns WHERE id >= ?", last)
            db.execute("DELETE FROM snapshots WHERE turn >= ?", last)
            return self.world(kind), shown

    def rewrite(self, turn: int, index: int, line: Block) -> None:
        with self._guard(), self._db as db:
            blocks = _blocks(self._one("SELECT lines FROM turns WHERE id = ?", turn)[0])
            blocks[index] = line
            db.execute("UPDATE turns SET lines = ? WHERE id = ?", (_stored(blocks), turn))

    def withdraw(self, withdrawn: Withdrawn) -> None:
        """Kept apart from the snapshots: undo must not bring a withdrawn passage back."""
        rows = [(json.dumps(sorted(fingerprint)),) for fingerprint in withdrawn.fingerprints]
        with self._guard(), self._db as db:
            db.executemany("INSERT OR IGNORE INTO withdrawn VALUES (?)", rows)

    def erase(self, passages: Sequence[str], kind: type[T], without: Callable[[T], T]) -> None:
        """Leave no copy of `passages`: in any turn that told them, or in any snapshot."""

        def kept(text: str) -> str:
            return "" if any(_quotes(text, passage) for passage in passages) else text

        with self._guard(), self._db as db:
            for passage in passages:
                as_stored = json.dumps(passage, ensure_ascii=False)[1:-1]
                found = db.execute("SELECT id, lines FROM turns WHERE instr(lines, ?)", (as_stored,)).fetchall()
                for number, stored in found:
                    blocks = [
                        replace(line, text=kept(line.text), spare=kept(line.spare), earlier=kept(line.earlier))
                        for line in _blocks(stored)
                    ]
                    db.execute("UPDATE turns SET lines = ? WHERE id = ?", (_stored(blocks), number))
            for number, stored in db.execute("SELECT turn, world FROM snapshots").fetchall():
                world = adapter(kind).validate_json(stored)
                if (cleared := without(world)) != world:
                    db.execute("UPDATE snapshots SET world = ? WHERE turn = ?", (_frozen(cleared), number))

    def withdrawn(self) -> Withdrawn:
        with self._guard():
            rows = self._db.execute("SELECT fingerprint FROM withdrawn").fetchall()
            return Withdrawn(frozenset(json.loads(stored)) for (stored,) in rows)

    def note(self, name: str) -> Any:
        """Something that a front end keeps with the game, out of reach of undo and of exports."""
        with self._guard():
            row = self._db.execute("SELECT value FROM notes WHERE name = ?", (name,)).fetchone()
            return json.loads(row[0]) if row else None

    def keep_note(self, name: str, value: object) -> None:
        with self._guard(), self._db as db:
            db.execute("INSERT OR REPLACE INTO notes VALUES (?, ?)", (name, json.dumps(value)))

    def latest_blocks(self, turns: int) -> list[tuple[int, list[Block]]]:
        with self._guard():
            rows = self._db.execute("SELECT id, lines FROM turns ORDER BY id DESC LIMIT ?", (turns,)).fetchall()
            return [(number, _blocks(blocks)) for number, blocks in reversed(rows)]

    def with_those_before(self, turn: int) -> list[tuple[int, list[Block]]]:
        """`turn`, and the run of turns that it follows."""
        query = (
            "SELECT id, lines FROM turns WHERE id <= :turn"
            " AND id >= coalesce((SELECT max(id) FROM turns WHERE id <= :turn AND NOT follows), 0) ORDER BY id"
        )
        with self._guard():
            return [(number, _blocks(blocks)) for number, blocks in self._db.execute(query, {"turn": turn}).fetchall()]

    def journal(self) -> Iterator[tuple[list[dict[str, Any]], list[Block]]]:
        """Read a page at a time: a slow reader that held the file would stop the game from saving."""
        query, last = "SELECT id, events, lines FROM turns WHERE id > ? ORDER BY id LIMIT ?", 0
        with self._guard():
            while page := self._db.execute(query, (last, JOURNAL_PAGE)).fetchall():
                last = page[-1][0]
                for _number, events, blocks in page:
                    yield json.loads(events), _blocks(blocks)

    def _one(self, query: str, *values: object) -> Any:
        row = self._db.execute(f"{query} LIMIT 1", values).fetchone()
        if row is None:
            raise sqlite3.DatabaseError("a row is missing")
        return row

    @contextmanager
    def _guard(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, ValidationError, json.JSONDecodeError) as error:
            cause = getattr(error, "sqlite_errorname", "")
            if cause.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
                message = _("“{name}” can’t be written: the disk is full or failing. Free some space and try again.")
            elif cause == "SQLITE_READONLY_DBMOVED":
                message = _("“{name}” was moved or replaced while it was open. Leave, then resume it.")
            elif cause.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_PERM")):
                message = _("“{name}” can’t be used: no permission to write in {folder}. GM_HOME sets another folder.")
            elif cause.startswith("SQLITE_BUSY"):
                message = _("“{name}” is held by another program. Close it and try again.")
            else:
                message = _("“{name}” is damaged, and was left as it is in {folder}.")
            raise UserError(message.format(name=self.name, folder=self.path.parent)) from error
