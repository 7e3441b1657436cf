"""What is said to the program rather than in the story, at any prompt: how to play, a rule, an idea."""

from dataclasses import replace
from typing import Any

from gm.base.language import _
from gm.base.text import words
from gm.content import rulebooks
from gm.games.hour import vocabulary
from gm.protocol.actions import Said
from gm.protocol.blocks import Block
from gm.protocol.questions import do, reply_with
from gm.protocol.replies import Reread, Say
from gm.session.context import Context
from gm.session.game import Sentence
from gm.story.inspiration import is_for_the_oracle

found = vocabulary.PHRASES.found


def _as_the_command(line: str, said: Said) -> Sentence:
    return Sentence("command", do(reply_with, Reread(replace(said, text=f"/{line}"))))


def interjection(now: str, said: Said) -> Sentence | None:
    """`now` says what is expected at this moment. Only lines that can't be meant as an answer are taken."""
    text = said.text
    if found("how_to_play", text):
        basics = [Block(rule) for rule in rulebooks.find("hour", rulebooks.topics("hour"))[0].printed[:2]]
        more = Block(_("Ask me about any word of the game; “rules” lists them, and “?” your commands."), "hint")
        return Sentence("rules", do(reply_with, Say([*basics, Block(now, "rule"), more], repeats_question=True)))
    if found("wants_an_idea", text):
        return _as_the_command("inspire", said)
    if found("keeps", text):
        return _as_the_command("keep", said)
    is_a_question = text.endswith("?") or bool(found("asking", text) and found("asks_what_it_is", text))
    if is_a_question and found("rule_words", text) and (topics := rulebooks.find(text, rulebooks.topics("hour"))):
        return Sentence("rules", do(reply_with, Say(rulebooks.explain(topics[0].id, ["hour"]), repeats_question=True)))
    return _as_the_command(f"inspire {text}", said) if found("requests", text) and _names_a_kind(text) else None


def _names_a_kind(text: str) -> bool:
    from gm.games.hour.idea_requests import names_a_kind  # start-up needn't wait for it

    return names_a_kind(text)


def request(context: Context[Any], said: Said) -> Sentence | None:
    """A line that nothing else took, if it asks for an idea or puts a question about the story."""
    text = said.text
    asks = text.endswith("?") or found("asking", text) or found("requests", text) or is_for_the_oracle(text)
    is_a_wish = found("a_noun_phrase", text) or (len(words(text)) < 5 and _names_a_kind(text))
    return _as_the_command(f"inspire {text}", said) if words(text) and (asks or is_a_wish) else None
