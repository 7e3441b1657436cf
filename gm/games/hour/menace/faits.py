"""The Faits: what the table has established about its Menace."""

from dataclasses import replace

from engine.hour.menaces import QUESTIONS
from gm.base.errors import Illegal, Unreadable
from gm.base.language import N_, _, labelled, listing
from gm.base.text import number
from gm.games.hour import alerts, vocabulary
from gm.games.hour.content import texts
from gm.games.hour.menace.choosing import menace_blocks, require_menace
from gm.games.hour.menace.premise import Fait, MenaceContext, MenaceWorld, Premise, era_name, tone_name
from gm.protocol.actions import Said
from gm.protocol.blocks import Block, of_kind
from gm.protocol.questions import Reply
from gm.protocol.replies import Order, Say, Turn
from gm.protocol.verbs import Verbs

MAX_FAITS = 200


EXTRAS = {
    "convener": (N_("Who calls the meeting?"), N_("Convened by")),
    "venue": (N_("Where does it sit?"), N_("Venue")),
    "telex": (N_("Which telex summons the delegates?"), N_("Telex")),
}


verbs = Verbs()


def fait_blocks(premise: Premise) -> list[Block]:
    return [Block(f"  {index}  {premise.worded(fait)}") for index, fait in enumerate(premise.faits, 1)]


def _fait_line(premise: Premise, fait: Fait) -> Block:
    return Block(f"Fait {premise.faits.index(fait) + 1} · {premise.worded(fait)}", "rule")


def establish(premise: Premise, fait: Fait) -> tuple[Premise, list[Block]]:
    if len(premise.faits) >= MAX_FAITS and not premise.fait(fait.question or "?"):
        raise Illegal(_("There are {limit} Faits already. Amend one instead.").format(limit=MAX_FAITS))
    premise = premise.with_fait(fait)
    clash = _("That may not sit well with Fait {n}: {text}. “revisit {n}” reopens it.")
    return premise, [
        _fait_line(premise, fait),
        *(
            Block(clash.format(n=premise.faits.index(other) + 1, text=other.text), "warning")
            for other in premise.clashes(fait)
        ),
    ]


def numbered_fait(premise: Premise, word: str) -> Fait:
    index = number(word)
    if index is None or not 1 <= index <= len(premise.faits):
        raise Unreadable(_("Give the number of a Fait, as “faits” shows it."))
    return premise.faits[index - 1]


@verbs.add("fait fact", "fait", N_("WORDS"), N_("establish a Fait"), anytime=True)
def add_fait(context: MenaceContext, said: Said) -> Reply:
    if not said.text:
        return list_faits(context, said)
    premise = require_menace(context)
    premise, blocks = establish(premise, premise.new_fait(said.text + said.ending))
    return restated(context, premise, blocks)


@verbs.add("keep", "garder garde", N_("[IT]"), N_("keep the last idea or oracle’s answer as a Fait"), anytime=True)
def keep_idea(context: MenaceContext, said: Said) -> Reply:
    if said.text and not vocabulary.PHRASES.found("that", said.text):
        raise Unreadable(_("Alone, “keep” makes a Fait of the last idea. “fait WORDS” adds your own."))
    require_menace(context)
    return Order("keep")


def kept(context: MenaceContext, idea: str) -> Reply:
    return add_fait(context, Said(idea))


@verbs.add(
    "truth",
    "vérité",
    N_("A|B|C|D"),
    N_("change one of the four answers, once Alerte I is out"),
    when=lambda context: context.world.is_alert_out and context.world.premise.menace,
)
def change_a_truth(context: MenaceContext, said: Said) -> Reply:
    premise, letter = require_menace(context), said.text.upper()
    if not context.world.is_alert_out:
        raise Illegal(
            _("The four answers can change in play, once Alerte I is out. Until then, “undo” goes back to them.")
        )
    if letter not in vocabulary.FOUR_QUESTIONS:
        now = ", ".join(f"{letter} {truth}" for letter, truth in zip(QUESTIONS, premise.truths, strict=True))
        raise Unreadable(_("Give the letter of the one that is no longer true: {now}.").format(now=now))
    premise = replace(premise, changed_truths="".join(sorted(set(premise.changed_truths) ^ {letter})))
    now = labelled(_("From now on"), premise.truths[QUESTIONS.index(letter)])
    return restated(context, premise, [Block(now, "prose"), Block(_("The Alerte cards stay the same."), "hint")])


@verbs.add(
    "amend", "amender", N_("NUMBER [WORDS]"), N_("rewrite a Fait, or with no words, strike it out"), anytime=True
)
def amend(context: MenaceContext, said: Said) -> Reply:
    word, _space, text = said.text.partition(" ")
    premise = context.world.premise
    old = numbered_fait(premise, word.rstrip(":"))
    if not (text := text.lstrip(": ")):
        return restated(context, premise.without(old), [Block(f"{_('Struck out')} · {premise.worded(old)}", "rule")])
    new = premise.new_fait(text + said.ending, old.question)
    premise = premise.instead_of(old, new)
    return restated(context, premise, [_fait_line(premise, new)])


def set_era(context: MenaceContext, era: str) -> Turn:
    premise = replace(context.world.premise, era=era)
    return restated(context, premise, [Block(labelled(_("Era"), era_name(premise)), "rule")])


def restated(context: MenaceContext, premise: Premise, blocks: list[Block]) -> Turn:
    """Suggestions and prepared passages were made for the premise as it was."""
    context.teller.forget()
    blocks = [*blocks, *outdated(context.world.premise, premise)]
    return Turn(replace(context.world, premise=premise, offered=None), blocks)


def outdated(before: Premise, after: Premise) -> list[Block]:
    cards = [texts.alert_card(card).name for card in before.briefings if not alerts.is_settled(after, card)]
    return [Block(labelled(_("Alertes that drew on that, to be written again"), listing(cards)), "hint")] * bool(cards)


@verbs.add("faits facts memory", "faits mémoire", "", N_("what is established"), anytime=True)
def list_faits(context: MenaceContext, said: Said) -> Reply:
    premise = require_menace(context)
    extras = [Block(labelled(_(EXTRAS[name][1]), text)) for name, text in premise.extras.items()]
    setting = Block(f"{labelled(_('Era'), era_name(premise))} · {labelled(_('Tone'), tone_name(premise))}", "hint")
    return Say([menace_blocks(premise)[0], setting, *fait_blocks(premise), *extras])


def title(world: MenaceWorld) -> str:
    """Of the chronicle."""
    premise, game = world.premise, "Une heure pour sauver la planète"
    return labelled(game, premise.name) if premise.menace else game


def preface(world: MenaceWorld) -> list[Block]:
    if not (premise := world.premise).menace:
        return []
    known = [labelled(_("Era"), era_name(premise)), *map(premise.worded, premise.faits)]
    return [Block("Faits", "title"), Block(premise.pitch, "prose"), *of_kind("plain", known)]
