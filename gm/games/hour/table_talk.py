"""What is said to the program rather than in the story, at any prompt: how to play, a rule, an idea, a break."""

import re
from dataclasses import replace
from typing import Any

from gm.base.language import _
from gm.base.text import words
from gm.content import rulebooks
from gm.games.hour import vocabulary
from gm.games.hour.content.answers import answers
from gm.games.hour.menace import restating
from gm.games.hour.reader.classifier import CERTAIN, SURE, act_of, guess, odds, strays_from_the_rules
from gm.protocol.actions import Said
from gm.protocol.blocks import Block
from gm.protocol.questions import Option, do, reply_with
from gm.protocol.replies import Reread, Say
from gm.session.context import Context
from gm.session.game import Sentence
from gm.story.either_or import sides
from gm.story.inspiration import is_for_the_oracle, kind_named_in

SHORT = 10  # words
_SPELT = {
    word: count
    for count, spelt in {
        1: "a one une",
        2: "two deux",
        3: "three trois",
        5: "five cinq",
        10: "ten dix",
        20: "twenty vingt",
    }.items()
    for word in spelt.split()
}
found = vocabulary.PHRASES.found


def as_the_command(line: str, said: Said) -> Sentence:
    return Sentence("command", do(reply_with, Reread(replace(said, text=f"/{line}"))))


def _saying(*blocks: Block) -> Sentence:
    return Sentence("rules", do(reply_with, Say(blocks, repeats_question=True)))


def is_a_question(text: str) -> bool:
    """Rather than a tale that ends on one, or a hesitant answer."""
    is_one_sentence = text.endswith("?") and not re.search(r'[.!«“"]', text)
    return is_one_sentence and (
        bool(found("asking", text.rstrip("? "))) or act_of(text, 0) not in ("story", "yes", "no")
    )


def interjection(context: Context[Any], now: str, said: Said, *, takes_requests: bool = True) -> Sentence | None:
    """`now` says what is expected at this moment. Only lines that can't be meant as an answer are taken."""
    text = said.text
    if not any(map(str.isalpha, text)):
        return None
    if found("how_to_play", text):
        basics = [Block(rule) for rule in rulebooks.find("hour", rulebooks.topics("hour"))[0].printed[:2]]
        more = Block(_("Ask me about any word of the game; “rules” lists them, and “?” your commands."), "hint")
        return _saying(*basics, Block(now, "rule"), more)
    if found("wants_an_idea", text):
        return as_the_command("inspire", said)
    if found("keeps", text):
        return as_the_command("keep", said)
    if context.world.premise.menace and (change := restating.change_asked(context, text)):
        return Sentence("command", change)
    if rule := _rule(text):
        return rule
    if (line := _housekeeping(context, text)) is not None:
        return as_the_command(line, said) if line else _saying(Block(_("It is all saved. “quit” leaves."), "hint"))
    is_asked_for = found("requests", text) or is_a_question(text)
    return _an_idea(said) if takes_requests and is_asked_for and act_of(text) == "idea" else None


def _rule(text: str) -> Sentence | None:
    asks = text.endswith("?") or found("asks_what_it_is", text) or found("asking", text)
    act, is_of_the_rules = act_of(text), found("rule_words", text) and odds("act", text)["idea"] < SURE / 3
    if not asks or not (act == "rules" or (act in ("", "oracle") and is_of_the_rules)):
        return None
    topics, best = rulebooks.topics("hour"), guess("answer", text)
    if best.chance < SURE and not is_of_the_rules and strays_from_the_rules(text):
        return None
    if best.chance < SURE and (near := rulebooks.find(text, topics)):
        return _saying(*rulebooks.explain(near[0].id, ["hour"]))
    if best.chance < SURE / 2:
        return None
    answer = answers()[best.label]
    title = next(topic.title for topic in topics if topic.id == answer.topic)
    return _saying(Block(answer.text), Block(_("“rules {topic}” says more.").format(topic=title), "hint"))


def _housekeeping(context: Context[Any], text: str) -> str | None:
    """The command that it stands for; empty for a goodbye."""
    act, hour = act_of(text, CERTAIN) if len(words(text)) <= SHORT else "", getattr(context.world, "timeline", None)
    if act in ("undo", "goodbye"):
        return "undo" if act == "undo" else ""
    if hour and hour.is_ticking and act == "wait":
        minutes = re.search(r"(\d+|[a-z]+) ?min", text.lower())
        count = minutes and (minutes[1] if minutes[1].isdigit() else _SPELT.get(minutes[1]))
        return f"wait {count} min" if count else "wait"
    if hour and hour.paused:
        return "resume" if act in ("resume", "go_on") else None
    return "pause" if hour and hour.is_ticking and act == "pause" else None


def _an_idea(said: Said) -> Sentence:
    is_either_or = is_for_the_oracle(said.text) and sides(said.text)
    command = "inspire oracle" if is_either_or else "inspire"
    return as_the_command(f"{command} {said.text.rstrip('? ')}", said)


def names_a_kind_of_idea(text: str) -> bool:
    """“A witness in Moscow who lies” could be an answer, or a request."""
    opening = " ".join(words(text)[:2])
    return bool(found("a_noun_phrase", text) and kind_named_in(opening) and act_of(text) == "idea")


def as_a_request(said: Said) -> Option:
    return Option(_("Give me an idea about it"), _an_idea(said).reply)


def request(context: Context[Any], said: Said) -> Sentence | None:
    """A line that nothing else took, if it asks for an idea or puts a question about the story."""
    text, act = said.text, act_of(said.text)
    if act == "idea" and not (is_for_the_oracle(text) and found("is_it_so", text)):
        return _an_idea(said)
    if words(text) and (is_for_the_oracle(text) or (act == "oracle" and "?" in text)):
        return as_the_command(f"inspire oracle {text}", said)
    asks = is_a_question(text) or found("requests", text) or (found("a_noun_phrase", text) and act != "story")
    return _an_idea(said) if asks else None


def anything(context: Context[Any], said: Said) -> Sentence | None:
    """For the clock, to which a table has nothing to say but requests."""
    act = act_of(said.text)
    if act == "status":
        return as_the_command("board", said)
    is_a_wish = len(words(said.text)) > 1 and act not in ("yes", "no", "go_on", "undo", "pause", "resume", "wait")
    return request(context, said) or (_an_idea(said) if is_a_wish and not re.search(r"^\w+ \d", said.text) else None)
