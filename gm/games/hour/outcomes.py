"""What comes of an Alerte, as it was told, and of the whole Crise."""

from engine.hour import timeline
from gm.base.language import _, labelled
from gm.content.pools import Picker
from gm.games.hour import alerts
from gm.games.hour.content import texts
from gm.games.hour.menace.premise import Premise
from gm.protocol.blocks import Block, Brief, Told, prose, together

OUTCOMES = ("aggressive_success", "aggressive_failure", "wary_success", "wary_failure", "deadlock")


def consequences(premise: Premise, card: str, method: str | None, success: bool, picker: Picker) -> list[Block]:
    """A prompt for the Déclencheur, who tells them (H15)."""
    result = "success" if success else "failure"
    outcome, text = f"{method}_{result}" if method else "deadlock", texts.alert_card(card)
    briefing, entry = alerts.briefings(premise, card, picker)[0], alerts.as_written(premise, card, picker)
    applied = getattr(briefing, method) if method else ""
    brief = Brief(
        "hour_consequences", {"card": text.name, "situation": briefing.text, "method": applied, "success": success}
    )
    veiled = picker.draw(f"veiled_{result}", texts.table(f"veiled_{result}"))
    if own := alerts.own_words(premise, card, outcome, picker):
        return prose(Told(own, veiled.text))
    if entry and picker.allows_words(getattr(entry, outcome)):
        return prose(Told(getattr(entry, outcome), veiled.text), brief)
    if not premise.menace and picker.allows(text):  # the table described it, from the bare card
        return prose(picker.draw(f"{card}/{outcome}", getattr(text, outcome)), brief) or prose(veiled, brief)
    # No written outcome could know what this Alerte was about, so its teller is asked.
    ordered = [Block(labelled(_("Your orders"), applied), "rule")] if applied else []
    question = picker.draw(f"own_{result}", texts.table(f"own_{result}")).text if method else ""
    return [*ordered, *prose(veiled, brief), Block(question, "hint")]


def verdict(victory: bool) -> str:
    return _("HUMANITY IS SAVED") if victory else _("THE MENACE PREVAILS")


def score(successes: int) -> str:
    return _("Alertes resolved well: {n} of 4.").format(n=successes)


def ending(premise: Premise, event: timeline.CriseEnded, first: str | None, scale: str, picker: Picker) -> list[Block]:
    """`first` is Alerte I's card, which brought the ultimatum, and `scale` what the table said the hour stood for."""
    end, pool = texts.ending(event.victory, event.successes), f"ending_{'victory' if event.victory else 'defeat'}"
    deadline = alerts.ultimatum(premise, first, picker) if first else None
    facts = {
        "victory": event.victory,
        "successes": event.successes,
        "name": end.name,
        "ultimatum": deadline and deadline.text,
    }
    told = [picker.draw(f"ending/{end.name}", end.texts)]
    if premise.menace:
        scale = scale or (deadline and deadline.scale) or _("one hour")
        told.insert(0, picker.draw(pool, texts.table(pool), menace=premise.name.removeprefix("The "), scale=scale))
    label = _("The ultimatum, now lifted") if event.victory else _("The ultimatum, now expired")
    return [
        Block(labelled(verdict(event.victory), end.name), "ending", bell=True, values=event.as_data()),
        Block(score(event.successes), "rule"),
        *([Block(labelled(label, deadline.text), "prose")] if deadline else []),
        *prose(together(told), Brief("hour_epilogue", facts)),
    ]
