"""The question that each awaited decision puts to the table. Enter always has a sensible answer."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from engine.alien.effects import acting
from engine.alien.inquisition import Denounce
from engine.alien.kiou import Equip
from engine.alien.legal import Move, legal, reactions
from engine.alien.numbers import GEAR_LIMIT, PROFILES
from engine.alien.rewards import Choose, options
from engine.alien.rolls import Attempt
from engine.alien.squad import Discharge, Pass
from engine.alien.state import Decision
from gm.alien import arche_verbs, arguments, autoplay, meneur, meneur_verbs, offers, screens, terms, viper
from gm.alien.content import card_text
from gm.alien.intent.patterns import found
from gm.alien.labels import label
from gm.alien.launch import suggested_name
from gm.alien.turns import play
from gm.i18n import N_, _, labelled
from gm.play.lines import Line
from gm.play.replies import Menu, Option, Reply, Said, confirm
from gm.text import capitalised, lookup, number, words

if TYPE_CHECKING:
    from gm.alien.game import AlienGame

_OPTION_PROMPTS = {
    "reward": N_("{alien}, VIPER thanks you for your vigilance. Your reward?"),
    "price": N_("{alien}, nobody leaves that room unchanged. The price?"),
    "bonus": N_("{alien}, your reward for the mission?"),
}
# For each option, the turns of phrase that ask for it.
_OPTION_PHRASES = {
    "purity_up": ("purity", "up"),
    "purity_down": ("purity", "down"),
    "doubt_up": ("doubt", "up"),
    "doubt_down": ("doubt", "down"),
    "add_benign": ("benign", "up"),
    "erase_benign": ("benign", "down"),
    "erase_grave": ("grave", "down"),
}


def standing(game: "AlienGame") -> Menu | None:
    world = game.world
    decision = world.state.awaiting
    if world.recruits:
        return _profile(game)
    if world.state.phase == "arche":
        return _name(game) if world.open_seats or not world.people else _next_mission(game)
    if decision is None:
        hints = [_("Say what you do, in your own words. Enter suggests a move; “sheet” shows your gear; “?” the rest.")]
        hints += [_("Start with “NAME:” to change who is acting.")] * (len(world.people) > 1)
        is_new = not (world.state.rolls or world.deeds)
        return Menu([Line(hint, "hint") for hint in hints if is_new], default=partial(suggestion, game, Said("")))
    match decision.kind:
        case "kiou":
            return _kiou(game, decision)
        case "reaction":
            return _reaction(game)
        case "coup":
            return meneur_verbs.coup_question(game)
        case "divide":
            ask = _("Meneur, how do you divide the dice? (“divide 2 1” for any other way)")
            return _among(game, ask, [*meneur.divisions(world.board)], meneur.choose_division(world.board))
        case "denounce":
            return _denunciation(game, decision.alien or "")
        case "interrogation":
            return viper.question(game, decision)
    return _option(game, decision)


def suggestion(game: "AlienGame", said: Said) -> Reply:
    move = autoplay.advice(game.world, acting(game.world.board, arguments.actor(game, said).name).name)
    assert move
    return offers.propose(game, move, note=_("A suggestion:"))


def _among(game: "AlienGame", ask: str, moves: list[Move], advised: Move) -> Menu:
    offered = [Option(text := label(game.world, move), partial(play, game, move), (text,)) for move in moves]
    return Menu([Line(ask, "ask")], offered, default=offered[moves.index(advised)].act)


def _name(game: "AlienGame") -> Menu:
    name, is_first = suggested_name(game.world), not game.world.state.mission
    ask = _("Your alienoïd’s name? [{name}]") if is_first else _("The replacement’s name? [{name}]")
    lines = [
        Line(ask.format(name=name), "ask"),
        *[Line(_("Several players: give every name, with commas."), "hint")] * is_first,
    ]

    def named(said: Said) -> Reply:
        lead_in = found("own_name", said.text)
        return arche_verbs.join(game, Said(said.text[lead_in.end() :].rstrip(".! ") if lead_in else said.text))

    return Menu(lines, default=partial(arche_verbs.join, game, Said(name)), own_words=named, confirms=True)


def _profile(game: "AlienGame") -> Menu:
    world, offered = game.world, []
    for name, profile in PROFILES.items():
        traits = [f"{_('purity')} {profile.purity}", f"{_('doubt')} {profile.doubt}", terms.profile_power(name)]
        text = labelled(terms.profile_name(name), ", ".join(filter(None, traits)))
        offered.append(Option(text, partial(arche_verbs.enlist, game, name), terms.PROFILE_NAMES[name]))
    lines = [Line(_("{alien}’s profile?").format(alien=world.recruits[0]), "ask")]
    is_first = not world.state.aliens or world.state.mission > 0
    if is_first:
        lines.append(
            Line(_("High purity is good at violence, low purity at peace. Doubt is what VIPER kills for."), "hint")
        )

    def in_a_sentence(said: Said) -> Reply | None:
        known = (word for word in words(said.text) if len(word) > 3)
        named = {name for word in known for name in lookup(word, terms.PROFILE_NAMES)}
        return arche_verbs.enlist(game, named.pop()) if len(named) == 1 and "?" not in said.text else None

    return Menu(lines, offered, offered[0].act, in_a_sentence, listed=is_first)


def _next_mission(game: "AlienGame") -> Menu:
    world, go_on = game.world, partial(arche_verbs.next_mission, game, Said(""))
    hint = (
        _("“plan TITLE” writes your own.")
        if world.human_meneur
        else _("“join NAME” adds a player; “quit” leaves, saved.")
    )

    def in_a_sentence(said: Said) -> Reply | None:
        if arrival := found("joins", said.text):
            return arche_verbs.join(game, Said(said.text[: arrival.end(1)]))
        if departure := found("leaves", said.text):
            name = arche_verbs.squad_member(game, departure[1])
            return confirm(_("{alien} leaves the squad.").format(alien=name), partial(play, game, Discharge(name)))
        return go_on() if found("go_on", said.text) and not found("negation", said.text) else None

    return Menu(
        [Line(_("Enter starts the next mission."), "ask"), Line(hint, "hint")], (), go_on, in_a_sentence, confirms=True
    )


def _kiou(game: "AlienGame", decision: Decision) -> Menu:
    alien = game.world.state.alien(decision.alien or "")
    advised = autoplay.advice(game.world, alien.name)
    assert isinstance(advised, Equip)
    extra = PROFILES[alien.profile].extra_card
    ask = _("Kiou deals {alien} these cards. The limit is {limit}.")
    if extra:
        ask = _("Kiou deals {alien} these cards. The limit is {limit}, plus one {kind}.")
    lines = [Line(ask.format(alien=alien.name, limit=GEAR_LIMIT, kind=extra and terms.KINDS[extra]), "ask")]
    for index, card in enumerate(decision.cards, 1):
        blurb = f"\n     {card_text(card).blurb}" if game.picker().allows(card_text(card)) else ""
        lines.append(Line(f"  {index}  {screens.card_line(card)}{blurb}"))
    if alien.kept:
        lines.append(Line(labelled(_("Kept already"), ", ".join(map(screens.card_line, alien.kept)))))
    numbers = " ".join(str(decision.cards.index(card) + 1) for card in advised.cards) or _("nothing")
    lines.append(Line(_("Type their numbers, or press Enter for: {numbers}.").format(numbers=numbers), "hint"))

    def picked(said: Said) -> Reply | None:
        if "?" in said.text:
            return None
        if found("advised", said.text):
            return play(game, advised)
        cards = arche_verbs.cards_picked(said.text, decision.cards)
        act = partial(play, game, Equip(said.seat or alien.name, cards))
        if number(said.text) is not None and len(advised.cards) > 1:
            return confirm(_("Only that card? Several go on one line: “1 2 3”."), act)
        return act() if cards else None

    return Menu(lines, default=partial(play, game, advised), own_words=picked, confirms=True)


def _reaction(game: "AlienGame") -> Menu:
    world, offered = game.world, []
    for name in world.people:
        for move in reactions(world.board, world.state.alien(name)):
            text = label(world, move) if len(world.people) == 1 else labelled(name, label(world, move))
            at_once = partial(offers.command, game, move, Said(""))
            offered.append(
                Option(capitalised(text), partial(offers.propose, game, move) if isinstance(move, Attempt) else at_once)
            )
    ask = Line(_("The meneur has a coup coming. Press Enter to let it come, or react first:"), "ask")
    return Menu([ask], offered, default=partial(play, game, Pass()))


def _denunciation(game: "AlienGame", name: str) -> Menu:
    moves = [move for move in legal(game.world.board, name) if isinstance(move, Denounce)]
    ask = _("{alien}, a comrade to denounce? You have nothing to gain by it but the pleasure.")
    if options(game.world.state.alien(name), Decision("reward")):
        ask = _("{alien}, a comrade to denounce? It erases a sentiment or a point of doubt.")

    def in_a_sentence(said: Said) -> Reply | None:
        named = [move for move in moves if move.target and set(words(move.target)) <= set(words(said.text))]
        if found("negation", said.text):
            return confirm(_("Denounce nobody?"), partial(play, game, moves[0], said.text))
        if len(named) == 1 and "?" not in said.text:
            return confirm(
                _("Denounce {alien}?").format(alien=named[0].target), partial(play, game, named[0], said.text)
            )
        return None

    return replace(_among(game, ask.format(alien=name), [*moves], moves[0]), own_words=in_a_sentence)


def _option(game: "AlienGame", decision: Decision) -> Menu:
    name = decision.alien or ""
    moves = [move for move in legal(game.world.board, name) if isinstance(move, Choose)]

    def fit(move: Choose, text: str) -> int:
        if move.option == "keep":
            return 3 * (move.detail in arguments.cards_in(text, game.world.state.alien(name).gear))
        subject, direction = _OPTION_PHRASES.get(move.option, ("negation", ""))
        said_direction = "down" if found("down", text) else "up" if found("up", text) else direction
        return (
            0 if not found(subject, text) or (direction and said_direction != direction) else 1 + (subject == "grave")
        )

    def in_a_sentence(said: Said) -> Reply | None:
        best = max(fit(move, said.text) for move in moves)
        fitting = [move for move in moves if best and fit(move, said.text) == best]
        if len(fitting) != 1 or "?" in said.text:
            return None
        return confirm(capitalised(label(game.world, fitting[0])) + ".", partial(play, game, fitting[0]))

    ask = _(_OPTION_PROMPTS[decision.kind]).format(alien=name)
    return replace(_among(game, ask, [*moves], autoplay.advice(game.world, name) or moves[0]), own_words=in_a_sentence)
