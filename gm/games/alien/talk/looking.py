"""Questions about the scene, and looks at it: whatever anyone there could perceive (A7)."""

from gm.base.language import _, labelled, listing
from gm.base.text import echoes
from gm.games.alien.content.scenery import brain
from gm.games.alien.present import board_blocks
from gm.games.alien.reader import answering, grammar
from gm.games.alien.reader.patterns import found
from gm.games.alien.reader.topics import is_borne_out
from gm.games.alien.talk import belongings, passages
from gm.games.alien.talk.exchange import Exchange
from gm.games.alien.talk.stage import Figure, Prop

_SENSES = ("around", "exits", "sounds", "smells", "light", "size", "danger", "hiding", "items")
_OF_A_PERSON = ("mood", "carries")
_OF_A_THING = ("state", "reads")
_BY_CHANCE = ("how_many", "colour", "how_far", "where", "price", "at_what_time", "measure")


def look(talk: Exchange, topic: str) -> None:
    mentions, kind = talk.mentions, grammar.question_kind(talk.text)
    subject = mentions.subject(of_a_person=True if topic in _OF_A_PERSON else False if topic in _OF_A_THING else None)
    if isinstance(subject, Prop) and subject.feature and mentions.unknown_thing and topic not in ("inside", "reads"):
        subject = None  # the scenery only says where that thing is
    is_named = bool(subject and (mentions.figures or mentions.props))
    if kind in ("what_time", "at_what_time"):
        _unwritten(talk, talk.stage.place)
    elif isinstance(subject, Prop) and subject.kind == "card":
        _prop(talk, subject, topic)
    elif found("where_is_it", talk.text) and (thing := _thing_asked_for(talk)):
        _whereabouts(talk, thing)
    elif found("own_health", talk.text):
        _oneself(talk)
    elif found("do_i_have", talk.text) and not found("no_belonging", talk.text):
        _ones_own(talk)
    elif kind != "closed" and passages.about_a_name(talk):
        return
    elif found("who_is_here", talk.text):
        _crowd(talk)
    elif who := _whose_name_is_asked(talk, kind):
        talk.state(f"{who.name} ({who.title})." if who.title else None)
        _person(talk, who, "looks")
    elif kind == "who" and (topic not in ("crowd", "goal") or grammar.proper_names(talk.text)):
        _unwritten(talk, talk.stage.place)
    elif topic in ("around", "looks", "size", "inside", "reads", "other") and kind != "closed" and talk.asks_which():
        return
    elif topic == "self":
        _oneself(talk)
    elif isinstance(subject, Prop) and subject.kind == "goal" and topic == "other" and kind == "closed":
        talk.oracle(subject.key, "oracle")
    elif topic == "goal" or (isinstance(subject, Prop) and subject.kind == "goal"):
        _goal(talk, subject if topic != "goal" and isinstance(subject, Prop) else None)
    elif kind in _BY_CHANCE and not is_named and mentions.unknown_thing and not is_borne_out(topic, talk.text):
        _unwritten(talk, talk.stage.place)
    elif not mentions.figures and (topic == "crowd" or (topic == "doing" and found("the_others", talk.text))):
        _crowd(talk)
    elif topic == "around" and not is_named and grammar.is_question(talk.text) and not is_borne_out(topic, talk.text):
        _unwritten(talk, talk.stage.place)
    elif (
        found("is_there_one", talk.text) and mentions.unknown_thing and not is_borne_out(topic, mentions.unknown_thing)
    ):
        talk.oracle(talk.stage.place, "exists")
    elif topic in _SENSES and not (is_named and _is_about_it_alone(talk, topic)):
        _sense(talk, topic)
    elif topic == "exists" and not is_named:
        talk.oracle(talk.stage.place, "exists")
    elif isinstance(subject, Figure):
        _person(talk, subject, topic)
    elif isinstance(subject, Prop):
        _prop(talk, subject, topic)
    elif topic in (*_OF_A_PERSON, "doing") and not mentions.unknown_thing and (who := mentions.likeliest()):
        _person(talk, who, topic)
    else:
        _unknown(talk, topic)


def _is_about_it_alone(talk: Exchange, topic: str) -> bool:
    """“Is the door safe?” is about the door, and “is there a door?” about the ways out."""
    return topic in ("around", "size", "items") or (topic in ("exits", "danger") and bool(found("the_door", talk.text)))


def _whose_name_is_asked(talk: Exchange, kind: str) -> Figure | None:
    """“Who is getting married?” isn't about whoever happens to be nearest."""
    mentions = talk.mentions
    if found("asks_a_name", talk.text) or found("asks_who_that_is", talk.text):
        return mentions.person() or mentions.likeliest()
    return mentions.person() if kind == "who" else None


