"""A prepared Menace as a document: the dossier, the six Alerte cards and the four Fiches."""

from typing import Any

from engine.chance import shuffled, stream
from engine.hour.menaces import ALERT_CARDS, CODES, alert_pool
from engine.hour.timeline import ALERTS, TRIGGERED_AT, VOTABLE_AT
from gm.documents import render
from gm.hour import content, story, terms
from gm.hour.faits import EXTRAS
from gm.hour.premise import Premise, era_name, tone_name
from gm.i18n import _
from gm.pools import Picker


def cards(premise: Premise, picker: Picker) -> list[dict[str, Any]]:
    """Always all six, in the printed order: which come up, when, and how they resolve is decided at the table."""
    found = []
    for card in alert_pool(premise.menace):
        briefing, deadline = story.briefings(premise, card, picker)[0], story.ultimatum(premise, card, picker)
        found.append(
            {
                "id": card,
                "name": content.alert_card(card).name,
                "expertise": terms.expertise_name(ALERT_CARDS[card][1]),
                "text": briefing.text,
                "methods": [
                    {"kind": _(terms.METHODS[method][0]), "name": terms.method_name(card, method), "text": text}
                    for method, text in (("aggressive", briefing.aggressive), ("wary", briefing.wary))
                ],
                "ultimatum": deadline.text if deadline else "",
                "scale": deadline.scale if deadline else "",
            }
        )
    return found


def dossier(premise: Premise, picker: Picker, avoid: tuple[str, ...], format: str) -> str:
    menace = content.menace(premise.menace)
    fiches = [
        {
            "numeral": terms.NUMERALS[alert],
            "cards": _(terms.FICHE_CARDS[alert]),
            "triggered": terms.clock_time(TRIGGERED_AT[alert]),
            "votable": terms.clock_time(VOTABLE_AT[alert]),
        }
        for alert in ALERTS
    ]
    pages = render(
        f"dossier.{format}",
        name=terms.menace_name(premise.menace),
        code=CODES[premise.menace],
        codename=shuffled(stream(picker.seed, "codename"), menace.codenames)[0].text,
        pitch=menace.pitch,
        truths=terms.truths(premise.menace),
        era=era_name(premise),
        tone=tone_name(premise),
        avoid=avoid,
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
