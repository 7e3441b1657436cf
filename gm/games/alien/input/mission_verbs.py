"""What an alien can do during a mission, as short commands."""

import re
from dataclasses import replace

from engine.alien.bpm import Drain, Shift, Tear
from engine.alien.cards import CARDS
from engine.alien.kiou import Use
from engine.alien.legal import legal, stakes
from engine.alien.rolls import Attempt
from engine.alien.sentiments import Accept, Answer, Deny, Listen
from engine.alien.squad import Abandon
from engine.alien.state import Approach
from engine.core import Refusal, require
from gm.base.errors import Illegal, Unreadable
from gm.base.language import N_, _, labelled
from gm.base.notation import percent
from gm.base.text import lookup, number, words
from gm.games.alien.input import arguments, read_back
from gm.games.alien.input.arguments import actor
from gm.games.alien.meneur.autoplay import let_the_others_play
from gm.games.alien.present import board_blocks
from gm.games.alien.story.turns import play
from gm.games.alien.world import AlienContext
from gm.protocol.actions import Said
from gm.protocol.blocks import Block, of_kind
from gm.protocol.names import one_of
from gm.protocol.questions import Reply
from gm.protocol.replies import Say
from gm.protocol.verbs import Verbs

verbs = Verbs()
_ARTICLES = frozenset(words("the my a his her le mon sa son"))
_MANNERS: dict[Approach, tuple[str, ...]] = {
    "peaceful": ("peaceful", "peacefully", "pacifique", "pacifiquement"),
    "violent": ("violent", "violently", "violemment"),
}


def _attempt(context: AlienContext, said: Said, approach: Approach, *, fleeing: bool = False) -> Attempt:
    alien = actor(context, said)
    require(context.world.state.phase == "mission", "not_in_mission")
    read = arguments.roll_words(context.world, alien, said.text, fleeing=fleeing)
    armed = approach == "violent" and not read.unarmed
    gun = read.gun or (arguments.default_gun(alien) if armed else None)
    return Attempt(alien.name, approach, read.target, read.dice, gun, read.faces)


def _solve(context: AlienContext, said: Said, approach: Approach, *, stuns: bool = False) -> Reply:
    attempt = replace(_attempt(context, said, approach), stuns=stuns)
    if attempt.target is None:  # a roll that is illegal against every problem isn't worth a question
        open_targets = {
            m.target
            for m in legal(context.world.board, attempt.actor)
            if isinstance(m, Attempt) and m.approach == approach
        }
        if not open_targets - {None}:
            replace(attempt, target=context.world.state.problems[0].number).check(context.world.state)
    return read_back.against(context, attempt, "", play)


@verbs.add("peaceful peacefully p", "pacifique pacifiquement", N_("[PROBLEM] [+DICE] [= FACES]"), N_("roll peacefully"))
def peaceful(context: AlienContext, said: Said) -> Reply:
    return _solve(context, said, "peaceful")


@verbs.add("violent violently v", "violent violemment", N_("[PROBLEM] [+DICE] [GÜN] [= FACES]"), N_("roll violently"))
def violent(context: AlienContext, said: Said) -> Reply:
    return _solve(context, said, "violent")


@verbs.add(
    "stun",
    "assommer",
    N_("[PROBLEM] [+DICE] [GÜN] [= FACES]"),
    N_("roll violently, but only to knock out (house rule)"),
    when=lambda context: context.world.state.problems,
)
def stun(context: AlienContext, said: Said) -> Reply:
    return _solve(context, said, "violent", stuns=True)


@verbs.add("flee hide", "fuir", N_("[violent] [+DICE] [= FACES]"), N_("roll to lower the Crowd"))
def flee(context: AlienContext, said: Said) -> Reply:
    first, _space, rest = said.text.partition(" ")
    manner = lookup(first, _MANNERS)
    approach = manner[0] if manner else read_back.flight(context.world.board, actor(context, said))
    return play(context, _attempt(context, replace(said, text=rest) if manner else said, approach, fleeing=True))


