"""A prepared Menace as a document: the dossier, the six Alerte cards and the four Fiches."""

from pathlib import Path
from typing import Any

from engine.chance import shuffled, stream
from engine.hour.menaces import ALERT_CARDS, CODES, alert_pool
from engine.hour.timeline import ALERTS, TRIGGERED_AT, VOTABLE_AT
from gm.base.language import _
from gm.content.pools import Picker
from gm.games.hour import alerts, vocabulary
from gm.games.hour.content import texts
from gm.games.hour.menace.choosing import require_menace
from gm.games.hour.menace.faits import EXTRAS
from gm.games.hour.menace.premise import Premise, era_name, tone_name
from gm.games.hour.prep.world import PrepContext


def cards(premise: Premise, picker: Picker) -> list[dict[str, Any]]:
    """Always all six, in the printed order: which come up, when, and how they resolve is decided at the table."""
    found = []
    for card in alert_pool(premise.menace):
        briefing, deadline = alerts.briefings(premise, card, picker)[0], alerts.ultimatum(premise, card, picker)
        found.append(
            {
                "id": card,
                "name": texts.alert_card(card).name,
                "expertise": vocabulary.expertise_name(ALERT_CARDS[card][1]),
                "text": briefing.text,
                "methods": [
                    {
                        "kind": _(vocabulary.METHODS[method][0]),
                        "name": vocabulary.method_name(card, method),
                        "text": text,
                    }
                    for method, text in (("aggressive", briefing.aggressive), ("wary", briefing.wary))
                ],
                "ultimatum": deadline.text if deadline else "",
                "scale": deadline.scale if deadline else "",
            }
        )
    return found


def dossier(context: PrepContext, format: str) -> str:
    from gm.base.documents import render  # jinja2 would slow every start

    premise, picker = require_menace(context), context.picker()
    menace = texts.menace(premise.menace)
    fiches = [
        {
            "numeral": vocabulary.NUMERALS[alert],
            "cards": _(vocabulary.FICHE_CARDS[alert]),
            "triggered": vocabulary.clock_time(TRIGGERED_AT[alert]),
            "votable": vocabulary.clock_time(VOTABLE_AT[alert]),
        }
        for alert in ALERTS
    ]
    pages = render(
        Path(__file__).parent / "templates" / f"dossier.{format}",
        name=vocabulary.menace_name(premise.menace),
        code=CODES[premise.menace],
        codename=shuffled(stream(picker.seed, "codename"), menace.codenames)[0].text,
        pitch=menace.pitch,
        truths=vocabulary.truths(premise.menace),
        era=era_name(premise),
        tone=tone_name(premise),
        avoid=context.world.avoid,
        faits=[(premise.label(fait) or "Fait", fait.text) for fait in premise.faits],
        open_questions=[question.ask for question in menace.questions if not premise.fait(question.id)],
        meeting=[
            (_(EXTRAS[name][1]), premise.extras[name]) for name in ("convener", "venue") if name in premise.extras
        ],
        telex=premise.extras.get("telex", ""),
        cast=premise.cast,
        seeds=premise.seeds,
        cards=cards(premise, picker),
        fiches=fiches,
    )
    return "".join(pages)
