import asyncio
import re
import signal
import sys
import time

import pytest
from prompt_toolkit.input import create_pipe_input

from gm.frontends.terminal.keyboard import on_any_key
from gm.session.ticker import ASLEEP_SECONDS
from tests.harness import json_lines, run_gm
from tests.model.mock_server import MockServer, Reply

if sys.platform == "win32":
    pytest.skip("needs a pseudo-terminal", allow_module_level=True)

from tests.terminal import Terminal

COLOUR = re.compile(r"\x1b\[[0-9;]*\b(3[0-8]|9[0-7])\b[0-9;]*m")


def into_the_shop(terminal):
    terminal.type("", "profile?")
    terminal.type("", "Kiou")
    terminal.type("take nothing", "Crowd 2")


def test_from_the_menu_to_a_roll_with_completion_history_and_a_status_bar():
    with Terminal("--seed", "1") as terminal:
        terminal.type("", "name?")
        into_the_shop(terminal)
        terminal.at_prompt()
        terminal.until(lambda: "Zorg · purity 3" in terminal.screen.split("\n")[-1])
        terminal.press("pea\t")
        terminal.shows("> peaceful")
        terminal.press(" 2\r", "success")
        terminal.at_prompt()
        terminal.press("\x1b[A")
        terminal.until(lambda: terminal.screen.count("> peaceful 2") == 2)
        terminal.press("\x03", "Ctrl-D leaves")
        terminal.at_prompt()
        terminal.press("\x04", "gm resume alien-1")
        assert terminal.ends() == 0 and COLOUR.search(terminal.raw)


def test_no_color_a_narrow_window_a_resize_and_a_paste():
    with Terminal("alien", columns=30, NO_COLOR="1") as terminal:
        into_the_shop(terminal)
        terminal.at_prompt()
        terminal.resize(100, 50)
        shown = terminal.type("\x1b[200~peaceful 1 = 2\r\n\r\npeaceful 2 = 6\x1b[201~", "[6] 1 success")
        assert "[2] 0 successes" in shown
        assert not COLOUR.search(terminal.raw)


@pytest.mark.parametrize(
    "how", [{"arguments": ["--plain"]}, {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}]
)
def test_plain_sends_no_escape_code(how):
    how = dict(how)
    with Terminal("alien", *how.pop("arguments", ()), **how) as terminal:
        into_the_shop(terminal)
        terminal.at_prompt()
        terminal.press("\x03", "Ctrl-D leaves")
        terminal.press("\x04", "gm resume")
        assert terminal.ends() == 0 and "\x1b" not in terminal.raw and "(2 dice)" in terminal.raw


@pytest.mark.parametrize("key", ["\x03", "s"])
def test_any_key_skips_the_model_and_not_the_game(key):
    with (
        MockServer(lambda request: Reply(stall=True)) as server,
        Terminal("alien", "--model", "m", "--base-url", server.url) as terminal,
    ):
        into_the_shop(terminal)
        terminal.type("peaceful 2 = 6", "1 success")
        terminal.until(lambda: server.requests)
        terminal.press(key, "saucepan")
        terminal.shows("> s" if key == "s" else "discretion 1")
        assert "too slow" not in terminal.raw


def test_an_alert_rings_by_itself_and_spares_a_half_typed_line():
    run_gm("hour", "--players", "Ana,Bo,Cy", lines=["quick", "", "", "", "", "wait 1196"])
    with Terminal("resume") as terminal:
        terminal.at_prompt()
        terminal.press("note half a tho", "ALERTE II")
        terminal.shows("> note half a tho")
        terminal.shows("Alerte 5")
        assert "\a" in terminal.raw


@pytest.mark.parametrize("plain", [[], ["--plain"]], ids=["full", "plain"])
def test_a_private_moment_leaves_nothing_behind(plain):
    run_gm("hour", "--players", "Ana,Bo,Cy", "--seed", "1", lines=["quick", "", "", "", ""])
    with Terminal("resume", *plain) as terminal:
        terminal.type("Bo: light", "Bo, press Enter")
        terminal.process.waitnoecho()
        terminal.press("\r", "back out")
        terminal.process.waitnoecho()
        terminal.press("black\r", "jack")
        terminal.until(lambda: terminal.raw.count("\x1b[?1049l") == 2)  # with no key pressed, the look goes by itself
        terminal.press("\r" * len(plain))
        terminal.until(lambda: "Light Enquête on Alerte I" in terminal.scrollback)
        assert not re.search("jack|Your hand|black", terminal.scrollback)


def test_a_card_typed_on_the_shared_line_is_neither_echoed_nor_remembered():
    run_gm(
        "hour",
        "--players",
        "Ana,Bo,Cy",
        "--seed",
        "1",
        lines=["quick", "", "", "", "", "wait 1800", "Ana: call 1 red", "wait 10"],
    )
    with Terminal("resume") as terminal:
        terminal.at_prompt()
        mark = len(terminal.raw)
        for key in "Bo: vote black":
            terminal.press(key)
            terminal.read()
        terminal.press("\r", "Bo has voted")
        terminal.at_prompt()
        terminal.press("\x1b[A?\r", "Right now")
        assert "bla" not in terminal.raw[mark:] and "Bo: vote •••" in terminal.screen


