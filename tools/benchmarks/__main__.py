"""python -m tools.benchmarks [PART…]: times each feature through each interface. Linux only.

`startup` compares with `llm chat` if llm is on PATH.
"""

import argparse
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.benchmarks import interfaces, pages

PARTS = {
    "startup": interfaces.startup,
    "turns": interfaces.turns,
    "commands": interfaces.commands,
    "campaign": lambda: interfaces.campaign(pages.reloads),
    "idle": interfaces.idle,
    "phones": pages.phones,
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
arguments = parser.parse_args()
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed gm has its bytecode, as llm does
for part in arguments.parts or PARTS:
    # On the same disk as real saves, since /tmp may be in memory, where a durable write costs nothing.
    with TemporaryDirectory(dir=Path.home()) as home:
        os.environ.update(GM_HOME=home, LLM_USER_PATH=home, LANG="C.UTF-8")
        print(f"\n{part}")
        PARTS[part]()
