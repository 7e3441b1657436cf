"""A sentence that is a move, or that may be one, put back to its player."""

from dataclasses import replace

from engine.alien.cards import CARDS
from engine.alien.rolls import Attempt
from engine.alien.squad import Pass
from engine.core import Refusal
from gm.base.language import _, listing
from gm.games.alien.input import read_back
from gm.games.alien.input.moves_in_words import MoveInWords
from gm.games.alien.input.routing import Taken
from gm.games.alien.present import vocabulary
from gm.games.alien.present.board_blocks import card_line
from gm.games.alien.reader import consent, patterns
from gm.games.alien.reader.classifier import ROLLS
from gm.games.alien.story.turns import play
from gm.games.alien.talk import conversation
from gm.games.alien.talk.conversation import FreeLine
from gm.games.alien.talk.stage import Figure, Stage
from gm.games.alien.world import AlienContext
from gm.protocol.actions import Said
from gm.protocol.blocks import Block
from gm.protocol.questions import Do, Option, Question, Reply, confirmation, do, hear, says_no, says_yes
from gm.protocol.replies import Say, Turn


def proposed(context: AlienContext, name: str, line: Taken, rest: Said | None) -> Reply:
    alien, stage = context.world.state.alien(name), Stage(context.world, context.picker(), name)
    in_words = MoveInWords(stage, alien, line.text, line.target)
    if line.act == "violent" and not line.target and (spared := in_words.someone_else()):
        no_use = _("{human} isn’t in your way, and hurting them would solve nothing. In your way: {humans}.")
        return Say([Block(no_use.format(human=spared.name, humans=listing(f.name for f in stage.in_the_way)), "hint")])
    move, notes = in_words.move(line.act), []
    if isinstance(move, Attempt) and in_words.dice_wanted > alien.discretion:
        notes.append(_("You have only {n} discretion to spend.").format(n=alien.discretion))
    target = context.world.state.problem(move.target) if isinstance(move, Attempt) and move.target else None
    if target and (brain := in_words.held("brain")) and CARDS[brain].domain != target.domain:
        notes.append(_("No help here: {card}.").format(card=card_line(brain)))
    if patterns.found("all_of_us", line.text) and len(context.world.state.active) > 1:
        notes.append(_("One alien acts at a time."))
    try:
        return read_back.propose(context, move, patterns.without_dice(line.text), " ".join(notes), rest)
    except Refusal as refusal:
        if refusal.rule == "only_reactions":
            waits = _("The meneur’s coup comes first. Let it come? Your move will be read back afterwards.")
            return confirmation(waits, do(_let_the_coup_come, Said(line.text, name, sure=line.act in ROLLS)))
        if refusal.rule == "violence_only":
            free = FreeLine("speak", "tell", line.text)
            return conversation.answer(context, name, [free], vocabulary.refusal_text(refusal))
        return Say([Block(vocabulary.refusal_text(refusal), "hint")])


def _let_the_coup_come(context: AlienContext, said: Said) -> Turn:
    return replace(play(context, Pass()), then=said)


def meant_to_hurt(who: Figure, name: str, line: Taken, otherwise: Do) -> Question:
    """For something done to a person with a verb that isn't known to be harmless: there is no end to the others."""
    attack = do(proposed, name, replace(line, act="violent"), None)
    options = [Option(_("Yes, it is an attack"), attack), Option(_("No, it is harmless"), otherwise)]
    ask = Block(_("Is that meant to hurt {human}?").format(human=who.name), "ask")
    return Question([ask], options, otherwise, own_words=hear(_yes_or_no, attack, otherwise), takes_no=True)


def _yes_or_no(context: AlienContext, said: Said, attack: Do, otherwise: Do) -> Reply | None:
    first = said.text.partition(",")[0]
    if says_no(first) or patterns.found("gently", said.text) or consent.meant_as(said.text) == "no":
        return otherwise.run(context)
    return attack.run(context) if says_yes(first) or patterns.found("means_harm", said.text) else None
