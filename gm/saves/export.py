"""A game as a document: its chronicle in Markdown, HTML or JSON."""

import json
from collections.abc import Iterator
from itertools import chain
from typing import Any

from gm.documents import markdown, render
from gm.play.game import Game
from gm.play.lines import Line
from gm.saves.save import Save

_IN_CHRONICLE = ("title", "prose", "deed", "rule", "alarm")
_MARKDOWN = {"title": "## {}", "deed": "> {}", "rule": "*{}*", "alarm": "**{}**", "plain": "- {}"}


def export(game: Game[Any], save: Save, format: str) -> Iterator[str]:
    """In pieces, so that a long campaign is never in memory at once."""
    if format == "json":
        yield from _as_json(game, save)
    elif document := game.document(format):
        yield document
    else:
        lines = chain((line for _events, lines in save.journal() for line in _told(lines)), game.appendix())
        title = game.summary() if save.name.startswith(f"{save.kind}-") else save.name
        if format == "html":
            yield from render("chronicle.html", title=title, lines=lines)
        else:
            yield f"# {markdown(title)}\n"
            for line in lines:
                yield "\n" + _MARKDOWN.get(line.style, "{}").format(markdown(line.text)) + "\n"


def _told(lines: list[Line]) -> list[Line]:
    return [line for line in lines if line.style in _IN_CHRONICLE and line.text]


def _as_json(game: Game[Any], save: Save) -> Iterator[str]:
    head = {
        "name": save.name,
        "kind": save.kind,
        "view": game.view(None),
        "appendix": [line.text for line in game.appendix()],
    }
    yield json.dumps(head, ensure_ascii=False).removesuffix("}") + ', "turns": ['
    for number, (events, lines) in enumerate(save.journal()):
        turn = {"events": events, "text": [line.text for line in _told(lines)]}
        yield ("," if number else "") + "\n" + json.dumps(turn, ensure_ascii=False)
    yield "\n]}\n"
