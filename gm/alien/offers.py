"""Putting a move to a player: its stakes first, then Enter to play it or a word to correct it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from engine.alien.effects import sentiments_from
from engine.alien.legal import Move
from engine.alien.rolls import Attempt
from engine.alien.sentiments import Accept, Answer, Listen
from engine.alien.squad import Abandon
from engine.alien.state import Alien, Approach, Board
from engine.core import Refusal
from gm.alien import arguments, screens
from gm.alien.labels import label
from gm.alien.turns import Scene
from gm.errors import Unreadable
from gm.i18n import _
from gm.play.lines import Line
from gm.play.replies import Menu, Option, Reply, Said, Turn, Undecided, confirm, confirmation
from gm.text import capitalised, words

if TYPE_CHECKING:
    from gm.alien.game import AlienGame


def warning(board: Board, move: Move) -> str:
    """What a player must be told before even a short command is carried out."""
    match move:
        case Listen() if sentiments_from(alien := board.alien(move.actor), move.gain(board)):
            overflow = _("Discretion {now} → {then}, above your purity: you will catch a sentiment.")
            return overflow.format(now=alien.discretion, then=alien.discretion + move.gain(board))
        case Accept() if move.is_the_last(board):
            return _("This is your sixth grave sentiment: you will leave for the human resistance.")
        case Abandon(wish=True):
            return _("Giving up forfeits the rewards, and VIPER comes all the same.")
    return ""


def named(scene: Scene, move: Move) -> Move:
    """A sentiment accepted with no name takes that of whatever caused it."""
    if not isinstance(move, Accept) or move.nature:
        return move
    nature = "".join(scene.world.stirrings.get(move.actor, ())[-1:]) or scene.narrator.general("sentiments_other").text
    return replace(move, nature=nature or _("something nameless"))


def carry_out(game: "AlienGame", move: Move, deed: str = "") -> Turn:
    scene = Scene(game)
    scene.play(named(scene, move), words=deed)
    return scene.turn()


def command(game: "AlienGame", move: Move, said: Said) -> Reply:
    """A short command is played at once, unless it needs a warning."""
    move.check(game.world.state)
    caution = warning(game.world.board, move)
    return confirm(caution, partial(carry_out, game, move), sure=said.sure)


def propose(game: "AlienGame", move: Move, deed: str = "", note: str = "") -> Reply:
    """A sentence, or a suggestion, is read back first."""
    world, board = game.world, game.world.board
    move.check(world.state)
    alien = board.alien(getattr(move, "actor", ""))
    signed = f"{alien.name} · " if len(board.aliens) > 1 else ""
    act = partial(carry_out, game, move, deed)
    if isinstance(move, Attempt):
        hint = (
            _("Enter rolls; “+1” sets the discretion dice; “no” stops.")
            if alien.discretion
            else _("Enter rolls; “no” stops.")
        )
        if move.target and move.approach == "peaceful" and world.plays_on_secret(board.problem(move.target).key, deed):
            note = f"{note} {_('You are using what you read in that mind.')}".strip()
        lines = [Line(note, "hint"), Line(signed + screens.stakes(world, move), "ask"), Line(hint, "hint")]
        return Menu(lines, default=act, own_words=partial(_corrected, game, move, deed), confirms=True)
    caution = warning(board, move)
    if isinstance(move, Answer) and move.obey and sentiments_from(alien, 1):
        caution = _("You will catch a sentiment.")
    question = confirmation(f"{signed}{capitalised(label(world, move))}. {caution}".strip(), act)
    return replace(question, lines=[Line(note, "hint"), *question.lines])


def _corrected(game: "AlienGame", attempt: Attempt, deed: str, said: Said) -> Reply | None:
    """A few words change the roll on offer, and the player's sentence stays with it."""
    world = game.world
    alien = world.state.alien(attempt.actor)
    if faces := arguments.rolled(said.text):
        return carry_out(game, replace(attempt, faces=faces), deed)
    if said.text.isdigit():
        raise Unreadable(
            _("Type “+2” for discretion dice, a problem’s name to aim elsewhere, or “= 5” for a real die.")
        )
    first, _space, rest = said.text.partition(" ")
    verb = game.verbs.get(first)
    name = verb.english[0] if verb else None
    if (
        name not in (None, "peaceful", "violent", "flee")
        or not words(said.text)
        or (name and arguments.faces(rest[:1]))
    ):
        return None
    try:
        read = arguments.roll_words(world, alien, rest if name else said.text)
    except Unreadable:
        return None
    approach: Approach = (
        "violent" if name == "violent" or read.gun else "peaceful" if name == "peaceful" else attempt.approach
    )
    dice = read.dice if any(character.isdigit() for character in said.text) else attempt.dice
    gun = None if read.unarmed or approach == "peaceful" else read.gun or attempt.gun or arguments.default_gun(alien)
    changed = Attempt(
        alien.name, approach, None if name == "flee" else read.target or attempt.target, dice, gun, read.faces
    )
    if name in ("peaceful", "violent") and changed.target is None:
        return against(game, None, lambda target: propose(game, replace(changed, target=target), deed))
    return carry_out(game, changed, deed) if read.faces else propose(game, changed, deed)


def against(game: "AlienGame", target: int | None, act: Callable[[int], Reply]) -> Reply:
    """Act on the problem named, or the only one there is, or ask which."""
    world = game.world
    problems = world.state.problems
    if not problems:
        raise Refusal("not_in_mission")
    if target is not None or len(problems) == 1:
        return act(problems[0].number if target is None else target)
    names = arguments.on_table(world)
    options = [
        Option(screens.problem_name(world, p), partial(act, p.number), names[p.number], p.number) for p in problems
    ]
    raise Undecided(_("Which problem?"), options)


def flight(board: Board, alien: Alien) -> Approach:
    """Peaceful, whenever the rules leave the choice."""
    return "violent" if board.violence or alien.envelope != "intact" else "peaceful"
