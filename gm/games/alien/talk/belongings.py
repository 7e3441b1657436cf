"""Things change hands: taken, given, shown, dropped, eaten, and found in pockets."""

import re

from engine.alien.cards import CARDS
from gm.base.language import _, labelled, listing
from gm.base.text import echoes, fold, words
from gm.games.alien.content.texts import card_text
from gm.games.alien.present import board_blocks
from gm.games.alien.reader import grammar
from gm.games.alien.reader.patterns import found
from gm.games.alien.story.memory import add_deed
from gm.games.alien.talk.exchange import Exchange, keep_thing, made_up_key
from gm.games.alien.talk.mentions import Mentions
from gm.games.alien.talk.stage import Figure, Prop, as_prop, as_thing
from gm.games.alien.world import Deed
from gm.story.records import Thing

MAX_CARRIED = 12


def thing_meant(talk: Exchange, *, held: bool) -> Prop | None:
    """One that is here, or else one that the line makes up: a player who names a plausible thing has found it."""
    mentions = talk.mentions
    for name in grammar.things_named(talk.text, as_object=True):
        inner = Mentions(talk.stage, name)
        # “A tin of peas” is not the tin of cassoulet.
        of_what = Mentions(talk.stage, words(name)[-1]).props
        is_another = {"of", "de"} & set(words(name)) and not any(prop.thing for prop in of_what)
        if (things := [prop for prop in inner.props if prop.thing]) and (not is_another or things[0].holder):
            return things[0]
        is_part_of_the_scenery = inner.props and inner.props[0].feature and grammar.is_one_of_many(name, talk.text)
        is_someone = (
            inner.person() and Mentions(talk.stage, " ".join(words(name)[:2])).person()
        )  # not “le bonnet d’Aziz”
        if not is_someone and (not inner.props or is_part_of_the_scenery or is_another):
            thing = Thing(name, (" ".join(words(name)[1:]),), holder=talk.alien if held else "")
            return as_prop(made_up_key(name, talk.stage.place), thing)
    if things := [prop for prop in mentions.props if prop.thing]:
        return things[0]
    if mentions.props and not held:
        return mentions.props[0]
    if grammar.things_named(talk.text, as_object=True):
        return None  # it means that thing, and no other
    focus = mentions.in_focus()
    if focus and (focus.thing or not held):
        return focus
    return next((prop for prop in talk.stage.props if prop.holder == talk.alien and held), None)


def of_a_comrade(talk: Exchange, who: Figure) -> str:
    alien = talk.world.state.alien(who.key)
    gear = listing(card_text(card).name for card in alien.gear)
    return " ".join(filter(None, (board_blocks.scores(alien) + ".", gear and labelled(_("Gear"), gear) + ".")))


def _holder(talk: Exchange, prop: Prop) -> Figure | None:
    return next((figure for figure in talk.stage.figures if figure.role == prop.holder), None)


def _is_elsewhere(talk: Exchange, prop: Prop) -> bool:
    """Whether someone else has it, or it is the double of something that was eaten, given or left behind."""
    if prop.key in talk.world.things:
        return (
            talk.world.things[prop.key].holder != talk.alien and talk.world.things[prop.key].place != talk.stage.place
        )
    doubles = (
        thing for thing in talk.world.things.values() if not prop.looks and set(thing.aliases) & set(words(prop.name))
    )
    return any(thing.holder != talk.alien for thing in doubles)


def carry(talk: Exchange, prop: Prop) -> None:
    is_made_up = prop.key == made_up_key(prop.name, talk.stage.place) and prop.key not in talk.world.things
    if is_made_up and talk.is_read_by_a_model:
        return  # it can tell a pen from “the picture”, and notes what is kept
    note = _("{alien} now has {thing}.").format(alien=talk.alien, thing=prop.name)
    talk.move(prop, note, holder=talk.alien)


def take(talk: Exchange) -> bool:
    """False, like the others here, if the line names no thing."""
    if (prop := thing_meant(talk, held=False)) is None:
        return False
    talk.attend_to(prop)
    is_theirs = not prop.looks and found("from_someone", talk.text)
    owner = _holder(talk, prop) or (talk.mentions.person(or_dead=True) if is_theirs else None)
    carried = talk.world.carried_by(talk.alien)
    if prop.kind == "goal":
        talk.state(talk.general("out_of_reach", talk.stage.in_the_way[0]).text)
    elif prop.kind == "feature":
        talk.state(talk.general("too_big", thing=prop.name).text)
    elif prop.kind == "card" or prop.key in carried:
        talk.state(_("You have {thing} in hand.").format(thing=prop.name))
    elif len(carried) >= MAX_CARRIED:
        full = _("Your skin is full to bursting. Put something down first: {things}.")
        talk.state(full.format(things=listing(thing.name for thing in carried.values())))
    else:
        if owner and owner.is_listening:
            talk.say("taken_from", owner, thing=prop.name)
            talk.meet(owner, labelled(talk.alien, talk.text))
        elif not talk.state(prop.taken):
            talk.say("taken", thing=prop.name)
        carry(talk, prop)
    return True


