"""A model's share of a Menace that is none of the six: its code, name, pitch, questions and ultimatums."""

from dataclasses import replace
from itertools import cycle

from engine.core import Refusal
from engine.hour.menaces import alert_pool, menace_of
from gm.base.datafiles import Data
from gm.base.text import capitalised, clean
from gm.games.hour.menace.premise import SITE, Asked, MenaceContext, Premise, Sketch, era_name
from gm.games.hour.menace.remarks import MAX_NAME
from gm.protocol.blocks import Brief

MAX_QUESTIONS = 6


class InventedMenace(Data):
    """Flat, since not every server takes a nested schema."""

    code: str
    name: str
    pitch: str
    questions: list[str]
    labels: list[str]
    ultimatums: list[str]
    times_left: list[str]


async def invented(context: MenaceContext, sketch: Sketch, premise: Premise) -> tuple[str, Premise]:
    """With the built-in Menace that has its code; with none, and the premise as it was, if no model could say."""
    teller = context.teller

    def short(text: str) -> str:
        if not 0 < len(text := clean(text).strip(" .")) <= MAX_NAME or not context.picker().allows_words(text):
            raise ValueError("not a few words")
        return text

    def accept(reply: InventedMenace) -> tuple[str, Premise]:
        try:
            menace = menace_of("".join(filter(str.isalpha, reply.code.upper())))
        except Refusal:
            raise ValueError("not two of the four letters") from None
        if not (reply.questions and reply.labels and reply.ultimatums and reply.times_left):
            raise ValueError("nothing to ask, or no ultimatum")
        asked = [
            Asked(f"own{index}", teller.vetted(ask, sentences=1), capitalised(short(label)))
            for index, (ask, label) in enumerate(zip(reply.questions[:MAX_QUESTIONS], reply.labels, strict=False), 1)
        ]
        wording = {"name": capitalised(short(reply.name)), "pitch": teller.vetted(reply.pitch, sentences=3)}
        deadlines = [
            (teller.vetted(text, sentences=2), short(left))
            for text, left in zip(reply.ultimatums, reply.times_left, strict=False)
        ]
        for card, (text, scale) in zip(alert_pool(menace), cycle(deadlines)):
            wording |= {f"{card}/ultimatum": text, f"{card}/scale": scale}
        site = [question for question in premise.questions if question.id == SITE]
        return menace, replace(premise.reworded(wording), asked=(*site, *asked))

    facts = {"idea": sketch.text, "era": era_name(premise), "known": [fait.text for fait in premise.faits]}
    return await teller.decide(Brief("hour_menace", facts), InventedMenace, accept, ("", premise))
