"""A statement for which nothing was written is answered in its own tone, and taken up in its own words."""

import re
from typing import Literal

from gm.games.alien.reader.classifier import SURE, read
from gm.games.alien.reader.echoing import echo
from gm.games.alien.reader.patterns import found
from gm.games.alien.talk.exchange import Exchange
from gm.games.alien.talk.stage import Figure
from gm.protocol.blocks import Told

_OF_ONESELF = ("boast", "shame", "story", "promise")
_UNKIND_TO_REPEAT = ("shame", "complaint")


def reply_in_tone(talk: Exchange, voice: Literal["human", "comrade", "aside"], who: Figure | None = None) -> Told:
    tone, chance = read(talk.text).topic_and_chance("tone")
    if chance < SURE or (tone in _OF_ONESELF and not found("of_oneself", talk.text)):
        tone = "story" if found("first_person", talk.text) and not found("i_think", talk.text) else "opinion"
    told = talk.scene.narrator.draw("remarks", f"{voice}_{tone}", human=who.name if who else "")
    # To a comrade, “we” isn't “you”, and « je » isn't « vous ».
    would_jar = voice == "comrade" and found("no_echo_from_a_comrade", talk.text)
    return told if tone in _UNKIND_TO_REPEAT or would_jar else opened_with(talk, echo(talk.text), told)


def opened_with(talk: Exchange, echoed: str, told: Told) -> Told:
    """The echo goes inside the quotation that the reply starts with."""
    opening = re.match(r"[“«]\s*", told.text)
    if not (echoed and opening and talk.scene.picker.allows_words(echoed)):
        return told
    return Told(f"{opening[0]}{echoed} {told.text[opening.end() :]}", told.spare)
