"""What the dealt game asks next, and what Enter does."""

import re
from dataclasses import replace

from engine.hour.setup import FirstLook
from engine.hour.timeline import LAST
from engine.hour.votes import BreakTie
from gm.base.errors import Unreadable
from gm.base.language import _, labelled
from gm.base.text import words
from gm.games.hour import vocabulary
from gm.games.hour.menace import asking, choosing
from gm.games.hour.reader.classifier import CERTAIN, act_of
from gm.games.hour.reader.picking import by_its_place, loosely
from gm.games.hour.table.input import crise_verbs, sentences, setup_verbs, vignettes
from gm.games.hour.table.turns import choose_menace, play
from gm.games.hour.table.world import HourContext, still_to_vote
from gm.protocol.actions import Said
from gm.protocol.blocks import Block
from gm.protocol.questions import KEYBOARD, Option, Question, Reply, confirm, do, hear
from gm.protocol.replies import Turn

_DURATION = re.compile(r"\b[\w-]+ (?:hours|days?|nights?|weeks?|months?|heures|jours?|nuits?|semaines?|mois)\b")


def question(context: HourContext) -> Question | None:
    world, table = context.world, context.world.table
    if table.phase == "seating":
        ask = _("Who is playing? Names with commas, clockwise; bots make it up to three. [{name}]")
        default = do(setup_verbs.sit, (setup_verbs.DEFAULT_PLAYER,))
        return Question(
            [Block(ask.format(name=setup_verbs.DEFAULT_PLAYER), "ask")],
            (),
            default,
            hear(setup_verbs.players),
        )
    if not table.menace:
        menu = choosing.menace_question(context, choose_menace)
        return replace(menu, blocks=[*menu.blocks, Block(_("“quick” skips to the Crise."), "hint")])
    if world.queue:
        return asking.question(context)
    if table.task:
        return replace(vignettes.question(context, table.task), seat=table.task.seat)
    if table.phase == "looks":
        return replace(_first_look(context), seat=KEYBOARD)
    if table.timeline.stage == "ready":
        return _ready(context)
    return _tie(context) or replace(_in_crise(context), seat=KEYBOARD)


def _first_look(context: HourContext) -> Question:
    seat = setup_verbs.next_to_look(context)
    if seat is None:
        return Question([Block(_("Take your first looks on your phones."), "hint")])
    ask = _("{seat}, one free look at a Decoy. Of which Fiche, 1 to 4? Enter: 4, which decides the game.")

    return Question(
        [Block(ask.format(seat=seat), "ask")], (), do(play, FirstLook(seat, LAST)), hear(_fiche_named, seat)
    )


def _fiche_named(context: HourContext, said: Said, seat: str) -> Turn | None:
    place, last = by_its_place(said.text, LAST), "".join(words(said.text)[-1:])
    alert = place + 1 if place is not None else None if "?" in said.text else vocabulary.read_alert(last)
    return None if alert is None else play(context, FirstLook(setup_verbs.speaker(context, said, seat), alert))


def _ready(context: HourContext) -> Question:

    ask = _("{seat}, describe Alerte I and its ultimatum. What does the hour stand for? [{scale}]")
    blocks = [
        Block(ask.format(seat=context.world.table.fiches[0].holder, scale=setup_verbs.suggested_scale(context)), "ask"),
        Block(_("Answer, or press Enter to start the clock."), "hint"),
    ]
    return Question(
        blocks, (), do(setup_verbs.start, Said("")), hear(_scale_given), confirms=True, enter=_("Start the clock")
    )


def _scale_given(context: HourContext, said: Said) -> Reply:
    is_a_duration = len(said.text.split()) < 7 and bool(vocabulary.PHRASES.found("a_duration", said.text))
    if act_of(said.text) in ("go_on", "yes") and not is_a_duration:
        is_sure = act_of(said.text, CERTAIN) in ("go_on", "yes")
        return confirm(
            context, _("Start the clock? There is no undo after that."), do(setup_verbs.start, Said("")), sure=is_sure
        )
    if (
        "?" not in said.text
        and (not is_a_duration or vocabulary.PHRASES.found("leads_to_a_duration", said.text))
        and (duration := _DURATION.search(said.text))
    ):
        said, is_a_duration = replace(said, text=duration[0]), True
    if not is_a_duration and (sentence := sentences.understood(context, said)):
        return sentence.reply.run(context)
    if not any(map(str.isalpha, said.text)):
        raise Unreadable(_("Give a length of time, such as “three days”."))
    # The clock can't be stopped, so a stray line mustn't start it.
    ask = _("Start the clock, with the hour standing for “{scale}”?").format(scale=said.text)
    return confirm(context, ask, do(setup_verbs.start, said))


def _tie(context: HourContext) -> Question | None:
    tie = context.world.table.tie
    if not tie or tie.judge not in context.world.seats:
        return None
    options = [Option(name, do(play, BreakTie(tie.judge, name)), (name,)) for name in tie.between]
    ask = _("{seat}, who gets the next card? Otherwise chance decides.").format(seat=tie.judge)
    return loosely(Question([Block(ask, "ask")], options, seat=tie.judge))


def _in_crise(context: HourContext) -> Question:
    table = context.world.table
    waiting = still_to_vote(context)
    if not (table.vote and table.vote.is_open) or not waiting:
        return Question([], default=do(sentences.what_next), enter=_("What can I do?"))
    early = [name for name in waiting if table.seat(name).has_early_vote]
    first = next((name for name in waiting if name not in early), waiting[0])
    hint = _("Still to vote: {names}. Enter takes {name}’s ballot.").format(names=", ".join(waiting), name=first)
    counted = (
        [Block(labelled(_("Early Votes count unless they are replaced"), ", ".join(early)), "hint")] if early else []
    )
    return Question([Block(hint, "ask"), *counted], default=do(crise_verbs.vote, Said("", first)))
