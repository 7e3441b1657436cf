"""Playing games from tests: in this process, or through the installed command."""

import asyncio
import json
import os
import subprocess
import sys
from contextlib import ExitStack

from gm.cli.games import game_of, sit_at
from gm.frontends.json.scripted import report
from gm.frontends.terminal.printer import Recorder
from gm.protocol.actions import Action
from gm.saves import shelf
from gm.session.game import Setup
from gm.session.session import Session
from gm.story.storyteller import Storyteller

GM = [sys.executable, "-m", "gm"]


class Table:
    """A real session on a real save. `last` is what --json would have printed."""

    def __init__(self, kind, name="game", teller=None, seed=1, **setup):
        self.runner = asyncio.Runner()
        self.path = shelf.create(name, kind, game_of(kind).begin(Setup(seed=seed, **setup)))
        self.transcript = []
        self._open(teller, resumed=False)

    def _open(self, teller, resumed):
        self._stack, self._screen = ExitStack(), Recorder()
        self.save = self._stack.enter_context(shelf.playing(self.path))
        self.sitting = sit_at(self.save, teller or Storyteller())
        self.session = Session(self.sitting, self._screen)
        self._report(self.runner.run(self.session.start(resumed=resumed)))

    def _report(self, outcome):
        self.outcome = outcome
        self.last = json.loads(json.dumps(report(self.sitting, outcome, *self._screen.take())))
        self.transcript.append(self.last["text"])
        return self.last

    @property
    def pending(self):
        return self.sitting.seats.question()

    @property
    def world(self):
        return self.sitting.world

    def send(self, line, **how):
        self.transcript.append(f"> {line}")
        return self._report(self.runner.run(self.session.submit(Action(line, **how))))

    def type(self, *lines):
        """Lines that must all be accepted. Returns the text of the last."""
        for line in lines:
            assert self.send(line)["error"] is None, (line, self.last["error"])
        return self.last["text"]

    def refuses(self, line):
        before = self.world
        assert self.send(line)["error"], (line, self.last["text"])
        assert self.world is before
        return self.last["error"]

    def events(self, kind):
        return [event for event in self.last["events"] if event["type"] == kind]

    def all_choices(self):
        return self.last["choices"] + [c for own in self.last.get("private", {}).values() for c in own["choices"]]

    def reopen(self, teller=None):
        self._leave()
        self._open(teller, resumed=True)

    def _leave(self):
        self.runner.run(self.session.close())
        self._stack.close()

    def close(self):
        if self.runner:
            self._leave()
            self.runner.close()
            self.runner = None


def run_gm(*arguments, lines=(), stdin=None, **environment):
    typed = "".join(f"{line}\n" for line in lines).encode() if stdin is None else stdin
    done = subprocess.run([*GM, *map(str, arguments)], input=typed, capture_output=True, env=os.environ | environment)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr, done.stderr
    return done


def json_lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]