def _thing_asked_for(talk: Exchange) -> Prop | None:
    """One that has changed hands, named or meant by “it”."""
    mentions = talk.mentions
    means_it = mentions.points_at_something or found("it_as_an_object", talk.text) or not mentions.person()
    focus = mentions.in_focus() if means_it and not mentions.unknown_thing else None
    prop = next(iter(mentions.props), focus)
    return prop if prop and prop.key in talk.world.things else None


def _whereabouts(talk: Exchange, prop: Prop) -> None:
    talk.attend_to(prop)
    if prop.holder == talk.alien:
        talk.state(_("You have {thing} in hand.").format(thing=prop.name))
    elif holder := next((who for who in talk.stage.figures if who.role == prop.holder), None):
        talk.state(talk.general("kept_by", holder, thing=prop.name).text)
    else:
        talk.state(talk.general("left_here", thing=prop.name).text)


def _ones_own(talk: Exchange) -> None:
    held = [prop for prop in talk.stage.props if prop.holder == talk.alien or prop.kind == "card"]
    if named := [prop for prop in talk.mentions.props if prop in held]:
        talk.attend_to(named[0])
        talk.state(_("You have {thing} in hand.").format(thing=named[0].name))
        return
    talk.state(talk.general("not_held").text)
    if held:
        talk.state(labelled(_("On you"), listing(prop.name for prop in held)) + ".")


def _sense(talk: Exchange, topic: str) -> None:
    stage = talk.stage
    if not talk.state(stage.scenery.senses.get(topic)):
        talk.settle(stage.place, topic, talk.general(f"plain_{topic}"))
    if topic in ("around", "sounds") and talk.world.state.violence:
        talk.say("look_brawl")
    if topic in ("around", "items"):
        left = [p.name for p in stage.props if p.thing and p.thing.place and not p.taken]
        if left:
            talk.state(_("You can also see {things}.").format(things=listing(left)))


def _crowd(talk: Exchange) -> None:
    stage = talk.stage
    if stage.in_the_way:
        watchers = listing(f"{figure.name} ({figure.title})" for figure in stage.in_the_way)
        talk.state(labelled(_("Keeping an eye on you"), watchers) + ".")
    if stage.in_mission and not talk.world.state.crowd:
        talk.say("deserted")
    elif not talk.state(stage.scenery.senses.get("crowd")):
        talk.parts.append(talk.scene.narrator.general("witnesses"))


def _oneself(talk: Exchange) -> None:
    alien = next((alien for alien in talk.world.state.active if alien.name == talk.alien), None)
    torn, hurt = alien and alien.envelope != "intact", alien and alien.wounds
    talk.state(talk.general("look_self_torn" if torn else "look_self_hurt" if hurt else "look_self").text)
    if alien and hurt:
        left = alien.boxes - alien.wounds
        margin = _("Wounds: {n}/{boxes}. You can take {left} more and live.")
        margin = margin if left else _("Wounds: {n}/{boxes}. One more would kill you.")
        talk.state(margin.format(n=alien.wounds, boxes=alien.boxes, left=left))


def _goal(talk: Exchange, prop: Prop | None) -> None:
    stage = talk.stage
    if prop:
        talk.attend_to(prop)
        talk.state(prop.looks)
    elif stage.in_mission:
        talk.state(labelled(_("Your goal"), talk.world.step_text.goal) + ".")
    if not talk.state(stage.goal.lies if stage.goal else None) and stage.in_the_way:
        talk.say("out_of_reach", stage.in_the_way[0])


def _person(talk: Exchange, who: Figure, topic: str) -> None:
    talk.attend_to(who)
    if who.state == "gone":
        talk.lifeless("look", who)
    elif who.state == "brain":
        talk.state(brain(who.key).looks)
    elif who.state == "comrade" and topic != "carries" and not found("of_gear", talk.text):
        talk.say("look_comrade", who)
    elif who.state == "comrade":
        talk.state(belongings.of_a_comrade(talk, who))
    elif found("is_dead", talk.text):
        talk.state((_("{human} is dead.") if who.state == "dead" else _("{human} is very much alive.")), who)
    elif topic == "inside" and found("behind", talk.text):
        _sense(talk, "around")
    elif topic == "inside" or (not who.is_listening and topic == "carries"):
        belongings.search(talk, who)
    elif not who.is_listening:
        talk.lifeless("look", who)
    elif topic in ("mood", "doing") and not talk.world.state.violence and talk.shaken("mood", who):
        return
    else:
        _living(talk, who, topic)


