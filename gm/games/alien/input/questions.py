"""The question that each awaited decision puts to the table. Enter always has a sensible answer."""

from dataclasses import replace

from engine.alien.effects import acting
from engine.alien.inquisition import Denounce, FaceViper, elimination_odds
from engine.alien.legal import Move, legal, reactions
from engine.alien.numbers import PROFILES
from engine.alien.rewards import Choose, options
from engine.alien.rolls import Attempt
from engine.alien.sentiments import Accept
from engine.alien.squad import Discharge, Pass
from engine.alien.state import Decision
from gm.base.language import N_, _, labelled, listing, quoted
from gm.base.text import capitalised, is_named_in, lookup, words
from gm.games.alien.human_meneur.verbs import coup_question
from gm.games.alien.input import arche_verbs, arguments, own_telling, read_back
from gm.games.alien.input.kiou_counter import kiou_question
from gm.games.alien.meneur import autoplay, judgement, viper
from gm.games.alien.meneur.launch import suggested_name
from gm.games.alien.present import board_blocks, vocabulary
from gm.games.alien.present.move_labels import label
from gm.games.alien.reader.patterns import found
from gm.games.alien.story.turns import play
from gm.games.alien.world import MENEUR, AlienContext, AlienWorld
from gm.protocol.actions import Said
from gm.protocol.blocks import Block
from gm.protocol.names import split_names
from gm.protocol.questions import Option, Question, Reply, confirm, do, hear, says_no, says_yes
from gm.protocol.replies import Say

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


def standing(context: AlienContext) -> Question | None:
    world = context.world
    decision = world.state.awaiting
    if world.invitation:
        return own_telling.question(context)
    if world.recruits:
        return replace(_profile(context), seat=world.recruits[0])
    if world.state.phase == "arche":
        return _name(context) if world.open_seats or not world.people else _next_mission(context)
    if decision is None and context.device == MENEUR:
        return None
    if decision is None:
        hints = [
            _("Look around, talk to people, try things: in your own words. Enter suggests a move; “?” lists the rest.")
        ]
        if len(world.people) > 1:
            hints.append(_("Start with “NAME:” to change who is acting."))
        is_new = not (world.state.rolls or world.deeds or world.human_meneur)
        return Question(
            [Block(hint, "hint") for hint in hints if is_new],
            default=do(suggestion, Said("")),
            enter=_("Suggest a move"),
        )
    if decision.kind == "kiou":
        return kiou_question(context, world.state.kiou_hand(context.device or "") or decision)
    if decision.kind == "reaction":
        return _reaction(context)
    seat = decision.alien or MENEUR
    if decision.kind in ("coup", "divide", "denounce") and seat in context.remote and seat != context.device:
        unseen = _("{name} is deciding, out of sight.").format(name=decision.alien or "Meneur")
        return Question([Block(unseen, "ask")], seat=seat)
    return replace(_decision(context, decision), seat=seat)


def _decision(context: AlienContext, decision: Decision) -> Question:
    world = context.world
    match decision.kind:
        case "coup":
            return coup_question(context)
        case "divide":
            ask = _("Meneur, how do you divide the dice? (“divide 2 1” for any other way)")
            return _among(context, ask, [*judgement.divisions(world.board)], judgement.choose_division(world.board))
        case "denounce":
            return _denunciation(context, decision.alien or "")
        case "interrogation":
            return _interrogation(context, decision)
    return _option(context, decision)


def suggestion(context: AlienContext, said: Said) -> Reply:
    move = autoplay.advice(context.world, acting(context.world.board, arguments.actor(context, said).name).name)
    assert move
    return read_back.propose(context, move, note=_("A suggestion:"))


def _among(context: AlienContext, ask: str, moves: list[Move], advised: Move) -> Question:
    offered = [Option(text := label(context.world, move), do(play, move), (text,)) for move in moves]
    return Question([Block(ask, "ask")], offered, default=offered[moves.index(advised)].act)


