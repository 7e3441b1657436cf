"""Harmless deeds. The deed is said back, then comes its small result."""

from gm.base.language import labelled
from gm.games.alien.reader import grammar
from gm.games.alien.reader.patterns import found
from gm.games.alien.reader.restating import restated
from gm.games.alien.talk import belongings
from gm.games.alien.talk.exchange import Exchange
from gm.games.alien.talk.speaking import speaks_up
from gm.games.alien.talk.stage import Figure, Prop
from gm.protocol.blocks import Told

_WITH_A_THING = {"take": belongings.take, "give": belongings.give, "show": belongings.show, "drop": belongings.drop}
_TOWARDS_SOMEONE = {"move": "deed_approach", "gesture": "deed_gesture", "touch": "deed_touch"}
_FROM_AFAR = ("noise", "gesture", "show", "wait", "sit")
_ALONE = ("move", "sit", "wait", "groom", "noise", "use", "eat", "wear", "heal")


def deed(talk: Exchange, topic: str) -> None:
    if topic == "take" and grammar.halves(talk.text) and (said_back := restated(talk.text)):
        # What is then done with the thing matters more than the taking.
        is_taken = belongings.take(talk)
        if talk.notes:
            talk.parts[:] = [Told(said_back), talk.general("deed_other")]
        if is_taken:
            return
    if topic in _WITH_A_THING and _WITH_A_THING[topic](talk):
        return
    if topic in ("use", "eat", "wear") and belongings.use(talk, eating=topic == "eat"):
        return
    if topic in ("take", "use") and talk.asks_which(loose=topic == "take"):
        return
    subject = talk.mentions.subject(of_a_person=True if topic in ("gesture", "touch", "mourn") else None)
    if isinstance(subject, Prop) and _with_the_scenery(talk, subject, topic):
        return
    talk.parts.append(Told(restated(talk.text)))
    if subject is None and topic in ("gesture", "touch", "mourn"):
        subject = talk.mentions.likeliest(["body"] if topic == "mourn" else [])
    if isinstance(subject, Figure) and subject.state not in ("brain", "comrade"):
        _with_someone(talk, subject, topic)
    elif not (isinstance(subject, Prop) and topic == "move" and talk.state(subject.looks)):
        _alone(talk, topic)


def _alone(talk: Exchange, topic: str) -> None:
    watcher = talk.mentions.likeliest()
    if watcher and talk.shaken("deed", watcher):
        return
    is_calm = not talk.world.state.violence
    if is_calm and topic == "move" and _sees_something_new(talk):
        return
    if is_calm and topic == "wait" and watcher and speaks_up(talk, watcher):  # humans can't leave a silence alone
        return
    if topic in _ALONE:
        talk.say(f"deed_{topic}")
    elif watcher and (things := grammar.things_named(talk.text, as_object=True)):
        talk.say("deed_with_a_thing", watcher, thing=things[0])
    else:
        talk.say("deed_witness" if watcher else "deed_other", watcher)


def _sees_something_new(talk: Exchange) -> bool:
    """Wandering about shows the place, a piece at a time."""
    unseen = (prop for prop in talk.stage.props if prop.feature and f"{prop.key}#seen" not in talk.world.told)
    if (prop := next((prop for prop in unseen if talk.scene.picker.allows_words(prop.looks)), None)) is None:
        return False
    talk.scene.story.set(told=(*talk.world.told, f"{prop.key}#seen"))
    talk.attend_to(prop)
    talk.parts += [talk.scene.narrator.draw("remarks", "sees", thing=prop.name), Told(prop.looks)]
    return True


def _with_the_scenery(talk: Exchange, prop: Prop, topic: str) -> bool:
    talk.attend_to(prop)
    if prop.kind == "goal" and topic not in _FROM_AFAR:
        return talk.state(talk.general("out_of_reach", talk.stage.in_the_way[0]).text)
    if not prop.feature or topic != "use":
        return False
    if found("opens_it", talk.text):
        talk.parts.append(Told(restated(talk.text)))
        return talk.state(prop.feature.inside)
    return belongings.is_its_use(talk, prop.feature.used) and talk.state(prop.feature.used)


def _with_someone(talk: Exchange, who: Figure, topic: str) -> None:
    if who.state == "gone":
        talk.parts.clear()
        talk.lifeless("speak", who)
    elif who.state == "out":
        talk.attend_to(who)
        talk.lifeless("look", who)
    elif who.state == "dead":
        talk.attend_to(who)
        talk.say("deed_mourn" if topic in ("mourn", "touch", "gesture") else "look_dead", who)
    else:
        if not talk.shaken("deed", who):
            talk.say(_TOWARDS_SOMEONE.get(topic, "deed_witness"), who)
        talk.meet(who, labelled(talk.alien, talk.text))
