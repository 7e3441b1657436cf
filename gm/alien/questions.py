"""The question that each awaited decision puts to the table. Enter always has a sensible answer."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from engine.alien.inquisition import Denounce
from engine.alien.kiou import Equip
from engine.alien.legal import Move, legal, reactions
from engine.alien.numbers import GEAR_LIMIT, PROFILES
from engine.alien.rewards import Choose
from engine.alien.rolls import Attempt
from engine.alien.squad import Pass
from engine.alien.state import Decision
from gm.alien import arche_verbs, arguments, autoplay, meneur, meneur_verbs, offers, screens, terms, viper
from gm.alien.content import card_text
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


def standing(game: "AlienGame") -> Menu | None:
    world = game.world
    decision = world.state.awaiting
    if world.state.phase == "arche":
        return _on_arche(game)
    if decision is None:
        first = _("Say what you do, in your own words. Enter suggests a move; “?” lists the commands.")
        return Menu(
            [Line(first, "hint")] if not (world.state.rolls or world.deeds) else [], default=partial(_suggestion, game)
        )
    match decision.kind:
        case "kiou":
            return _kiou(game, decision)
        case "reaction":
            return _reaction(game)
        case "coup":
            return _coup(game)
        case "divide":
            moves = meneur.divisions(world.board)
            ask = _("Meneur, how do you divide the dice? (“divide 2 1” for any other way)")
            return _among(game, ask, list(moves), meneur.choose_division(world.board))
        case "denounce":
            return _denunciation(game, decision.alien or "")
        case "interrogation":
            return viper.question(game, decision)
    name = decision.alien or ""
    options: list[Move] = [move for move in legal(world.board, name) if isinstance(move, Choose)]
    advised = autoplay.advice(world, name) or options[0]
    return _among(game, _(_OPTION_PROMPTS[decision.kind]).format(alien=name), options, advised)


def _marked(text: str, is_default: bool) -> str:
    return f"{text} {_('(Enter)')}" if is_default else text


def _among(game: "AlienGame", ask: str, moves: list[Move], advised: Move) -> Menu:
    labels = {move: label(game.world, move) for move in moves}
    options = [
        Option(_marked(text, move == advised), partial(play, game, move), (text,)) for move, text in labels.items()
    ]
    return Menu([Line(ask, "ask")], options, default=partial(play, game, advised))


def _on_arche(game: "AlienGame") -> Menu:
    world = game.world
    if world.recruits:
        options: list[Option] = []
        for name, profile in PROFILES.items():
            traits = [f"{_('purity')} {profile.purity}", f"{_('doubt')} {profile.doubt}", terms.profile_power(name)]
            text = _marked(labelled(terms.profile_name(name), ", ".join(filter(None, traits))), not options)
            options.append(Option(text, partial(arche_verbs.enlist, game, name), terms.PROFILE_NAMES[name]))
        lines = [
            Line(_("{alien}’s profile?").format(alien=world.recruits[0]), "ask"),
            Line(_("High purity is good at violence, low purity at peace. Doubt is what VIPER kills for."), "hint"),
        ]
        return Menu(lines, options, default=options[0].act)
    if world.open_seats or not world.people:
        name = suggested_name(world)
        ask = _("The replacement’s name? [{name}]") if world.state.mission else _("Your alienoïd’s name? [{name}]")
        lines = [Line(ask.format(name=name), "ask")]
        if not world.state.mission:
            lines.append(Line(_("Several players: give every name, with commas."), "hint"))
        return Menu(
            lines, default=partial(arche_verbs.join, game, Said(name)), own_words=partial(arche_verbs.join, game)
        )
    hint = (
        _("“plan TITLE” writes your own.")
        if world.human_meneur
        else _("“join NAME” adds a player; “quit” leaves, saved.")
    )
    lines = [Line(_("Enter starts the next mission."), "ask"), Line(hint, "hint")]
    return Menu(lines, default=partial(arche_verbs.next_mission, game, Said("")), confirms=True)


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
        lines.append(Line(f"  {index}  {screens.card_line(card)}\n     {card_text(card).blurb}"))
    if alien.kept:
        lines.append(Line(labelled(_("Kept already"), ", ".join(map(screens.card_line, alien.kept)))))
    numbers = " ".join(str(decision.cards.index(card) + 1) for card in advised.cards) or _("nothing")
    lines.append(Line(_("Type their numbers, or press Enter for: {numbers}.").format(numbers=numbers), "hint"))

    def picked(said: Said) -> Reply | None:
        act = partial(arche_verbs.take, game, replace(said, seat=said.seat or alien.name))
        if number(said.text) in range(1, 10) and len(advised.cards) > 1:
            return confirm(_("Only that card? Several go on one line: “1 2 3”."), act)
        first = " ".join(words(said.text)[:1])
        return act() if first.isdigit() or lookup(first, arguments.card_names(decision.cards)) else None

    return Menu(lines, default=partial(play, game, advised), own_words=picked)


def _reaction(game: "AlienGame") -> Menu:
    world = game.world
    options = []
    for name in world.people:
        for move in reactions(world.board, world.state.alien(name)):
            text = label(world, move) if len(world.people) == 1 else labelled(name, label(world, move))
            act = (
                partial(offers.propose, game, move)
                if isinstance(move, Attempt)
                else partial(offers.command, game, move, Said(""))
            )
            options.append(Option(capitalised(text), act))
    ask = Line(_("The meneur has a coup coming. Press Enter to let it come, or react first:"), "ask")
    return Menu([ask], options, default=partial(play, game, Pass()))


def _coup(game: "AlienGame") -> Menu:
    coups, advised = meneur_verbs.open_coups(game), autoplay.built_in_coup(game)
    options = []
    for coup in coups:
        suggested = " ".join(line.text for line in play(game, coup).lines if line.style == "prose")
        text = _marked(capitalised(label(game.world, coup)), coup == advised)
        options.append(Option(f"{text}\n     {suggested}", partial(play, game, coup)))

    def own_telling(said: Said) -> Reply | None:
        return meneur_verbs.coup(game, said) if number(said.text.partition(" ")[0]) else None

    lines = [
        Line(_("Meneur, your coup?"), "ask"),
        Line(_("A number, with your own words after it if you like; or “problem 2 Nosy neighbour”."), "hint"),
    ]
    return Menu(lines, options, default=partial(play, game, advised), own_words=own_telling)


def _denunciation(game: "AlienGame", name: str) -> Menu:
    moves: list[Move] = [move for move in legal(game.world.board, name) if isinstance(move, Denounce)]
    ask = _("{alien}, a comrade to denounce? It erases a sentiment or a point of doubt.").format(alien=name)

    def in_a_sentence(said: Said) -> Reply | None:
        said_words = words(said.text)
        named = [m for m in moves if isinstance(m, Denounce) and m.target and set(words(m.target)) <= set(said_words)]
        if len(named) == 1 and {"pas", "not", "never", "jamais", "t"}.isdisjoint(said_words):
            check = _("Denounce {alien}?").format(alien=named[0].target)
            return confirm(check, partial(play, game, named[0], said.text))
        if not set(arche_verbs.NOBODY).isdisjoint(said_words) or {"pas", "not", "never", "jamais", "t"} & set(
            said_words
        ):
            return confirm(_("Denounce nobody?"), partial(play, game, moves[0], said.text))
        return None

    return replace(_among(game, ask, moves, moves[0]), own_words=in_a_sentence)


def _suggestion(game: "AlienGame") -> Reply:
    name = arguments.actor(game, Said("")).name
    move = autoplay.advice(game.world, name)
    assert move
    return offers.propose(game, move, lead=labelled(_("Suggestion for {alien}").format(alien=name), ""))
