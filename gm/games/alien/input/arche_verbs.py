"""Commands around a mission: enlisting, Kiou, VIPER, rewards, sheets and memory."""

import re
from dataclasses import replace

from engine.alien.effects import awaited
from engine.alien.inquisition import Denounce, FaceViper
from engine.alien.kiou import Equip, ReturnCard, hand_of
from engine.alien.legal import legal
from engine.alien.numbers import MAX_SQUAD
from engine.alien.rewards import Choose
from engine.alien.squad import Discharge, Enlist
from engine.core import Draft, Refusal, require, without
from gm.base.errors import Illegal, Unreadable
from gm.base.language import N_, _, labelled, language, quoted
from gm.base.text import lookup, number, words
from gm.games.alien.content.texts import card_text
from gm.games.alien.input import arguments
from gm.games.alien.input.arguments import actor
from gm.games.alien.meneur import viper
from gm.games.alien.meneur.launch import launch
from gm.games.alien.present import board_blocks, vocabulary
from gm.games.alien.story.memory import add_fact
from gm.games.alien.story.turns import Scene, play
from gm.games.alien.world import MENEUR, AlienContext, AlienWorld, Fact
from gm.protocol.actions import Said
from gm.protocol.blocks import Block
from gm.protocol.names import check_names, one_of, split_names
from gm.protocol.questions import Reply, confirm, do
from gm.protocol.replies import Say, Turn
from gm.protocol.verbs import Verbs
from gm.story.records import Lore

verbs = Verbs()
LORE_LISTED = 15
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
def join(context: AlienContext, said: Said) -> Reply:
    return Turn(recruit(context.world, split_names(said.text)))


def enlist(context: AlienContext, profile: str) -> Turn:
    require(context.world.recruits, "not_awaited")
    name, *others = context.world.recruits
    scene = Scene(context, replace(context.world, recruits=tuple(others)))
    scene.play(Enlist(name, profile))
    return scene.turn()


@verbs.add("profile", "profil", N_("PROFILE"), N_("choose a new alien’s profile"))
def profile(context: AlienContext, said: Said) -> Reply:
    names = {key: (vocabulary.profile_name(key), *known) for key, known in vocabulary.PROFILE_NAMES.items()}
    by_number = dict(enumerate(names, 1)).get(number(said.text) or 0)
    return enlist(context, by_number or one_of(said.text, names, _("The profiles are: {known}.")))


@verbs.add(
    "dismiss",
    "congédier",
    N_("NAME"),
    N_("take an alien out of the squad, on the Arche"),
    when=lambda context: context.world.is_over,
)
def dismiss(context: AlienContext, said: Said) -> Reply:
    return play(context, Discharge(squad_member(context, said.text)))


def squad_member(context: AlienContext, text: str) -> str:
    return str(one_of(text, {a.name: (a.name,) for a in context.world.state.aliens}, _("The squad is: {known}.")))


@verbs.add(
    "next mission", "suivante mission", N_("[PITCH]"), N_("start the next mission; a model can write it from a pitch")
)
def next_mission(context: AlienContext, said: Said) -> Reply:
    world = context.world
    require(world.state.phase == "arche", "only_on_arche")
    if world.recruits:
        raise Illegal(_("{alien} needs a profile first.").format(alien=world.recruits[0]))
    require(world.people, "empty_squad")
    pitch = "" if context.verbs.get(said.text) else said.text
    return launch(context, pitch)


@verbs.add("take", "prendre", N_("CARDS"), N_("keep some of the Kiou cards drawn, by number or name"))
def take(context: AlienContext, said: Said) -> Reply:
    name = actor(context, said).name
    if context.world.state.phase == "mission":
        raise Unreadable(_("Cards are taken at the Kiou counter, before a mission."))
    drawn = hand_of(context.world.board, name).cards
    if words(said.text) in (["nothing"], ["none"], ["rien"], ["aucune"]):
        return play(context, Equip(name, ()))
    if not (cards := cards_picked(said.text, drawn)):
        raise Unreadable(_("Give the cards’ numbers, such as “1 2 3”."))
    return play(context, Equip(name, cards))


def cards_picked(text: str, drawn: tuple[str, ...]) -> tuple[str, ...]:
    digits = [int(digit) for digit in re.findall("[0-9]", text)]
    require(all(1 <= digit <= len(drawn) for digit in digits), "card_not_drawn")
    typed = (lookup(word, arguments.card_names(drawn)) for word in arguments.significant(text).split() if len(word) > 4)
    named = [*arguments.cards_in(text, drawn), *(found[0] for found in typed if len(found) == 1)]
    return tuple(dict.fromkeys((*(drawn[digit - 1] for digit in digits), *named)))


@verbs.add("return", "rendre", N_("CARD"), N_("hand back a card kept from an earlier mission"))
def return_(context: AlienContext, said: Said) -> Reply:
    alien = actor(context, said)
    return play(context, ReturnCard(alien.name, arguments.card(said.text, alien.gear)))


@verbs.add("denounce", "dénoncer", N_("NAME|nobody"), N_("name a comrade to VIPER, or nobody"))
def denounce(context: AlienContext, said: Said) -> Reply:
    target = None if " ".join(words(said.text)) in NOBODY else squad_member(context, said.text)
    return play(context, Denounce(actor(context, said).name, target))


