"""A prepared Menace as a document: the dossier, the Alerte cards, the Fiches, the sheets and a rules aid."""

from pathlib import Path
from typing import Any

from engine.hour.menaces import ALERT_CARDS, CODES, alert_pool
from engine.hour.state import MAX_SEATS
from engine.hour.timeline import ALERTS, TRIGGERED_AT, VOTABLE_AT
from gm.base.language import _
from gm.content.pools import Picker
from gm.games.hour import alerts, vocabulary
from gm.games.hour.content import texts
from gm.games.hour.menace.choosing import require_menace
from gm.games.hour.menace.delegates import delegate
from gm.games.hour.menace.faits import EXTRAS
from gm.games.hour.menace.premise import Premise, era_name, tone_name
from gm.games.hour.prep.printed import codename, printed
from gm.games.hour.prep.world import PrepContext
from gm.protocol.page import Page

LONGEST_HOOK = 100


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
                "hook": _hook(premise, card, picker),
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


def _hook(premise: Premise, card: str, picker: Picker) -> str:
    """A long Fait is on the first page, where there is room for it."""
    if (fait := alerts.hook(premise, card, picker)) is None:
        return ""
    number = f"Fait {premise.faits.index(fait) + 1}"
    worded = premise.worded(fait)
    return f"{_('To work in')} · {worded if len(worded) <= LONGEST_HOOK else number}"


def dossier(context: PrepContext, format: str) -> str:
    from gm.base.documents import render  # jinja2 would slow every start

    premise, picker = require_menace(context), context.picker()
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
        name=premise.name,
        code=CODES[premise.menace],
        codename=codename(premise, picker),
        pitch=premise.pitch,
        truths=premise.truths,
        era=era_name(premise),
        tone=tone_name(premise),
        avoid=context.world.avoid,
        faits=[(premise.label(fait) or "Fait", fait.text) for fait in premise.faits],
        open_questions=[question.ask for question in premise.open_questions],
        meeting=[
            (_(EXTRAS[name][1]), premise.extras[name]) for name in ("convener", "venue") if name in premise.extras
        ],
        telex=premise.extras.get("telex", ""),
        cast=premise.cast,
        seeds=premise.seeds,
        cards=cards(premise, picker),
        fiches=fiches,
        sheets=[delegate(text) for text in (*premise.cast, *[""] * MAX_SEATS)[:MAX_SEATS]],
        expertises=[vocabulary.expertise_name(name) for name in vocabulary.EXPERTISES],
        aid=texts.guide().aid,
    )
    return "".join(pages)


def page(context: PrepContext) -> Page:
    """The dossier as it stands, with each text in a field that edits it."""
    from gm.base.documents import render

    premise, folder = context.world.premise, Path(__file__).parent / "templates"
    values: dict[str, Any] = {"premise": None}
    if premise.menace:
        values = {
            "premise": premise,
            "code": CODES[premise.menace],
            "now": printed(premise, context.picker()),
            "era": era_name(premise),
            "tone": tone_name(premise),
            "extras": {name: _(labels[1]) for name, labels in EXTRAS.items()},
            "cards": cards(premise, context.picker()),
        }
    return Page("".join(render(folder / "page.html", **values)), folder / "page.css")
