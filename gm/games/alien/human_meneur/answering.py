"""Putting a player's question to a human meneur, with a suggestion to use or ignore."""

from dataclasses import replace

from gm.base.language import _, labelled
from gm.games.alien.human_meneur.cues import is_a_move
from gm.games.alien.reader.patterns import found
from gm.games.alien.world import MENEUR, AlienContext
from gm.protocol.actions import Said
from gm.protocol.blocks import Block
from gm.protocol.questions import Do, Hear, Question, Reply, hear


def put_to_the_meneur(
    context: AlienContext, asked: str, suggestion: str, as_suggested: Do, in_other_words: Hear
) -> Question:
    blocks = [Block(_("Meneur, your answer?"), "ask"), Block(suggestion and labelled(_("Enter"), suggestion), "hint")]
    if context.remote:  # the meneur hasn't seen it typed
        blocks = [Block(asked), blocks[0], Block(suggestion and labelled(_("Suggested"), suggestion))]
    seat = MENEUR if context.remote else None  # at one keyboard, the next line answers it, whoever asked
    own_words = hear(_own_answer, in_other_words)
    return Question(blocks, (), as_suggested, own_words, takes_no=True, seat=seat, enter=_("Tell them that"))


def _own_answer(context: AlienContext, said: Said, answer: Hear) -> Reply | None:
    """Unless the line is plainly a player's, or a command."""
    first, _space, rest = said.text.partition(" ")
    verb = context.verbs.get(first.rstrip(":"))
    if verb and verb.english[0] == "meneur":
        return answer.run(context, replace(said, text=rest.lstrip(": "))) if rest else None
    is_one_word = not rest and first.islower() and not found("bare_answer", first)
    is_a_command = is_one_word or (verb and len(rest.split()) < 3) or any(map(str.isdigit, rest[:1]))
    is_a_command = is_a_command or is_a_move(said.text)
    is_a_players = said.seat or found("first_person", said.text) or said.text.endswith("?")
    return None if is_a_command or is_a_players else answer.run(context, said)
