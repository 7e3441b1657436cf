"""Pausing and waiting, for both games that run on the timeline."""

import re
from collections.abc import Callable
from typing import Any

from engine.core import Command, Record
from engine.hour.timeline import HOUR, Pause
from gm.base.errors import Unreadable
from gm.base.language import N_, _
from gm.base.text import fold
from gm.protocol.actions import Said
from gm.protocol.questions import Reply, confirm, do
from gm.protocol.replies import Turn
from gm.protocol.verbs import Verbs
from gm.session.context import Context
from gm.session.game import Choice, Clock

verbs = Verbs()


class Timing(Record):
    """How a game plays the timeline's commands. These verbs are given it."""

    play: Callable[[Any, Command[Any]], Turn]
    run: Callable[[Any, float, bool], Turn]  # that many seconds; if true, only until something happens

    def clock(self) -> Clock[Any]:
        return Clock(self._elapse, self._pause)

    def _elapse(self, context: Context[Any], seconds: float) -> Turn | None:
        return self.run(context, seconds, False) if context.world.timeline.is_ticking else None

    def _pause(self, context: Context[Any]) -> Turn | None:
        return self.play(context, Pause()) if context.world.timeline.is_ticking else None


def _may_skip(context: Context[Any]) -> bool:
    """Whether time can be skipped with no confirmation."""
    is_one_phone_of_several = context.device and len(context.world.seats) > 1
    return not context.live or (bool(context.world.bot_seats) and not is_one_phone_of_several)


def choices(context: Context[Any]) -> list[Choice]:
    line, hour = context.verbs.line, context.world.timeline
    if hour.paused:
        return [Choice(line("resume"))]
    return [Choice(line("wait") + ("" if _may_skip(context) else "!"))] if hour.is_ticking else []


@verbs.add("pause", "pause", "", N_("stop the clock (a house rule)"), anytime=True)
def pause(timing: Timing, context: Context[Any], said: Said) -> Reply:
    Pause().check(context.world.state)
    warning = _("As printed, nothing stops the clock. Pause it all the same?")
    return confirm(context, warning, do(timing.play, Pause()), sure=said.sure)


@verbs.add("resume continue", "reprendre", "", N_("start the clock again"))
def resume(timing: Timing, context: Context[Any], said: Said) -> Reply:
    return timing.play(context, Pause(False))


@verbs.add("wait", "attendre", N_("[SECONDS]"), N_("skip ahead; alone, until something happens"))
def wait(timing: Timing, context: Context[Any], said: Said) -> Reply:
    match = re.fullmatch(
        r"(?:([0-9]{1,9}) ?(?:m|min|minutes?|:) ?)?(?:([0-9]{1,9}(?:[.,][0-9]+)?) ?(?:s|sec\w*)?)?", fold(said.text)
    )
    if match is None:
        raise Unreadable(_("Give a time, such as “wait 90” or “wait 5 min”."))
    seconds = min(2 * HOUR, 60 * int(match[1] or 0) + float((match[2] or "0").replace(",", ".")))
    act = do(timing.run, seconds if said.text else 2 * HOUR, not said.text)
    return confirm(
        context, _("That time will be gone for everyone. Skip it?"), act, sure=said.sure or _may_skip(context)
    )
