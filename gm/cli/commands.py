"""What each command of the command line does."""

import asyncio
import json
from collections.abc import Callable, Sequence

from gm.base.errors import UserError
from gm.base.language import _
from gm.base.notation import spell_out
from gm.cli import launcher
from gm.cli.games import KINDS
from gm.cli.options import Options
from gm.protocol.blocks import Block
from gm.saves import shelf


def run(options: Options) -> None:
    command = options["command"]
    spell_out(options.plain and not options["json"])
    if options["version"]:
        from importlib.metadata import version

        print(f"gm {version('gm-meneur')}")
    elif command is None and options["json"]:
        raise UserError(_("--json goes with a command, such as “gm alien --json”."))
    elif command is None and options["web"]:
        from gm.cli import first_page

        asyncio.run(first_page.menu(options, options.console()))
    elif command is None:
        asyncio.run(launcher.menu(options, options.console()))
    elif command in KINDS:
        asyncio.run(launcher.start(command, options, options.console()))
    else:
        _COMMANDS[command](options)


def _answer(options: Options, blocks: Sequence[Block]) -> None:
    if options["json"]:
        print(json.dumps({"text": "\n".join(line.text for line in blocks)}, ensure_ascii=False))
    else:
        options.printer().show(blocks)


def _resume(options: Options) -> None:
    path = shelf.find(options.words or options["name"])
    asyncio.run(launcher.play(path, options, options.console(), resumed=True))


def _rules(options: Options) -> None:
    from gm.content.rulebooks import RULEBOOKS, explain

    _answer(options, explain(options.words, list(RULEBOOKS)))


def _inspire(options: Options) -> None:
    from gm.cli.inspire_once import inspire_once

    _answer(options, asyncio.run(inspire_once(options)))


def _saves(options: Options) -> None:
    from gm.cli import saved_games

    saved_games.run(options)


def _export(options: Options) -> None:
    from gm.cli import saved_games

    saved_games.export_game(options)


def _model(options: Options) -> None:
    from gm.cli.model_check import check
    from gm.cli.model_setup import set_up

    if options["action"] == "setup":
        asyncio.run(set_up(options.console(), options["model"], options["base_url"]))
    else:
        asyncio.run(check(options))


def _intent(options: Options) -> None:
    from gm.games.alien.reader.intent_command import show_readings

    show_readings(as_json=bool(options["json"]))


def _simulate(options: Options) -> None:
    from gm.cli.simulation import simulate

    simulate(options)


_COMMANDS: dict[str, Callable[[Options], None]] = {
    "resume": _resume,
    "rules": _rules,
    "inspire": _inspire,
    "saves": _saves,
    "export": _export,
    "model": _model,
    "intent": _intent,
    "simulate": _simulate,
}
