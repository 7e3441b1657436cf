"""Everything that needs no model. Seeds are drawn afresh, so nothing is tuned to these inputs."""

import json
import os
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median, quantiles

from gm.saves import shelf
from tests.harness import Table
from tests.terminal import Terminal
from tools.reader.corpus import lines as labelled_lines

GM = [str(Path(sys.executable).with_name("gm"))]
PROMPT, EDITOR = "> ", "\x1b[?2004h"  # the second is sent when a line editor takes the keyboard
SIX = "Ana,Bo,Cy,Di,Ed,Flo"
MODEL = ["--model", "m", "--base-url", "http://127.0.0.1:9/v1"]


def show(name, seconds):
    tail = f"  p99 {quantiles(seconds, n=100)[-1] * 1000:7.1f} ms" if len(seconds) >= 100 else ""
    print(f"  {name:44} median {median(seconds) * 1000:7.1f} ms{tail}  n={len(seconds)}", flush=True)


def timed(action, *arguments):
    started = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - started


def seed():
    return str(random.getrandbits(32))


def to_first_prompt(command, marker=PROMPT, **environment):
    started = time.perf_counter()
    with Terminal(command=command, **environment) as terminal:
        return terminal.skim_until(marker) - started


def startup():
    commands = {"gm": ([*GM], PROMPT)}
    for kind, marker in (("alien", PROMPT), ("prep", PROMPT), ("hour", PROMPT), ("clock", "quit")):
        commands |= {f"gm {kind}": ([*GM, kind], marker), f"gm {kind}, with a model": ([*GM, kind, *MODEL], marker)}
    commands["gm prep maelstrom"] = ([*GM, "prep", "maelstrom"], PROMPT)
    commands["gm hour --phones"] = ([*GM, "hour", "--phones", "--host", "127.0.0.1", "--port", "0"], PROMPT)
    commands["gm alien --web"] = ([*GM, "alien", "--web", "--port", "0"], PROMPT)
    commands["gm alien, until the line editor is up"] = ([*GM, "alien"], EDITOR)
    if llm := shutil.which("llm"):
        commands["llm chat"] = ([llm, "chat"], "\n> ")
    times = {name: [] for name in commands}
    for _round in range(11):
        for name, (command, marker) in commands.items():
            times[name].append(to_first_prompt(command, marker, OPENAI_API_KEY="unused"))
    for name, seconds in times.items():
        show(name, seconds[1:])


