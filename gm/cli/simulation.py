"""`gm simulate`: runs a game's simulator, shows progress, and prints its figures."""

import json
from typing import Any

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress
from rich.table import Table

from engine.alien.numbers import Difficulty
from gm.cli.options import Options


def simulate(options: Options) -> None:
    with Progress(BarColumn(), MofNCompleteColumn(), console=Console(stderr=True)) as progress:
        bar = progress.add_task("", total=None)

        def played(done: int, total: int) -> None:
            progress.update(bar, completed=done, total=total)

        if options["game"] == "alien":
            from gm.games.alien.bots import simulate as alien

            difficulty: Difficulty = options["difficulty"] or "normal"
            length = options["campaign"] or 1
            rows = alien.survey(options["seed"] or 0, options["games"] or 1800, difficulty, length, played)
        else:
            from gm.games.hour.table import simulate as hour

            rows = hour.survey(options["seed"] or 0, options["games"] or 400, played)
    if options["json"]:
        print(json.dumps(rows))
    else:
        _print_table(rows)


def _print_table(rows: list[dict[str, Any]]) -> None:
    columns = [name for name in rows[0] if any(row[name] is not None for row in rows)]
    table = Table(box=None, pad_edge=False)
    for name in columns:
        table.add_column(name, justify="right")
    for row in rows:
        table.add_row(*(_shown(row[name]) for name in columns))
    Console(width=200).print(table)  # wider than the table, or rich would cut its figures


def _shown(value: object) -> str:
    return "-" if value is None else f"{value:.2f}" if isinstance(value, float) else str(value)
