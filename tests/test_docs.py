"""The commands that the docs show are run, a page at a time, in order."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from gm.base.settings import load_settings
from gm.cli.games import KINDS, game_of
from gm.cli.main import parser
from gm.session import table_verbs
from tests.harness import run_gm

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def run(command, lines=()):
    arguments = shlex.split(command)[1:]
    parser().parse_args(arguments)
    if arguments[0] == "model" or "--base-url" in arguments:  # these need a server: see tests/model
        return ""
    done = run_gm(*arguments, *["--host", "127.0.0.1", "--port", "0"] * ("--phones" in arguments), lines=lines)
    assert done.returncode == 0, (command, done.stderr)
    return done.stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page(page, home):
    shutil.copytree(ROOT / "docs", "docs")
    text = page.read_text("utf-8")
    for kind, block in re.findall(r"```(\w+)\n(.*?)```", text, re.DOTALL):
        first, *rest = rows = block.splitlines()
        if kind == "console":
            shown = run(first.removeprefix("$ "), [row[2:] for row in rest if row.startswith(">")])
            assert [row for row in rest if not row.startswith(">") and row not in shown] == [], shown
        elif kind == "sh":
            for command in (row for row in rows if row.startswith("gm ")):
                run(command)
        elif kind == "toml":
            home.mkdir(exist_ok=True)
            (home / "settings.toml").write_text(block, encoding="utf-8")
            assert load_settings().model
    for link in re.findall(r"\]\((?!http)([^)#]+)", text):
        assert (page.parent / link).exists(), link


def test_every_command_is_in_the_manual():
    quoted = {
        code.split()[0]
        for page in PAGES
        for code in re.findall(r"`([^`\n]+)`", page.read_text("utf-8"))
        if code.strip()
    }
    verbs = [*table_verbs.verbs, *(verb for kind in KINDS for verb in game_of(kind).verbs)]
    assert {verb.english[0] for verb in verbs} - quoted == set()