def _name(context: AlienContext) -> Question:
    name, is_first = suggested_name(context.world), not context.world.state.mission
    ask = _("Your alienoïd’s name? [{name}]") if is_first else _("The replacement’s name? [{name}]")
    blocks = [Block(ask.format(name=name), "ask")]
    if is_first:
        blocks.append(Block(_("Several players: give every name, with commas."), "hint"))

    return Question(blocks, default=do(arche_verbs.join, Said(name)), own_words=hear(_named), confirms=True)


def _named(context: AlienContext, said: Said) -> Reply | None:
    if said.text.endswith("?"):
        return None
    lead_in = found("own_name", said.text)
    names = said.text[lead_in.end() :].rstrip(".! ") if lead_in else said.text
    join = do(arche_verbs.join, Said(names))
    if any(" " in name and name[0].islower() for name in split_names(names)):  # “oh no, poor Glurp!”
        return confirm(context, _("Enlist {names}?").format(names=listing(map(quoted, split_names(names)))), join)
    return join.run(context)


def _profile(context: AlienContext) -> Question:
    world, offered = context.world, []
    for name, profile in PROFILES.items():
        traits = [f"{_('purity')} {profile.purity}", f"{_('doubt')} {profile.doubt}", vocabulary.profile_power(name)]
        text = labelled(vocabulary.profile_name(name), ", ".join(filter(None, traits)))
        offered.append(Option(text, do(arche_verbs.enlist, name), vocabulary.PROFILE_NAMES[name]))
    blocks = [Block(_("{alien}’s profile?").format(alien=world.recruits[0]), "ask")]
    is_first = not world.state.aliens or world.state.mission > 0
    if is_first:
        blocks.append(
            Block(_("High purity is good at violence, low purity at peace. Doubt is what VIPER kills for."), "hint")
        )

    return Question(blocks, offered, offered[0].act, hear(_profile_in_words), listed=is_first)


def _profile_in_words(context: AlienContext, said: Said) -> Reply | None:
    known = (word for word in words(said.text) if len(word) > 3)
    named = {name for word in known for name in lookup(word, vocabulary.PROFILE_NAMES)}
    return arche_verbs.enlist(context, named.pop()) if len(named) == 1 and "?" not in said.text else None


def _next_mission(context: AlienContext) -> Question:
    world, go_on = context.world, do(arche_verbs.next_mission, Said(""))
    hint = (
        _("“plan TITLE” writes your own.")
        if world.human_meneur
        else _("“join NAME” adds a player; “quit” leaves, saved.")
    )

    return Question(
        [Block(_("Enter starts the next mission."), "ask"), Block(hint, "hint")],
        (),
        go_on,
        hear(_on_the_arche),
        enter=_("Next mission"),
        confirms=True,
    )


def _on_the_arche(context: AlienContext, said: Said) -> Reply | None:
    if arrival := found("joins", said.text):
        return arche_verbs.join(context, Said(said.text[: arrival.end(1)]))
    if departure := found("leaves", said.text):
        name = arche_verbs.squad_member(context, departure[1])
        return confirm(context, _("{alien} leaves the squad.").format(alien=name), do(play, Discharge(name)))
    return (
        arche_verbs.next_mission(context, Said(""))
        if found("go_on", said.text) and not found("negation", said.text)
        else None
    )


def _reaction(context: AlienContext) -> Question:
    world, offered = context.world, []
    for name in [context.device] if context.device in world.people else world.people:
        for move in reactions(world.board, world.state.alien(name)):
            text = label(world, move) if len(world.people) == 1 else labelled(name, label(world, move))
            at_once = do(read_back.command, move, Said(""))
            is_read_back = isinstance(move, Attempt | Accept)
            offered.append(Option(capitalised(text), do(read_back.propose, move) if is_read_back else at_once))
    ask = Block(_("The meneur has a coup coming. Press Enter to let it come, or react first:"), "ask")
    return Question([ask], offered, default=do(play, Pass()), own_words=hear(_lets_it_come), enter=_("Let it come"))


def _lets_it_come(context: AlienContext, said: Said) -> Reply | None:
    is_ready = found("lets_it_come", said.text) or says_no(said.text) or says_yes(said.text)
    return play(context, Pass()) if is_ready else None


