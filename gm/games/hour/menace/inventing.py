"""A model's share of someone's idea: noting it down, then its code, name, pitch, questions and ultimatums."""

import json
from dataclasses import replace
from itertools import cycle

from engine.core import Refusal
from engine.hour.menaces import MENACES, alert_pool, menace_of
from gm.base.datafiles import Data
from gm.base.text import capitalised, clean
from gm.games.hour import vocabulary
from gm.games.hour.menace.premise import SITE, Asked, MenaceContext, Premise, Sketch, era_name
from gm.games.hour.menace.remarks import MAX_NAME
from gm.protocol.blocks import Brief

MAX_QUESTIONS = 6


class NotedIdea(Data):
    built_in: str
    name: str
    idea: str
    site: str
    era: str
    faits: list[str]
    reply: str


async def noted(context: MenaceContext, text: str, otherwise: Sketch) -> tuple[Sketch, str]:
    """The idea as the model understands it after `text`, and what it says back."""

    def fit(raw: str) -> str:
        return context.teller.vetted(raw, is_talk=True) if raw.strip() else ""

    def accept(reply: NotedIdea) -> tuple[Sketch, str]:
        idea, name, site, era = map(fit, (reply.idea, reply.name, reply.site, reply.era))
        if not idea or len(name) > MAX_NAME:
            raise ValueError("no idea, or a name that has no room")
        faits = tuple(filter(None, map(fit, reply.faits)))
        menace = MENACES.get(reply.built_in.upper(), "")
        return Sketch(idea, menace, name, site, era, faits, is_named=bool(name)), fit(reply.reply)

    facts = {
        "words": text,
        "so_far": _worded(context.world.sketch) if context.world.sketch else "",
        "built_in": [f"{code} ({vocabulary.menace_name(menace)})" for code, menace in MENACES.items()],
    }
    return await context.teller.decide(Brief("hour_idea", facts), NotedIdea, accept, (otherwise, ""))


def _worded(sketch: Sketch) -> str:
    built_in = next((code for code, menace in MENACES.items() if menace == sketch.menace), "")
    name = sketch.name if sketch.is_named or not built_in else ""
    noted = {"built_in": built_in, "name": name, "idea": sketch.text, "site": sketch.site, "era": sketch.era}
    return json.dumps({**noted, "faits": sketch.faits}, ensure_ascii=False)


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
