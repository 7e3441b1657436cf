"""What an alien can do during a mission, as short commands."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from engine.alien.bpm import Drain, Shift, Tear
from engine.alien.cards import CARDS
from engine.alien.kiou import Use
from engine.alien.legal import legal, stakes
from engine.alien.rolls import Attempt
from engine.alien.sentiments import Accept, Answer, Deny, Listen
from engine.alien.squad import Abandon, Pass
from engine.alien.state import Approach
from engine.core import Refusal, require
from gm.alien import arguments, humans, offers, screens
from gm.alien.arguments import actor
from gm.alien.turns import play
from gm.errors import Unreadable
from gm.i18n import N_, _, labelled
from gm.play.lines import Line, percent, styled
from gm.play.replies import Reply, Said, Say, Turn, one_of
from gm.play.verbs import Verbs
from gm.text import lookup, number, words

if TYPE_CHECKING:
    from gm.alien.game import AlienGame

verbs = Verbs()
_MANNERS: dict[Approach, tuple[str, ...]] = {
    "peaceful": ("peaceful", "peacefully", "pacifique", "pacifiquement"),
    "violent": ("violent", "violently", "violemment"),
}


def _attempt(game: "AlienGame", said: Said, approach: Approach, *, fleeing: bool = False) -> Attempt:
    alien = actor(game, said)
    require(game.world.state.phase == "mission", "not_in_mission")
    read = arguments.roll_words(game.world, alien, said.text, fleeing=fleeing)
    armed = approach == "violent" and not read.unarmed
    gun = read.gun or (arguments.default_gun(alien) if armed else None)
    return Attempt(alien.name, approach, read.target, read.dice, gun, read.faces)


def _solve(game: "AlienGame", said: Said, approach: Approach) -> Reply:
    attempt = _attempt(game, said, approach)
    if attempt.target is None:  # a roll that is illegal against every problem isn't worth a question
        open_targets = {
            m.target
            for m in legal(game.world.board, attempt.actor)
            if isinstance(m, Attempt) and m.approach == approach
        }
        if not open_targets - {None}:
            replace(attempt, target=game.world.state.problems[0].number).check(game.world.state)
    return offers.against(game, attempt.target, lambda n: play(game, replace(attempt, target=n)))


@verbs.add("peaceful peacefully p", "pacifique pacifiquement", N_("[PROBLEM] [+DICE] [= FACES]"), N_("roll peacefully"))
def peaceful(game: "AlienGame", said: Said) -> Reply:
    return _solve(game, said, "peaceful")


@verbs.add("violent violently v", "violent violemment", N_("[PROBLEM] [+DICE] [GÜN] [= FACES]"), N_("roll violently"))
def violent(game: "AlienGame", said: Said) -> Reply:
    return _solve(game, said, "violent")


@verbs.add("flee hide", "fuir", N_("[violent] [+DICE] [= FACES]"), N_("roll to lower the Crowd"))
def flee(game: "AlienGame", said: Said) -> Reply:
    first, _space, rest = said.text.partition(" ")
    manner = lookup(first, _MANNERS)
    approach = manner[0] if manner else offers.flight(game.world.board, actor(game, said))
    return play(game, _attempt(game, replace(said, text=rest) if manner else said, approach, fleeing=True))


@verbs.add("sensorezo", "sensorezo", "", N_("read human minds, for discretion dice and questions"))
def sensorezo(game: "AlienGame", said: Said) -> Reply:
    return offers.command(game, Listen(actor(game, said).name), said)


@verbs.add("ask", "question", N_("QUESTION"), N_("put a sensorezo question: what someone wants, fears or hides"))
def ask(game: "AlienGame", said: Said) -> Reply:
    if not said.text:
        raise Unreadable(_("Ask something, such as “ask what does 1 fear?”."))
    # "Ask the guard for directions" is no telepathy.
    if not actor(game, said).questions and len(said.text.split()) > 2 and not said.text.endswith("?"):
        raise Unreadable(_("You have no question left. Sensorezo gives as many as the Crowd."))
    return humans.read_mind(game, actor(game, said), said.text)


@verbs.add(
    "say",
    "dire",
    N_("[PROBLEM] WORDS"),
    N_("talk to a human; nothing is rolled"),
    when=lambda game: game.world.state.problems,
)
def say(game: "AlienGame", said: Said) -> Reply:
    if not said.text:
        raise Unreadable(_("Say something, such as “say 1 nice weather”."))
    return humans.talk(game, actor(game, said), said.text)


def _answer(game: "AlienGame", said: Said, *, obey: bool) -> Reply:
    world = game.world
    require(world.state.requests, "no_request")
    names = arguments.problem_names(world, [(request.number, request.key) for request in world.state.requests])
    chosen = number(said.text) if said.text else world.state.requests[-1].number
    if chosen is None:
        chosen = one_of(arguments.significant(said.text), names, _("Waiting for an answer: {known}."))
    return play(game, Answer(actor(game, said).name, chosen, obey))


@verbs.add("obey", "obéir", N_("[PROBLEM]"), N_("do what a human asks: one discretion die"))
def obey(game: "AlienGame", said: Said) -> Reply:
    return _answer(game, said, obey=True)


@verbs.add("refuse", "refuser", N_("[PROBLEM]"), N_("turn a human down: one alert die"))
def refuse(game: "AlienGame", said: Said) -> Reply:
    return _answer(game, said, obey=False)


@verbs.add("accept", "accepter", N_("[PROBLEM] [ITS NATURE]"), N_("make a sentiment grave: violence ends, bonus dice"))
def accept(game: "AlienGame", said: Said) -> Reply:
    alien = actor(game, said)
    require(game.world.state.phase == "mission", "not_in_mission")
    require(alien.benign, "no_benign")
    first, _space, rest = said.text.partition(" ")
    target = number(first)
    if target is None and len(named := lookup(first, arguments.on_table(game.world))) == 1 and len(first) > 3:
        target = named[0]
    nature = (said.text if target is None else rest).strip(":, ")[:120]
    if target is None and words(nature)[:1] in (
        ["the"],
        ["my"],
        ["a"],
        ["le"],
        ["mon"],
        ["sa"],
        ["son"],
        ["his"],
        ["her"],
    ):
        raise Unreadable(_("Name the problem, then the sentiment: “accept 1 pity for the guard”."))
    act = partial(_accept, game, said, alien.name, nature)
    return offers.against(game, target, act)


def _accept(game: "AlienGame", said: Said, name: str, nature: str, target: int) -> Reply:
    return offers.command(game, Accept(name, target, nature), said)


@verbs.add("deny", "nier", "", N_("erase a sentiment and a point of doubt; costs all discretion and a coup"))
def deny(game: "AlienGame", said: Said) -> Reply:
    return play(game, Deny(actor(game, said).name))


@verbs.add("disguise", "déguisement", "", N_("change your looks, for half a BPM recharge"))
def disguise(game: "AlienGame", said: Said) -> Reply:
    return play(game, Shift(actor(game, said).name, "disguise"))


@verbs.add("repair mend", "réparer", "", N_("mend a torn envelope, for half a BPM recharge"))
def repair(game: "AlienGame", said: Said) -> Reply:
    return play(game, Shift(actor(game, said).name, "repair"))


@verbs.add("envelope", "enveloppe", "", N_("take a new human envelope, for one BPM recharge"))
def envelope(game: "AlienGame", said: Said) -> Reply:
    return play(game, Shift(actor(game, said).name, "new"))


@verbs.add("tear", "déchirer", N_("[all]"), N_("tear your envelope and bare your claws"))
def tear(game: "AlienGame", said: Said) -> Reply:
    if said.text and not lookup(said.text, {True: ("all", "wholly", "tout")}):
        raise Unreadable(_("Type “tear”, or “tear all”."))
    return play(game, Tear(actor(game, said).name, wholly=bool(said.text)))


@verbs.add("drain", "pomper", "", N_("recharge the BPM from a human that you killed"))
def drain(game: "AlienGame", said: Said) -> Reply:
    return play(game, Drain(actor(game, said).name))


@verbs.add("use", "utiliser", N_("CARD"), N_("use a matös"))
def use(game: "AlienGame", said: Said) -> Reply:
    alien = actor(game, said)
    gadgets = [card for card in alien.gear if CARDS[card].effect]
    only = gadgets[0] if len(gadgets) == 1 and not said.text else None
    return play(game, Use(alien.name, only or arguments.card(said.text, alien.gear)))


@verbs.add("pass", "passer", "", N_("let the meneur, or the bots, play"))
def pass_(game: "AlienGame", said: Said) -> Reply:
    world = game.world
    if (
        world.state.phase == "mission"
        and not world.state.awaiting
        and set(world.bots) & {a.name for a in world.state.active}
    ):
        return Turn(replace(world, bots_to_play=world.bots))
    return play(game, Pass())


@verbs.add("abandon", "abandonner", "", N_("ask to give up the mission; a majority decides"))
def abandon(game: "AlienGame", said: Said) -> Reply:
    return offers.command(game, Abandon(actor(game, said).name), said)


@verbs.add("stay", "rester", "", N_("take back your wish to abandon"))
def stay(game: "AlienGame", said: Said) -> Reply:
    return play(game, Abandon(actor(game, said).name, wish=False))


@verbs.add("odds", "chances", N_("[ROLL]"), N_("the exact odds of every roll, or of one"), anytime=True)
def odds(game: "AlienGame", said: Said) -> Reply:
    world, board = game.world, game.world.board
    alien = actor(game, said)
    if board.awaiting and board.awaiting.kind == "interrogation":
        return Say([Line(screens.viper_risk(board.alien(board.awaiting.alien or ""), board.awaiting.dice))])
    if board.phase != "mission":
        raise Refusal("not_in_mission")
    first, _space, rest = said.text.partition(" ")
    verb = game.verbs.get(first)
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
        return Say([Line(screens.stakes(world, attempt)), Line(labelled(_("Successes"), " · ".join(counts)))])
    rows = [
        labelled(
            screens.attempt_name(world, attempt),
            " · ".join(f"+{s.dice} {percent(s.odds(board).resolves)}" for s in stakes(board, attempt)),
        )
        for attempt in attempts
    ]
    heading = _("{alien}’s chances of succeeding at once, by discretion dice spent:").format(alien=alien.name)
    return Say([Line(heading, "ask"), *styled("plain", [*rows, *screens.viper_outlook(board)])])