def _living(talk: Exchange, who: Figure, topic: str) -> None:
    if topic == "know":
        person = talk.world.cast.get(who.role)
        has_met = person and talk.alien in person.met
        known = _("You have had dealings with {human} already.") if has_met else _("You have never met {human} before.")
        talk.state(known, who)
    elif found("whereabouts", talk.text):
        topic = "doing"
    elif topic == "other" and grammar.question_kind(talk.text) in ("closed", "open", "how_many"):
        seen = (who.portrait.looks, who.portrait.carries, who.portrait.mood, who.portrait.doing) if who.portrait else ()
        if passages.that_says(talk, seen, who):
            return
        if found("what_they_are", talk.text) and who.portrait:
            talk.state(_("Nothing suggests it.") + " " + who.portrait.looks, who)
        else:
            _unwritten(talk, who.role)
        return
    elif topic == "reads":
        talk.settle(who.role, grammar.gist(talk.text), talk.general("plain_reads"))
        return
    if (topic in ("mood", "doing") and talk.world.state.violence) or (topic == "mood" and who.state == "won_over"):
        talk.state(talk.general("mood_brawl" if talk.world.state.violence else "mood_won", who).text)
        return
    aspect = topic if topic in ("mood", "doing", "carries") else "doing" if topic == "exists" else "looks"
    if aspect == "looks" and who.portrait and _is_about_a_belonging(talk.text, who, who.portrait.carries):
        aspect = "carries"
    # What someone was doing while they stood in the way, or at home, is no longer true.
    is_stale = aspect == "doing" and (who.key != who.role or who.state == "won_over")
    written = getattr(who.portrait, aspect) if who.portrait and not is_stale else None
    if not written and who.has_truths and aspect == "looks":
        written = talk.world.text(who.key).looks
    if not talk.state(written, who):
        talk.settle(who.role, aspect, talk.general(f"plain_{aspect}", who))
    if aspect == "carries" and (gifts := talk.world.carried_by(who.role)):
        talk.state(
            _("{human} also has {things}.").format(human=who.name, things=listing(t.name for t in gifts.values()))
        )


def _is_about_a_belonging(text: str, who: Figure, carries: str) -> bool:
    """“Her clipboard” leads to her, and is not her."""
    return any(echoes(name, carries) and not echoes(name, who.title) for name in grammar.things_named(text))


def _prop(talk: Exchange, prop: Prop, topic: str) -> None:
    talk.attend_to(prop)
    kind = grammar.question_kind(talk.text)
    if topic == "exists" and kind == "closed":
        talk.state(_("Yes") + ".")
    if prop.kind == "card":
        talk.state(f"{board_blocks.card_line(prop.key)}. {prop.looks}")
    elif prop.feature and topic in ("inside", "state", "reads") and talk.state(getattr(prop.feature, topic)):
        return
    elif topic in ("inside", "reads") and (prop.feature or not prop.looks):
        talk.settle(prop.key, topic, talk.general(f"plain_{topic}"))
    elif kind in ("price", "measure", "colour") or (topic == "other" and kind in ("closed", "open", "how_many")):
        written = (prop.looks, *((prop.feature.state, prop.feature.inside) if prop.feature else ()))
        if not passages.that_says(talk, written):
            _unwritten(talk, prop.key)
    elif not talk.state(prop.looks):
        talk.settle(prop.key, "looks", talk.general("plain_thing", thing=prop.name))


def _unknown(talk: Exchange, topic: str) -> None:
    """It is about nothing that is written."""
    place, asked, named = talk.stage.place, grammar.gist(talk.text), grammar.things_named(talk.text)
    is_open = grammar.question_kind(talk.text) in ("closed", "open")
    if topic in ("inside", "reads"):
        talk.settle(place, asked, talk.general(f"plain_{topic}"))
    elif topic == "know":
        talk.settle(place, asked, talk.general("know_not"))
    elif topic == "looks" and is_open and named:
        talk.settle(place, asked, talk.general("plain_thing", thing=named[0]))
    elif topic == "looks" and is_open and (focus := talk.mentions.in_focus()):
        _prop(talk, focus, topic)
    elif not grammar.is_question(talk.text) or (topic == "looks" and is_open):
        _sense(talk, "around")
    else:
        _unwritten(talk, place)


def _unwritten(talk: Exchange, about: str) -> None:
    """Chance answers what it can, and the players the rest."""
    kind = grammar.question_kind(talk.text)
    is_to_be_described = found("which_one", talk.text) or not grammar.is_question(talk.text)
    if kind == "closed" or answering.alternatives(talk.text):
        talk.oracle(about, "oracle")
    elif kind in ("open", "where", "who") and about == talk.stage.place and passages.that_was_told(talk):
        return
    elif kind in _BY_CHANCE:
        talk.settle(about, grammar.gist(talk.text), talk.general(f"oracle_{kind}"))
    elif kind == "what_time":
        talk.settle(about, kind, talk.general("oracle_time"))
    elif is_to_be_described and (looks := next((prop.looks for prop in talk.mentions.props), "")):
        talk.state(looks)
    else:
        talk.hand_back(about, "hand_back")
