"""The command line. What a command needs is imported when it runs, to keep start-up short."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from gm.base.errors import UserError
from gm.base.language import LANGUAGES, _, set_language, system_language
from gm.cli.games import KINDS


def _count(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 19):
        raise argparse.ArgumentTypeError(_("expected a whole number"))
    return int(text)


def _shared_options() -> argparse.ArgumentParser:
    # With no defaults of their own, options work before the command as well as after it.
    shared = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS, allow_abbrev=False)
    add = shared.add_argument
    add("--lang", type=str.lower, choices=LANGUAGES, help=_("the language of play"))
    add("--seed", type=_count, metavar="N", help=_("the same seed and moves give the same game"))
    add("--name", help=_("the name of the save"))
    add("--players", metavar="A,B,C", help=_("the players’ names"))
    add("--avoid", metavar="A,B", help=_("keep subjects out of the story"))
    add("--model", metavar="NAME", help=_("a model to tell the story, or a GGUF file to run"))
    add("--base-url", metavar="URL", help=_("its OpenAI-compatible server"))
    add("--no-model", action="store_true", help=_("play with the built-in tables alone"))
    add("--plain", action="store_true", help=_("no colours, symbols or redrawing, for screen readers"))
    add("--json", action="store_true", help=_("one JSON object for each line, for scripts"))
    return shared


def _page_options() -> argparse.ArgumentParser:
    pages = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS, allow_abbrev=False)
    add = pages.add_argument
    add("--web", action="store_true", help=_("play in your browser too"))
    add("--phones", action="store_true", help=_("each player plays from their phone"))
    add("--host", help=_("the address to listen on; by default this computer’s on the local network"))
    add("--port", type=_count, help=_("the port to listen on"))
    return pages


def parser() -> argparse.ArgumentParser:
    shared, pages = _shared_options(), _page_options()
    about = _("A game-master assistant for Alienoïd and Une heure pour sauver la planète. Alone, it shows a menu.")
    top = argparse.ArgumentParser("gm", description=about, parents=[shared, pages])
    top.add_argument("--version", action="store_true", help=_("print the version"))
    commands = top.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, does: str) -> argparse.ArgumentParser:
        parents = [shared, pages] if name in (*KINDS, "resume") else [shared]
        return commands.add_parser(name, help=does, description=does, parents=parents)

    games = {kind: command(kind, _(does)) for kind, (_class, does) in KINDS.items()}
    add = games["alien"].add_argument
    add("--bots", type=_count, metavar="N", help=_("seats played by the program"))
    add("--difficulty", choices=("easy", "normal", "hard"), help=_("how hard the meneur presses"))
    add("--meneur", choices=("program", "human"), help=_("who plays the meneur’s coups"))
    source = games["alien"].add_mutually_exclusive_group().add_argument
    source("--mission", type=Path, metavar="FILE", help=_("play a mission that you wrote"))
    source("--pitch", help=_("have the model write the mission from one line"))

    for kind in ("prep", "clock"):
        games[kind].add_argument(
            "words", nargs="*", metavar="MENACE", help=_("its name, code or file, or your own idea")
        )
    add = games["hour"].add_argument
    add("--bots", type=_count, metavar="N", help=_("seats played by the program"))
    inspire = command("inspire", _("an idea, now"))
    inspire.add_argument("words", nargs="*", metavar="KIND")
    for prepared in (games["hour"], games["clock"], inspire):
        prepared.add_argument("--prep", metavar="NAME", help=_("start from a prepared Menace, or its file"))

    command("rules", _("look a rule up")).add_argument("words", nargs="*", metavar="TOPIC")
    resume = command("resume", _("continue a game; the latest by default"))
    resume.add_argument("words", nargs="*", metavar="NAME")
    add = command("saves", _("list, rename or delete games")).add_argument
    add("action", nargs="?", choices=("list", "rename", "delete"))
    add("words", nargs="*", metavar="NAME")
    add("--yes", action="store_true", help=_("delete without asking"))
    add = command("export", _("write a game’s chronicle or dossier")).add_argument
    add("words", nargs="*", metavar="NAME")
    add("--format", choices=("md", "html", "json"), help=_("by default the output’s ending, else md"))
    add("--output", "-o", type=Path, metavar="FILE")
    add("--yes", action="store_true", help=_("replace the file without asking"))
    command("model", _("choose a model, or try it")).add_argument("action", choices=("setup", "check"))
    command("intent", _("show how lines on standard input would be understood"))
    add = command("simulate", _("have bots play many games, and print the balance figures")).add_argument
    add("game", choices=("alien", "hour"))
    add("--games", "--missions", type=_count, metavar="N", help=_("how many in all"))
    add("--campaign", type=_count, default=1, metavar="N", help=_("missions in a row for each squad"))
    add("--difficulty", choices=("easy", "normal", "hard"), help=_("how hard the meneur presses"))
    return top


def _run(arguments: Sequence[str]) -> None:
    early = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    early.add_argument("--lang", type=str.lower)
    asked = early.parse_known_args(arguments)[0].lang
    set_language(asked if asked in LANGUAGES else system_language())
    from gm.base.settings import Settings, load_settings

    try:
        settings = load_settings()
    except UserError:
        if not parser().parse_args(arguments).version:  # --help and --version need no settings
            raise
        settings = Settings()
    if asked not in LANGUAGES and settings.lang:
        set_language(settings.lang)
    from gm.cli.commands import run
    from gm.cli.options import Options

    run(Options(parser().parse_args(arguments), settings))


def main(arguments: Sequence[str] | None = None) -> None:
    gc.set_threshold(200_000)  # imports make many objects and no garbage: collecting then is a tenth of start-up
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="replace")
    try:
        _run(sys.argv[1:] if arguments is None else arguments)
        sys.stdout.flush()
    except UserError as error:
        from gm.frontends.terminal.printer import harmless

        sys.exit(harmless(str(error)))
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python would complain again at exit
    except OSError as error:
        sys.exit(f"{error.filename or 'gm'}: {error.strerror}")
