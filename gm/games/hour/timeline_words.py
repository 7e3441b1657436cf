"""The hour and its hourglass in words, for the clock and the dealt game alike."""

from engine.hour import timeline
from gm.base.language import _
from gm.games.hour import vocabulary
from gm.protocol.blocks import Block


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
