"""Putting a move to a player: its stakes first, then Enter to play it or a word to correct it."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from engine.alien.effects import sentiments_from
from engine.alien.legal import Move
from engine.alien.reactions import may_be_peaceful
from engine.alien.rolls import Attempt
from engine.alien.sentiments import Accept, Answer, Listen, Oblige
from engine.alien.squad import Abandon
from engine.alien.state import Alien, Approach, Board
from engine.core import Refusal
from gm.base.errors import Unreadable
from gm.base.language import _, labelled, ngettext, quoted
from gm.base.text import capitalised, fold, words
from gm.games.alien.input import arguments
from gm.games.alien.present import board_blocks
from gm.games.alien.present.move_labels import label
from gm.games.alien.reader import consent, patterns
from gm.games.alien.reader.classifier import ROLLS
from gm.games.alien.reader.classifier import read as reading_of
from gm.games.alien.story.turns import play, play_as_told
from gm.games.alien.world import AlienContext, AlienWorld
from gm.protocol.actions import Said
from gm.protocol.blocks import Block, of_kind
from gm.protocol.questions import (
    Option,
    Question,
    Reply,
    Undecided,
    confirm,
    confirmation,
    do,
    hear,
    says_no,
    says_yes,
)
from gm.protocol.replies import Reread, nothing_done

T = TypeVar("T")
MAX_NATURE = 120
UNNAMED = -1  # in the place of a problem's number


def warning(board: Board, move: Move) -> str:
    """What a player must be told before even a short command is carried out."""
    match move:
        case Listen() if sentiments_from(alien := board.alien(move.actor), move.gain(board)):
            count = sentiments_from(alien, move.gain(board))
            overflow = ngettext(
                "Discretion {now} → {then}, above your purity: you will catch a sentiment.",
                "Discretion {now} → {then}, above your purity: you will catch {n} sentiments.",
                count,
            )
            return overflow.format(now=alien.discretion, then=alien.discretion + move.gain(board), n=count)
        case Accept() if move.is_the_last(board):
            return _("This is your sixth grave sentiment: you will leave for the human resistance.")
        case Abandon(wish=True):
            return _("Giving up forfeits the rewards, and VIPER comes all the same.")
    return ""


def command(context: AlienContext, move: Move, said: Said) -> Reply:
    """A short command is played at once, unless it needs a warning."""
    move.check(context.world.state)
    caution = warning(context.world.board, move)
    return confirm(context, caution, do(play, move), sure=said.sure)


def propose(context: AlienContext, move: Move, deed: str = "", note: str = "", then: Said | None = None) -> Question:
    """A sentence, or a suggestion, is read back first. `then` is the rest of its line, which waits for the move."""
    world = context.world
    move.check(world.state)
    if isinstance(move, Attempt) and deed:
        from gm.games.alien.talk.attempts import lever

        used = lever(context, move, deed)
        move, note = replace(move, leverage=bool(used)), f"{note} {used}".strip()
    stakes = _stakes(world, move)
    if then:
        note = f"{note} {labelled(_('Then'), quoted(then.text))}".strip()
    act, actor = do(_confirmed, move, deed, stakes, then), getattr(move, "actor", None)
    actor = None if actor in world.bots else actor  # the yes is for whoever asked the bot to give
    if isinstance(move, Accept):
        hint = _("Enter confirms; or say what the feeling is, in your own words; “no” cancels.")
        blocks = [Block(note, "hint"), Block(stakes, "ask"), Block(hint, "hint")]
        naming = hear(_named, move, deed, then)
        return Question(blocks, default=act, own_words=naming, confirms=True, lasting=True, seat=actor)
    if not isinstance(move, Attempt):
        question = confirmation(stakes, act)
        blocks = [Block(note, "hint"), *question.blocks]
        return replace(question, blocks=blocks, own_words=hear(_in_passing, move, deed, then), lasting=True, seat=actor)
    blocks = [Block(note, "hint"), Block(stakes, "ask"), *of_kind("hint", _how_to_roll(world, move))]
    corrections = hear(_corrected, move, deed, stakes, then)
    return Question(
        blocks, default=act, own_words=corrections, enter=_("Roll"), confirms=True, lasting=True, seat=actor
    )


def _how_to_roll(world: AlienWorld, attempt: Attempt) -> list[str]:
    """Newcomers hoard their dice until they see what spending them would do."""
    held = world.state.alien(attempt.actor).discretion
    if attempt.dice >= held:
        return [_("Enter rolls; “no” stops.")]
    all_in = board_blocks.outlook(world.board, replace(attempt, dice=held))
    return [
        _("“All in” would spend your discretion ({n}). {outlook}").format(n=held, outlook=all_in),
        _("Enter rolls; “+1” or “all in” adds discretion dice; “no” stops."),
    ]


def _stakes(world: AlienWorld, move: Move) -> str:
    board = world.board
    alien = board.alien(getattr(move, "actor", ""))
    signed = f"{alien.name} · " if len(board.aliens) > 1 else ""
    if isinstance(move, Attempt):
        return signed + board_blocks.stakes(world, move)
    caution = warning(board, move)
    obeys = isinstance(move, Oblige) or (isinstance(move, Answer) and move.obey)
    if obeys and sentiments_from(alien, 1):
        caution = _("You will catch a sentiment.")
    return f"{signed}{capitalised(label(world, move))}. {caution}".strip()


def _confirmed(context: AlienContext, move: Move, deed: str, stakes: str, then: Said | None = None) -> Reply:
    """Another seat may have played since: a yes holds only for the stakes that were read back."""
    move.check(context.world.state)
    if _stakes(context.world, move) != stakes:
        return propose(context, move, deed, _("Things have changed:"), then)
    if isinstance(move, Attempt) and deed:
        from gm.games.alien.talk.attempts import play_in_words

        return replace(play_in_words(context, move, deed, invites=not then), then=then)
    if isinstance(move, Listen) and deed:
        from gm.games.alien.talk.attempts import attending_to

        context = attending_to(context, move.actor, deed)
    return replace(play_as_told(context, move, deed), then=then)


def _in_passing(context: AlienContext, said: Said, move: Move, deed: str, then: Said | None) -> Reply | None:
    """A yes that is only a guess plays nothing."""
    if (dropped := _second_thought(context, said)) is not None or context.verbs.get(said.text):
        return dropped
    answer = consent.meant_as(said.text)
    if answer == "yes":
        return propose(context, move, deed, _("That sounds like a yes. To be sure:"), then)
    return nothing_done() if answer == "no" else None


def _second_thought(context: AlienContext, said: Said) -> Reply | None:
    """“No wait, I…” drops the move on offer. “Wait, what is…?” doesn't."""
    if patterns.found("holds_on", said.text) and not patterns.found("asks_leave", said.text.partition(",")[2]):
        return None
    if patterns.found("calls_it_off", said.text):
        return nothing_done()
    if patterns.found("retracts", said.text):
        return Reread(said)
    opening, *rest = re.split(r"[,.!;] *", said.text, maxsplit=1)
    if not (rest and says_no(opening)):
        return None
    is_something_else = "?" in said.text or (not patterns.found("negation", rest[0]) and _is_a_deed(rest[0]))
    return Reread(replace(said, text=rest[0])) if is_something_else else nothing_done()


