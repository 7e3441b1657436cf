"""The `edit` command: a player's own wording of the last passage."""

import re

from gm.base.errors import Illegal
from gm.base.language import _
from gm.protocol.actions import Said
from gm.protocol.blocks import Block
from gm.protocol.questions import Question, Reply, do, hear, reply_with
from gm.protocol.replies import Order, nothing_done

ARROW = re.compile(r"\s*(?:->|=>|→)\s*")


def question(passage: str) -> Question:
    ask = _("Type the passage as it should read, or “OLD WORDS -> NEW WORDS”. “no” leaves it.")
    blocks = [Block(passage), Block(ask, "ask")]
    return Question(blocks, default=do(reply_with, nothing_done()), own_words=hear(_typed), draft=passage)


def _typed(context: object, said: Said) -> Reply | None:
    """A single word is a command, such as `x` or `quit`."""
    return Order("edit", said.text) if " " in said.text or ARROW.search(said.text) else None


def applied(typed: str, passage: str) -> str:
    old, *new = ARROW.split(typed, maxsplit=1)
    if not new:
        return typed
    # Nobody types a curly apostrophe.
    found = re.search(re.escape(old).replace("'", "['’]"), passage, re.IGNORECASE) if old else None
    if not found:
        raise Illegal(_("The last passage has no “{words}”. “edit” alone shows it.").format(words=old))
    return " ".join(f"{passage[: found.start()]}{new[0]}{passage[found.end() :]}".split())
