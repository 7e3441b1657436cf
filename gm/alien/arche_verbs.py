"""Commands around a mission: enlisting, Kiou, VIPER, rewards, sheets and memory."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from engine.alien.effects import awaited
from engine.alien.inquisition import Denounce, FaceViper
from engine.alien.kiou import Equip, ReturnCard
from engine.alien.legal import legal
from engine.alien.numbers import MAX_SQUAD
from engine.alien.rewards import Choose
from engine.alien.squad import Discharge, Enlist
from engine.core import Draft, Refusal, require, without
from gm.alien import arguments, screens, terms, viper
from gm.alien.arguments import actor
from gm.alien.content import card_text
from gm.alien.launch import launch
from gm.alien.memory import add_fact
from gm.alien.turns import Scene, play
from gm.alien.world import AlienWorld
from gm.errors import Illegal, Unreadable
from gm.i18n import N_, _, labelled, language
from gm.play.lines import Line
from gm.play.names import check_names, split_names
from gm.play.replies import Reply, Said, Say, Turn, one_of
from gm.play.verbs import Verbs
from gm.text import lookup, number, words

if TYPE_CHECKING:
    from gm.alien.game import AlienGame

verbs = Verbs()
NOBODY = ("nobody", "no one", "none", "no", "personne", "aucun", "non")


def recruit(world: AlienWorld, names: tuple[str, ...]) -> AlienWorld:
    require(world.state.phase == "arche", "only_on_arche")
    present = [*(alien.name for alien in world.state.active), *world.recruits]
    check_names(names, present)
    bots_to_come = world.bots_wanted - sum(name in world.bots for name in present)
    require(len(present) + len(names) + bots_to_come <= MAX_SQUAD, "squad_full", limit=MAX_SQUAD)
    return replace(
        world,
        recruits=(*world.recruits, *names),
        open_seats=max(0, world.open_seats - len(names)),
        bots=tuple(bot for bot in world.bots if bot not in names),
    )


@verbs.add("join", "recruter", N_("NAME[, NAME…]"), N_("enlist aliens, on the Arche"))
def join(game: "AlienGame", said: Said) -> Reply:
    return Turn(recruit(game.world, split_names(said.text)))


def enlist(game: "AlienGame", profile: str) -> Turn:
    require(game.world.recruits, "not_awaited")
    name, *others = game.world.recruits
    scene = Scene(game, replace(game.world, recruits=tuple(others)))
    scene.play(Enlist(name, profile))
    return scene.turn()


@verbs.add("profile", "profil", N_("PROFILE"), N_("choose a new alien’s profile"))
def profile(game: "AlienGame", said: Said) -> Reply:
    names = {key: (terms.profile_name(key), *known) for key, known in terms.PROFILE_NAMES.items()}
    by_number = dict(enumerate(names, 1)).get(number(said.text) or 0)
    return enlist(game, by_number or one_of(said.text, names, _("The profiles are: {known}.")))


@verbs.add(
    "dismiss", "congédier", N_("NAME"), N_("take an alien out of the squad, on the Arche"), when=lambda game: game.over
)
def dismiss(game: "AlienGame", said: Said) -> Reply:
    return play(game, Discharge(squad_member(game, said.text)))


def squad_member(game: "AlienGame", text: str) -> str:
    return str(one_of(text, {a.name: (a.name,) for a in game.world.state.aliens}, _("The squad is: {known}.")))


@verbs.add(
    "next mission", "suivante mission", N_("[PITCH]"), N_("start the next mission; a model can write it from a pitch")
)
def next_mission(game: "AlienGame", said: Said) -> Reply:
    world = game.world
    require(world.state.phase == "arche", "only_on_arche")
    if world.recruits:
        raise Illegal(_("{alien} needs a profile first.").format(alien=world.recruits[0]))
    require(world.people, "empty_squad")
    pitch = "" if game.verbs.get(said.text) else said.text
    return launch(game, pitch)


@verbs.add("take", "prendre", N_("CARDS"), N_("keep some of the Kiou cards drawn, by number or name"))
def take(game: "AlienGame", said: Said) -> Reply:
    name = actor(game, said).name
    if game.world.state.phase == "mission":
        raise Unreadable(_("Cards are taken at the Kiou counter, before a mission."))
    drawn = awaited(game.world.board, "kiou", by=name).cards
    if words(said.text) in (["nothing"], ["none"], ["rien"], ["aucune"]):
        return play(game, Equip(name, ()))
    if not (cards := cards_picked(said.text, drawn)):
        raise Unreadable(_("Give the cards’ numbers, such as “1 2 3”."))
    return play(game, Equip(name, cards))


def cards_picked(text: str, drawn: tuple[str, ...]) -> tuple[str, ...]:
    digits = [int(digit) for digit in re.findall("[0-9]", text)]
    require(all(1 <= digit <= len(drawn) for digit in digits), "card_not_drawn")
    typed = (lookup(word, arguments.card_names(drawn)) for word in arguments.significant(text).split() if len(word) > 4)
    named = [*arguments.cards_in(text, drawn), *(found[0] for found in typed if len(found) == 1)]
    return tuple(dict.fromkeys((*(drawn[digit - 1] for digit in digits), *named)))


@verbs.add("return", "rendre", N_("CARD"), N_("hand back a card kept from an earlier mission"))
def return_(game: "AlienGame", said: Said) -> Reply:
    alien = actor(game, said)
    return play(game, ReturnCard(alien.name, arguments.card(said.text, alien.gear)))


@verbs.add("denounce", "dénoncer", N_("NAME|nobody"), N_("name a comrade to VIPER, or nobody"))
def denounce(game: "AlienGame", said: Said) -> Reply:
    target = None if " ".join(words(said.text)) in NOBODY else squad_member(game, said.text)
    return play(game, Denounce(actor(game, said).name, target))


@verbs.add("roll", "lancer", N_("[= FACES]"), N_("roll VIPER’s dice"))
def roll(game: "AlienGame", said: Said) -> Reply:
    if said.text and not arguments.faces(said.text):
        raise Unreadable(_("After “=”, give the faces that you rolled, such as “= 5 1 3”."))
    return play(game, FaceViper(actor(game, said).name, arguments.faces(said.text)))


@verbs.add("answer", "répondre", N_("WORDS"), N_("answer the inquisitor"), when=lambda game: game.world.exchanges)
def answer(game: "AlienGame", said: Said) -> Reply:
    if game.world.state.phase == "mission" or not said.text:
        raise Unreadable(_("“answer” takes your words, during a VIPER interrogation."))
    name = actor(game, said).name
    awaited(game.world.board, "interrogation", by=name)
    return viper.hear_answer(game, name, said)


def option_words(move: Choose, grave: tuple[str, ...]) -> tuple[str, ...]:
    """What picks an option: in the current language first."""
    _shown, english, french = terms.OPTIONS[move.option]
    detail = ""
    if move.detail is not None:
        detail = f" {card_text(move.detail).name}" if move.option == "keep" else f" {grave.index(move.detail) + 1}"
    return tuple(name + detail for name in ((french, english) if language() == "fr" else (english, french)))


@verbs.add("choose", "choisir", N_("OPTION"), N_("take an end-of-mission option"))
def choose(game: "AlienGame", said: Said) -> Reply:
    alien = actor(game, said)
    awaited(game.world.board, "reward", "price", "bonus", by=alien.name)
    moves = [move for move in legal(game.world.board, alien.name) if isinstance(move, Choose)]
    if (index := number(said.text)) is not None:
        require(1 <= index <= len(moves), "option_not_open")
        return play(game, moves[index - 1])
    closed = {Choose(alien.name, name) for name in terms.OPTIONS if name not in ("keep", "erase_grave")}  # type: ignore[arg-type]
    names = {move: option_words(move, alien.grave) for move in (*moves, *sorted(closed - set(moves), key=repr))}
    try:
        return play(game, one_of(said.text, names, ""))
    except Unreadable:
        raise Refusal("option_not_open") from None


@verbs.add("sheet inventory", "fiche inventaire", N_("[NAME]"), N_("an alien’s sheet and gear"), anytime=True)
def sheet(game: "AlienGame", said: Said) -> Reply:
    alien = game.world.state.alien(squad_member(game, said.text)) if said.text else actor(game, said)
    return Say(screens.sheet(game.world, alien))


@verbs.add("board look", "plateau voir", "", N_("where things stand"), anytime=True)
def board(game: "AlienGame", said: Said) -> Reply:
    question, world = game.question(), game.world
    goal = [Line(labelled(world.place.name, world.step_text.goal), "ask")] if world.state.phase == "mission" else []
    return Say([*goal, *screens.board(world), *(question.shown() if question else [])])


@verbs.add("memory facts", "mémoire faits", "", N_("what the story remembers"), anytime=True)
def memory(game: "AlienGame", said: Said) -> Reply:
    facts = [Line(f"  {index}  {fact.text}") for index, fact in enumerate(game.facts(), 1)]
    return Say([*facts, Line(_("“remember WORDS” adds a fact; “forget NUMBER” drops one."), "hint")])


@verbs.add("remember", "retenir", N_("WORDS"), N_("add a fact: a promise, a name, a correction"), anytime=True)
def remember(game: "AlienGame", said: Said) -> Reply:
    if not said.text:
        raise Unreadable(_("“remember WORDS” adds a fact; “forget NUMBER” drops one."))
    story = Draft(game.world)
    add_fact(story, said.text)
    return Turn(story.state, [Line(labelled(_("Remembered"), said.text), "rule")])


@verbs.add("forget", "oublier", N_("NUMBER"), N_("drop a fact"), anytime=True)
def forget(game: "AlienGame", said: Said) -> Reply:
    facts, index = game.facts(), number(said.text)
    if index is None or not 1 <= index <= len(facts):
        raise Unreadable(_("Give the number of a fact, as “memory” shows it."))
    return Turn(
        replace(game.world, facts=without(game.world.facts, facts[index - 1])),
        [Line(labelled(_("Forgotten"), facts[index - 1].text), "hint")],
    )
