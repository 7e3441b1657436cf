"""The commands that work in every game."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from engine.core import Record
from gm.base.errors import Illegal, Unreadable
from gm.base.language import N_, _, labelled
from gm.base.text import lookup
from gm.content import subjects
from gm.content.rulebooks import explain
from gm.protocol.actions import Said
from gm.protocol.blocks import Block
from gm.protocol.names import one_of
from gm.protocol.questions import Reply
from gm.protocol.replies import Order, Say, Turn
from gm.protocol.verbs import Verb, Verbs
from gm.session.context import Context, Host, sole_reader
from gm.session.editing import ARROW
from gm.session.game import Game
from gm.story.inspiration import Drawers, idea

verbs = Verbs()


class Table(Record):
    """What these commands are given: they are about the game, rather than moves in it."""

    game: Game[Any]
    drawers: Callable[[], Sequence[Drawers]]


def _described(listed: Iterable[Verb]) -> list[Block]:
    return [Block(f"  {verb.usage} — {_(verb.help)}") for verb in listed]


@verbs.add("?", "?", "", N_("what you can do right now"), anytime=True)
def possible(table: Table, context: Context[Any], said: Said) -> Reply:
    seat = said.seat or context.speaker
    # Asked on a shared screen, so it lists what the table may know.
    choices = table.game.flow.choices(context, sole_reader(context.world))
    open_verbs = (context.verbs.starting(c.line) for c in choices if not seat or c.seat in (None, seat))
    return Say(
        [
            Block(_("Right now:"), "ask"),
            *_described(verb for verb in dict.fromkeys(open_verbs) if verb),
            Block(
                labelled(
                    _("At any time"),
                    ", ".join(
                        dict.fromkeys(v.word for v in Verbs(context.verbs, verbs).at_hand(context) if v.word != "?")
                    ),
                ),
                "hint",
            ),
        ],
        repeats_question=True,
    )


@verbs.add("help h", "aide", N_("[COMMAND]"), N_("every command, or one"), anytime=True)
def help_(table: Table, context: Context[Any], said: Said) -> Reply:
    every = [*context.verbs, *verbs]
    if not said.text:
        closing = _("French and English commands both work. With several players, start a line with “NAME:”.")
        return Say([*_described(every), Block(closing, "hint")])
    if found := lookup(said.text, {verb: verb.english + verb.french for verb in every}):
        return Say(_described(found))
    if len(said.text.split()) > 2:
        raise Unreadable(_("“help” lists the commands."))
    return rules(table, context, said)


@verbs.add("rules rule", "règles règle", N_("[TOPIC]"), N_("the rules, with house rules marked"), anytime=True)
def rules(table: Table, context: Context[Any], said: Said) -> Reply:

    return Say(explain(said.text, [table.game.rulebook]))


@verbs.add("inspire idea", "inspire inspiration idée", N_("[KIND or a request]"), N_("an idea, now"), anytime=True)
def inspire(table: Table, context: Context[Any], said: Said) -> Reply:

    picker = context.picker()
    blocks = idea(
        said.text, table.game.telling.moment(context.world), picker, table.drawers(), has_model=context.teller.has_model
    )
    return Turn(replace(context.world, cursors=picker.cursors), blocks, aside=True, is_move=False)


@verbs.add("undo", "annuler annule", "", N_("take back the last move"), anytime=True)
def undo(table: Table, context: Context[Any], said: Said) -> Reply:
    return Order("undo")


@verbs.add("again", "encore", N_("[STEER]"), N_("retell the last passage, without rerolling"), anytime=True)
def again(table: Table, context: Context[Any], said: Said) -> Reply:
    if said.text.endswith("?"):
        raise Unreadable(_("“again” retells the last passage."))
    return Order("again", said.text)


@verbs.add("edit", "corriger", N_("[TEXT or OLD -> NEW]"), N_("reword the last passage yourself"), anytime=True)
def edit(table: Table, context: Context[Any], said: Said) -> Reply:
    if said.text[:1].islower() and not ARROW.search(said.text):  # “corriger le tir” is something that an alien does
        raise Unreadable(_("Start the new passage with a capital, or type “edit OLD WORDS -> NEW WORDS”."))
    return Order("edit", said.text)


@verbs.add("x", "x", "", N_("withdraw the last description, no reason asked"), anytime=True)
def x_card(table: Table, context: Context[Any], said: Said) -> Reply:
    return Order("withdraw")


def kept_out(avoid: tuple[str, ...]) -> list[Block]:
    return [Block(labelled(_("Kept out of the story"), ", ".join(avoid) or _("nothing")), "hint")]


def avoiding(game: Game[Any], context: Context[Any], avoid: tuple[str, ...]) -> Turn:
    context.teller.forget()
    world = game.telling.ruled_out(replace(context, world=replace(context.world, avoid=avoid)))
    return Turn(world, kept_out(avoid), is_move=False)


@verbs.add("avoid", "exclure", N_("[SUBJECTS]"), N_("keep subjects out of the story"), anytime=True)
def avoid(table: Table, context: Context[Any], said: Said) -> Reply:
    before = context.world.avoid
    if said.text and not subjects.split([said.text]):
        raise Illegal(_("Name the subject, such as “avoid spiders”."))
    after = subjects.split((*before, said.text))
    return Say(kept_out(before)) if after == before else avoiding(table.game, context, after)


@verbs.add(
    "allow",
    "autoriser",
    N_("SUBJECTS"),
    N_("let subjects back into the story"),
    when=lambda context: context.world.avoid,
)
def allow(table: Table, context: Context[Any], said: Said) -> Reply:
    before = subjects.split(context.world.avoid)
    lifted = set(map(subjects.stems, subjects.split([said.text])))
    after = tuple(subject for subject in before if subjects.stems(subject) not in lifted)
    if after == before:
        raise Unreadable(kept_out(before)[0].text)
    return avoiding(table.game, context, after)


@verbs.add(
    "model",
    "modèle",
    N_("[prompt, short or long]"),
    N_("the model’s token use, what it was last sent, or the length of its passages"),
    when=lambda context: context.teller.has_model,
)
def model(table: Table, context: Context[Any], said: Said) -> Reply:
    wanted = lookup(said.text, {"prompt": ("prompt", "sent", "envoi"), "short": ("short", "court"), "long": ("long",)})
    if said.text and not wanted:
        raise Unreadable(_("Type “model”, “model prompt”, “model short” or “model long”."))
    if wanted in (["short"], ["long"]) and context.teller.has_model:
        context.teller.set_length(at_length=wanted == ["long"])
        return Say([Block(_("Until you quit. The “narration” setting makes it last."), "hint")])
    return Say(context.teller.report(with_prompt=bool(said.text)))


def _host(context: Context[Any], said: Said) -> Host:
    if context.host is None:
        raise Unreadable(_("Phones are off. Leave, then “gm resume --phones” turns them on."))
    if said.remote:
        raise Unreadable(_("Only the host’s keyboard can do that."))
    return context.host


@verbs.add("phones", "téléphones", "", N_("show the address for phones again"), when=lambda context: context.host)
def phones(table: Table, context: Context[Any], said: Said) -> Reply:
    return Say(_host(context, said).invitation())


@verbs.add("free", "libérer", N_("NAME"), N_("take a seat back from its phone"), when=lambda context: context.remote)
def free(table: Table, context: Context[Any], said: Said) -> Reply:
    names = {name: (name,) for name in context.world.seats} | {
        role: (name,) for role, name in context.world.roles.items()
    }
    _host(context, said).release(one_of(said.text, names, _("The players are: {known}.")))
    return Say([])


@verbs.add("quit exit", "quitter", "", N_("leave; the game is already saved"), anytime=True)
def quit_(table: Table, context: Context[Any], said: Said) -> Reply:
    return Order("leave")
