"""gm in a real pseudo-terminal, with an emulated screen to read."""

import os
import re
import sys
import time

import pexpect
import pyte

ALTERNATE_SCREEN = re.compile(r"\x1b\[\?1049h.*?(?:\x1b\[\?1049l|\Z)", re.DOTALL)


class Terminal:
    def __init__(self, *arguments, columns=80, rows=40, command=(sys.executable, "-m", "gm"), **environment):
        self.raw = ""
        self._screen = pyte.Screen(columns, rows)
        self._stream = pyte.Stream(self._screen)
        environment = os.environ | {"TERM": "xterm-256color"} | environment
        self.process = pexpect.spawn(
            command[0],
            [*command[1:], *arguments],
            env=environment,
            dimensions=(rows, columns),
            encoding="utf-8",
            codec_errors="replace",
        )
        self.process.delaybeforesend = self.process.delayafterread = None
        self._screen.write_process_input = self.process.send  # answers requests for the cursor's position

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.process.close(force=True)
        assert "Traceback" not in self.raw, self.raw

    @property
    def screen(self):
        return "\n".join(row.rstrip() for row in self._screen.display)

    @property
    def scrollback(self):
        """Everything ever written outside the alternate screen."""
        return ALTERNATE_SCREEN.sub("", self.raw)

    def cells(self, row):
        return [self._screen.buffer[row][column] for column in range(len(self._screen.display[row].rstrip()))]

    def read(self, seconds=0.02):
        try:
            chunk = self.process.read_nonblocking(65536, seconds)
        except (pexpect.TIMEOUT, pexpect.EOF):
            return False
        self.raw += chunk
        self._stream.feed(chunk)
        return True

    def skim_until(self, text):
        """When `text` arrived. The screen is emulated afterwards, so that its cost isn't counted."""
        received = ""
        while text not in received:
            received += self.process.read_nonblocking(65536, 10)
        arrived = time.perf_counter()
        self.raw += received
        self._stream.feed(received)
        return arrived

    def until(self, condition, seconds=30):
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, self.screen
            self.read()

    def press(self, keys, expecting=None):
        """Returns what was written since, once `expecting` is in it."""
        mark = len(self.raw)
        self.process.send(keys)
        if expecting:
            self.until(lambda: expecting in " ".join(self.raw[mark:].split()))
        return self.raw[mark:]

    def shows(self, text):
        self.until(lambda: text in self.screen)

    def at_prompt(self):
        self.until(
            lambda: self._screen.display[min(self._screen.cursor.y, self._screen.lines - 1)].rstrip().endswith(">")
        )

    def type(self, line, expecting):
        self.at_prompt()
        return self.press(line + "\r", expecting)

    def resize(self, columns, rows):
        self._screen.resize(rows, columns)
        self.process.setwinsize(rows, columns)

    def ends(self):
        self.until(lambda: not self.process.isalive())
        self.read()
        return self.process.exitstatus