@verbs.add("roll", "lancer", N_("[= FACES]"), N_("roll VIPER’s dice"))
def roll(context: AlienContext, said: Said) -> Reply:
    if said.text and not arguments.faces(said.text):
        raise Unreadable(_("After “=”, give the faces that you rolled, such as “= 5 1 3”."))
    return play(context, FaceViper(actor(context, said).name, arguments.faces(said.text)))


@verbs.add("answer", "répondre", N_("WORDS"), N_("answer the inquisitor"), when=lambda context: context.world.exchanges)
def answer(context: AlienContext, said: Said) -> Reply:
    if context.world.state.phase == "mission" or not said.text:
        raise Unreadable(_("“answer” takes your words, during a VIPER interrogation."))
    name = actor(context, said).name
    awaited(context.world.board, "interrogation", by=name)
    return answer_viper(context, said, name)


def answer_viper(context: AlienContext, said: Said, name: str) -> Reply:
    if faces := arguments.rolled(said.text):
        return play(context, FaceViper(name, faces))
    return viper.hear_answer(context, name, said)


def option_words(move: Choose, grave: tuple[str, ...]) -> tuple[str, ...]:
    """What picks an option: in the current language first."""
    _shown, english, french = vocabulary.OPTIONS[move.option]
    detail = ""
    if move.detail is not None:
        detail = f" {card_text(move.detail).name}" if move.option == "keep" else f" {grave.index(move.detail) + 1}"
    return tuple(name + detail for name in ((french, english) if language() == "fr" else (english, french)))


@verbs.add("choose", "choisir", N_("OPTION"), N_("take an end-of-mission option"))
def choose(context: AlienContext, said: Said) -> Reply:
    alien = actor(context, said)
    awaited(context.world.board, "reward", "price", "bonus", by=alien.name)
    moves = [move for move in legal(context.world.board, alien.name) if isinstance(move, Choose)]
    if (index := number(said.text)) is not None:
        require(1 <= index <= len(moves), "option_not_open")
        return play(context, moves[index - 1])
    closed = {Choose(alien.name, name) for name in vocabulary.OPTIONS if name not in ("keep", "erase_grave")}  # type: ignore[arg-type]
    names = {move: option_words(move, alien.grave) for move in (*moves, *sorted(closed - set(moves), key=repr))}
    try:
        return play(context, one_of(said.text, names, ""))
    except Unreadable:
        raise Refusal("option_not_open") from None


@verbs.add("sheet inventory", "fiche inventaire", N_("[NAME]"), N_("an alien’s sheet and gear"), anytime=True)
def sheet(context: AlienContext, said: Said) -> Reply:
    alien = context.world.state.alien(squad_member(context, said.text)) if said.text else actor(context, said)
    return Say(board_blocks.sheet(context.world, alien))


@verbs.add("board", "plateau", "", N_("where things stand"), anytime=True)
def board(context: AlienContext, said: Said) -> Reply:
    world = context.world
    goal = [Block(labelled(world.place.name, world.step_text.goal), "ask")] if world.state.phase == "mission" else []
    return Say([*goal, *board_blocks.board(world)], repeats_question=True)


def _remembered(world: AlienWorld) -> list[Fact | Lore]:
    return [*world.facts, *world.lore[-LORE_LISTED:]]


def _worded(known: Fact | Lore) -> str:
    return f"{quoted(known.question)} {known.text}" if isinstance(known, Lore) else known.text


@verbs.add("memory facts", "mémoire faits", "", N_("what the story remembers"), anytime=True)
def memory(context: AlienContext, said: Said) -> Reply:
    facts = [Block(f"  {index}  {_worded(known)}") for index, known in enumerate(_remembered(context.world), 1)]
    return Say([*facts, Block(_("“remember WORDS” adds a fact; “forget NUMBER” drops one."), "hint")])


@verbs.add("remember", "retenir", N_("WORDS"), N_("add a fact: a promise, a name, a correction"), anytime=True)
def remember(context: AlienContext, said: Said) -> Reply:
    if not said.text or said.text.endswith("?"):
        raise Unreadable(_("“remember WORDS” adds a fact; “forget NUMBER” drops one."))
    warning = _("Everyone will see this. Remember it all the same?") if context.device == MENEUR else ""
    return confirm(context, warning, do(_remember, said.text), sure=said.sure)


def _remember(context: AlienContext, text: str) -> Turn:
    story = Draft(context.world)
    add_fact(story, text)
    return Turn(story.state, [Block(labelled(_("Remembered"), text), "rule")])


@verbs.add("forget", "oublier", N_("NUMBER"), N_("drop a fact"), anytime=True)
def forget(context: AlienContext, said: Said) -> Reply:
    world, index, known = context.world, number(said.text), _remembered(context.world)
    if index is None or not 1 <= index <= len(known):
        raise Unreadable(_("Give the number of a fact, as “memory” shows it."))
    context.teller.forget()
    if isinstance(dropped := known[index - 1], Lore):
        world = replace(world, lore=without(world.lore, dropped))
    else:
        world = replace(world, facts=without(world.facts, dropped))
    return Turn(world, [Block(labelled(_("Forgotten"), dropped.text), "hint")])