def _denunciation(context: AlienContext, name: str) -> Question:
    moves = [move for move in legal(context.world.board, name) if isinstance(move, Denounce)]
    ask = _("{alien}, a comrade to denounce? You have nothing to gain by it but the pleasure.")
    if options(context.world.state.alien(name), Decision("reward")):
        ask = _("{alien}, a comrade to denounce? It erases a sentiment or a point of doubt.")

    return replace(
        _among(context, ask.format(alien=name), [*moves], moves[0]), own_words=hear(_denounced_in_words, moves)
    )


def _denounced_in_words(context: AlienContext, said: Said, moves: list[Denounce]) -> Reply | None:
    named = [move for move in moves if move.target and is_named_in(move.target, said.text)]
    if found("negation", said.text):
        return confirm(context, _("Denounce nobody?"), do(play, moves[0], said.text))
    if len(named) == 1 and "?" not in said.text:
        return confirm(context, _("Denounce {alien}?").format(alien=named[0].target), do(play, named[0], said.text))
    return None


def _option(context: AlienContext, decision: Decision) -> Question:
    name = decision.alien or ""
    moves = [move for move in legal(context.world.board, name) if isinstance(move, Choose)]

    ask = _(_OPTION_PROMPTS[decision.kind]).format(alien=name)
    return replace(
        _among(context, ask, [*moves], autoplay.advice(context.world, name) or moves[0]),
        own_words=hear(_option_in_words, moves),
    )


def _fit(world: AlienWorld, move: Choose, text: str) -> int:
    if move.option == "keep":
        return 3 * (move.detail in arguments.cards_in(text, world.state.alien(move.actor).gear))
    subject, direction = _OPTION_PHRASES.get(move.option, ("negation", ""))
    said_direction = "down" if found("down", text) else "up" if found("up", text) else direction
    return 0 if not found(subject, text) or (direction and said_direction != direction) else 1 + (subject == "grave")


def _option_in_words(context: AlienContext, said: Said, moves: list[Choose]) -> Reply | None:
    if "?" in said.text and found("asks_advice", said.text):
        advised = autoplay.advice(context.world, moves[0].actor) or moves[0]
        return read_back.propose(context, advised, note=_("A suggestion:"))
    best = max(_fit(context.world, move, said.text) for move in moves)
    fitting = [move for move in moves if best and _fit(context.world, move, said.text) == best]
    if len(fitting) != 1 or ("?" in said.text and not found("asks_leave", said.text.rpartition(",")[2].strip())):
        return None
    return confirm(context, capitalised(label(context.world, fitting[0])) + ".", do(play, fitting[0]))


def _interrogation(context: AlienContext, decision: Decision) -> Question:
    world, name = context.world, decision.alien or ""
    risk = Block(board_blocks.viper_risk(world.state.alien(name), decision.dice), "ask")
    if world.exchanges > viper.QUESTIONS:
        at_stake = elimination_odds(world.state.alien(name).doubt, decision.dice)
        blocks = (
            [risk, Block(_("Enter rolls, and the verdict can’t be undone."), "hint")]
            if at_stake
            else [Block(_("Enter hears the verdict."), "ask")]
        )
    elif world.exchanges > 1:
        blocks = [Block(_("Answer her, or press Enter to roll."), "hint")]
    else:
        blocks = [risk, Block(_("Answer her, or press Enter to roll. Words make the scene; dice decide."), "hint")]
    return Question(blocks, default=do(play, FaceViper(name)), own_words=hear(_testimony, name), enter=_("Roll"))


def _testimony(context: AlienContext, said: Said, name: str) -> Reply:
    """A question about the stakes is for the meneur, and uses up none of the inquisitor's."""
    if "?" in said.text and any(found(kind, said.text) for kind in ("what_if", "asks_the_odds", "rule_words")):
        return Say(
            [Block(_("Nothing you say changes the roll: only your doubt and her dice count."))], repeats_question=True
        )
    return arche_verbs.answer_viper(context, said, name)
