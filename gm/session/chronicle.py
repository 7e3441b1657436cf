"""A game as a document: its chronicle in Markdown, HTML or JSON."""

import json
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import chain
from pathlib import Path

from gm.base.documents import markdown, render
from gm.base.language import _
from gm.protocol.blocks import Block
from gm.saves import shelf
from gm.session.sitting import Sitting

_IN_CHRONICLE = ("title", "prose", "deed", "rule", "alarm")
_MARKDOWN = {"title": "## {}", "deed": "> {}", "rule": "*{}*", "alarm": "**{}**", "plain": "- {}"}


def export(sitting: Sitting, format: str) -> Iterator[str]:
    """In pieces, so that a long campaign is never in memory at once."""
    display, save = sitting.game.display, sitting.save
    if format == "json":
        yield from _as_json(sitting)
    elif display.document:
        yield display.document(sitting.context, format)
    else:
        turns = (_told(blocks, with_rules=display.chronicles_rules) for _events, blocks in save.journal())
        blocks = chain(_preface(sitting), chain.from_iterable(turns), _appendix(sitting))
        title, dates = (display.title or display.summary)(sitting.world), _dates(sitting)
        if not save.name.startswith(f"{save.kind}-"):
            title, dates = save.name, f"{title} · {dates}"
        if format == "html":
            yield from render(
                Path(__file__).parent / "templates" / "chronicle.html", title=title, dates=dates, blocks=blocks
            )
        else:
            yield f"# {markdown(title)}\n\n*{markdown(dates)}*\n"
            for block in blocks:
                yield "\n" + _MARKDOWN.get(block.family, "{}").format(markdown(block.text)) + "\n"


def _told(blocks: list[Block], *, with_rules: bool = True) -> list[Block]:
    if not with_rules and not any(block.kind == "deed" for block in blocks):
        blocks = [block for block in blocks if block.kind != "speech"]  # chatter that answers nobody
    if not with_rules or any(block.kind == "record" for block in blocks):
        kept = (block for block in blocks if block.family not in ("rule", "alarm"))
        blocks = [replace(block, kind="rule") if block.kind == "record" else block for block in kept]
    return [block for block in blocks if block.family in _IN_CHRONICLE and block.text]


def _dates(sitting: Sitting) -> str:
    last = date.fromtimestamp(shelf.last_played(sitting.save.path)).isoformat()
    first = sitting.save.note("begun")
    if first and first != last:
        return _("Played from {first} to {last}").format(first=first, last=last)
    return (_("Played on {date}") if first else _("Last played on {date}")).format(date=last)


def _preface(sitting: Sitting) -> list[Block]:
    preface = sitting.game.display.preface
    return preface(sitting.world) if preface else []


def _appendix(sitting: Sitting) -> list[Block]:
    appendix = sitting.game.display.appendix
    return appendix(sitting.world) if appendix else []


def _as_json(sitting: Sitting) -> Iterator[str]:
    save = sitting.save
    head = {
        "name": save.name,
        "kind": save.kind,
        "view": sitting.game.display.view(sitting.context, None),
        "appendix": [block.text for block in (*_preface(sitting), *_appendix(sitting))],
    }
    yield json.dumps(head, ensure_ascii=False).removesuffix("}") + ', "turns": ['
    for number, (events, blocks) in enumerate(save.journal()):
        turn = {"events": events, "text": [block.text for block in _told(blocks)]}
        yield ("," if number else "") + "\n" + json.dumps(turn, ensure_ascii=False)
    yield "\n]}\n"
