"""Starting and stopping the child process that serves a model file, on loopback and behind a key."""

import asyncio
import json
import re
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlsplit

from gm.base.errors import UserError
from gm.base.language import _
from gm.base.text import clean
from gm.model.endpoint import Endpoint
from gm.model.inside import files

# -P keeps the script's own folder off the import path.
COMMAND = (sys.executable, "-P", str(Path(__file__).with_name("serve.py")))


class InsideServer:
    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._process: subprocess.Popen[str] | None = None
        self._errors: deque[str] = deque(maxlen=50)
        self._is_settled = threading.Event()  # it is up, or has ended
        self._is_up = False

    async def ready(self, on_loading: Callable[[], None]) -> None:
        """Raises a UserError if it can't run."""
        if self._process is None:
            files.check(Path(self._endpoint.model))
            self._start()
        while not self._is_settled.is_set():
            on_loading()
            await asyncio.sleep(0.05)
        if not self._is_up:
            message = _("{model} won’t run: {reason}. Is the file whole, and is there enough free memory?")
            reason = clean(self._errors[0])[:160].rstrip(".") if self._errors else _("it stopped")
            raise UserError(message.format(model=Path(self._endpoint.model).name, reason=reason))

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()

    def _start(self) -> None:
        endpoint, pipe = self._endpoint, subprocess.PIPE
        # In a session of its own, so that a Ctrl-C meant for a passage doesn't reach it.
        self._process = process = subprocess.Popen(
            COMMAND,
            stdin=pipe,
            stdout=pipe,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
            start_new_session=True,
        )
        # Not as arguments, where other users could read the key.
        orders = {"file": endpoint.model, "context": endpoint.context, "port": urlsplit(endpoint.url).port}
        print(json.dumps(orders | {"key": endpoint.key}), file=process.stdin, flush=True)
        threading.Thread(target=self._read_log, args=(process,), daemon=True).start()

    def _read_log(self, process: "subprocess.Popen[str]") -> None:
        with process:
            for row in process.stdout or ():
                if row.startswith("READY"):
                    self._is_up = True
                    self._errors.clear()
                    self._is_settled.set()
                elif reason := re.search(r"(?i)error[^:]*: (.+)", row):
                    self._errors.append(reason[1])
            self._is_up = False
        self._is_settled.set()
