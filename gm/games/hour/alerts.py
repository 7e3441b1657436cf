"""The Crise in words: introductions, ultimatums, consequences and endings, tied to the table's Faits."""

from dataclasses import replace

from engine.chance import shuffled, stream
from engine.hour import timeline
from engine.hour.menaces import ALERT_CARDS, alert_pool
from gm.base.language import _, labelled, quoted
from gm.base.text import fill
from gm.content.pools import Picker
from gm.games.hour import vocabulary
from gm.games.hour.content import texts
from gm.games.hour.content.texts import Introduction, Ultimatum
from gm.games.hour.menace.premise import Briefing, Premise
from gm.protocol.blocks import Block, Brief, Told, prose
from gm.story.storyteller import Storyteller


def _introductions(premise: Premise, card: str, picker: Picker) -> list[Introduction]:
    """The card's introductions that the table allows, the chosen one first. It doesn't depend on what was drawn."""
    written = [entry for entry in texts.menace(premise.menace).introductions if entry.alert == card]
    allowed = [entry for entry in shuffled(stream(picker.seed, "introduction", card), written) if picker.allows(entry)]
    first = premise.variants.get(card, 0) % len(allowed) if allowed else 0
    return allowed[first:] + allowed[:first]


def _quoted_before(premise: Premise, card: str, picker: Picker) -> list[str]:
    """The questions whose Faits the pool's earlier cards quote."""
    pool, used = alert_pool(premise.menace), list[str]()
    for earlier in pool[: pool.index(card)]:
        used += [_tie(premise, entry, used) for entry in _introductions(premise, earlier, picker)[:1]]
    return used


def _tie(premise: Premise, entry: Introduction, used: list[str]) -> str:
    return min((question for question in entry.ties if premise.fait(question)), key=used.count, default="")


def _tied(premise: Premise, entry: Introduction, used: list[str]) -> Briefing:
    """It quotes one Fait, whole: the one least used so far."""
    question = _tie(premise, entry, used)
    fait = premise.fait(question) if question else None
    words = fait.text.rstrip(".") if fait else ""
    tie = [fill(entry.ties[question], {"fact": words if set(words) & set('«“"') else quoted(words)})] if fait else []
    return Briefing(" ".join([entry.text, *tie]), entry.aggressive, entry.wary)


def briefings(premise: Premise, card: str, picker: Picker) -> list[Briefing]:
    """The one to use, then what could replace it. The last is the veiled one, which any table can bear."""
    text = texts.alert_card(card)
    parts = (text.veiled, text.veiled_aggressive, text.veiled_wary)
    veiled = Briefing(*(part if picker.allows_words(part) else _("The table will say.") for part in parts))
    if not premise.menace or not picker.allows(text):
        return [veiled]
    barred = tuple(entry.text for entry in texts.menace(premise.menace).introductions if not picker.allows(entry))
    kept = premise.briefings.get(card)
    settled = [kept] if kept and picker.allows_words(kept.text) and not kept.text.startswith(barred) else []
    used = _quoted_before(premise, card, picker)
    written = [_tied(premise, entry, used) for entry in _introductions(premise, card, picker)]
    return list(dict.fromkeys([*settled, *written, veiled]))


def ultimatum(premise: Premise, card: str, picker: Picker) -> Ultimatum | None:
    if not premise.menace:
        return None
    written = shuffled(stream(picker.seed, "ultimatum"), texts.menace(premise.menace).ultimatums)
    allowed = [entry for entry in written if picker.allows(entry)]
    printed = [entry for entry in allowed if entry.text == premise.ultimatums.get(card)]
    return (printed or allowed)[alert_pool(premise.menace).index(card) % len(printed or allowed)] if allowed else None


def _introduction_brief(card: str, briefing: Briefing, *, urgent: bool = False) -> Brief:
    facts = {"card": texts.alert_card(card).name, "aggressive": briefing.aggressive, "wary": briefing.wary}
    return Brief("hour_introduction", facts, ahead=card, urgent=urgent)


def prepare_introductions(teller: Storyteller, premise: Premise, picker: Picker) -> None:
    """All six, in a fixed order, so that the requests say nothing of which cards were dealt."""
    for card in alert_pool(premise.menace) if teller.has_model and premise.menace else ():
        if card not in premise.briefings and teller.would_prepare(card):
            briefing = briefings(premise, card, picker)[0]
            teller.prepare(_introduction_brief(card, briefing), briefing.text)


def method_lines(card: str, briefing: Briefing) -> list[str]:
    blocks = []
    for method, concrete in (("aggressive", briefing.aggressive), ("wary", briefing.wary)):
        name, kind = vocabulary.method_name(card, method), _(vocabulary.METHODS[method][0])
        blocks.append(labelled(f"{kind} ({name})", concrete))
    return blocks


