"""A user's own tables for `inspire`: a text file each, named for what it holds, with one idea a line."""

import re
from pathlib import Path

from gm.base.datafiles import read_text
from gm.base.errors import UserError
from gm.base.home import settings_folder
from gm.base.language import _
from gm.base.text import clean, words
from gm.content.pools import Entry, Pool

_BULLET = re.compile(r"(?:[-*•–]|\d{1,3}[.)]) ")


def _singular(text: str) -> set[str]:
    return {re.sub(r"(?<=...)(?:(?<=s)es|(?<!s)[sx])$", "", word) for word in words(text)}


def named_in(request: str) -> Path | None:
    """The one with the longest name, of those whose every word is in the request."""
    files = (
        path for path in sorted((settings_folder() / "tables").glob("*")) if path.suffix.lower() in (".txt", ".md")
    )
    named = [path for path in files if set() < _singular(path.stem) <= _singular(request) and path.name[0] != "."]
    return max(named, key=lambda path: len(path.stem), default=None)


def entries(path: Path) -> Pool:
    lines = (line for line in map(clean, read_text(path).splitlines()) if words(line) and not line.startswith("#"))
    if not (
        pool := tuple(Entry(text=line[bullet.end() :] if (bullet := _BULLET.match(line)) else line) for line in lines)
    ):
        raise UserError(_("{path}: this table is empty. Write one idea a line.").format(path=path))
    return pool
