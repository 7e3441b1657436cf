"""Checking and making the changes that a co-writer proposes. One that doesn't fit is reported, and the others stand."""

from dataclasses import replace

from engine.core import Refusal
from engine.hour.menaces import alert_pool, menace_of
from gm.base.datafiles import Data
from gm.base.errors import Illegal
from gm.base.language import _, labelled
from gm.base.text import clean
from gm.games.hour.content import texts
from gm.games.hour.menace import asking, faits
from gm.games.hour.menace.premise import Premise
from gm.games.hour.prep import rewriting
from gm.games.hour.prep.printed import LONGEST_OTHER, OF_A_CARD, printed
from gm.games.hour.prep.world import PrepContext, PrepWorld
from gm.protocol.blocks import Block

MAX_NEW_FAITS = 3
MAX_LISTED = 8  # delegates, or seeds
LONGEST_LINE = 7  # sentences


class Changes(Data):
    answer: str
    faits: list[str]
    struck: list[int]
    slots: list[str]
    texts: list[str]


def made(context: PrepContext, changes: Changes) -> tuple[PrepWorld, list[Block]]:
    """Numbers are those that the model saw, so Faits are struck out after they are rewritten."""
    world, blocks = context.world, []
    for slot, raw in zip(changes.slots, changes.texts, strict=True):
        try:
            premise, block = _rewritten(context, world.premise, slot, raw)
            world = replace(world, premise=premise)
        except (ValueError, Illegal, Refusal):
            block = Block(labelled(_("Left as it was, since that doesn’t fit"), clean(slot)[:40]), "warning")
        blocks.append(block)
    for fait in [fait for n, fait in enumerate(world.premise.faits, 1) if n in changes.struck]:
        blocks.append(Block(f"{_('Struck out')} · {world.premise.worded(fait)}", "rule"))
        world = replace(world, premise=world.premise.without(fait))
    if changes.answer and world.queue:
        turn = asking.keep_as_typed(replace(context, world=world), _fit(context, changes.answer))
        world, blocks = turn.world, [*blocks, *turn.blocks]
    for raw in changes.faits[:MAX_NEW_FAITS]:
        try:
            premise, established = faits.establish(world.premise, world.premise.new_fait(_fit(context, raw)))
        except Illegal as error:
            premise, established = world.premise, [Block(str(error), "warning")]
        world, blocks = replace(world, premise=premise), [*blocks, *established]
    return world, [*blocks, *faits.outdated(context.world.premise, world.premise)]


def _fit(context: PrepContext, raw: str) -> str:
    text = context.teller.vetted(raw, sentences=LONGEST_LINE, is_talk=True)
    if len(text) > LONGEST_OTHER or not context.picker().allows_words(text):
        raise ValueError("too long, or on a subject that is ruled out")
    return text


def _rewritten(context: PrepContext, premise: Premise, slot: str, raw: str) -> tuple[Premise, Block]:
    if slot == "code":
        premise = _with_code(premise, raw)
        return premise, Block(f"{premise.name.upper()} · {', '.join(premise.truths)}", "rule")
    text, (name, _slash, part) = _fit(context, raw), slot.partition("/")
    if slot == "era":
        return replace(premise, era=text), Block(labelled(_("Era"), text), "rule")
    if slot == "tone":
        return replace(premise, tone=text), Block(labelled(_("Tone"), text), "rule")
    listed = {"cast": premise.cast, "seed": premise.seeds}.get(name)
    is_the_next = listed is not None and part == str(len(listed) + 1) and len(listed) < MAX_LISTED
    if not (is_the_next or slot in printed(premise, context.picker())):
        raise ValueError("no such line")
    if name == "fait":  # it was shown with its label
        text = text.removeprefix(labelled(premise.label(premise.faits[int(part) - 1]), ""))
    premise = rewriting.with_line(premise, context.picker(), slot, text)
    of_card = f"{texts.alert_card(name).name} · " if part in OF_A_CARD else ""
    return premise, Block(of_card + labelled(rewriting.label(slot), text), "rule")


def _with_code(premise: Premise, code: str) -> Premise:
    """It is then a Menace of the host's own, with that code's six Alertes. Its name, questions and ultimatums stay."""
    menace = menace_of("".join(filter(str.isalpha, code.upper())))
    if menace == premise.menace:
        return premise
    kept = {"name": premise.name, "pitch": premise.pitch}
    old, new = alert_pool(premise.menace), alert_pool(menace)
    for gone, come in zip((c for c in old if c not in new), (c for c in new if c not in old), strict=True):
        parts = [part for part in ("ultimatum", "scale") if f"{gone}/{part}" in premise.wording]
        kept |= {f"{come}/{part}": premise.wording[f"{gone}/{part}"] for part in parts}
    return replace(premise.reworded(kept), menace=menace, is_own=True, asked=premise.questions, briefings={})
