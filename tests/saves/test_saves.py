import json
import multiprocessing
import os
import shutil
import sqlite3
import sys
import time
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest

from gm.base.errors import UserError
from gm.cli.games import sit_at
from gm.saves import schema, shelf
from gm.session.chronicle import export
from gm.story.storyteller import Storyteller
from tests.harness import json_lines, run_gm
from tests.model.mock_server import MockServer, Reply

SAMPLES = Path(__file__).parent / "samples"


def test_a_game_resumes_as_it_was_left_in_its_own_language():
    played = json_lines(run_gm("alien", "--json", "--name", "Été 1", "--lang", "fr", lines=["", "", "", "pacifique 1"]))
    (resumed,) = json_lines(run_gm("resume", "ete 1", "--json"))
    assert (resumed["view"], resumed["choices"]) == (played[-1]["view"], played[-1]["choices"])
    assert resumed["events"] == [] and "Précédemment" in resumed["text"]


def test_a_name_in_use_is_never_overwritten(start):
    table = start("alien", "", name="ours")
    table.close()
    before = table.path.read_bytes()
    done = run_gm("prep", "--name", "OURS")
    assert done.returncode == 1 and "exists already" in done.stderr and table.path.read_bytes() == before


@pytest.mark.parametrize("name", ["../out", "a/b", "a\\b", "/tmp/x", "..", ".hidden", "CON", "a" * 61, "a:b", " "])
def test_a_name_cannot_leave_the_data_folder(name, tmp_path):
    with pytest.raises(UserError, match="name is up to"):
        shelf.create(name, "alien", None)
    assert not list(tmp_path.rglob("*.gm"))


def test_listing_renaming_and_deleting(start):
    start("prep", menace="AB", name="one").close()
    start("alien", name="two").close()
    assert run_gm("saves", "rename", "one", "two").returncode == 1
    assert run_gm("saves", "rename", "one", "three").returncode == 0
    assert run_gm("saves", "delete", "two", lines=["no"]).returncode == 1
    assert {save["name"] for save in json_lines(run_gm("saves", "--json"))[0]} == {"two", "three"}
    assert run_gm("saves", "delete", "two", lines=["yes"]).returncode == 0
    assert [path.name for path in shelf.folder().glob("*.gm*")] == ["three.gm"]


def test_a_game_that_was_never_played_leaves_no_save():
    run_gm("alien")
    assert shelf.paths() == []


def test_a_game_opens_once_but_can_be_exported_meanwhile(start):
    start("alien", "", "", name="busy")
    for command in (["resume", "busy"], ["saves", "delete", "busy", "--yes"], ["saves", "rename", "busy", "idle"]):
        assert "open in another window" in run_gm(*command).stderr
    assert "Zorg" in run_gm("export", "busy").stdout


