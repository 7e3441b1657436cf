"""Every text that the dossier prints, under a name: "pitch", "riots/wary", "cast/2"."""

from dataclasses import replace

from engine.chance import shuffled, stream
from engine.hour.menaces import alert_pool
from gm.base.errors import Illegal
from gm.base.language import _
from gm.content.pools import Picker
from gm.games.hour import alerts
from gm.games.hour.menace.faits import EXTRAS
from gm.games.hour.menace.premise import Premise

# In characters: what a card or the dossier's heading has room for.
LONGEST = {"name": 40, "codename": 40, "scale": 40, "text": 520, "aggressive": 220, "wary": 220, "ultimatum": 280}
LONGEST_OTHER = 600
OF_A_CARD = (*alerts.PARTS, "ultimatum", "scale")


def codename(premise: Premise, picker: Picker) -> str:
    return premise.wording.get("codename") or shuffled(stream(picker.seed, "codename"), premise.stock.codenames)[0].text


def printed(premise: Premise, picker: Picker) -> dict[str, str]:
    found = {"name": premise.name, "codename": codename(premise, picker), "pitch": premise.pitch}
    found |= {name: premise.extras.get(name, "") for name in EXTRAS}
    lists = {
        "fait": [fait.text for fait in premise.faits],
        "question": [question.ask for question in premise.open_questions],
        "cast": premise.cast,
        "seed": premise.seeds,
    }
    found |= {f"{name}/{n}": text for name, texts in lists.items() for n, text in enumerate(texts, 1)}
    for card in alert_pool(premise.menace):
        briefing, deadline = alerts.briefings(premise, card, picker)[0], alerts.ultimatum(premise, card, picker)
        found |= {f"{card}/{part}": getattr(briefing, part) for part in alerts.PARTS}
        found |= {
            f"{card}/ultimatum": deadline.text if deadline else "",
            f"{card}/scale": deadline.scale if deadline else "",
        }
    return found


def longest(slot: str) -> int:
    return LONGEST.get(slot.rpartition("/")[2], LONGEST_OTHER)


def rewritten(premise: Premise, picker: Picker, slot: str, text: str) -> Premise:
    if len(text) > longest(slot):
        too_long = _("That is {n} characters, and there is room for {limit}. The up arrow brings it back.")
        raise Illegal(too_long.format(n=len(text), limit=longest(slot)))
    name, _slash, part = slot.partition("/")
    at = int(part) - 1 if part.isdigit() else 0
    match name:
        case "fait":
            return premise.instead_of(premise.faits[at], premise.new_fait(text, premise.faits[at].question))
        case "question":
            asked = premise.open_questions[at]
            return replace(premise, asked=tuple(replace(q, ask=text) if q == asked else q for q in premise.questions))
        case "cast":
            return replace(premise, cast=(*premise.cast[:at], text, *premise.cast[at + 1 :]))
        case "seed":
            return replace(premise, seeds=(*premise.seeds[:at], text, *premise.seeds[at + 1 :]))
        case _ if name in EXTRAS:
            return replace(premise, extras=premise.extras | {name: text})
    # A card's text and methods go together: once one is someone's own, the others must not be drawn again.
    now = printed(premise, picker)
    others = {f"{name}/{other}": now[f"{name}/{other}"] for other in alerts.PARTS if part in alerts.PARTS}
    return premise.reworded(others | {slot: text})
