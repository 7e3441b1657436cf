"""Changing what the dossier prints: in the preparer's own words, or by telling a model how."""

import re
from dataclasses import replace

from engine.core import Record
from engine.hour.menaces import alert_pool
from gm.base.datafiles import Data
from gm.base.errors import Illegal, Unreadable
from gm.base.language import N_, _, labelled
from gm.base.text import fold, words
from gm.content.pools import Picker
from gm.games.hour import alerts
from gm.games.hour.content import texts
from gm.games.hour.menace.choosing import require_menace
from gm.games.hour.menace.premise import Asked, Premise
from gm.games.hour.prep import reading_out
from gm.games.hour.prep.printed import OF_A_CARD, longest, printed, rewritten
from gm.games.hour.prep.world import PrepContext, PrepWorld
from gm.protocol.actions import Said
from gm.protocol.blocks import Block, Brief
from gm.protocol.questions import Question, Reply, do, hear, reply_with
from gm.protocol.replies import Say, Turn, nothing_done
from gm.protocol.verbs import Verbs
from gm.session import editing

verbs = Verbs()
# What is shown, and the words that name it.
_NAMES = {
    "name": (N_("Name"), "name nom title titre"),
    "codename": (N_("Operation"), "codename operation"),
    "pitch": (N_("Pitch"), "pitch accroche"),
    "convener": (N_("Convened by"), "convener organisation"),
    "venue": (N_("Venue"), "venue salle"),
    "telex": (N_("Telex"), "telex"),
    "fait": (N_("Fait"), "fait fact"),
    "question": (N_("Question"), "question"),
    "cast": (N_("Delegate"), "cast delegate character personnage delegue"),
    "seed": (N_("Seed"), "seed amorce"),
    "text": (N_("Alerte"), "text texte alert alerte card carte"),
    "aggressive": (N_("Aggressive"), "aggressive agressive"),
    "wary": (N_("Wary"), "wary mefiante"),
    "ultimatum": (N_("Ultimatum"), "ultimatum"),
    "scale": (N_("Time left"), "scale time delai"),
}
_SMALL_WORDS = words("le la l les the de du of number numero n method methode")
_DURATION = re.compile(
    r"\b(?:in|within|dans|sous|d['’]ici) ((?:[\w-]+ ){1,2}(?:hours?|days?|nights?|weeks?|months?|years?|heures?"
    r"|jours?|nuits?|semaines?|mois|ans))\b",
    re.IGNORECASE,
)


class _Meant(Record):
    slots: tuple[str, ...]  # several for “the ultimatum”, which is on every card
    rest: str


class Rewording(Data):
    text: str


def meant(premise: Premise, text: str, at_hand: str = "") -> _Meant | None:
    """What a line starts by naming: “pitch”, « la 1 », “3 wary”, “riots”."""
    pool, name, number, end = alert_pool(premise.menace), "", 0, 0
    for token in re.finditer(r"(\w+)(\W*)", text):
        word = fold(token[1])
        named = next((key for key, (_label, known) in _NAMES.items() if word in known.split()), "")
        cards = [n for n, card in enumerate(pool, 1) if words(texts.alert_card(card).name) == [word]]
        if named and name in ("", "text") and (token[1].islower() or not token.start()):
            name = named
        elif (word.isdigit() or cards) and not number and name in ("", "fait", "question", "cast", "seed", *OF_A_CARD):
            number = cards[0] if cards else int(word)
        elif word not in _SMALL_WORDS or not (token[1].islower() or not token.start()):
            break
        end = end if word in _SMALL_WORDS else token.end(1)
        if set(token[2]) & set(",:"):
            break
    rest = text[end:].lstrip(" ,:")
    if name in OF_A_CARD or (number and not name):
        if number and not 1 <= number <= len(pool):
            raise Unreadable(_("Give the number of an Alerte, from 1 to 6."))
        cards_meant = [pool[number - 1]] if number else pool if name in ("ultimatum", "scale") else [at_hand]
        return _Meant(tuple(f"{card}/{name or 'text'}" for card in cards_meant), rest) if all(cards_meant) else None
    return _Meant((f"{name}/{number}" if number else name,), rest) if name else None


def label(slot: str) -> str:
    name, _slash, part = slot.partition("/")
    return _(_NAMES[part if part in OF_A_CARD else name][0]) + (f" {part}" if part.isdigit() else "")


def _now(context: PrepContext, slot: str) -> str:
    if (text := printed(context.world.premise, context.picker()).get(slot)) is None:
        raise Illegal(_("The dossier has no such line. Give its number, as in “edit cast 2”."))
    return text


@verbs.add(
    "edit",
    "corriger modifier",
    N_("WHAT [TEXT]"),
    N_("write any part of the dossier: name, pitch, 1, 1 wary, ultimatum, question 2…"),
    anytime=True,
)
def edit(context: PrepContext, said: Said) -> Reply:
    """What it can't place is left to the `edit` that every game has."""
    premise = require_menace(context) if said.text else None
    if not premise or not (what := meant(premise, said.text, context.world.card_at_hand)):
        return _wherever_it_is(context, said)
    return _set(context, Said(what.rest + said.ending), what.slots) if what.rest else _opened(context, what.slots)


