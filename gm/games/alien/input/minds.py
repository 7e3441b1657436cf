"""Sensorezo's questions: what no one could simply see (A7)."""

from dataclasses import replace

from engine.alien.sentiments import Question
from engine.alien.state import Alien
from engine.core import require
from gm.base.datafiles import Data
from gm.base.errors import Illegal
from gm.base.language import _, listing
from gm.base.text import number, words
from gm.games.alien.present import vocabulary
from gm.games.alien.reader.grammar import mind_topic
from gm.games.alien.story import briefs
from gm.games.alien.story.memory import add_fact
from gm.games.alien.story.turns import Scene
from gm.games.alien.talk.mentions import Mentions
from gm.games.alien.talk.stage import Stage
from gm.games.alien.world import AlienContext, AlienWorld
from gm.protocol.blocks import Block, Brief, Told, prose
from gm.protocol.questions import Reply
from gm.protocol.replies import Say

TRUTHS = ("want", "fear", "secret")


class MindAnswer(Data):
    known: bool
    answer: str


def _subject(context: AlienContext, alien: Alien, question: str) -> str:
    stage = Stage(context.world, context.picker(), alien.name)
    mentions, numbers = Mentions(stage, question), {number(word) for word in words(question)}
    minds = [figure for figure in stage.listeners if figure.has_truths]
    named = [f for f in minds if f.number and f.number in numbers] or [f for f in mentions.figures if f in minds]
    if not named and (other := next((figure for figure in mentions.figures if figure.state != "comrade"), None)):
        raise Illegal(_("You get nothing from {human} but static. That costs no question.").format(human=other.name))
    who = named[0] if named else mentions.likeliest(among=minds)
    assert who
    return who.key


def read_mind(context: AlienContext, alien: Alien, question: str) -> Reply:
    """A question that has no answer, or whose answer is already known, costs nothing."""
    world = context.world
    require(world.state.phase == "mission", "not_in_mission")
    key, topic = _subject(context, alien, question), mind_topic(question)
    answer = _truth(world, key, topic)
    if topic == "who":  # it is on the card
        return Say([Block(answer)])
    Question(alien.name).check(world.state)
    if not answer or not context.picker().allows_words(answer):
        return _ask_the_model(context, alien, key, question)
    if world.knows(key, topic):
        return Say([Block(answer, "prose"), Block(_("You knew that: it costs no question."), "hint")])
    facts = {"scene": briefs.scene(world), "alien": alien.name, "question": question}
    return _answered(context, alien, question, key, topic, answer, Brief("alien_mind", facts, is_needed=True))


def _answered(
    context: AlienContext, alien: Alien, question: str, key: str, topic: str, answer: str, brief: Brief | None
) -> Reply:
    scene = Scene(context)
    scene.record_words(alien.name, question, on_file=False)
    scene.play(Question(alien.name))
    scene.story.set(focus=key, told=(*scene.world.told, f"{key}#{topic}"))
    if topic in (*TRUTHS, "other"):
        add_fact(scene.story, answer, lasting=False)
    scene.blocks += prose(Told(answer), brief)
    return replace(scene.turn(), aside=True)


def _truth(world: AlienWorld, key: str, topic: str) -> str:
    name = world.human(key)
    match topic:
        case "want" | "fear" | "secret":
            return world.line(key, topic)
        case "thought":
            return world.line(key, "thought")
        case "suspicion":
            wary = listing(world.human(problem.key) for problem in world.state.problems)
            if world.state.violence or any(alien.envelope != "intact" for alien in world.state.active):
                return _("Nobody suspects any more: they have seen. {humans} will be hardest to talk round.").format(
                    humans=wary
                )
            return _("Nobody has thought of aliens yet, but you have caught the eye of {humans}.").format(humans=wary)
        case "weakness":
            domain = _(vocabulary.DOMAINS[world.text(key).domain])
            lever = _("With {human} it all comes down to {domain}; a cervö of that kind would help.")
            return f"{lever.format(human=name, domain=domain)} {world.line(key, 'want')}".strip()
        case "who":
            return _("This human answers to {human}. Role: {title}.").format(human=name, title=world.text(key).title)
        case "ahead":
            waiting = [p.title for p in world.place.problems if f"{world.place.id}/{p.id}" not in world.seen]
            return _("Other minds are near: {titles}.").format(titles=listing(waiting[:3])) if waiting else ""
        case "way":
            following = world.script.steps[world.state.step :][:1]
            here = _("What you came for is within reach, once you are past {humans}.")
            there = [
                _("Then the trail leads to: {place}.").format(place=world.script.place(s.place).name) for s in following
            ]
            return " ".join([here.format(humans=listing(world.human(p.key) for p in world.state.problems)), *there])
    return ""


async def _ask_the_model(context: AlienContext, alien: Alien, key: str, question: str) -> Reply:
    world = context.world
    facts = {
        "scene": briefs.scene(world),
        "question": question,
        "who": briefs.person(world, key),
        "truths": [
            line
            for topic in TRUTHS
            if world.knows(key, topic) and context.picker().allows_words(line := world.line(key, topic))
        ],
    }

    def accept(reply: MindAnswer) -> str:
        return context.teller.vetted(reply.answer) if reply.known else ""

    if answer := await context.teller.decide(Brief("alien_open_question", facts), MindAnswer, accept, ""):
        return _answered(context, alien, question, key, "other", answer, None)
    hint = _("That costs no question. Ask what someone wants, fears or hides, who else is near, or where to go.")
    blanks = Scene(context)
    blanks.picker.cursors["mind_blank"] = len(question)
    return Say([*prose(blanks.narrator.general("mind_blank")), Block(hint, "hint")])
