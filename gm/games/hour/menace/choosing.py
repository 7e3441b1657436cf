"""Choosing a Menace: by name, by chance, or through the four questions."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from engine.chance import stream
from engine.hour.menaces import CODES, MENACES, QUESTIONS, forced_answer, menace_of
from gm.base.errors import Illegal, Unreadable
from gm.base.language import N_, _, labelled
from gm.base.text import capitalised, fold, words
from gm.games.hour import vocabulary
from gm.games.hour.menace.inventing import invented, noted
from gm.games.hour.menace.premise import SITE, Fait, MenaceContext, MenaceWorld, Premise, Sketch
from gm.games.hour.menace.remarks import remark_in
from gm.games.hour.menace.sketching import akin, corrected, sketched
from gm.games.hour.reader.classifier import CERTAIN, act_of
from gm.games.hour.reader.picking import loosely, yes_or_no
from gm.protocol.actions import Said
from gm.protocol.blocks import Block
from gm.protocol.questions import NO, YES, Option, Question, Reply, do, hear, says_no, says_yes
from gm.protocol.replies import Turn
from gm.protocol.verbs import Verbs

FEW_WORDS = 6  # which the local reader takes well enough

verbs = Verbs()


W = TypeVar("W", bound=MenaceWorld)
Chooser = Callable[[Any, str], Turn]  # what a game does with the Menace chosen


def with_menace(world: W, menace: str) -> W:
    premise = replace(world.premise, menace=menace)
    is_sketched = not world.premise.menace  # its Faits came before there was a Menace to read them by
    faits = tuple(premise.new_fait(fait.text, fait.question) if is_sketched else fait for fait in premise.faits)
    queue = tuple(question.id for question in premise.open_questions)
    return replace(world, premise=replace(premise, faits=faits), answers=None, queue=queue, offered=None, sketch=None)


def menace_blocks(premise: Premise) -> list[Block]:
    return [Block(f"{premise.name.upper()} · {', '.join(premise.truths)}", "title"), Block(premise.pitch, "rule")]


def by_chance(context: MenaceContext) -> str:
    return stream(context.world.seed, "menace").choice(list(MENACES.values()))


def menace_question(context: MenaceContext, choose: Chooser) -> Question:
    if context.world.sketch:
        return _read_back(context.world.sketch, choose)
    if (answers := context.world.answers) is not None:
        letter = QUESTIONS[len(answers)]
        options = [
            Option(_("yes"), do(_answer_one, choose, True), tuple(YES)),
            Option(_("no"), do(_answer_one, choose, False), tuple(NO)),
        ]
        ask = Block(f"{letter}. {_(vocabulary.FOUR_QUESTIONS[letter][0])}", "ask")
        return loosely(Question([ask], options, default=options[0].act))
    options = [
        Option(
            labelled(f"{vocabulary.menace_name(menace)} ({code})", ", ".join(vocabulary.truths(menace))),
            do(choose, menace),
        )
        for code, menace in MENACES.items()
    ]
    blocks = [
        Block(_("Which Menace?"), "ask"),
        Block(
            _(
                "A number, or your own idea in a sentence; “questions” to answer the four questions; Enter leaves it "
                "to chance. “rules references” lists films to borrow from."
            ),
            "hint",
        ),
    ]
    return Question(blocks, options, do(choose, by_chance(context)), hear(named, choose))


def _answer_one(context: MenaceContext, choose: Chooser, answer: bool) -> Reply:
    answers = (*(context.world.answers or ()), answer)
    while len(answers) < len(QUESTIONS) and (forced := forced_answer(answers)) is not None:
        answers += (forced,)
    if len(answers) < len(QUESTIONS):
        return Turn(replace(context.world, answers=answers))
    return choose(context, menace_of("".join(q for q, yes in zip(QUESTIONS, answers, strict=True) if yes)))


def named(context: MenaceContext, said: Said, choose: Chooser) -> Reply:
    is_left_to_us = vocabulary.PHRASES.found("unknown", said.text) or act_of(said.text, CERTAIN) in (
        "decline",
        "you_pick",
    )
    if fold(said.text) in ("chance", "random", "hasard", "au hasard") or is_left_to_us:
        return choose(context, by_chance(context))
    chosen = name_or_idea(said.text)
    if isinstance(chosen, str):
        return choose(context, chosen)
    if context.world.premise.menace and not context.world.may_change_its_menace:
        raise Illegal(_("The Menace is chosen already. “undo” goes back."))
    return _heard_out(context, said.text, chosen)


def _heard_out(context: MenaceContext, text: str, as_read: Sketch) -> Reply:
    async def by_the_model() -> Turn:
        sketch, reply = await noted(context, text, as_read)
        return Turn(replace(context.world, sketch=sketch), [Block(reply, "prose")] if reply else [])

    is_worth_a_call = context.teller.reads_lines_well and (len(words(text)) > FEW_WORDS or "?" in text)
    return by_the_model() if is_worth_a_call else _resketched(context, as_read)


def name_or_idea(text: str) -> str | Sketch:
    """One word that names no Menace is more likely a slip than an idea."""
    try:
        return vocabulary.read_menace(text)
    except Unreadable:
        sketch = sketched(text)
        if not sketch.menace and len(words(text)) < 2:
            raise
    return sketch if sketch.site or sketch.era or sketch.faits or not sketch.menace else sketch.menace


def _read_back(sketch: Sketch, choose: Chooser) -> Question:
    if sketch.menace:
        what = f"{vocabulary.menace_name(sketch.menace).upper()} ({CODES[sketch.menace]})"
    else:
        what = labelled(_("A Menace of your own"), sketch.name.upper()) if sketch.name else _("A Menace of your own")
    name = sketch.name if sketch.menace and sketch.is_named else ""
    known = [
        (_("Name"), name),
        (_("Site"), sketch.site),
        (_("Era"), sketch.era),
        *(("Fait", text) for text in sketch.faits),
    ]
    options = [Option(_("Yes"), do(_agreed, choose))]
    if sketch.menace:
        options.append(Option(_("No, it is a Menace of my own"), do(_resketched, replace(sketch, menace=""))))
    elif like := akin(sketch):
        name = vocabulary.menace_name(like)
        options.append(
            Option(_("It is rather this one: {name}").format(name=name), do(_resketched, replace(sketch, menace=like)))
        )
    options.append(Option(_("Start again"), do(_resketched, None), (_("Start again"),)))
    blocks = [
        Block(" · ".join([what, *(labelled(label, text) for label, text in known if text)]), "rule"),
        Block(_("Is that right?"), "ask"),
        Block(_("Or put it right in a few words: “no, in Lisbon in 1755”."), "hint"),
    ]
    return Question(blocks, options, options[0].act, hear(_put_right, choose), takes_no=True)


def _resketched(context: MenaceContext, sketch: Sketch | None) -> Turn:
    return Turn(replace(context.world, sketch=sketch))


def _put_right(context: MenaceContext, said: Said, choose: Chooser) -> Reply | None:
    assert context.world.sketch
    sketch, text = context.world.sketch, said.text
    if text.endswith("?") and not vocabulary.PHRASES.found("suggests", text):
        return _heard_out(context, text, sketch) if context.teller.reads_lines_well else None
    new = corrected(sketch, text)
    # “Yes, perfect” and “no, that’s not it” add nothing.
    adds_little = replace(new, faits=sketch.faits) == sketch and not (
        vocabulary.PHRASES.found("goes_on", text) or remark_in(text)
    )
    answer = yes_or_no(text) if adds_little else None
    if says_yes(text) or answer or vocabulary.PHRASES.found("approves", text):
        return _agreed(context, choose)
    if says_no(text) or (answer is False and len(words(text)) < 3):
        return _resketched(context, None)
    return _heard_out(context, text, new)


async def _agreed(context: MenaceContext, choose: Chooser) -> Reply:
    """An invented Menace needs a code, which gives it its six Alertes: a model finds it, or the four questions do."""
    world, sketch = context.world, context.world.sketch
    assert sketch
    faits = (*[Fait(sketch.site, SITE)] * bool(sketch.site), *map(Fait, sketch.faits))
    premise = Premise(era=sketch.era or world.premise.era, tone=world.premise.tone, faits=faits)
    menace = sketch.menace
    if sketch.is_named:
        premise = premise.reworded({"name": sketch.name})
    if not menace:
        told = {"name": sketch.name, "pitch": capitalised(sketch.text.rstrip(".")) + "."}
        premise = replace(premise, is_own=True, wording={slot: text for slot, text in told.items() if text})
        menace, premise = await invented(context, sketch, premise)
    world = replace(world, premise=premise, sketch=None)
    if not menace:
        why = _("Four questions, of which exactly two get a yes, will say which six Alertes it brings.")
        return Turn(replace(world, answers=()), [Block(why, "hint")])
    return choose(replace(context, world=world), menace)


@verbs.add("menace", "menace", N_("NAME|CODE|IDEA"), N_("choose the Menace"))
def menace_verb(choose: Chooser, context: MenaceContext, said: Said) -> Reply:
    return named(context, said, choose)


@verbs.add(
    "questions",
    "questions",
    "",
    N_("find the Menace through the four questions"),
    when=lambda context: not context.world.premise.menace,
)
def four_questions(choose: Chooser, context: MenaceContext, said: Said) -> Reply:
    if context.world.premise.menace:
        raise Illegal(_("The Menace is chosen already. “undo” goes back."))
    return Turn(replace(context.world, answers=()), [Block(_("Four questions; exactly two get a yes."), "hint")])


def require_menace(context: MenaceContext) -> Premise:
    premise: Premise = context.world.premise
    if not premise.menace:
        raise Illegal(_("Choose the Menace first."))
    return premise
