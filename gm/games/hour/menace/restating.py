"""Acting on a remark about a Menace that is chosen already."""

import re

from gm.base.language import _, labelled
from gm.base.text import capitalised, words
from gm.games.hour.menace import faits, setting
from gm.games.hour.menace.premise import MenaceContext
from gm.games.hour.menace.remarks import MAX_NAME, remark_in
from gm.protocol.actions import Said
from gm.protocol.blocks import Block
from gm.protocol.questions import Do, do
from gm.protocol.replies import Turn


def change_asked(context: MenaceContext, text: str) -> Do | None:
    """Once the Menace is chosen. A site is left alone, since it may be the answer to an open question."""
    if (remark := remark_in(text)) is None:
        return None
    if remark.about == "name" and len(remark.words) <= MAX_NAME:
        return do(_renamed, remark.words)
    if remark.about == "strike" and remark.words.isdecimal():
        return do(faits.amend, Said(remark.words))
    if remark.about == "setting" and len(words(remark.words)) < 5 and setting.dated(remark.words):
        return do(faits.set_era, re.sub(r"^(?:en|in) ", "", remark.words))
    return None


def _renamed(context: MenaceContext, name: str) -> Turn:
    premise = context.world.premise.reworded({"name": capitalised(name)})
    return faits.restated(context, premise, [Block(labelled(_("Name"), premise.name), "rule")])
