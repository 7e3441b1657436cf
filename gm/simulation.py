"""`gm simulate`: runs a game's simulator, shows progress, and prints its figures."""

import json
import sys
from collections.abc import Iterable, Iterator
from importlib import import_module
from typing import Any, TypeVar

from gm.options import Options

T = TypeVar("T")


class Progress:
    def __init__(self, total: int) -> None:
        self._total = total
        self._done = 0

    def through(self, games: Iterable[T]) -> Iterator[T]:
        """Counts on standard error: in place on a terminal, a line for each tenth otherwise."""
        for game in games:
            self._done += 1
            if sys.stderr.isatty():
                print(
                    f"\r{self._done}/{self._total}" if self._done < self._total else "\r\x1b[K", end="", file=sys.stderr
                )
            elif self._done % max(1, self._total // 10) == 0:
                print(f"{self._done}/{self._total}", file=sys.stderr)
            yield game


def simulate(options: Options) -> None:
    rows: list[dict[str, Any]] = import_module(f"gm.{options['game']}.simulate").survey(options)
    if options["json"]:
        print(json.dumps(rows))
        return
    columns = [name for name in rows[0] if any(row[name] is not None for row in rows)]
    cells = [columns, *([_shown(row[name]) for name in columns] for row in rows)]
    widths = [max(len(row[index]) for row in cells) for index in range(len(columns))]
    for row in cells:
        print("  ".join(cell.rjust(width) for cell, width in zip(row, widths, strict=True)))


def _shown(value: object) -> str:
    return "-" if value is None else f"{value:.2f}" if isinstance(value, float) else str(value)
