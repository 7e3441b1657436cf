"""A roll made in a player's own words: the kind of thing tried, the thing used, and any leverage (M6)."""

from dataclasses import replace

from engine.alien import events
from engine.alien.rolls import Attempt
from gm.base.language import N_, _, labelled
from gm.base.text import fill
from gm.games.alien.reader.classifier import read
from gm.games.alien.reader.patterns import found
from gm.games.alien.story import cast
from gm.games.alien.story.memory import add_deed
from gm.games.alien.story.narrator import Tactic
from gm.games.alien.story.turns import Scene
from gm.games.alien.talk import belongings
from gm.games.alien.talk.exchange import Exchange, keep_thing
from gm.games.alien.world import MAX_QUOTE, RETURNING, AlienContext, Deed
from gm.protocol.replies import Turn

SURE_OF_A_TACTIC = 0.7
_LEVERS = {
    "want": N_("That is what {human} wants."),
    "fear": N_("That is what {human} fears."),
    "secret": N_("That is {human}’s secret."),
}


def lever(context: AlienContext, attempt: Attempt, words: str) -> str:
    """Which learnt truth the words use, as a sentence, if any."""
    if attempt.target is None:
        return ""
    world, key = context.world, context.world.state.problem(attempt.target).key
    used = (note for topic, note in _LEVERS.items() if world.plays_on(key, topic, words))
    return fill(_(next(used, "")), {"human": world.human(key)})


def _kind_of(talk: Exchange) -> str:
    """In doubt, none: better the person's own line than one about something that wasn't tried."""
    reading = read(talk.text)
    hands_over = found("give", talk.text) and talk.mentions.wielded
    if hands_over or (reading.likeliest == "deed" and reading.topic("deed") == "give"):
        return "gift"
    kind, chance = reading.topic_and_chance("peaceful")
    return kind if chance >= SURE_OF_A_TACTIC and (kind != "gift" or found("of_a_present", talk.text)) else ""


def play_in_words(context: AlienContext, attempt: Attempt, words: str, *, invites: bool) -> Turn:
    scene = Scene(context)
    talk = Exchange(scene, attempt.actor, words)
    kind = _kind_of(talk)
    is_a_gift = kind == "gift" and attempt.approach == "peaceful"
    is_handed_over = is_a_gift and found("give", words)
    prop = talk.mentions.wielded or (belongings.in_hand(talk) if is_handed_over else None)
    key = scene.world.state.problem(attempt.target).key if attempt.target else ""
    if key:
        cast.meet(scene.story, key, attempt.actor, labelled(attempt.actor, words)[:MAX_QUOTE])
    if prop and prop.thing:
        keep_thing(scene.story, prop.key, replace(prop.thing, holder=attempt.actor, place=""))
    scene.play(attempt, tactic=Tactic(words, kind, prop.name if prop else ""))
    has_worked = any(isinstance(event, events.Roll) and event.successes for event in scene.events)
    if prop and prop.thing and key and is_a_gift and has_worked:
        keep_thing(scene.story, prop.key, replace(prop.thing, holder=key.removeprefix(RETURNING), place=""))
        add_deed(scene.story, Deed("gave", attempt.actor, scene.world.human(key), prop.name))
    if invites and attempt.actor not in context.world.bots:
        scene.invite()
    return scene.turn()


def attending_to(context: AlienContext, alien: str, words: str) -> AlienContext:
    """With whoever the words name in focus."""
    talk = Exchange(Scene(context), alien, words)
    who = talk.mentions.person()
    return replace(context, world=replace(context.world, focus=who.key)) if who and who.is_listening else context
