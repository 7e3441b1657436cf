"""The reply to a sentence, once its kind is known: a free one is answered, and a move is read back."""

from dataclasses import replace
from itertools import takewhile

from gm.base.errors import Rejected
from gm.base.language import _, labelled, quoted
from gm.games.alien.human_meneur.answering import put_to_the_meneur
from gm.games.alien.input import minds, rule_questions
from gm.games.alien.input.proposals import proposed
from gm.games.alien.input.routing import Taken
from gm.games.alien.input.two_part_lines import named_first
from gm.games.alien.talk import conversation
from gm.games.alien.talk.conversation import FreeLine
from gm.games.alien.world import AlienContext
from gm.protocol.actions import Said
from gm.protocol.blocks import Block
from gm.protocol.questions import Reply, do, hear
from gm.protocol.replies import Say, Turn


def reply_to(context: AlienContext, name: str, parts: list[Taken], whole: str) -> Reply:
    first = parts[0]
    if first.act == "rules_question":
        return rule_questions.answer(context, name, first.text)
    if first.act == "ask_mind":
        return _question_for_a_mind(context, name, first)
    if not first.is_free:
        return proposed(context, name, first, _rest(context, name, parts[1:]))
    free = [first, *takewhile(lambda part: _is_free_and_own(context, name, part), parts[1:])]
    rest = _rest(context, name, parts[len(free) :])
    is_doubtful = any(part.may_be_a_roll for part in free) and context.world.state.phase == "mission" and not rest
    hint = _("(Free. To make a roll of it: “try”.)") if is_doubtful else ""
    return answered(context, name, [*map(free_line, free)], hint, "" if rest else whole, rest)


def free_line(part: Taken) -> FreeLine:
    return FreeLine(part.act, part.topic, part.text, part.is_on_topic)


def _is_free_and_own(context: AlienContext, name: str, part: Taken) -> bool:
    return part.is_free and named_first(context.world, part.text) in (None, name)


def _rest(context: AlienContext, name: str, parts: list[Taken]) -> Said | None:
    """Only a line's last part can be left: it is cut no further than its first move."""
    return Said(parts[0].text, named_first(context.world, parts[0].text) or name or None) if parts else None


def answered(
    context: AlienContext, name: str, lines: list[FreeLine], hint: str = "", whole: str = "", rest: Said | None = None
) -> Reply:
    """With a human meneur, the program's answer to a question is only a suggestion."""
    turn = _by_the_program(context, name, lines, hint, whole, rest)
    if not context.world.human_meneur or lines[0].act not in ("look", "speak"):
        return turn
    told = [block.text for block in turn.blocks if block.family == "prose" and not turn.world.handed_back]
    as_suggested = do(_by_the_program, name, lines, hint, whole, rest)
    own_answer = hear(conversation.answered_by_the_meneur, name, whole or lines[0].text)
    return put_to_the_meneur(
        context, labelled(name, quoted(whole or lines[0].text)), " ".join(told), as_suggested, own_answer
    )


def _by_the_program(
    context: AlienContext, name: str, lines: list[FreeLine], hint: str, whole: str, rest: Said | None
) -> Turn:
    return replace(conversation.answer(context, name, lines, hint, whole), then=rest)


def _question_for_a_mind(context: AlienContext, name: str, line: Taken) -> Reply:
    alien = context.world.state.alien(name)
    if not alien.questions:
        hint = _("That is what shows. For what doesn’t, “sensorezo” reads minds.")
        return conversation.answer(context, name, [FreeLine("look", "mood", line.text)], hint)
    try:
        return minds.read_mind(context, alien, line.text)
    except Rejected as error:
        return Say([Block(str(error), "hint")])
