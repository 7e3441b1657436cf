"""The commands that work in every game."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from gm import subjects
from gm.errors import Illegal, Unreadable, UserError
from gm.i18n import N_, _, labelled
from gm.play.lines import Line
from gm.play.replies import Reply, Said, Say, Turn
from gm.play.verbs import Verb, Verbs
from gm.text import lookup

if TYPE_CHECKING:
    from gm.play.session import Session

verbs = Verbs()


def _described(listed: Iterable[Verb]) -> list[Line]:
    return [Line(f"  {verb.usage} — {_(verb.help)}") for verb in listed]


@verbs.add("?", "?", "", N_("what you can do right now"), anytime=True)
def possible(session: "Session", said: Said) -> Reply:
    game = session.game
    seat = said.seat or game.speaker
    # Asked on a shared screen, so it lists what the table may know.
    choices = game.choices(game.seats[0] if len(game.seats) == 1 else None)
    open_verbs = (game.verbs.starting(c.line) for c in choices if not seat or c.seat in (None, seat))
    question = session.pending if session.pending and not session.pending.secret_of else game.question()
    return Say(
        [
            Line(_("Right now:"), "ask"),
            *_described(verb for verb in dict.fromkeys(open_verbs) if verb),
            Line(
                labelled(
                    _("At any time"), ", ".join(v.word for v in Verbs(game.verbs, verbs).at_hand(game) if v.word != "?")
                ),
                "hint",
            ),
            *(question.shown() if question else []),
        ]
    )


@verbs.add("help h", "aide", N_("[COMMAND]"), N_("every command, or one"), anytime=True)
def help_(session: "Session", said: Said) -> Reply:
    every = [*session.game.verbs, *verbs]
    if not said.text:
        closing = _("French and English commands both work. With several players, start a line with “NAME:”.")
        return Say([*_described(every), Line(closing, "hint")])
    if found := lookup(said.text, {verb: verb.english + verb.french for verb in every}):
        return Say(_described(found))
    if len(said.text.split()) > 2:
        raise Unreadable(_("“help” lists the commands."))
    return rules(session, said)


@verbs.add("rules rule", "règles règle", N_("[TOPIC]"), N_("the rules, with house rules marked"), anytime=True)
def rules(session: "Session", said: Said) -> Reply:
    from gm.reference import explain

    return Say(explain(said.text, [session.game.rulebook]))


@verbs.add("inspire idea", "inspire inspiration idée", N_("[KIND or a request]"), N_("an idea, now"), anytime=True)
def inspire(session: "Session", said: Said) -> Reply:
    from gm.inspiration import idea

    game = session.game
    picker = game.picker()
    lines = idea(said.text, game.moment(), picker, has_model=game.teller.has_model)
    return Turn(replace(game.world, cursors=picker.cursors), lines, aside=True)


@verbs.add("undo", "annuler annule", "", N_("take back the last move"), anytime=True)
def undo(session: "Session", said: Said) -> Reply:
    avoid = session.game.world.avoid
    session.undo()
    if session.game.world.avoid != avoid:  # only `allow` lifts a subject
        session.output.show([Line(_("Undone."), "rule")])
        return avoiding(session, avoid)
    return Say([Line(_("Undone."), "rule"), *session.situation()])


@verbs.add("again", "encore", N_("[STEER]"), N_("retell the last passage, without rerolling"), anytime=True)
async def again(session: "Session", said: Said) -> Reply:
    await session.narration.again(said.text)
    return Say([])


@verbs.add("x", "x", "", N_("withdraw the last description, no reason asked"), anytime=True)
async def x_card(session: "Session", said: Said) -> Reply:
    try:
        await session.narration.withdraw()
    except UserError:
        if (pause := session.game.on_x_card()) is None:
            raise
        return pause
    return session.game.on_x_card() or Say([])


def _kept_out(avoid: tuple[str, ...]) -> list[Line]:
    return [Line(labelled(_("Kept out of the story"), ", ".join(avoid) or _("nothing")), "hint")]


def avoiding(session: "Session", avoid: tuple[str, ...]) -> Turn:
    session.game.teller.forget()
    return session.game.ruled_out(replace(session.game.world, avoid=avoid), _kept_out(avoid))


@verbs.add("avoid", "exclure", N_("[SUBJECTS]"), N_("keep subjects out of the story"), anytime=True)
def avoid(session: "Session", said: Said) -> Reply:
    before = session.game.world.avoid
    if said.text and not subjects.split([said.text]):
        raise Illegal(_("Name the subject, such as “avoid spiders”."))
    after = subjects.split((*before, said.text))
    return Say(_kept_out(before)) if after == before else avoiding(session, after)


@verbs.add(
    "allow", "autoriser", N_("SUBJECTS"), N_("let subjects back into the story"), when=lambda game: game.world.avoid
)
def allow(session: "Session", said: Said) -> Reply:
    before = subjects.split(session.game.world.avoid)
    lifted = set(map(subjects.stems, subjects.split([said.text])))
    after = tuple(subject for subject in before if subjects.stems(subject) not in lifted)
    if after == before:
        raise Unreadable(_kept_out(before)[0].text)
    return avoiding(session, after)


@verbs.add(
    "model",
    "modèle",
    N_("[prompt]"),
    N_("the model’s token use, or what it was last sent"),
    when=lambda game: game.teller.has_model,
)
def model(session: "Session", said: Said) -> Reply:
    if said.text and not lookup(said.text, {True: ("prompt", "sent", "envoi")}):
        raise Unreadable(_("Type “model”, or “model prompt”."))
    return Say(session.game.teller.report(with_prompt=bool(said.text)))


@verbs.add("quit exit", "quitter", "", N_("leave; the game is already saved"), anytime=True)
def quit_(session: "Session", said: Said) -> Reply:
    session.leaving = True
    return Say([])