def execute(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


@pytest.mark.parametrize(
    ("harm", "message"),
    [
        (lambda path: path.write_bytes(b"not a database" * 100), "damaged"),
        (lambda path: path.write_bytes(b""), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
        (lambda path: execute(path, "UPDATE snapshots SET world = '{\"state\": 3}'"), "damaged"),
        (lambda path: execute(path, "PRAGMA user_version = 999"), "newer gm"),
        (lambda path: execute(path, "UPDATE game SET kind = 'future'"), "newer gm"),
    ],
)
def test_a_save_that_cannot_open_is_left_alone(start, harm, message):
    start("prep", menace="AB", name="sound").close()
    table = start("alien", "", "", name="harmed")
    table.close()
    harm(table.path)
    before = table.path.read_bytes()
    done = run_gm("resume", "harmed", lines=[""])
    assert done.returncode == 1 and message in done.stderr and table.path.read_bytes() == before
    assert "Messages" in run_gm("saves").stdout and run_gm(lines=["quit"]).returncode == 0


def test_a_full_disk_refuses_the_turn_and_loses_nothing(start):
    table = start("alien", "", "", "")
    pages = table.save._db.execute("PRAGMA page_count").fetchone()[0]
    table.save._db.execute(f"PRAGMA max_page_count = {pages}")
    while not table.send("remember " + "words " * 300)["error"]:
        pass
    assert "disk is full" in table.last["error"] and table.world == table.save.world(type(table.world))
    table.save._db.execute("PRAGMA max_page_count = 100000")
    assert "sensorezo" in table.type("sensorezo")


def _as_nobody(folder, arguments, results):
    from gm.cli.main import main

    os.environ["GM_HOME"] = folder
    if os.geteuid() == 0:  # root may write anywhere
        os.seteuid(65534)
    try:
        main(arguments)
    except SystemExit as stop:
        results.put(str(stop.code))


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
@pytest.mark.parametrize("arguments", [["alien", "--json"], ["resume", "--json"]])
def test_a_read_only_folder_gets_a_message(start, home, arguments, forks):
    start("alien", "").close()
    with TemporaryDirectory() as shared:
        shutil.copytree(home, shared, dirs_exist_ok=True)
        paths = [Path(shared), *Path(shared).rglob("*")]
        for path in paths:
            path.chmod(0o555)
        results = forks.Queue()
        forks.Process(target=_as_nobody, args=(shared, arguments, results)).start()
        assert "GM_HOME sets another folder" in results.get(timeout=30)
        assert sorted(Path(shared).rglob("*")) == sorted(paths[1:])


@pytest.fixture(scope="module")
def forks():
    """Processes that start with gm imported, so that hundreds cost little."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["tests.saves.preloaded", __name__])
    return context


def _play_until_killed(home, arguments, lines, output):
    from gm.cli.main import main

    os.environ["GM_HOME"] = home
    os.dup2(os.open(lines, os.O_RDONLY), 0)
    os.dup2(output.fileno(), 1)
    sys.stdin, sys.stdout = open(0, closefd=False), open(1, "w", closefd=False)  # noqa: SIM115
    main(arguments)


@pytest.mark.skipif(sys.platform == "win32", reason="forks")
@pytest.mark.parametrize("batch", range(4))
def test_after_a_kill_the_save_opens_and_holds_every_turn_shown(home, tmp_path, forks, batch):
    """Four batches of fifty. In the last, a model is narrating slowly for most of the time."""
    chance, lines = Random(batch), tmp_path / "lines"
    lines.write_text("\n" * 5000)
    with MockServer(
        lambda request: Reply("The guard squints at you. His flask gurgles. Nobody moves.", pause=0.004)
    ) as server:
        model = ["--model", "mock", "--base-url", server.url] if batch == 3 else []
        rolls_shown = 0
        for number in range(50):
            reading, writing = forks.Pipe(duplex=False)
            arguments = ["alien", "--name", f"k{number}", "--seed", str(number), *model]
            player = forks.Process(target=_play_until_killed, args=(str(home), arguments, str(lines), writing))
            player.start()
            writing.close()
            shown = b""
            awaited = b" success" if number % 5 == 1 else b"Crowd"  # so that a busy machine still gets to some rolls
            while number % 10 and awaited not in shown:
                shown += (chunk := os.read(reading.fileno(), 4096))
                assert chunk, f"the game ended by itself: {shown.decode()}"
            time.sleep(chance.random() * (0.3 if model else 0.06))
            player.kill()
            player.join()
            while chunk := os.read(reading.fileno(), 65536):
                shown += chunk
            reading.close()
            path = shelf.folder() / f"k{number}.gm"
            assert path.exists() or not shown
            if path.exists():
                with shelf.playing(path) as save:
                    sit_at(save, Storyteller()).situation()
                    saved = [event for events, _blocks in save.journal() for event in events if event["type"] == "roll"]
                rolls_shown += shown.count(b" success on ") + shown.count(b" successes on ") and 1
                assert len(saved) >= sum(line.startswith(b"[") and b" success" in line for line in shown.split(b"\n"))
        assert rolls_shown > 5


def less_new_keys(shown, older):
    if isinstance(older, list):
        return [less_new_keys(*pair) for pair in zip(shown, older, strict=True)]
    return {key: less_new_keys(shown[key], older[key]) for key in older} if isinstance(older, dict) else shown


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("v*/*.gm")), ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_saves_of_every_version_still_open_whole(sample):
    """These files are never made again: add a folder for each new version of the format."""
    shelf.folder().mkdir(parents=True)
    shutil.copy(sample, shelf.folder())
    expected = json.loads(sample.with_suffix(".json").read_text("utf-8"))
    (resumed,) = json_lines(run_gm("resume", "--json"))
    assert less_new_keys(resumed["view"], expected["view"]) == expected["view"]
    with shelf.reading(shelf.find(sample.stem)) as save:
        assert json.loads("".join(export(sit_at(save, Storyteller()), "json")))["turns"] == expected["turns"]
    assert json_lines(run_gm("resume", "--json", lines=[resumed["choices"][0]]))[1]["error"] is None


def test_there_are_samples_of_every_kind_for_this_version():
    assert {path.stem for path in SAMPLES.glob(f"v{schema.VERSION}/*.gm")} == {"alien", "prep", "hour", "clock"}


def test_a_migration_runs_once_and_a_failed_one_changes_nothing(start, monkeypatch):
    table = start("alien", "")
    table.close()

    def add_table(db):
        db.execute("CREATE TABLE later (x)")

    for migrations, version in (((add_table, add_table), schema.VERSION), ((add_table,), schema.VERSION + 1)):
        with monkeypatch.context() as patch:
            patch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, *migrations))
            patch.setattr(schema, "VERSION", len(schema.MIGRATIONS))
            for _opening in range(2):
                with suppress(UserError), shelf.playing(table.path):
                    pass
        with closing(sqlite3.connect(table.path)) as db:
            assert db.execute("PRAGMA user_version").fetchone()[0] == version


def test_exports_keep_what_players_typed_as_text(start):
    table = start("alien", "<i>Z</i>", "", "", "say 1 <script>alert(1)</script> **bold** [x](y) {{ 7*7 }}", name="odd")
    table.close()
    page, text = (run_gm("export", "odd", "--format", format).stdout for format in ("html", "md"))
    assert "<script>" not in page and "<i>" not in page and "&lt;script&gt;" in page and "{{ 7*7 }}" in page
    assert r"\<script\>" in text and r"\*\*bold\*\* \[x\](y)" in text
    run_gm("export", "odd", "--output", "odd.json")
    assert "<script>" in str(json.loads(Path("odd.json").read_text("utf-8"))["turns"])
