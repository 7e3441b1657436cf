import os

import pytest

from gm.base.language import set_language
from tests.harness import Table


def pytest_addoption(parser):
    parser.addoption("--rewrite", action="store_true", help="rewrite playthroughs and prompt snapshots")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the user's saves, settings, keys or language."""
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "LC_")) or name.endswith("_API_KEY") or name in ("LANGUAGE", "NO_COLOR"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("GM_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    set_language("en")
    return tmp_path / "home"


@pytest.fixture(params=["en", "fr"])
def lang(request):
    set_language(request.param)
    return request.param


@pytest.fixture
def start():
    """start("alien", "", "") opens a game and types those lines."""
    opened = []

    def open_game(kind, *lines, **setup):
        opened.append(Table(kind, name=setup.pop("name", f"game{len(opened)}"), **setup))
        opened[-1].type(*lines)
        return opened[-1]

    yield open_game
    for table in opened:
        table.close()


@pytest.fixture
def matches_file(request):
    def compare(path, text):
        if request.config.getoption("--rewrite"):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        assert text == path.read_text(encoding="utf-8"), "if the change is meant, run pytest --rewrite"

    return compare
