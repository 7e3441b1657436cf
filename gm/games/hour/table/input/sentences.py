"""A sentence during the Crise, read as the command that it stands for."""

from dataclasses import replace

from gm.base.errors import Illegal
from gm.base.language import _, labelled, quoted
from gm.base.text import echoes, lookup, words
from gm.games.hour import alerts, table_talk, vocabulary
from gm.games.hour.content import texts
from gm.games.hour.table.choices import choices
from gm.games.hour.table.input import bot_talk, crise_verbs, enquiries
from gm.games.hour.table.input.secret_typing import secret_from
from gm.games.hour.table.present import lessons
from gm.games.hour.table.world import HourContext
from gm.protocol.actions import Said
from gm.protocol.blocks import Block
from gm.protocol.questions import Option, Question, Reply, do
from gm.session.context import sole_reader
from gm.session.game import Sentence

found = vocabulary.PHRASES.found


def interjection(context: HourContext, said: Said) -> Sentence | None:
    world, people = context.world, bot_talk.seats_in(context.world, said.text)
    if (
        found("leaves", said.text)
        and len(words(said.text)) < 9
        and (world.state.phase == "crise" or not world.table.task)
    ):
        leaver = next(iter(people), None) or (said.seat if found("first_person", said.text) else None)
        if leaver in world.people:
            return Sentence("command", do(bot_talk.bot, replace(said, text=leaver or "")))
    if set(people) & set(world.bots) and world.state.phase == "crise":
        return None
    is_own_business = world.state.phase == "crise" and (found("hand", said.text) or found("board", said.text))
    return None if is_own_business else table_talk.interjection(lessons.now(world), said)


def understood(context: HourContext, said: Said) -> Sentence | None:
    if found("board", said.text):
        return Sentence("command", do(crise_verbs.board, said))
    if found("hand", said.text):
        return Sentence("command", do(crise_verbs.hand, said))
    if found("cast", said.text):
        return Sentence("command", do(crise_verbs.characters, said))
    in_the_crise = context.world.state.phase == "crise"
    if in_the_crise and found("saw", said.text) and not found("asking", said.text):
        raise Illegal(_("The Golden Rule: never tell a colour that you saw. Argue for a method instead."))
    spoken = _to_a_delegate(context, said) if in_the_crise else None
    is_asked = found("asking", said.text) or found("requests", said.text)
    move = None if is_asked or spoken or not in_the_crise else _a_move(context, said)
    return spoken or move or table_talk.request(context, said) or (_told(context, said) if in_the_crise else None)


def _for_the_chronicle(said: Said) -> str:
    return "" if secret_from(said.text) is not None else said.text


def _record(context: HourContext, said: Said) -> list[Block]:
    seat, text = said.seat or sole_reader(context.world), _for_the_chronicle(said)
    return [Block(labelled(seat, quoted(text)) if seat else quoted(text), "deed")] if text else []


def _to_a_delegate(context: HourContext, said: Said) -> Sentence | None:
    world, text, record = context.world, said.text, _record(context, said)
    named = [name for name in bot_talk.seats_in(world, text) if name != said.seat]
    if named and found("accuses", text) and not (found("whom_do_you_suspect", text) or found("clears", text)):
        return Sentence("command", do(bot_talk.accused, named[0 if found("you_are", text) else -1], record))
    bots = [name for name in named if name in world.bots][:1]
    is_for_everyone = not named and (
        found("for_an_opinion", text) or (found("whom_do_you_suspect", text) and found("asking", text))
    )
    alert, method = _named(context, text)
    if not (bots := bots or list(world.bots) * bool(is_for_everyone)) or (method and not found("asking", text)):
        return None
    return Sentence("command", do(bot_talk.addressed, bots, text, alert, record))


def _a_move(context: HourContext, said: Said) -> Sentence | None:
    alert, method = _named(context, said.text)
    if _is_telling_an_enquiry(context, said) and not method:
        return None
    # A sentence is a loose thing to spend a card on, so the card is always picked in private afterwards.
    arguments = replace(said, text=f"{alert or ''} {'secondary' if found('secondary', said.text) else ''}".strip())
    depth = False if found("light", said.text) else True if found("deep", said.text) else None
    if depth is not None or found("enquiry", said.text) or (found("looks_into", said.text) and not method):
        return Sentence("command", do(enquiries.enquire, arguments, depth, _for_the_chronicle(said)))
    if found("call", said.text):
        return Sentence("command", do(crise_verbs.call, arguments))
    if found("abstain", said.text) or (found("vote", said.text) and (context.world.table.vote or not method)):
        return Sentence("command", do(crise_verbs.vote, replace(said, text="")))
    stand = replace(said, text=f"{alert or ''} {method}", sure=bool(found("insists", said.text)))
    return Sentence("command", do(crise_verbs.argue, stand)) if method else None


def _is_telling_an_enquiry(context: HourContext, said: Said) -> bool:
    glass = context.world.timeline.glass
    return bool(glass and glass.purpose == "enquiry" and said.seat in (None, context.world.enquirer))


def _told(context: HourContext, said: Said) -> Sentence | None:
    """Anything else of some length is the story being told."""
    if len(words(said.text)) < 4 or not _for_the_chronicle(said):
        return None
    return Sentence("command", do(crise_verbs.note, replace(said, seat=said.seat or sole_reader(context.world))))


def _named(context: HourContext, text: str) -> tuple[int | None, str]:
    """The open Alerte that a sentence is about, and the method that it argues for."""
    table = context.world.table
    numbered = [n for word in words(text) if word != "i" and (n := vocabulary.read_alert(word))]
    methods = [
        name for word in words(text) if len(word) > 5 or word == "wary" for name in lookup(word, vocabulary.METHODS)
    ]
    for alert in table.timeline.open_alerts:
        card = texts.alert_card(table.fiches[alert - 1].card or "")
        fits = {method: echoes(text, getattr(card, method)) for method in vocabulary.METHODS}
        if len(set(fits.values())) > 1:
            return alert, "" if found("negation", text) else max(fits, key=lambda method: fits[method])
        told = alerts.briefings(context.world.premise, table.fiches[alert - 1].card or "", context.picker())[0]
        if echoes(text, card.name) or echoes(text, told.text) > 1:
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
