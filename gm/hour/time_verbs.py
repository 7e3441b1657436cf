"""Pausing and waiting, for both games that run on the timeline."""

import re
from functools import partial
from typing import Any, TypeVar

from engine.core import Command
from engine.hour.timeline import HOUR, Pause, Timeline
from gm.errors import Unreadable
from gm.hour.choosing import MenaceGame
from gm.hour.premise import MenaceWorld
from gm.i18n import N_, _
from gm.play.game import Choice
from gm.play.replies import Reply, Said, Turn, confirm
from gm.play.verbs import Verbs
from gm.text import fold

W = TypeVar("W", bound=MenaceWorld)
verbs = Verbs()


class TimedGame(MenaceGame[W]):
    has_clock = True

    @property
    def timeline(self) -> Timeline:
        raise NotImplementedError

    @property
    def may_skip(self) -> bool:
        """Whether time can be skipped with no confirmation."""
        return not self.live

    def play(self, command: Command[Any]) -> Turn:
        raise NotImplementedError

    def run(self, seconds: float, *, until_something: bool = False) -> Turn:
        raise NotImplementedError

    def elapse(self, seconds: float) -> Turn | None:
        return self.run(seconds) if self.timeline.is_ticking else None

    def on_x_card(self) -> Turn | None:
        return self.play(Pause()) if self.timeline.is_ticking else None

    def time_choices(self) -> list[Choice]:
        line = self.verbs.line
        if self.timeline.paused:
            return [Choice(line("resume"))]
        return [Choice(line("wait") + ("" if self.may_skip else "!"))] if self.timeline.is_ticking else []


@verbs.add("pause", "pause", "", N_("stop the clock (a house rule)"), anytime=True)
def pause(game: TimedGame[Any], said: Said) -> Reply:
    Pause().check(game.world.state)
    warning = _("As printed, nothing stops the clock. Pause it all the same?")
    return confirm(warning, partial(game.play, Pause()), sure=said.sure)


@verbs.add("resume continue", "reprendre", "", N_("start the clock again"))
def resume(game: TimedGame[Any], said: Said) -> Reply:
    return game.play(Pause(False))


@verbs.add("wait", "attendre", N_("[SECONDS]"), N_("skip ahead; alone, until something happens"))
def wait(game: TimedGame[Any], said: Said) -> Reply:
    match = re.fullmatch(
        r"(?:([0-9]{1,9}) ?(?:m|min|minutes?|:) ?)?(?:([0-9]{1,9}(?:[.,][0-9]+)?) ?(?:s|sec\w*)?)?", fold(said.text)
    )
    if match is None:
        raise Unreadable(_("Give a time, such as “wait 90” or “wait 5 min”."))
    seconds = min(2 * HOUR, 60 * int(match[1] or 0) + float((match[2] or "0").replace(",", ".")))
    act = partial(game.run, seconds if said.text else 2 * HOUR, until_something=not said.text)
    return confirm(_("That time will be gone for everyone. Skip it?"), act, sure=said.sure or game.may_skip)
