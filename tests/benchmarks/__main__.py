"""python -m tests.benchmarks [PART…]: times each feature through each interface. Linux only.

`startup` compares with `llm chat` if llm is on PATH. `model` runs only with --model, --base-url and --rules.
"""

import argparse
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks import interfaces, waiting

PARTS = {
    "startup": interfaces.startup,
    "turns": interfaces.turns,
    "commands": interfaces.commands,
    "campaign": interfaces.campaign,
    "idle": interfaces.idle,
    "phones": interfaces.phones,
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join([*PARTS, "model"]))
parser.add_argument("--model")
parser.add_argument("--base-url")
parser.add_argument("--rules", type=Path, help="the text of Alienoïd's player sheet, for the plain-chat baseline")
arguments = parser.parse_args()
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed gm has its bytecode, as llm does
for part in arguments.parts or [*PARTS, *["model"] * bool(arguments.model)]:
    # On the same disk as real saves, since /tmp may be in memory, where a durable write costs nothing.
    with TemporaryDirectory(dir=Path.home()) as home:
        os.environ.update(GM_HOME=home, LLM_USER_PATH=home, LANG="C.UTF-8")
        print(f"\n{part}")
        if part == "model":
            waiting.compare(arguments.model, arguments.base_url, arguments.rules.read_text("utf-8"))
        else:
            PARTS[part]()