def test_the_clock_runs_on_keys_and_survives_a_kill():
    with Terminal("clock", "--seed", "1", rows=24) as terminal:
        terminal.shows("Space start")
        terminal.press(" ")
        terminal.shows("hourglass free")
        terminal.press(" ")
        terminal.shows("HOURGLASS 5")
        assert sum("█" in row for row in terminal.screen.split("\n")) >= 10
        terminal.press(":wait 1800!\r")
        terminal.shows("VOTE OPEN")
        terminal.press("r")
        terminal.shows("Wary: success")
        terminal.press("3")
        terminal.shows("I · success")
        terminal.resize(20, 6)
        terminal.press("i")
        terminal.read(0.3)
        terminal.process.kill(9)
    timeline = json_lines(run_gm("resume", "--json"))[0]["view"]["timeline"]
    assert timeline["now"] >= 1800 and timeline["results"][0] is True


def test_in_plain_any_key_skips_a_stalled_model():
    with (
        MockServer(lambda request: Reply(stall=True)) as server,
        Terminal("alien", "--plain", "--model", "m", "--base-url", server.url) as terminal,
    ):
        into_the_shop(terminal)
        terminal.type("peaceful 2 = 6", "1 success")
        terminal.until(lambda: server.requests)
        terminal.press("s", "saucepan")
        terminal.shows("> s")
        assert "too slow" not in terminal.raw


def test_a_report_from_the_terminal_is_no_key():
    with create_pipe_input() as keyboard:
        reactions = []

        async def after(data):
            with on_any_key(keyboard, lambda: reactions.append(data)):
                keyboard.send_text(data)
                await asyncio.sleep(0.05)

        for data in ("\x1b[12;1R", "a"):
            asyncio.run(after(data))
        assert reactions == ["a"]


def test_a_suspended_game_wakes_paused_where_it_was():
    run_gm("hour", "--players", "Ana,Bo,Cy", lines=["quick", "", "", "", "", "wait 3593"])
    with Terminal("resume") as terminal:
        terminal.shows("59:55")  # the clock is running
        terminal.process.kill(signal.SIGSTOP)
        time.sleep(ASLEEP_SECONDS + 1)
        terminal.process.kill(signal.SIGCONT)
        terminal.shows("The computer was asleep")
        terminal.shows("PAUSED")
        assert "TIME IS UP" not in terminal.raw


def dealt():
    run_gm("hour", "--players", "Ana,Bo,Cy", "--seed", "1", lines=["quick", "", "", "", ""])


def test_a_log_of_the_game_holds_no_hand(tmp_path):
    dealt()
    with Terminal(command=("sh", "-c", f"{sys.executable} -m gm resume | tee log")) as terminal:
        terminal.type("Bo: hand", "Bo, press Enter")
        terminal.press("\r", "Your hand")
        terminal.press("\r")
        terminal.type("quit", "gm resume")
    log = (tmp_path / "log").read_text()
    assert "Bo, press Enter" in log and "Your hand" not in log and "allegiance card" not in log


def next_row(terminal):
    """Waits for the whole row: the wipe of the one before can arrive on its own."""
    mark = len(terminal.raw)
    terminal.press("\r")
    terminal.until(lambda: terminal.raw[mark:].endswith(("(Enter)", "hides this.")))
    return terminal.raw[mark:].strip()


def test_a_dumb_terminal_wipes_a_hand_and_hides_a_card():
    dealt()
    with Terminal("resume", TERM="dumb") as terminal:
        terminal.type("Bo: hand", "Bo, press Enter")
        rows = [next_row(terminal)]
        while rows[-1].endswith("(Enter)"):
            rows.append(next_row(terminal))
        assert "Your hand" in " ".join(rows)
        terminal.press("\r")
        terminal.at_prompt()
        assert not re.search("Your hand|Loyal|TRAITOR", terminal.screen) and "\x1b" not in terminal.raw
        assert "bla" not in terminal.press("Bo: light 1 black", "***")


def test_ctrl_c_backs_out_of_a_plain_private_moment():
    dealt()
    with Terminal("resume", "--plain") as terminal:
        terminal.type("Bo: hand", "Bo, press Enter")
        terminal.press("\x03")
        terminal.type("board", "Alerte I")
        assert "Your hand" not in terminal.raw


def test_the_line_editor_takes_over_the_first_prompt():
    with Terminal("alien") as terminal:
        terminal.until(lambda: terminal.screen.rstrip().endswith("Alienoïd"))  # its status bar
        assert [row for row in terminal.screen.splitlines() if row.startswith(">")] == [">"]