def _is_a_deed(text: str) -> bool:
    return bool(reading_of(text).act in (*ROLLS, "deed", "look") and patterns.found("first_person", text))


def _named(context: AlienContext, said: Said, move: Accept, deed: str, then: Said | None) -> Reply | None:
    """A sentiment is its player's to name (A9). A question, a command or another move is no name."""
    if (dropped := _second_thought(context, said)) is not None:
        return dropped
    is_a_command = context.verbs.get(said.text.partition(" ")[0]) or len(words(said.text)) < 2
    if "?" in said.text or (
        (_is_a_deed(said.text) or is_a_command) and not patterns.found("names_a_feeling", said.text)
    ):
        return None
    lead_in = patterns.found("the_feeling_is", said.text)
    nature = (lead_in and patterns.after(lead_in, said.text)) or said.text
    return propose(context, replace(move, nature=nature.strip(" .!")[:MAX_NATURE]), deed or said.text, then=then)


def _corrected(
    context: AlienContext, said: Said, attempt: Attempt, deed: str, stakes: str, then: Said | None
) -> Reply | None:
    """A few words change the roll on offer, and the player's sentence stays with it."""
    world = context.world
    alien = world.state.alien(attempt.actor)
    if faces := arguments.rolled(said.text):
        return _confirmed(context, replace(attempt, faces=faces), deed, stakes, then)
    cheer = re.sub(rf"(?i)\b{re.escape(alien.name)}\b", "", said.text)  # “go on, Blip”
    if says_yes(cheer) or patterns.found("wants_a_roll", said.text) or patterns.found("fires", said.text):
        return _confirmed(context, attempt, deed, stakes, then)
    if said.text.isdigit():
        raise Unreadable(
            _("Type “+2” for discretion dice, a problem’s name to aim elsewhere, or “= 5” for a real die.")
        )
    if changed := _aimed_elsewhere(context, attempt, said.text) or _in_a_sentence(alien, attempt, said.text):
        too_many = (patterns.committed(said.text) or 0) > alien.discretion or patterns.found("more_dice", said.text)
        note = _("You have only {n} discretion to spend.").format(n=alien.discretion) if too_many else ""
        return propose(context, changed, deed, note, then)
    brains = arguments.cards_in(said.text, alien.gear, "brain")
    if brains and "?" not in said.text and patterns.found("adds_it", said.text):
        note = _("A cervö adds its die by itself, wherever it suits: {card}.")
        return propose(context, attempt, deed, note.format(card=board_blocks.card_line(brains[0])), then)
    return _in_short(context, said, attempt, deed, then) or _in_passing(context, said, attempt, deed, then)


