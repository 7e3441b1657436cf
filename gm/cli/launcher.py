"""Starting and resuming games, and the menu of the bare `gm`."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from gm.base.errors import UserError
from gm.base.language import _, labelled, set_language
from gm.base.settings import load_settings
from gm.base.text import clean, lookup, number
from gm.cli.games import KINDS, game_of, sit_at
from gm.cli.options import Options
from gm.frontends.terminal.console import Console
from gm.protocol.blocks import Block
from gm.saves import shelf

if TYPE_CHECKING:
    from gm.session.sitting import Sitting

_MENU_WORDS = {
    "alien": ("alien", "alienoïd"),
    "prep": ("prep", "prepare", "préparer", "menace"),
    "hour": ("hour", "heure", "une heure"),
    "clock": ("clock", "horloge"),
    "resume": ("resume", "continue", "continuer", "reprendre"),
    "model": ("model", "modèle"),
    "fr": ("français", "french", "fr"),
    "en": ("english", "anglais", "en"),
    "quit": ("quit", "quitter", "exit", "q"),
}


async def start(kind: str, options: Options, console: Console) -> None:
    options.storyteller()  # a mistake in the model's options must not leave an empty save behind
    setup = options.setup()
    if options["seed"] is None:
        setup = replace(setup, games_before=shelf.count_another(kind))
    withdrawn = setup.prepared.withdrawn if setup.prepared else None
    path = shelf.create(options["name"] or shelf.free_name(kind), kind, game_of(kind).begin(setup), withdrawn)
    try:
        await play(path, options, console, resumed=False)
    except UserError:
        with shelf.reading(path) as save:
            was_played = save.was_played()
        if not was_played:  # it would only block the next try
            shelf.delete(path)
        raise


async def play(path: Path, options: Options, console: Console, *, resumed: bool) -> None:
    from gm.session.session import Session

    with shelf.playing(path) as save:
        if not options["lang"]:
            set_language(save.lang)
        sitting = sit_at(save, options.storyteller())
        stage = _stage(sitting, console)
        session = Session(sitting, stage.printer, options.avoid)
        try:
            playing = stage.play(session, resumed=resumed)
            if options["web"] or options["phones"]:
                from gm.cli.browser import beside

                playing = beside(playing, session, options)
            await playing
        finally:
            await session.close()
        worth_keeping = resumed or options["name"] or options["json"] or save.was_played()
    if worth_keeping:
        name = " ".join([shelf.typed_name(path), *(f"--{way}" for way in ("web", "phones") if options[way])])
        console.farewell([Block(_("Saved. To continue: gm resume {name}").format(name=name), "hint")])
    else:
        shelf.delete(path)


def _stage(sitting: "Sitting", usual: Console) -> Console:
    if usual.can_redraw and (face_of := sitting.game.display.clock_face):
        from gm.frontends.terminal.clock_screen import ClockScreen

        return ClockScreen(face_of)
    return usual


async def menu(options: Options, console: Console) -> None:
    await open_chosen(await chosen_in_menu(options, console), options, console)


async def open_chosen(chosen: object, options: Options, console: Console) -> None:
    if isinstance(chosen, Path):
        await play(chosen, options, console, resumed=True)
    elif isinstance(chosen, str):
        await start(chosen, options, console)


async def chosen_in_menu(options: Options, console: Console) -> str | Path | None:
    """A kind of game, or a save."""
    latest = next(shelf.summaries(), None)
    default = "resume" if latest else "alien"
    while True:
        blocks = [Block(_("What shall we play?"), "ask")]
        entries = {str(n): kind for n, kind in enumerate(KINDS, 1)}
        blocks += [Block(f"  {n}  {_(KINDS[kind][1])}") for n, kind in entries.items()]
        if latest:
            entries[str(len(KINDS) + 1)] = "resume"
            blocks.append(Block(f"  {len(entries)}  {labelled(_('Continue'), f'{latest[0].stem} ({latest[2]})')}"))
        hint = _("Enter: {n}. Everything plays with no AI; “model” connects one. « français » pour jouer en français.")
        default_number = next(n for n, kind in entries.items() if kind == default)
        console.printer.show([*blocks, Block(hint.format(n=default_number), "hint")])
        if (line := await console.line()) is None:
            return None
        named = lookup(clean(line)[:100], _MENU_WORDS)
        chosen = entries.get(str(number(line))) or (named[0] if len(named) == 1 else None if line.strip() else default)
        if chosen == "quit":
            return None
        if chosen in KINDS:
            return chosen
        if chosen == "resume" and latest:
            return latest[0]
        if chosen in ("fr", "en"):
            set_language("fr" if chosen == "fr" else "en")
        elif chosen == "model":
            await _set_up_model(options, console)
        else:
            console.printer.show(
                [Block(_("Pick one of these numbers: {known}.").format(known=", ".join(entries)), "error")]
            )


async def _set_up_model(options: Options, console: Console) -> None:
    from gm.cli.model_setup import set_up

    try:
        await set_up(console, None, None)
        options.settings = load_settings()
    except UserError as error:
        console.printer.show([Block(str(error), "error")])