@verbs.add("sensorezo", "sensorezo", "", N_("read human minds, for discretion dice and questions"))
def sensorezo(context: AlienContext, said: Said) -> Reply:
    return read_back.command(context, Listen(actor(context, said).name), said)


@verbs.add("ask", "question", N_("QUESTION"), N_("put a sensorezo question: what someone wants, fears or hides"))
def ask(context: AlienContext, said: Said) -> Reply:
    if not said.text:
        raise Unreadable(_("Ask something, such as “ask what does 1 fear?”."))
    from gm.games.alien.input.minds import read_mind

    # "Ask the guard for directions" is no telepathy.
    if not actor(context, said).questions and len(said.text.split()) > 1 and not re.search("[0-9]", said.text):
        raise Unreadable(_("You have no question left. Sensorezo gives as many as the Crowd."))
    return read_mind(context, actor(context, said), said.text, at_once=said.sure)


@verbs.add(
    "say",
    "dire",
    N_("[PROBLEM] WORDS"),
    N_("talk to a human; nothing is rolled"),
    when=lambda context: context.world.state.problems,
)
def say(context: AlienContext, said: Said) -> Reply:
    if not said.text:
        raise Unreadable(_("Say something, such as “say 1 nice weather”."))
    from gm.games.alien.input.sentences import spoken

    return spoken(context, said)


@verbs.add(
    "try",
    "tenter",
    "",
    N_("make a roll of what you have just said or done"),
    when=lambda context: context.world.last_words,
)
def try_(context: AlienContext, said: Said) -> Reply:
    from gm.games.alien.input.sentences import tried

    require(context.world.state.phase == "mission", "not_in_mission")
    if not context.world.last_words:
        raise Illegal(_("Say what you try, in your own words."))
    return tried(context, replace(said, text=context.world.last_words))


def _answer(context: AlienContext, said: Said, *, obey: bool) -> Reply:
    world = context.world
    require(world.state.requests, "no_request")
    names = arguments.problem_names(world, [(request.number, request.key) for request in world.state.requests])
    chosen = number(said.text) if said.text else world.state.requests[-1].number
    if chosen is None:
        chosen = one_of(arguments.significant(said.text), names, _("Waiting for an answer: {known}."))
    return play(context, Answer(actor(context, said).name, chosen, obey))


@verbs.add("obey", "obéir", N_("[PROBLEM]"), N_("do what a human asks: one discretion die"))
def obey(context: AlienContext, said: Said) -> Reply:
    return _answer(context, said, obey=True)


@verbs.add("refuse", "refuser", N_("[PROBLEM]"), N_("turn a human down: one alert die"))
def refuse(context: AlienContext, said: Said) -> Reply:
    return _answer(context, said, obey=False)


@verbs.add("accept", "accepter", N_("[PROBLEM] [ITS NATURE]"), N_("make a sentiment grave: violence ends, bonus dice"))
def accept(context: AlienContext, said: Said) -> Reply:
    alien = actor(context, said)
    require(context.world.state.phase == "mission", "not_in_mission")
    require(alien.benign, "no_benign")
    first, _space, rest = said.text.partition(" ")
    target = number(first)
    if target is None and len(named := lookup(first, arguments.on_table(context.world))) == 1 and len(first) > 3:
        target = named[0]
    nature = (said.text if target is None else rest).strip(":, ")[: read_back.MAX_NATURE]
    if target is None and _ARTICLES.intersection(words(nature)[:1]):
        raise Unreadable(_("Name the problem, then the sentiment: “accept 1 pity for the guard”."))
    move = Accept(alien.name, read_back.UNNAMED if target is None else target, nature)
    return read_back.against(context, move, said, read_back.command)


@verbs.add("deny", "nier", "", N_("erase a sentiment and a point of doubt; costs all discretion and a coup"))
def deny(context: AlienContext, said: Said) -> Reply:
    return play(context, Deny(actor(context, said).name))


@verbs.add("disguise", "déguisement", "", N_("change your looks, for half a BPM recharge"))
def disguise(context: AlienContext, said: Said) -> Reply:
    return play(context, Shift(actor(context, said).name, "disguise"))


