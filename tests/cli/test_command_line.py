import json
import subprocess
import sys

import pytest

from tests.harness import GM, json_lines, run_gm

KEYS = {"blocks", "heard", "question", "text", "events", "view", "choices", "error", "over"}


@pytest.mark.parametrize("kind", ["alien", "prep", "hour", "clock"])
def test_json_answers_each_line_before_the_next_is_sent(kind):
    with subprocess.Popen(
        [*GM, kind, "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    ) as game:
        shown = json.loads(game.stdout.readline())
        for _turn in range(5):
            assert shown.keys() == KEYS and shown["error"] is None and "\x1b" not in shown["text"]
            print(shown["choices"][0], file=game.stdin, flush=True)
            shown = json.loads(game.stdout.readline())
        game.stdin.close()
        assert game.stdout.read() == "" and game.wait() == 0


def test_the_same_seed_gives_the_same_game():
    first, again, other = (json_lines(run_gm("alien", "--json", "--seed", seed, lines=[""] * 30)) for seed in (5, 5, 6))
    assert first == again != other


def test_the_menu_starts_a_game_then_offers_to_continue_it():
    assert "Zorg’s profile?" in run_gm(lines=["", ""]).stdout
    shown = run_gm(lines=["9", ""]).stdout
    assert "5  Continue: alien-1" in shown and "Pick one of these numbers" in shown and "Zorg’s profile?" in shown
    assert "Quelle Menace" in run_gm(lines=["français", "2"]).stdout


def test_the_language_comes_from_the_option_then_the_settings_then_the_locale(home):
    assert run_gm("rules", "flee", LANG="fr_FR.UTF-8").stdout.startswith("Fuite")
    home.mkdir()
    (home / "settings.toml").write_bytes(b'\xef\xbb\xbflang = "EN"\r\n')
    assert run_gm("rules", "flee", LANG="fr_FR.UTF-8").stdout.startswith("Fleeing")
    assert run_gm("--lang", "fr", "rules", "flee").stdout.startswith("Fuite")


def test_a_mistake_in_the_settings_is_named(home):
    home.mkdir()
    (home / "settings.toml").write_text('[model]\nname = "x"\nbase_url = "localhost:1"\ncontext = 12\n')
    assert "settings.toml: model › context: expected 2048 or more" in run_gm("alien").stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["alien", "--players", "A,B,C,D,E,F"], "5 aliens at most"),
        (["alien", "--bots", "5"], "5 aliens at most"),
        (["alien", "--players", "Ana,ana"], "Two players"),
        (["hour", "--players", "A,B", "--bots", "5"], "3 to 6 seats"),
        (["prep", "kraken"], "The Menaces are"),
        (["clock", "--prep", "nope"], "no saved game"),
        (["rules", "zzzz"], "No rule"),
        (["alien", "--mission", "nowhere.toml"], "nowhere.toml: cannot be read"),
        (["alien", "--base-url", "localhost:1"], "--model too"),
        (["alien", "--seed", "x"], "whole number"),
        (["model", "check"], "No model is chosen"),
    ],
)
def test_a_bad_option_gets_a_message_and_leaves_no_save(arguments, message, home):
    done = run_gm(*arguments)
    assert done.returncode and message in done.stderr and not list(home.rglob("*.gm"))


def test_input_as_a_windows_editor_saves_it_and_bytes_that_are_no_text():
    shown = json_lines(
        run_gm("alien", "--json", stdin=b"\xef\xbb\xbfZo\xc3\xa9\r\n\r\n\r\n\xff\xfe\r\n" + b"a" * 300_000 + b"\nsheet")
    )
    assert shown[1]["view"]["recruits"] == ["Zoé"] and "too long" in shown[5]["error"] and len(shown) == 7


def test_a_non_utf8_locale():
    done = run_gm(
        "alien", "--lang", "fr", lines=["Zoé", ""], LANG="C", LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0"
    )
    assert "Zoé" in done.stdout and done.returncode == 0


def test_a_closed_pipe():
    with subprocess.Popen(
        [*GM, "alien"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as game:
        game.stdout.close()
        game.stdin.write(b"\n" * 50)
        game.stdin.close()
        assert game.stderr.read() == b"" and game.wait() == 0


def test_plain_spells_symbols_out():
    shown = run_gm("alien", "--plain", lines=["", "softheart", "", "sensorezo"]).stdout
    assert "Suspicious guard (Gérard) (2 dice)" in shown and not set("●♣·→") & set(shown)


@pytest.mark.parametrize("game", ["alien", "hour"])
def test_simulate_shows_progress_and_figures(game):
    done = run_gm("simulate", game, "--games", "18", "--json")
    assert "/" in done.stderr and len(json_lines(done)[0]) >= 8


@pytest.mark.parametrize("kind", ["alien", "prep", "hour", "clock"])
def test_starting_a_game_imports_nothing_heavy(kind):
    script = f"import sys; from gm.cli.main import main; main(['{kind}']); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", script], input="", capture_output=True, encoding="utf-8"
    ).stdout.split()
    assert "gm.session.session" in loaded and {
        "openai",
        "jinja2",
        "starlette",
        "uvicorn",
        "segno",
        "tomlkit",
        "rich",
    }.isdisjoint(loaded)


def test_nothing_posix_only_is_used():
    from pathlib import Path

    import gm

    source = "".join(path.read_text("utf-8") for path in Path(gm.__file__).parent.rglob("*.py"))
    unportable = (
        "fcntl",
        "termios",
        "import pty",
        "os.fork",
        "add_signal_handler",
        "add_reader",
        "SIGWINCH",
        "SIGALRM",
        "geteuid",
    )
    assert [name for name in unportable if name in source] == []
