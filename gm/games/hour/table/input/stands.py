"""The Alerte that a sentence is about, and the method that it argues for."""

from dataclasses import replace

from engine.core import Record
from gm.base.language import _
from gm.base.text import echoes, lookup, words
from gm.games.hour import alerts, vocabulary
from gm.games.hour.content import texts
from gm.games.hour.reader.classifier import CERTAIN, act_of
from gm.games.hour.reader.picking import loosely
from gm.games.hour.table.input import crise_verbs
from gm.games.hour.table.world import HourContext
from gm.protocol.actions import Said
from gm.protocol.blocks import Block
from gm.protocol.questions import Option, Question, do

found = vocabulary.PHRASES.found
_OTHER = {"aggressive": "wary", "wary": "aggressive"}


class Stand(Record):
    alert: int | None
    method: str  # empty if it is an argument, but not clearly for one or the other


def _open_cards(context: HourContext) -> dict[int, str]:
    table = context.world.table
    return {alert: table.fiches[alert - 1].card or "" for alert in table.timeline.open_alerts}


def alert_in(context: HourContext, text: str) -> int | None:
    from gm.games.hour.reader.requests import cards_in  # start-up needn't wait for it

    cards, premise = _open_cards(context), context.world.premise
    named = [n for word in words(text) if word != "i" and (n := vocabulary.read_alert(word))]
    named += [
        n for n, ordinal in enumerate(("first", "second", "third", "fourth"), 1) if found(f"{ordinal}_alert", text)
    ]
    spoken_of = cards_in(text)
    named += [n for n, card in cards.items() if card in spoken_of or echoes(text, texts.alert_card(card).name)]
    named += [
        n for n, card in cards.items() if echoes(text, alerts.briefings(premise, card, context.picker())[0].text) > 1
    ]
    return next(iter(named), None)


def _mentioned(context: HourContext, text: str) -> Stand | None:
    for alert, card in _open_cards(context).items():
        fits = {method: echoes(text, getattr(texts.alert_card(card), method)) for method in vocabulary.METHODS}
        if len(set(fits.values())) > 1:
            return Stand(alert, max(fits, key=lambda method: fits[method]))
    said = (word for word in words(text) if len(word) > 5 or word == "wary")
    methods = [name for word in said for name in lookup(word, vocabulary.METHODS)]
    return Stand(alert_in(context, text), methods[0]) if len(methods) == 1 else None


def _described(context: HourContext, text: str) -> Stand | None:
    """In the words that made the method concrete."""
    fits = {
        Stand(alert, method): echoes(
            text, getattr(alerts.briefings(context.world.premise, card, context.picker())[0], method)
        )
        for alert, card in _open_cards(context).items()
        for method in vocabulary.METHODS
    }
    fitting = [stand for stand, shared in fits.items() if shared]
    return fitting[0] if len(fitting) == 1 else None


def taken(context: HourContext, text: str, act: str) -> Stand | None:
    """Bots act on a stand, so one that could be the opposite of what was meant is asked about."""
    stand, is_negative = _mentioned(context, text), bool(found("negation", text))
    if stand is None and act == "argue_for" and not is_negative and (described := _described(context, text)):
        return described
    if stand is None:
        return Stand(alert_in(context, text), "") if act in ("argue_for", "argue_against") else None
    if act_of(text, CERTAIN) == "argue_against":
        return replace(stand, method=_OTHER[stand.method])
    return replace(stand, method="") if is_negative or act_of(text, 0) == "argue_against" else stand


def ask_which(context: HourContext, said: Said, alert: int | None, told: str) -> Question:
    options = [
        Option(
            name := vocabulary.method_name(card, method),
            do(crise_verbs.argue, replace(said, text=f"{number} {method}"), told),
            (name, *vocabulary.METHODS[method][1:3]),
        )
        for number, card in _open_cards(context).items()
        if alert not in _open_cards(context) or alert == number
        for method in vocabulary.METHODS
    ]
    return loosely(Question([Block(_("Which method do you back?"), "ask")], options))