def _aimed_elsewhere(context: AlienContext, attempt: Attempt, text: str) -> Attempt | None:
    """“No, I'm talking to the intern.”"""
    from gm.games.alien.talk.mentions import Mentions
    from gm.games.alien.talk.stage import Stage

    if not (attempt.target and patterns.found("means_another", text)):
        return None
    named = Mentions(Stage(context.world, context.picker(), attempt.actor), text).figures
    return next(
        (replace(attempt, target=who.number) for who in named if who.number not in (None, attempt.target)), None
    )


def _in_a_sentence(alien: Alien, attempt: Attempt, text: str) -> Attempt | None:
    """“Make it three dice”, “no gun”, or “what are my odds?”, which changes nothing."""
    if patterns.found("what_if", text):
        return None
    if patterns.found("asks_the_odds", text) or ("?" in text and patterns.found("more_dice", text)):
        return attempt
    if attempt.approach == "peaceful" and attempt.target and patterns.found("means_harm", text):
        return replace(attempt, approach="violent")
    is_a_new_move = reading_of(patterns.without_dice(text)).act in ROLLS and patterns.without_dice(text) != text
    if any(map(str.isdigit, text)) or is_a_new_move or len(words(text)) > 9:
        return None
    dice = alien.discretion if patterns.commits_all(text) else patterns.committed(text)
    if dice is not None:
        return replace(attempt, dice=min(dice, alien.discretion))
    if attempt.approach == "violent" and attempt.target and patterns.found("would_spare", text):
        return replace(attempt, stuns=True)
    if attempt.approach == "violent" and patterns.found("gently", text):
        return replace(attempt, approach="peaceful", gun=None)
    is_disarmed = patterns.found("unarmed", text) and not patterns.found("first_person", text)
    return replace(attempt, gun=None) if attempt.approach == "violent" and is_disarmed else None


def _in_short(context: AlienContext, said: Said, attempt: Attempt, deed: str, then: Said | None) -> Reply | None:
    alien = (world := context.world).state.alien(attempt.actor)
    first, _space, rest = (text := _as_a_command(said.text)).partition(" ")
    verb = context.verbs.get(first)
    name = verb.english[0] if verb else None
    if (
        name not in (None, "peaceful", "violent", "flee")
        or not words(text)
        or "?" in text
        or (name and arguments.faces(rest[:1]))
    ):
        return None
    try:
        read = arguments.roll_words(world, alien, rest if name else text)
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
    changed = replace(changed, stuns=attempt.stuns)
    if name in ("peaceful", "violent") and changed.target is None:
        return against(context, changed, deed, propose)
    asked = propose(context, changed, deed, then=then)
    return asked.default.run(context) if read.faces and asked.default else asked


def _as_a_command(text: str) -> str:
    """“Mais non, gentiment” is “peaceful”."""
    text = fold(text)
    if lead_in := patterns.found("correcting", text):
        text = text[lead_in.end() :]
    for phrase, command in (("gently", "peaceful"), ("roughly", "violent")):
        if manner := patterns.found(phrase, text):
            return f"{command} {text[: manner.start()]} {text[manner.end() :]}".strip(" ,.!")
    return text


def against(
    context: AlienContext, move: Attempt | Accept, words: T, then: Callable[[AlienContext, Move, T], Reply]
) -> Reply:
    """Go on with the problem that `move` names, or the only one there is, or ask which."""
    world = context.world
    problems = world.state.problems
    if not problems:
        raise Refusal("not_in_mission")
    if move.target is not None and move.target != UNNAMED:
        return then(context, move, words)
    if len(problems) == 1:
        return then(context, replace(move, target=problems[0].number), words)
    names = arguments.on_table(world)
    options = [
        Option(
            board_blocks.problem_name(world, p),
            do(then, replace(move, target=p.number), words),
            names[p.number],
            p.number,
        )
        for p in problems
    ]
    raise Undecided(_("Which problem?"), options)


def flight(board: Board, alien: Alien) -> Approach:
    """Peaceful, whenever the rules leave the choice."""
    return "peaceful" if may_be_peaceful(board, alien) else "violent"
