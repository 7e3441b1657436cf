"""A sentence during the Crise, read as the command that it stands for."""

from dataclasses import replace

from gm.base.errors import Illegal
from gm.base.language import _
from gm.base.text import echoes, lookup, words
from gm.content import rulebooks
from gm.games.hour import vocabulary
from gm.games.hour.content import texts
from gm.games.hour.table.choices import choices
from gm.games.hour.table.input import crise_verbs
from gm.games.hour.table.world import HourContext
from gm.protocol.actions import Said
from gm.protocol.blocks import Block
from gm.protocol.questions import Option, Question, Reply, do, reply_with
from gm.protocol.replies import Say
from gm.session.game import Sentence

found = vocabulary.PHRASES.found


def understood(context: HourContext, said: Said) -> Sentence | None:
    if found("board", said.text):
        return Sentence("command", do(crise_verbs.board, said))
    if found("hand", said.text):
        return Sentence("command", do(crise_verbs.hand, said))
    if found("asking", said.text):
        return Sentence("rules", do(reply_with, Say(rulebooks.explain(said.text, ["hour"]))))
    if context.world.state.phase != "crise":
        return None
    if found("saw", said.text):
        raise Illegal(_("The Golden Rule: never tell a colour that you saw. Argue for a method instead."))
    alert, method = _named(context, said.text)
    # A sentence is a loose thing to spend a card on, so the card is always picked in private afterwards.
    arguments = replace(said, text=f"{alert or ''} {'secondary' if found('secondary', said.text) else ''}")
    for verb in ("light", "deep", "enquiry", "call"):
        if found(verb, said.text):
            return Sentence("command", do(getattr(crise_verbs, verb), replace(arguments, text=arguments.text.strip())))
    if found("abstain", said.text) or found("vote", said.text):
        return Sentence("command", do(crise_verbs.vote, replace(said, text="")))
    return Sentence("command", do(crise_verbs.argue, replace(said, text=f"{alert or ''} {method}"))) if method else None


def _named(context: HourContext, text: str) -> tuple[int | None, str]:
    """The open Alerte that a sentence is about, and the method that it argues for."""
    table = context.world.table
    numbered = [n for word in words(text) if word != "i" and (n := vocabulary.read_alert(word))]
    methods = [name for word in words(text) if len(word) > 5 for name in lookup(word, vocabulary.METHODS)]
    for alert in table.timeline.open_alerts:
        card = texts.alert_card(table.fiches[alert - 1].card or "")
        fits = {method: echoes(text, getattr(card, method)) for method in vocabulary.METHODS}
        if len(set(fits.values())) > 1:
            return alert, "" if found("negation", text) else max(fits, key=lambda method: fits[method])
        if echoes(text, card.name):
            numbered.append(alert)
    return next(iter(numbered), None), methods[0] if len(methods) == 1 and not found("negation", text) else ""


def what_next(context: HourContext, seat: str | None = None) -> Reply:
    """What Enter offers while the clock runs: who, then what."""
    if not context.at_keyboard:
        return crise_verbs.board(context, Said(""))
    if seat is None and len(context.at_keyboard) > 1:
        return Question(
            [Block(_("Who?"), "ask")],
            [Option(name, do(what_next, name), (name,)) for name in context.at_keyboard],
        )
    said = Said("", seat or context.at_keyboard[0])
    open_verbs = {context.verbs.starting(choice.line) for choice in choices(context, None) if choice.seat == said.seat}
    offered = [
        verb for verb in crise_verbs.verbs if verb in open_verbs or verb.run in (crise_verbs.hand, crise_verbs.board)
    ]
    options = [Option(f"{verb.word} — {_(verb.help)}", do(verb.run, said)) for verb in offered]
    return Question([Block(_("What do you do?"), "ask")], options)
