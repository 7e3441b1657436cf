"""Sensorezo's questions: what no one could simply see (A7)."""

from dataclasses import replace

from engine.alien.sentiments import Question
from engine.alien.state import Alien
from engine.core import require
from gm.base.datafiles import Data
from gm.base.errors import Illegal
from gm.base.language import _, labelled, quoted
from gm.base.text import number, words
from gm.games.alien.content.texts import TRUTHS
from gm.games.alien.human_meneur.answering import put_to_the_meneur
from gm.games.alien.reader.grammar import mind_topic
from gm.games.alien.reader.patterns import found
from gm.games.alien.story import briefs, cast
from gm.games.alien.story.memory import add_fact
from gm.games.alien.story.turns import Scene
from gm.games.alien.talk import truths
from gm.games.alien.talk.mentions import Mentions
from gm.games.alien.talk.stage import Figure, Stage
from gm.games.alien.world import AlienContext
from gm.protocol.actions import Said
from gm.protocol.blocks import Block, Brief, Told, prose
from gm.protocol.questions import Reply, do, hear
from gm.protocol.replies import Say


class MindAnswer(Data):
    known: bool
    answer: str


def _subject(stage: Stage, question: str) -> Figure:
    mentions, numbers = Mentions(stage, question), {number(word) for word in words(question)}
    minds = stage.listeners
    named = [f for f in minds if f.number and f.number in numbers] or [f for f in mentions.figures if f in minds]
    other = next((figure for figure in mentions.figures if figure.state != "comrade"), None)
    # In “what does he think of Chantal?”, the mind is his.
    is_an_opinion = found("thinks_of", question) and mentions.points_at_someone and len(mentions.figures) == 1
    if other and not named and not is_an_opinion:
        raise Illegal(_("You get nothing from {human} but static. That costs no question.").format(human=other.name))
    if named and not is_an_opinion:
        return named[0]
    return mentions.likeliest(among=[who for who in minds if who not in named] or minds) or minds[0]


def read_mind(context: AlienContext, alien: Alien, question: str, *, at_once: bool = False) -> Reply:
    """A question that has no answer, or whose answer is already known, costs nothing."""
    world = context.world
    require(world.state.phase == "mission", "not_in_mission")
    stage = Stage(world, context.picker(), alien.name)
    who, topic = _subject(stage, question), mind_topic(question)
    if topic == "who":  # it is on the card
        return Say([Block(_("This human answers to {human}. Role: {title}.").format(human=who.name, title=who.title))])
    Question(alien.name).check(world.state)
    answer = "" if found("thinks_of", question) else truths.written(world, who, topic)
    if not answer or not context.picker().allows_words(answer):
        topic = topic if topic in TRUTHS and not answer and not found("thinks_of", question) else "other"
        answer = truths.made_up(stage, context.picker(), who, topic, question)
        if context.teller.has_model and not world.human_meneur and topic == "other":
            return _ask_the_model(context, alien, who, question, answer)
    if topic != "other" and world.knows(who.key, topic):
        return Say([Block(answer, "prose"), Block(_("You knew that: it costs no question."), "hint")])
    if world.human_meneur and not at_once:
        as_suggested = do(_answered, alien, question, who, topic, answer, False)
        own_answer = hear(_as_the_meneur_says, alien, question, who, topic)
        return put_to_the_meneur(context, labelled(alien.name, quoted(question)), answer, as_suggested, own_answer)
    return _answered(context, alien, question, who, topic, answer, is_retold=not world.human_meneur)


def _as_the_meneur_says(
    context: AlienContext, said: Said, alien: Alien, question: str, who: Figure, topic: str
) -> Reply:
    return _answered(context, alien, question, who, topic, said.text)


def _answered(
    context: AlienContext, alien: Alien, question: str, who: Figure, topic: str, answer: str, is_retold: bool = False
) -> Reply:
    scene = Scene(context)
    if not answer:
        hint = _("That costs no question. Ask what someone wants, fears or hides, who else is near, or where to go.")
        scene.picker.cursors["mind_blank"] = len(question)
        return Say([*prose(scene.narrator.general("mind_blank")), Block(hint, "hint")])
    scene.record_words(alien.name, question, on_file=False)
    scene.play(Question(alien.name))
    scene.story.set(focus=who.key, told=(*scene.world.told, f"{who.key}#{topic}"))
    if topic in TRUTHS and who.has_truths and answer != scene.world.line(who.key, topic):
        cast.rewrite(scene.story, who.key, **{topic: answer})  # so that it gives leverage like any other (M6)
    if topic in (*TRUTHS, "other"):
        add_fact(scene.story, answer, lasting=False)
    facts = {"scene": briefs.scene(scene.world), "alien": alien.name, "question": question}
    scene.blocks += prose(Told(answer), Brief("alien_mind", facts, is_needed=True) if is_retold else None)
    return replace(scene.turn(), aside=True)


async def _ask_the_model(context: AlienContext, alien: Alien, who: Figure, question: str, built_in: str) -> Reply:
    world = context.world
    learnt = (truths.written(world, who, topic) for topic in TRUTHS if world.knows(who.key, topic))
    facts = {
        "scene": briefs.scene(world),
        "question": question,
        "who": f"{who.name} ({who.title})",
        "truths": [line for line in learnt if line and context.picker().allows_words(line)],
    }

    def accept(reply: MindAnswer) -> str:
        return context.teller.vetted(reply.answer) if reply.known else built_in

    answer = await context.teller.decide(Brief("alien_open_question", facts), MindAnswer, accept, built_in)
    return _answered(context, alien, question, who, "other", answer)
