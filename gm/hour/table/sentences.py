"""A sentence during the Crise, read as the command that it stands for."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from gm import reference
from gm.errors import Illegal
from gm.hour import content, terms
from gm.hour.table import crise_verbs
from gm.i18n import _
from gm.play.lines import Line
from gm.play.replies import Menu, Option, Reply, Said, Say
from gm.text import echoes, lookup, words

if TYPE_CHECKING:
    from gm.hour.table.game import HourGame

found = terms.PHRASES.found


def read_sentence(game: "HourGame", said: Said) -> Reply | None:
    if found("board", said.text):
        return crise_verbs.board(game, said)
    if found("hand", said.text):
        return crise_verbs.hand(game, said)
    if found("asking", said.text):
        return Say(reference.explain(said.text, ["hour"]))
    if game.world.state.phase != "crise":
        return None
    if found("saw", said.text):
        raise Illegal(_("The Golden Rule: never tell a colour that you saw. Argue for a method instead."))
    alert, method = _named(game, said.text)
    # A sentence is a loose thing to spend a card on, so the card is always picked in private afterwards.
    arguments = replace(said, text=f"{alert or ''} {'secondary' if found('secondary', said.text) else ''}")
    for verb in ("light", "deep", "enquiry", "call"):
        if found(verb, said.text):
            act: Reply = getattr(crise_verbs, verb)(game, replace(arguments, text=arguments.text.strip()))
            return act
    if found("abstain", said.text) or found("vote", said.text):
        return crise_verbs.vote(game, replace(said, text=""))
    return crise_verbs.argue(game, replace(said, text=f"{alert or ''} {method}")) if method else None


def _named(game: "HourGame", text: str) -> tuple[int | None, str]:
    """The open Alerte that a sentence is about, and the method that it argues for."""
    table = game.world.table
    numbered = [n for word in words(text) if word != "i" and (n := terms.read_alert(word))]
    methods = [name for word in words(text) if len(word) > 5 for name in lookup(word, terms.METHODS)]
    for alert in table.timeline.open_alerts:
        card = content.alert_card(table.fiches[alert - 1].card or "")
        fits = {method: echoes(text, getattr(card, method)) for method in terms.METHODS}
        if len(set(fits.values())) > 1:
            return alert, "" if found("negation", text) else max(fits, key=lambda method: fits[method])
        if echoes(text, card.name):
            numbered.append(alert)
    return next(iter(numbered), None), methods[0] if len(methods) == 1 and not found("negation", text) else ""


def what_next(game: "HourGame", seat: str | None = None) -> Reply:
    """What Enter offers while the clock runs: who, then what."""
    if not game.at_keyboard:
        return crise_verbs.board(game, Said(""))
    if seat is None and len(game.at_keyboard) > 1:
        return Menu(
            [Line(_("Who?"), "ask")],
            [Option(name, partial(what_next, game, name), (name,)) for name in game.at_keyboard],
        )
    said = Said("", seat or game.at_keyboard[0])
    open_verbs = {game.verbs.starting(choice.line) for choice in game.choices(None) if choice.seat == said.seat}
    offered = [
        verb for verb in crise_verbs.verbs if verb in open_verbs or verb.run in (crise_verbs.hand, crise_verbs.board)
    ]
    options = [Option(f"{verb.word} — {_(verb.help)}", partial(verb.run, game, said)) for verb in offered]
    return Menu([Line(_("What do you do?"), "ask")], options)
