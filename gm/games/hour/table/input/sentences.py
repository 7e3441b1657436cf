"""A sentence during the Crise, read as the command that it stands for."""

from dataclasses import replace

from engine.hour import timeline
from gm.base.errors import Illegal
from gm.base.language import _, labelled, quoted
from gm.base.text import words
from gm.games.hour import alerts, table_talk, vocabulary
from gm.games.hour.reader.classifier import CERTAIN, SURE, act_of
from gm.games.hour.table.choices import choices
from gm.games.hour.table.input import bot_talk, crise_verbs, enquiries, stands
from gm.games.hour.table.input.secret_typing import secret_from
from gm.games.hour.table.present import lessons
from gm.games.hour.table.world import HourContext
from gm.protocol.actions import Said
from gm.protocol.blocks import Block, of_kind
from gm.protocol.questions import Option, Question, Reply, do, reply_with
from gm.protocol.replies import Say
from gm.session.context import sole_reader
from gm.session.game import Sentence

found = vocabulary.PHRASES.found
_MOVES = ("investigate", "call_vote", "cast_vote", "abstain")
_QUESTIONS = ("ask_opinion", "ask_why", "ask_suspect")


def interjection(context: HourContext, said: Said) -> Sentence | None:
    world, text = context.world, said.text
    people, in_the_crise = bot_talk.seats_in(world, text), world.state.phase == "crise"
    leaves = (found("leaves", text) and len(words(text)) < 9) or act_of(text, CERTAIN) == "leave"
    if leaves and not found("asking", text) and (in_the_crise or not world.table.task):
        leaver = next(iter(people), None) or said.seat
        if leaver in world.people:
            return Sentence("command", do(bot_talk.bot, replace(said, text=leaver or "")))
    if world.state.phase in ("menace", "characters") and found("skips_the_set_up", text):
        return table_talk.as_the_command("quick", said)
    is_own_business = act_of(text) != "rules" and any(found(own, text) for own in ("hand", "board", "cast"))
    if in_the_crise and (set(people) & set(world.bots) or is_own_business):
        return None
    return table_talk.interjection(context, lessons.now(world), said)


def understood(context: HourContext, said: Said) -> Sentence | None:
    text, act = said.text, act_of(said.text)
    if found("board", text) or act == "status":
        return Sentence("command", do(crise_verbs.board, said))
    if found("hand", text) or act == "hand":
        return Sentence("command", do(crise_verbs.hand, said))
    if found("cast", text):
        return Sentence("command", do(crise_verbs.characters, said))
    if context.world.state.phase != "crise":
        return table_talk.request(context, said)
    if (found("saw", text) or act == "tell_colour") and not found("asking", text):
        raise Illegal(_("The Golden Rule: never tell a colour that you saw. Argue for a method instead."))
    if act == "recall":
        return Sentence("command", do(_recall, stands.alert_in(context, text)))
    is_asked = (found("asking", text) or found("requests", text)) and act not in _MOVES
    move = _to_a_delegate(context, said, act) or (None if is_asked else _a_move(context, said, act))
    if move or (_has_the_floor(context, said) and not is_asked and not found("a_noun_phrase", text)):
        return move or _told(context, said)
    return table_talk.request(context, said) or _told(context, said)


def _recall(context: HourContext, alert: int | None) -> Say:
    world = context.world
    alert = alert or world.timeline.triggered
    timeline.require_open(world.timeline, alert)
    card = world.table.fiches[alert - 1].card or ""
    told = alerts.briefings(world.premise, card, context.picker())[0]
    return Say(
        [
            Block(vocabulary.alert_name(alert, card), "ask"),
            *of_kind("plain", (told.text, *alerts.method_lines(card, told))),
        ]
    )


def _for_the_chronicle(said: Said) -> str:
    return "" if secret_from(said.text) is not None else said.text


def _record(context: HourContext, said: Said) -> list[Block]:
    seat, text = said.seat or sole_reader(context.world), _for_the_chronicle(said)
    return [Block(labelled(seat, quoted(text)) if seat else quoted(text), "deed")] if text else []