def introduce(premise: Premise, alert: int, card: str, picker: Picker) -> list[Block]:
    """Three lines for the Déclencheur to riff on, and for Alerte I, the ultimatum."""
    briefing, *others = briefings(premise, card, picker)
    # The clock isn't running yet for Alerte I, so that one may be waited for.
    brief = (
        None
        if card in premise.briefings or not premise.menace
        else _introduction_brief(card, briefing, urgent=alert > 1)
    )
    spares = method_lines(card, others[0]) if others else ["", ""]
    names = " / ".join(vocabulary.method_name(card, method) for method in vocabulary.METHODS)
    blocks = [
        Block(f"{labelled(_('Expertise'), vocabulary.expertise_name(ALERT_CARDS[card][1]))} · {names}", "rule"),
        *prose(Told(briefing.text, others[0].text if others else ""), brief),
        *(Block(text, "prose", other) for text, other in zip(method_lines(card, briefing), spares, strict=True)),
    ]
    if alert == 1 and (deadline := ultimatum(premise, card, picker)):
        other = ultimatum(premise, card, picker.without(deadline.text))
        spare = labelled(_("Ultimatum"), other.text) if other else ""
        blocks += prose(Told(labelled(_("Ultimatum"), deadline.text), spare))
    return blocks


def consequences(premise: Premise, card: str, method: str | None, success: bool, picker: Picker) -> list[Block]:
    pool = f"{method}_{'success' if success else 'failure'}" if method else "deadlock"
    text = texts.alert_card(card)
    briefing = briefings(premise, card, picker)[0]
    applied = getattr(briefing, method) if method else ""
    facts = {"card": text.name, "situation": briefing.text, "method": applied, "success": success}
    told = picker.draw(f"{card}/{pool}", getattr(text, pool)) if picker.allows(text) else Told("")
    veil = "veiled_success" if success else "veiled_failure"
    return prose(told if told.text else picker.draw(veil, texts.table(veil)), Brief("hour_consequences", facts))


def ending(event: timeline.CriseEnded, picker: Picker) -> list[Block]:
    end = texts.ending(event.victory, event.successes)
    verdict = _("HUMANITY IS SAVED") if event.victory else _("THE MENACE PREVAILS")
    facts = {"victory": event.victory, "successes": event.successes, "name": end.name}
    return [
        Block(labelled(verdict, end.name), "ending", bell=True, values=event.as_data()),
        Block(_("Alertes resolved well: {n} of 4.").format(n=event.successes), "rule"),
        *prose(picker.draw(f"ending/{end.name}", end.texts), Brief("hour_epilogue", facts)),
    ]


def with_next_variant(premise: Premise, card: str) -> Premise:
    kept = {other: briefing for other, briefing in premise.briefings.items() if other != card}
    return replace(premise, variants={**premise.variants, card: premise.variants.get(card, 0) + 1}, briefings=kept)


def timeline_blocks(event: timeline.Public, hour: timeline.Timeline) -> list[Block]:
    """What both the clock and the dealt game say of the timeline's own events."""
    match event:
        case timeline.ClockStarted():
            return [Block(_("The clock is running. You have one hour."), "alarm")]
        case timeline.AlertVotable():
            text = _("{time} · {alert} can now be voted on.")
            time = vocabulary.clock_time(timeline.VOTABLE_AT[event.alert])
            return [Block(text.format(time=time, alert=vocabulary.alert_name(event.alert)), "alarm", bell=True)]
        case timeline.GlassEnded(purpose="table" | "alert" | "enquiry" | "consequences") if not hour.glass:
            return [Block(_("The hourglass is free."), "hint")]
        case timeline.Paused():
            return [
                Block(
                    _("The clock is paused. “resume” starts it again.") if event.paused else _("The clock runs again."),
                    "warning",
                )
            ]
        case timeline.HourStruck():
            rules = _(
                "No more talk and no more Enquêtes. Any of Alertes I to III not yet voted on has failed. "
                "Everyone plays exactly one card on Alerte IV: from their hand, their Early Vote or their allegiance. "
                "Every joker counts against the Resolution, and a tie loses."
            )
            return [Block(_("60:00 · TIME IS UP: THE FINAL VOTE"), "title", bell=True), Block(rules, "rule")]
    return []


def alert_state(hour: timeline.Timeline, alert: int) -> str:
    if (result := hour.results[alert - 1]) is not None:
        return _("success") if result else _("failure")
    if hour.stage in ("final", "over"):
        return _("FINAL VOTE") if alert == timeline.LAST else _("not recorded")
    if alert > hour.triggered:
        return _("at {time}").format(time=vocabulary.clock_time(timeline.TRIGGERED_AT[alert]))
    return (
        _("VOTE OPEN")
        if hour.is_votable(alert)
        else _("vote at {time}").format(time=vocabulary.clock_time(timeline.VOTABLE_AT[alert]))
    )


def timeline_status(hour: timeline.Timeline) -> str:
    """The time, the hourglass and the next deadline."""
    return " · ".join(filter(None, (vocabulary.clock_time(hour.now), glass_and_deadline(hour))))


def glass_and_deadline(hour: timeline.Timeline) -> str:
    parts = []
    if hour.paused:
        parts.append(_("PAUSED"))
    if hour.glass:
        parts.append(f"{_(vocabulary.PURPOSES[hour.glass.purpose])} {hour.glass_seconds} s")
    elif hour.stage == "running":
        parts.append(_("hourglass free"))
    return " · ".join(filter(None, (*parts, next_deadline(hour))))


def next_deadline(hour: timeline.Timeline) -> str:
    if hour.stage != "running":
        return ""
    time, what, alert = hour.next_deadline()
    names = {"trigger": _("Alerte {alert}"), "vote": _("Vote on {alert}"), "hour": _("final Vote")}
    name = names[what].format(alert=vocabulary.NUMERALS[alert])
    return _("next: {what} at {time}").format(what=name, time=vocabulary.clock_time(time))
