"""The hour as a page: the clock, the hourglass and the four Alertes, for both games that run on the timeline."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from engine.hour.menaces import ALERT_CARDS
from engine.hour.state import OBJECTION_SECONDS
from engine.hour.timeline import ALERTS, GLASS, HOUR, LAST, VOTABLE_AT, Timeline
from gm.base.documents import render
from gm.base.language import _
from gm.games.hour import outcomes, timeline_words, vocabulary
from gm.games.hour.content import texts
from gm.protocol.page import Page, Running

TEMPLATES = Path(__file__).parent / "templates"


def page_of(template: str, hour: Timeline, *, live: bool, held: bool = False, **values: object) -> Page:
    """`held` if someone is in the middle of objecting to a Vote."""
    glass, is_a_call = hour.glass, bool(hour.glass and hour.glass.purpose == "call")
    clock = Running(
        min(hour.now, HOUR),
        HOUR,
        hour.is_ticking and live,
        glass.until - hour.now if glass else None,
        OBJECTION_SECONDS if is_a_call else GLASS,
        held and is_a_call,
    )
    idle = _("hourglass free") if hour.stage == "running" else ""
    face = {
        "stage": "paused" if hour.paused else hour.stage,
        "is_late": hour.now >= VOTABLE_AT[LAST],
        "glass": _("PAUSED") if hour.paused else _(vocabulary.PURPOSES[glass.purpose]) if glass else idle,
        "deadline": timeline_words.next_deadline(hour),
    }
    return Page(
        "".join(render(TEMPLATES / template, face=face, verdict=_verdict(hour), **values)),
        TEMPLATES / "hour.css",
        clock,
    )


def fiches(hour: Timeline, cards: Sequence[str | None]) -> list[dict[str, Any]]:
    found = []
    for alert, card in zip(ALERTS, cards, strict=False):
        found.append(
            {
                "number": alert,
                "numeral": vocabulary.NUMERALS[alert],
                "name": texts.alert_card(card).name if card else "",
                "expertise": vocabulary.expertise_name(ALERT_CARDS[card][1]) if card else "",
                "state": timeline_words.alert_state(hour, alert),
                "result": hour.results[alert - 1],
                "is_open": alert in hour.open_alerts and hour.stage != "over",
                "is_votable": hour.is_votable(alert) and hour.stage != "over",
                "methods": [
                    (colour, vocabulary.method_name(card, method))
                    for colour, method in vocabulary.METHOD_OF.items()
                    if card
                ],
            }
        )
    return found


def _verdict(hour: Timeline) -> dict[str, Any] | None:
    if (victory := hour.results[LAST - 1]) is None:
        return None
    return {
        "victory": victory,
        "title": outcomes.verdict(victory),
        "name": texts.ending(victory, hour.successes).name,
        "count": outcomes.score(hour.successes),
    }