def _to_a_delegate(context: HourContext, said: Said, act: str) -> Sentence | None:
    world, text, record = context.world, said.text, _record(context, said)
    named = [name for name in bot_talk.seats_in(world, text) if name != said.seat]
    act = act or (act_of(text, SURE / 2) if named else "")  # what is said of someone has fewer readings
    is_cleared = found("clears", text) if found("accuses", text) else act == "trust"
    if named and found("agrees", text) and not found("negation", text) and "?" not in text:
        theirs = [
            stand for stand in world.arguments if stand.seat == named[0] and stand.alert in world.timeline.open_alerts
        ]
        if theirs:
            plea = replace(said, text=f"{theirs[-1].alert} {theirs[-1].colour}")
            return Sentence("command", do(crise_verbs.argue, plea, _for_the_chronicle(said)))
    if named and is_cleared and "?" not in text:
        return Sentence("command", do(bot_talk.trusted, named[0], record))
    if named and (found("accuses", text) or act == "accuse") and not found("whom_do_you_suspect", text):
        return Sentence("command", do(bot_talk.accused, named[0 if found("you_are", text) else -1], record))
    bots = [name for name in named if name in world.bots][:1]
    asks_a_view = (
        act in _QUESTIONS
        or found("for_an_opinion", text)
        or (found("whom_do_you_suspect", text) and found("asking", text))
    )
    if not (bots := bots or list(world.bots) * bool(asks_a_view and not named)):
        return (
            Sentence("command", do(reply_with, Say([Block(_("That is for the table to answer."), "hint")])))
            if asks_a_view
            else None
        )
    if not (asks_a_view or found("asking", text)) and (act in _MOVES or stands.taken(context, text, act)):
        return None
    return Sentence("command", do(bot_talk.addressed, bots, text, stands.alert_in(context, text), record))


def _a_move(context: HourContext, said: Said, act: str) -> Sentence | None:
    text, told = said.text, _for_the_chronicle(said)
    stand = None if act in ("investigate", "story") else stands.taken(context, text, act)
    if _has_the_floor(context, said) and not (stand and stand.method):
        return None
    # A sentence is a loose thing to spend a card on, so the card is always picked in private afterwards.
    alert = stand.alert if stand else stands.alert_in(context, text)
    arguments = replace(said, text=f"{alert or ''} {'secondary' if found('secondary', text) else ''}".strip())
    depth = False if found("light", text) else True if found("deep", text) else None
    looks_into = act == "investigate" or (found("looks_into", text) and not stand and act != "idea")
    if depth is not None or found("enquiry", text) or looks_into:
        return Sentence("command", do(enquiries.enquire, arguments, depth, told))
    is_a_ballot = (
        act in ("cast_vote", "abstain") or found("abstain", text) or found("vote", text) or found("a_card", text)
    )
    if context.world.table.vote and is_a_ballot:
        return _a_ballot(context, said, act, stand)
    may_vote = any(map(context.world.timeline.is_votable, [alert] if alert else context.world.timeline.open_alerts))
    if found("call", text) or act == "call_vote" or (found("vote", text) and (may_vote or not stand)):
        return Sentence("command", do(crise_verbs.call, arguments))
    if stand and stand.method:
        plea = replace(said, text=f"{stand.alert or ''} {stand.method}", sure=bool(found("insists", text)))
        return Sentence("command", do(crise_verbs.argue, plea, told))
    return Sentence("command", do(stands.ask_which, said, alert, told)) if stand else None


def _a_ballot(context: HourContext, said: Said, act: str, stand: stands.Stand | None) -> Sentence:
    """Where nobody else reads the line, one that says it all is enough."""
    if (sole_reader(context.world) or said.remote) and not found("negation", said.text):
        if act == "abstain" or found("abstain", said.text):
            return Sentence("command", do(crise_verbs.abstain, said))
        if stand and stand.method and found("vote", said.text):
            return Sentence("command", do(crise_verbs.vote, replace(said, text=f"{stand.alert or ''} {stand.method}")))
    return Sentence("command", do(crise_verbs.vote, replace(said, text="")))


def _has_the_floor(context: HourContext, said: Said) -> bool:
    """To tell an Enquête, or the consequences of a Vote."""
    world, glass = context.world, context.world.timeline.glass
    if glass and glass.purpose == "consequences":
        return (
            not found("vote", said.text)
            and not found("enquiry", said.text)
            and act_of(said.text) in ("", "story", "idea")
        )
    is_theirs = world.enquirer in world.people and said.seat in (None, world.enquirer)
    return bool(glass and glass.purpose == "enquiry" and is_theirs)


def _told(context: HourContext, said: Said) -> Sentence | None:
    """Anything else of some length is the story being told."""
    if len(words(said.text)) < 4 or not _for_the_chronicle(said):
        return None
    return Sentence("command", do(crise_verbs.note, replace(said, seat=said.seat or sole_reader(context.world))))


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