@verbs.add("repair mend", "réparer", "", N_("mend a torn envelope, for half a BPM recharge"))
def repair(context: AlienContext, said: Said) -> Reply:
    return play(context, Shift(actor(context, said).name, "repair"))


@verbs.add("envelope", "enveloppe", "", N_("take a new human envelope, for one BPM recharge"))
def envelope(context: AlienContext, said: Said) -> Reply:
    return play(context, Shift(actor(context, said).name, "new"))


@verbs.add("tear", "déchirer", N_("[all]"), N_("tear your envelope and bare your claws"))
def tear(context: AlienContext, said: Said) -> Reply:
    if said.text and not lookup(said.text, {True: ("all", "wholly", "tout")}):
        raise Unreadable(_("Type “tear”, or “tear all”."))
    return play(context, Tear(actor(context, said).name, wholly=bool(said.text)))


@verbs.add("drain", "pomper", "", N_("recharge the BPM from a human that you killed"))
def drain(context: AlienContext, said: Said) -> Reply:
    return play(context, Drain(actor(context, said).name))


@verbs.add("use", "utiliser", N_("CARD"), N_("use a matös"))
def use(context: AlienContext, said: Said) -> Reply:
    alien = actor(context, said)
    gadgets = [card for card in alien.gear if CARDS[card].effect]
    only = gadgets[0] if len(gadgets) == 1 and not said.text else None
    return play(context, Use(alien.name, only or arguments.card(said.text, alien.gear)))


@verbs.add("pass", "passer", "", N_("let the meneur, or the bots, play"))
def pass_(context: AlienContext, said: Said) -> Reply:
    return let_the_others_play(context)


@verbs.add("abandon", "abandonner", "", N_("ask to give up the mission; a majority decides"))
def abandon(context: AlienContext, said: Said) -> Reply:
    return read_back.command(context, Abandon(actor(context, said).name), said)


@verbs.add("stay", "rester", "", N_("take back your wish to abandon"))
def stay(context: AlienContext, said: Said) -> Reply:
    return play(context, Abandon(actor(context, said).name, wish=False))


@verbs.add("odds", "chances", N_("[ROLL]"), N_("the exact odds of every roll, or of one"), anytime=True)
def odds(context: AlienContext, said: Said) -> Reply:
    world, board = context.world, context.world.board
    alien = actor(context, said)
    if board.awaiting and board.awaiting.kind == "interrogation":
        return Say([Block(board_blocks.viper_risk(board.alien(board.awaiting.alien or ""), board.awaiting.dice))])
    if board.phase != "mission":
        raise Refusal("not_in_mission")
    first, _space, rest = said.text.partition(" ")
    verb = context.verbs.get(first)
    name = verb.english[0] if verb else None
    read = arguments.roll_words(world, alien, rest if verb else said.text, fleeing=name == "flee")
    gun = None if read.unarmed else read.gun or arguments.default_gun(alien)
    attempts = [
        move
        for move in legal(replace(board, awaiting=None), alien.name)
        if isinstance(move, Attempt)
        and (move.approach == "peaceful" or move.gun == gun)
        and read.target in (None, move.target)
        and name in (None, "flee" if move.target is None else move.approach)
    ]
    if said.text and len(attempts) == 1:
        attempt = replace(attempts[0], dice=read.dice)
        exact = attempt.odds(board)
        counts = (f"{n}+ {percent(exact.at_least(n))} ({exact.at_least(n)})" for n in range(1, min(3, exact.dice) + 1))
        return Say([Block(board_blocks.stakes(world, attempt)), Block(labelled(_("Successes"), " · ".join(counts)))])
    rows = [
        labelled(
            board_blocks.attempt_name(world, attempt),
            " · ".join(f"+{s.dice} {percent(s.odds(board).resolves)}" for s in stakes(board, attempt)),
        )
        for attempt in attempts
    ]
    heading = _("{alien}’s chances of succeeding at once, by discretion dice spent:").format(alien=alien.name)
    return Say([Block(heading, "ask"), *of_kind("plain", [*rows, *board_blocks.viper_outlook(board)])])