def lend(talk: Exchange, who: Figure) -> bool:
    """Someone is asked for a thing."""
    prop = thing_meant(talk, held=False) if talk.mentions.props or grammar.things_named(talk.text) else None
    if (
        prop is None
        or not prop.thing
        or prop.holder == talk.alien
        or len(talk.world.carried_by(talk.alien)) >= MAX_CARRIED
    ):
        return False
    talk.say("speak_lends", who, thing=prop.name)
    carry(talk, prop)
    return True


def in_hand(talk: Exchange) -> Prop | None:
    prop = thing_meant(talk, held=True)
    if prop and _is_elsewhere(talk, prop):
        talk.state(talk.general("not_held").text)
        return None
    return prop


def recipient(talk: Exchange) -> Figure | None:
    named = [figure for figure in talk.mentions.figures if figure.state != "brain"]
    is_for_the_goal = any(prop.kind == "goal" for prop in talk.mentions.props)
    return named[0] if named else None if is_for_the_goal else talk.mentions.likeliest()


def give(talk: Exchange) -> bool:
    who = recipient(talk)
    if who and who.state == "gone":
        talk.lifeless("speak", who)
        return True
    if who and not talk.world.carried_by(talk.alien) and thing_meant(talk, held=True) is None:
        return talk.mentions.points_at_something and talk.state(talk.general("not_held").text)
    if who is None or (prop := in_hand(talk)) is None:
        return bool(talk.parts)
    note = _("{alien} gives {thing} to {human}.").format(alien=talk.alien, thing=prop.name, human=who.name)
    if who.is_listening:
        if not talk.shaken("deed", who):
            talk.say("given", who, thing=prop.name)
        add_deed(talk.scene.story, Deed("gave", talk.alien, who.name, prop.name))
        talk.meet(who, note)
    else:
        is_a_bot = who.key in talk.world.bots
        talk.say("deed_mourn" if who.state == "dead" else "squad_given" if is_a_bot else "deed_other", who)
    talk.move(prop, note, holder=who.role)
    return True


def show(talk: Exchange) -> bool:
    who, cards = recipient(talk), [prop for prop in talk.mentions.props if prop.kind == "card"]
    if who is None or not who.is_listening or (prop := cards[0] if cards else in_hand(talk)) is None:
        return bool(talk.parts)
    talk.say("shown", who, thing=prop.name)
    talk.meet(who, labelled(talk.alien, talk.text))
    if prop.thing and prop.key not in talk.world.carried_by(talk.alien):
        carry(talk, prop)
    return True


def drop(talk: Exchange) -> bool:
    if cards := [prop for prop in talk.mentions.props if prop.kind == "card"]:
        kept = _("You signed for {thing}, and Kiou would never forgive you. It goes back under your skin.")
        return talk.state(kept.format(thing=cards[0].name))
    if (prop := in_hand(talk)) is None:
        return bool(talk.parts)
    talk.say("dropped", thing=prop.name)
    talk.move(prop, _("{alien} leaves {thing} here.").format(alien=talk.alien, thing=prop.name), place=talk.stage.place)
    return True


def use(talk: Exchange, *, eating: bool) -> bool:
    """Only what has a line of its own."""
    prop = next((prop for prop in talk.mentions.props if prop.thing), None)
    if prop is None and not talk.mentions.props and not grammar.things_named(talk.text):
        prop = talk.mentions.in_focus()
    if prop is None and eating and grammar.things_named(talk.text) and in_hand(talk) is None:
        return bool(talk.parts)
    if prop is None and not talk.mentions.props and not talk.mentions.figures and _is_a_card(talk.text):
        return talk.state(talk.general("not_held").text)
    if prop is None or not prop.thing or _holder(talk, prop):
        return False
    talk.attend_to(prop)
    fits = prop.thing.edible if eating else is_its_use(talk, prop.thing.used)
    is_told = fits and talk.state(prop.thing.used)
    if (eating and (prop.thing.edible or not talk.is_read_by_a_model)) or (prop.thing.edible and is_told):
        talk.move(prop, _("{alien} finishes {thing}.").format(alien=talk.alien, thing=prop.name))
    return is_told


def is_its_use(talk: Exchange, used: str | None) -> bool:
    """Whether the line does what the written use tells of, rather than something of its own."""
    return bool(found("operates", talk.text) or echoes(grammar.own_verb(talk.text), used or ""))


def search(talk: Exchange, who: Figure) -> None:
    """The dead give up what they have. With the living, it is only glimpsed."""
    key = f"{who.role}/pocket/{who.name}"
    if who.portrait and key not in talk.world.things and talk.scene.picker.allows(who.portrait.pocket):
        keep_thing(talk.scene.story, key, as_thing(who.portrait.pocket, holder=who.role))
    pockets = [as_prop(key, thing) for key, thing in talk.world.carried_by(who.role).items()]
    pool = "search_empty" if not pockets else "search_living" if who.is_listening else "search_dead"
    talk.state(talk.general(pool, who, thing=listing(prop.name for prop in pockets)).text)
    for prop in pockets:
        talk.attend_to(prop)
        if not who.is_listening:
            talk.state(prop.looks)
            carry(talk, prop)


def _is_a_card(text: str) -> bool:
    """“My alibi”, from someone who left it at the Kiou counter."""
    own = re.search(r"\b(?:my|mon|ma) (\w{5,})", fold(text))
    return bool(own) and any(own and own[1] in words(card_text(card).name) for card in CARDS)
