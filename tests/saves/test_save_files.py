"""A save as a file among others: copied, synced, replaced, and never overwritten."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from gm.saves import database, schema, shelf
from tests.harness import json_lines, run_gm

FORMAT_1 = Path(__file__).parent / "samples" / "v1" / "alien.gm"


def turns(path):
    with shelf.reading(path) as save:
        return save.progress()[0]


def test_a_copy_of_the_one_file_taken_during_play_holds_every_turn(start, tmp_path):
    table = start("alien", "rookie", "take nothing", "peaceful 1", players=("Zorg",), name="g")
    assert [path.name for path in shelf.folder().glob("g.*")] == ["g.gm"]
    assert turns(Path(shutil.copy(table.path, tmp_path))) == table.save.progress()[0] > 2


def left_with_a_log(name, more_turns):
    """A save as format 1 left it when its window was closed. Returns its path, and its last turn."""
    shelf.folder().mkdir(parents=True, exist_ok=True)
    open_one, path = Path(shutil.copy(FORMAT_1, "open.gm")), shelf.folder() / f"{name}.gm"
    with closing(sqlite3.connect(open_one)) as db:
        for _turn in range(more_turns):
            with db:
                number = db.execute("INSERT INTO turns VALUES (NULL, 1, 0, '[]', '[]')").lastrowid
                db.execute(
                    "INSERT INTO snapshots SELECT ?, summary, world FROM snapshots WHERE turn = ? - 1", [number] * 2
                )
        for ending in ("", "-wal"):
            shutil.copy(database.beside(open_one, ending), database.beside(path, ending))
    return path, number


def test_a_format_1_save_left_with_its_log_opens_whole_and_becomes_one_file():
    path, last = left_with_a_log("g", 3)
    assert turns(path) == last
    assert run_gm("saves", "rename", "g", "h").returncode == run_gm("resume", "h").returncode == 0
    assert [file.name for file in shelf.folder().glob("*.gm*")] == ["h.gm"] and turns(shelf.find("h")) == last


@pytest.mark.parametrize("upgraded", [False, True])
def test_a_newer_file_is_not_rolled_back_by_a_stale_log(upgraded):
    path, _last = left_with_a_log("g", 1)
    elsewhere, last = left_with_a_log("elsewhere", 5)
    if upgraded:
        run_gm("resume", "elsewhere")
    else:
        with closing(sqlite3.connect(elsewhere)) as db:
            db.execute("PRAGMA wal_checkpoint")
    elsewhere.replace(path)
    assert turns(path) == last
    assert run_gm("resume", "g").returncode == 0 and turns(path) == last


def test_listing_and_exporting_change_nothing_on_disk(start):
    older, _last = left_with_a_log("older", 2)
    for file in shelf.folder().glob("older*"):
        os.utime(file, (1e9, 1e9))
    start("prep", menace="AB", name="newer").close()
    before = {file: (file.stat().st_mtime, file.read_bytes()) for file in shelf.folder().glob("*.gm*")}
    assert "older" in run_gm("saves").stdout and run_gm("export", older.stem).stdout
    assert {file: (file.stat().st_mtime, file.read_bytes()) for file in shelf.folder().glob("*.gm*")} == before
    assert "Messages" in run_gm("resume").stdout.title()


def test_an_export_being_read_slowly_does_not_stop_the_game(start):
    table = start("alien", "", "", "")
    with shelf.reading(table.path) as save:
        journal = save.journal()
        next(journal)
        assert "Remembered" in table.type("remember the flask")


def test_an_export_replaces_a_file_only_when_told_to_and_never_a_save(start):
    other = start("alien", "", name="other")
    other.close()
    start("alien", "", "", name="g").close()
    notes, before = Path("notes.md"), other.path.read_bytes()
    notes.write_text("mine")
    assert "--yes" in run_gm("export", "g", "-o", notes).stderr and notes.read_text() == "mine"
    assert run_gm("export", "g", "-o", notes, "--yes").returncode == 0 and "Zorg" in notes.read_text("utf-8")
    Path("link.md").symlink_to(other.path)
    for target in (other.path.with_suffix(".GM"), database.beside(other.path, "-journal"), "link.md"):
        assert "named like a save" in run_gm("export", "g", "-o", target, "--yes").stderr
    assert other.path.read_bytes() == before


def test_a_start_that_fails_leaves_no_save():
    assert run_gm("hour", "--name", "g", "--phones", "--host", "127.0.0.1", "--port", "99999").returncode == 1
    assert run_gm("hour", "--name", "g").returncode == 0


def test_strays_in_the_saves_folder_are_no_obstacle(start):
    start("alien", "", name="g").close()
    (shelf.folder() / "._g.gm").write_bytes(b"\0\5\26\7")
    (shelf.folder() / "folder.gm").mkdir()
    (shelf.folder() / "away.gm").symlink_to("nowhere")
    assert [save["name"] for save in json_lines(run_gm("saves", "--json"))[0]] == ["g"]
    assert run_gm("resume").returncode == run_gm("alien").returncode == 0
    assert "exists already" in run_gm("alien", "--name", "away").stderr and (shelf.folder() / "away.gm").is_symlink()


def test_a_network_path_is_given_to_sqlite_with_no_host(tmp_path):
    path = Path(f"/{tmp_path}/100% odd?#.gm")
    assert not database.address(path, "mode=rwc").startswith("file://")
    with closing(database.connect(path, "mode=rwc")) as db:
        db.execute("CREATE TABLE t (x)")
    assert path.exists()


def test_help_and_version_need_no_settings(home):
    home.mkdir()
    (home / "settings.toml").write_text("lang = ")
    assert all(run_gm(*words).returncode == 0 for words in (["--help"], ["alien", "--help"], ["--version"]))
    assert "settings.toml" in run_gm("alien").stderr


def test_the_hint_after_print_names_the_save_and_a_shared_menace_is_not_guessed(start):
    start("prep", menace="maelstrom", name="first").close()
    assert '--prep "my evening"' in start("prep", menace="maelstrom", name="my evening").type("print")
    assert "Several preps" in run_gm("clock", "--prep", "maelstrom").stderr


def test_upgrading_erases_the_copies_that_format_1_kept_of_a_withdrawn_passage():
    db = sqlite3.connect(":memory:")
    schema.MIGRATIONS[0](db)
    db.execute("INSERT INTO game VALUES ('prep', 'en')")
    db.execute("INSERT INTO turns VALUES (1, 1, 0, '[]', ?)", ('[{"text": "Kept.", "spare": "Été noir."}]',))
    db.execute("INSERT INTO withdrawn VALUES ('Été noir.')")
    schema.MIGRATIONS[1](db)
    assert db.execute("SELECT lines FROM turns").fetchone() == ('[{"text": "Kept.", "spare": ""}]',)
