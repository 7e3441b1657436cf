"""Starting and resuming games, and the menu of the bare `gm`."""

from contextlib import suppress
from pathlib import Path

from gm.errors import UserError
from gm.games import KINDS, game_class
from gm.i18n import _, labelled, set_language
from gm.options import Options
from gm.play.lines import Line
from gm.repl.console import Console
from gm.saves import shelf
from gm.settings import load_settings
from gm.text import clean, lookup, number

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
    world = game_class(kind).begin(options.setup())
    withdrawn = None
    if options["prep"]:
        from gm.hour.prep.game import withdrawn_in

        withdrawn = withdrawn_in(options["prep"])
    path = shelf.create(options["name"] or shelf.free_name(kind), kind, world, withdrawn)
    try:
        await play(path, options, console, resumed=False)
    except UserError:
        with shelf.reading(path) as save:
            was_played = save.was_played()
        if not was_played:  # it would only block the next try
            shelf.delete(path)
        raise


async def play(path: Path, options: Options, console: Console, *, resumed: bool) -> None:
    from gm.play.session import Session

    with shelf.playing(path) as save:
        if not options["lang"]:
            set_language(save.lang)
        game = save.game(options.storyteller())
        stage = game.console(console)
        session = Session(game, save, stage.printer)
        session.also_avoid = options.avoid
        try:
            async with game.serving(session, options):
                await stage.play(session, resumed=resumed)
        finally:
            await session.close()
        worth_keeping = resumed or options["name"] or options["json"] or save.was_played()
    if worth_keeping:
        name = shelf.typed_name(path)
        console.farewell(
            [Line(_("Saved. To continue: gm resume {name}").format(name=name + game.resume_options()), "hint")]
        )
    else:
        shelf.delete(path)


def _latest() -> tuple[Path, str] | None:
    for path in shelf.paths():
        with suppress(UserError), shelf.reading(path) as save:
            return path, save.progress()[1]
    return None


async def menu(options: Options, console: Console) -> None:
    latest = _latest()
    default = "resume" if latest else "alien"
    while True:
        lines = [Line(_("What shall we play?"), "ask")]
        entries = {str(n): kind for n, kind in enumerate(KINDS, 1)}
        lines += [Line(f"  {n}  {_(KINDS[kind][1])}") for n, kind in entries.items()]
        if latest:
            entries[str(len(KINDS) + 1)] = "resume"
            lines.append(Line(f"  {len(entries)}  {labelled(_('Continue'), f'{latest[0].stem} ({latest[1]})')}"))
        hint = _("Enter: {n}. Everything plays with no AI; “model” connects one. « français » pour jouer en français.")
        default_number = next(n for n, kind in entries.items() if kind == default)
        console.printer.show([*lines, Line(hint.format(n=default_number), "hint")])
        if (line := await console.line()) is None:
            return
        named = lookup(clean(line)[:100], _MENU_WORDS)
        chosen = entries.get(str(number(line))) or (named[0] if len(named) == 1 else None if line.strip() else default)
        if chosen == "quit":
            return
        if chosen in KINDS:
            return await start(chosen, options, console)
        if chosen == "resume" and latest:
            return await play(latest[0], options, console, resumed=True)
        if chosen in ("fr", "en"):
            set_language("fr" if chosen == "fr" else "en")
        elif chosen == "model":
            await _set_up_model(options, console)
        else:
            console.printer.show(
                [Line(_("Pick one of these numbers: {known}.").format(known=", ".join(entries)), "error")]
            )


async def _set_up_model(options: Options, console: Console) -> None:
    from gm.model.setup import set_up

    try:
        await set_up(console, None, None)
        options.settings = load_settings()
    except UserError as error:
        console.printer.show([Line(str(error), "error")])
