"""`gm saves` and `gm export`."""

import json
import re
import sys
from datetime import datetime
from pathlib import Path
from typing import Any

from gm.base.errors import UserError
from gm.base.language import _, set_language
from gm.base.text import fold
from gm.cli.games import sit_at
from gm.cli.options import Options
from gm.protocol.blocks import Block
from gm.protocol.questions import YES
from gm.saves import shelf
from gm.story.storyteller import Storyteller

_NAMED_LIKE_A_SAVE = re.compile(r"\.gm(-\w+)?[. ]*$", re.IGNORECASE)


def run(options: Options) -> None:
    names = options["words"]
    if options["action"] == "rename":
        if len(names) != 2:
            raise UserError(_("Give two names: gm saves rename OLD NEW. Put a name with spaces in quotes."))
        message = _("Renamed to “{name}”.").format(name=shelf.rename(shelf.find(names[0]), names[1]).stem)
    elif options["action"] == "delete":
        message = _delete(options)
    else:
        _list(options)
        return
    options.printer().show([Block(message)])


def _agrees(question: str) -> bool:
    print(question, flush=True)
    return fold(sys.stdin.readline(100).strip()) in YES


def _delete(options: Options) -> str:
    if not options.words:
        raise UserError(_("Name the game: gm saves delete NAME."))
    path = shelf.find(options.words)
    if not options["yes"] and not _agrees(_("Delete “{name}” for good? (yes/no)").format(name=path.stem)):
        raise UserError(_("Nothing was deleted. --yes deletes without asking."))
    shelf.delete(path)
    return _("Deleted “{name}”.").format(name=path.stem)


def _described(path: Path) -> dict[str, Any]:
    entry = {"name": path.stem, "played": datetime.fromtimestamp(shelf.last_played(path)).isoformat(" ", "minutes")}
    try:
        with shelf.reading(path) as save:
            turns, summary = save.progress()
            return entry | {"kind": save.kind, "turns": turns, "summary": summary or save.kind, "error": None}
    except UserError as error:
        return entry | {"kind": None, "turns": None, "summary": None, "error": str(error)}


def _list(options: Options) -> None:
    entries = [_described(path) for path in shelf.paths()]
    if options["json"]:
        print(json.dumps(entries, ensure_ascii=False))
        return
    width = max((len(entry["name"]) for entry in entries), default=0)
    rows = [
        Block(f"{e['name']:{width}}  {e['played']}  {e['error'] or e['summary']}", "error" if e["error"] else "plain")
        for e in entries
    ]
    options.printer().show(rows or [Block(_("There is no saved game yet. “gm” starts one."))])


def export_game(options: Options) -> None:
    from gm.session.chronicle import export

    output: Path | None = options["output"]
    ending = {".html": "html", ".htm": "html", ".json": "json"}.get(output.suffix.lower() if output else "")
    format = options["format"] or ending or ("json" if options["json"] else "md")
    if output and any(_NAMED_LIKE_A_SAVE.search(path.name) for path in (output, output.resolve())):
        raise UserError(_("An export can’t be named like a save. End its name in .md, .html or .json."))
    with shelf.reading(shelf.find(options.words or options["name"])) as save:
        if not options["lang"]:
            set_language(save.lang)
        pieces = export(sit_at(save, Storyteller()), format)
        if output is None:
            sys.stdout.writelines(pieces)
            return
        text = "".join(pieces)  # whole, so that a failure leaves an older export as it was
    question = _("{path} exists. Replace it? (yes/no)").format(path=output)
    if output.is_file() and not options["yes"] and not (sys.stdin.isatty() and _agrees(question)):
        raise UserError(_("{path} exists, and was left as it is. --yes replaces it.").format(path=output))
    output.write_text(text, encoding="utf-8")