def _wherever_it_is(context: PrepContext, said: Said) -> Reply:
    """“OLD -> NEW”, on the card at hand if it is there."""
    old, *new = editing.ARROW.split(said.text, maxsplit=1)
    now = printed(context.world.premise, context.picker()) if new else {}
    slots = [slot for slot, text in now.items() if fold(old) in fold(text)]
    slots = [slot for slot in slots if slot.startswith(f"{context.world.card_at_hand}/")] or slots
    if not slots:
        raise Unreadable(
            _("Say what to change: “edit pitch”, “edit 1”, “edit 1 wary”, or “edit OLD WORDS -> NEW WORDS”.")
        )
    return _set(context, said, (slots[0],))


def _opened(context: PrepContext, slots: tuple[str, ...]) -> Question:
    now = _now(context, slots[0])
    ask = _("Type it as it should read, or “OLD WORDS -> NEW WORDS”. “no” leaves it.")
    blocks = [Block(labelled(label(slots[0]), now or "…")), Block(ask, "ask")]
    return Question(blocks, default=do(reply_with, nothing_done()), own_words=hear(_set, slots), draft=now)


def with_line(premise: Premise, picker: Picker, slot: str, text: str, *, is_amended: bool = False) -> Premise:
    """An ultimatum brings its own time left."""
    before, premise = printed(premise, picker), rewritten(premise, picker, slot, text)
    if not slot.endswith("/ultimatum"):
        return premise
    scale, duration = slot.replace("/ultimatum", "/scale"), _DURATION.search(text)
    return premise.reworded({scale: duration[1] if duration else before[scale] if is_amended else ""})


def _set(context: PrepContext, said: Said, slots: tuple[str, ...]) -> Turn:
    premise, picker = context.world.premise, context.picker()
    text = editing.applied(said.text, _now(context, slots[0]))
    for slot in slots:
        premise = with_line(premise, picker, slot, text, is_amended=bool(editing.ARROW.search(said.text)))
    context.teller.forget()
    card, _slash, part = slots[0].partition("/")
    if part not in OF_A_CARD or len(slots) > 1:
        return Turn(replace(context.world, premise=premise), [Block(labelled(label(slots[0]), text), "rule")])
    turn = reading_out.with_in_hand(context, premise, card)
    others = _("Its methods: “edit {n} aggressive”, “edit {n} wary”.").format(
        n=alert_pool(premise.menace).index(card) + 1
    )
    return replace(turn, blocks=[*turn.blocks, Block(others if part == "text" else "", "hint")])


def reworded(world: PrepWorld, old: str, new: str) -> PrepWorld:
    """The last passage was edited on screen: if the dossier prints it, labelled or not, it changes there too."""
    if not world.premise.menace:
        return world
    premise, picker = world.premise, Picker(world.seed, world.cursors, world.avoid, suits=world.suits)
    now = printed(premise, picker)
    slots = [slot for slot, text in now.items() if len(text) > 20 and old.endswith(text)]
    if slot := next((slot for slot in slots if slot.startswith(f"{world.last_card}/")), next(iter(slots), "")):
        label = old.removesuffix(now[slot])
        premise = rewritten(premise, picker, slot, new.removeprefix(label)[: longest(slot)])
    return replace(world, premise=premise)


async def steered(context: PrepContext, slots: tuple[str, ...], steer: str) -> Reply:
    """With no model, it is opened for editing."""
    premise, teller, slot = context.world.premise, context.teller, slots[0]
    card, _slash, part = slot.partition("/")
    if not teller.has_model or not steer:
        opened = _opened(context, slots)
        why = _("With no model, the change is yours to write.") if steer else ""
        return replace(opened, blocks=[Block(why, "hint"), *opened.blocks])
    if part in alerts.PARTS:
        if briefing := await reading_out.written(context, premise, card, steer):
            premise = premise.reworded({f"{card}/{name}": getattr(briefing, name) for name in alerts.PARTS})
            return reading_out.with_in_hand(context, premise, card)
    elif text := await _reworded_by_the_model(context, slot, steer):
        return _set(context, Said(text), slots)
    return Say([Block(_("It is left as it was. “edit” lets you write it."), "hint")])


async def _reworded_by_the_model(context: PrepContext, slot: str, steer: str) -> str:
    def accept(reply: Rewording) -> str:
        text = context.teller.vetted(reply.text)
        if len(text) > longest(slot) or editing.ARROW.search(text):
            raise ValueError("too long for its place")
        return text

    facts = {"what": label(slot), "earlier": _now(context, slot), "steer": steer}
    return await context.teller.decide(Brief("hour_rewrite", facts), Rewording, accept, "")


@verbs.add("again", "encore", N_("[STEER]"), N_("another version of the Alerte just read"), anytime=True)
def again(context: PrepContext, said: Said) -> Reply:
    if not (card := context.world.card_at_hand):
        raise Unreadable(_("“again” retells the last passage."))
    if said.text:
        return steered(context, (f"{card}/text",), said.text)
    return reading_out.read_out(context, alerts.with_next_variant(context.world.premise, card), (card,))


@verbs.add("question", "question", N_("WORDS"), N_("add a question of your own about the Menace"), anytime=True)
def add_question(context: PrepContext, said: Said) -> Reply:
    premise = require_menace(context)
    if len(said.text.split()) < 2:
        raise Unreadable(_("Write the question: “question What does it feed on?”"))
    name = next(f"own{n}" for n in range(1, len(premise.questions) + 2) if not premise.question(f"own{n}"))
    asked = (*premise.questions, Asked(name, said.text, said.text.rstrip("? ")))
    queue = (name, *context.world.queue)
    return Turn(replace(context.world, premise=replace(premise, asked=asked), queue=queue, offered=None))
