"""Turns of phrase: named lists of regular expressions, in a data file, over a line without accents or capitals."""

import re
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

import tomli

from gm.base.text import fold


class Phrases:
    def __init__(self, path: Path, expand: Callable[[str], str] = str) -> None:
        self._path = path
        self._expand = expand
        self._compiled: dict[str, list[re.Pattern[str]]] = {}

    @cached_property
    def source(self) -> dict[str, list[str]]:
        return tomli.loads(self._path.read_text(encoding="utf-8"))

    def all(self, kind: str, text: str) -> list[re.Match[str]]:
        if kind not in self._compiled:
            self._compiled[kind] = [re.compile(self._expand(pattern)) for pattern in self.source[kind]]
        return [match for pattern in self._compiled[kind] for match in pattern.finditer(fold(text))]

    def found(self, kind: str, text: str) -> re.Match[str] | None:
        return next(iter(self.all(kind, text)), None)