class Scripted:
    def __init__(self, *arguments):
        self.process = subprocess.Popen(
            [*GM, *arguments, "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )
        self.raw = self.process.stdout.readline()

    def send(self, line):
        print(line, file=self.process.stdin, flush=True)
        self.raw = self.process.stdout.readline()

    def random_line(self):
        shown = json.loads(self.raw)
        choices = shown["choices"] + [line for own in shown.get("private", {}).values() for line in own["choices"]]
        return random.choice([line for line in choices if "abandon" not in line] or [None])

    def megabytes(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024

    def close(self):
        self.process.communicate()


def random_turns(*arguments, count=600):
    """The time of each turn, and the lines of the first game."""
    seconds, played = [], []
    while len(seconds) < count:
        game, is_first = Scripted(*arguments, *([] if seconds else ["--seed", "77"])), not seconds
        while len(seconds) < count and (line := game.random_line()):
            seconds.append(timed(game.send, line))
            played += [line] * is_first
        game.close()
    return seconds, played


def turns():
    tables = (["alien"], ["alien", "--players", "A,B,C,D,E"], ["alien", "--bots", "4"], ["prep"], ["clock", "CD"])
    for arguments in (*tables, ["hour", "--bots", "5"], ["hour", "--players", SIX]):
        seconds, played = random_turns(*arguments)
        show(f"--json: {' '.join(arguments)}", seconds)
        if arguments == ["alien"]:
            _through_a_pipe_and_a_terminal(played)
    game, seconds = Scripted("alien", "--seed", seed()), []
    for line in ("", "", ""):
        game.send(line)
    for line in labelled_lines("held-out.tsv"):
        seconds.append(timed(game.send, line.text))
    game.close()
    show("--json: reading a free sentence", seconds)
    show("--json: the first free sentence", seconds[:1])


def _through_a_pipe_and_a_terminal(played):
    def piped(lines):
        subprocess.run([*GM, "alien", "--seed", "77"], input="\n".join(lines).encode(), capture_output=True, check=True)

    show("pipe: alien, a turn on average", [(timed(piped, played) - timed(piped, [])) / len(played)])
    with Terminal("alien", "--seed", "77", command=GM) as terminal:
        seconds = []
        for line in played[:200]:
            terminal.at_prompt()
            terminal.press(line)
            while terminal.read(0.03):
                pass
            started = time.perf_counter()
            terminal.process.send("\r")
            seconds.append(terminal.skim_until(EDITOR) - started)
    show("terminal: alien, Enter to the next prompt", seconds)


def commands():
    subprocess.run([*GM, "prep", "CD", "--name", "p"], input=b"1\n" * 10, capture_output=True, check=True)
    quick = (
        ["rules", "flee"],
        ["inspire"],
        ["inspire", "name", "india"],
        ["saves"],
        ["export", "p", "--format", "html"],
    )

    def run(arguments, typed=b""):
        subprocess.run([*GM, *arguments], input=typed, capture_output=True, check=True)

    for arguments in quick:
        show(f"gm {' '.join(arguments)}", [timed(run, arguments) for _run in range(7)])
    sentences = "\n".join(line.text for line in labelled_lines("held-out.tsv")).encode()
    show("gm intent, 700 lines", [timed(run, ["intent"], sentences)])
    show("gm simulate alien --games 1000", [timed(run, ["simulate", "alien", "--games", "1000", "--seed", seed()])])
    show("gm simulate hour --games 1000", [timed(run, ["simulate", "hour", "--games", "1000", "--seed", seed()])])


def campaign(time_reloads):
    table = Table("alien", "long", seed=int(seed()))
    for turn in (100, 10_000):
        while table.save.progress()[0] < turn:
            table.send("")
        table._leave()
        shutil.copy(table.path, table.path.with_name(f"at{turn}.gm"))
        table._open(None, resumed=True)
    print(f"  {table.world.state.mission} missions")
    table.close()
    for turn in (100, 10_000):
        saved, seconds = shelf.find(f"at{turn}"), []
        show(f"turn {turn}: gm resume", [to_first_prompt([*GM, "resume", saved.stem]) for _run in range(9)])
        time_reloads(saved.stem)
        started = time.perf_counter()
        chronicle = subprocess.run([*GM, "export", saved.stem], capture_output=True, check=True).stdout
        show(f"turn {turn}: gm export", [time.perf_counter() - started])
        for _run in range(5):
            shutil.copy(saved, saved.with_name("copy.gm"))
            game = Scripted("resume", "copy")
            seconds += [timed(game.send, game.random_line()) for _turn in range(60)]
            memory = game.megabytes()
            game.close()
        show(f"turn {turn}: a turn", seconds)
        sizes = f"save {saved.stat().st_size / 1e6:.2f} MB, export {len(chronicle) / 1e6:.2f} MB"
        print(f"  turn {turn}: {sizes}, memory {memory:.0f} MB")


def idle():
    def cpu_seconds(terminal):
        return sum(map(int, Path(f"/proc/{terminal.process.pid}/stat").read_text().split()[13:15])) / os.sysconf(
            "SC_CLK_TCK"
        )

    started_games = {
        "clock": (["clock"], []),
        "hour, with bots": (["hour", "--bots", "3"], []),
        "hour --phones": (["hour", "--bots", "3"], ["--phones", "--host", "127.0.0.1", "--port", "0"]),
    }
    for name, (arguments, more) in started_games.items():
        typed = b"start\n" if arguments == ["clock"] else b"quick\n\n\n"
        subprocess.run([*GM, *arguments], input=typed, capture_output=True, check=True)
        with Terminal("resume", *more, command=GM, columns=120) as terminal:
            terminal.shows("Alerte II")
            time.sleep(2)  # start-up is not idling
            before, started = cpu_seconds(terminal), time.monotonic()
            terminal.until(lambda: time.monotonic() > started + 30, 40)  # noqa: B023
            print(f"  {name:44} {(cpu_seconds(terminal) - before) / 30:.1%} of a core")
