"""Running the engine with its bots. Nothing here is worded, so the simulator uses it as it is."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from engine.chance import stream
from engine.core import Event, apply
from engine.hour import events, timeline
from engine.hour.legal import Move, legal
from engine.hour.view import private, view
from engine.hour.votes import Elapse
from gm.games.hour.table.bots import Bot, Style
from gm.games.hour.table.world import Argument, HourWorld

BOT_BEAT = 20  # seconds between two chances for one bot to take the hourglass
REMARK_SECONDS = 260  # so that a table of bots is never silent for long


class Argued(timeline.Public):
    seat: str
    alert: int
    colour: str | None  # None if they can't say
    firm: bool
    changed: bool = False  # they had argued for the other


class Table:
    def __init__(self, world: HourWorld, style: Style = "careful") -> None:
        self.world = world
        self.events: list[Event] = []
        self._style = style

    def _set(self, **changes: Any) -> None:
        self.world = replace(self.world, **changes)

    def play(self, move: Move) -> None:
        """A move, then whatever it leaves the bots to answer at once."""
        self._apply(move)
        self.catch_up()

    def catch_up(self) -> None:
        while answer := next(self._answers(), None):
            self._apply(answer)

    def argue(self, argument: Argument) -> None:
        earlier = self.stand_of(argument.seat, argument.alert)
        self._set(arguments=(*(other for other in self.world.arguments if other != earlier), argument))
        changed = bool(earlier and earlier.colour != argument.colour)
        self.events.append(Argued(argument.seat, argument.alert, argument.colour, argument.firm, changed))

    def stand_of(self, seat: str, alert: int) -> Argument | None:
        return next((said for said in self.world.arguments if (said.seat, said.alert) == (seat, alert)), None)

    def plead(self, argument: Argument) -> None:
        """A person takes a stand. The bots that it wins over say so; if there are none, one of them answers."""
        self.argue(argument)
        bots, alert = self.world.bots, argument.alert
        opposed = [name for name in bots if (said := self.stand_of(name, alert)) and said.colour != argument.colour]
        won_over = [name for name in opposed if self._bot(name).professed(alert) == argument.colour]
        for name in won_over or ([bots[len(self.world.arguments) % len(bots)]] if bots else ()):
            self.ask(name, alert)

    def ask(self, name: str, alert: int) -> None:
        """For a bot's opinion, which may owe something to what it has heard. That one isn't weighed a second time."""
        bot, earlier = self._bot(name), self.stand_of(name, alert)
        stand, colour = bot.stand(alert), bot.professed(alert)
        if colour is None or (stand and stand.colour == colour):
            self._give_opinion(name, alert)
        else:
            self._set(arguments=tuple(other for other in self.world.arguments if other != earlier))
            self.events.append(Argued(name, alert, colour, False, bool(earlier and earlier.colour != colour)))

    def has_grounds(self, name: str, alert: int) -> bool:
        bot = self._bot(name)
        return bool((stand := bot.stand(alert)) and stand.colour == bot.professed(alert))

    def run(
        self,
        seconds: float,
        sharing: tuple[str, ...] = (),
        *,
        until_something: bool = False,
        until_ballot: bool = False,
        objecting: bool = False,
    ) -> None:
        end = round(self.world.timeline.now + seconds, 3)
        self.play(Elapse(0, sharing))
        while (hour := self.world.timeline).is_ticking and hour.now < end:
            if self.events and (
                until_something or (until_ballot and any(isinstance(e, events.BallotOpened) for e in self.events))
            ):
                return
            beat = (hour.now // BOT_BEAT + 1) * BOT_BEAT if self.world.bots else end
            self.play(Elapse(min(end, beat, hour.next_moment()) - hour.now, sharing, objecting))
            hour = self.world.timeline
            if self.world.bots and hour.now == beat and hour.stage == "running" and not hour.glass:
                self._take_initiative(self.world.bots[int(beat // BOT_BEAT) % len(self.world.bots)])

    def _take_initiative(self, name: str) -> None:
        bot, hour = self._bot(name), self.world.timeline
        if move := bot.initiative(may_end_game=not self.world.people):
            self.play(move)
        elif hour.now % REMARK_SECONDS == 0 and hour.open_alerts:
            self._give_opinion(name, hour.open_alerts[-1], unless_given=True)

    def _give_opinion(self, name: str, alert: int, *, unless_given: bool = False) -> None:
        stand = self._bot(name).stand(alert)
        if stand is None:
            self._set(arguments=tuple(a for a in self.world.arguments if (a.seat, a.alert) != (name, alert)))
            self.events.append(Argued(name, alert, None, False))
        elif not unless_given or stand not in self.world.arguments:
            self.argue(stand)

    def _bot(self, name: str) -> Bot:
        world = self.world
        chance = stream(world.seed, "bot", name, world.state.timeline.now)
        looks = world.bot_looks.get(name, ())
        heard = [replace(said, firm=False) if said.seat in world.accused else said for said in world.arguments]
        return Bot(view(world.state, name), legal(world.state, name), looks, heard, chance, self._style)

    def _answers(self) -> Iterator[Move]:
        state = self.world.state
        if state.phase == "looks" or state.vote or state.spoils:
            waiting = (name for name in self.world.bots if not (state.vote and state.vote.has_answered(name)))
            yield from filter(None, (self._bot(name).answer() for name in waiting))

    def _apply(self, move: Move) -> None:
        state, happened = apply(self.world.state, move)
        self._set(state=state)
        self.events += happened
        for name in self.world.bots if happened else ():
            seen = [
                card for event in private(happened, name) if isinstance(event, events.Looked) for card in event.cards
            ]
            if seen:
                looks = self.world.bot_looks
                self._set(bot_looks={**looks, name: tuple(dict.fromkeys((*looks.get(name, ()), *seen)))})
        for event in happened:
            if isinstance(event, events.Enquiry):
                self._set(enquirer=event.seat)
            self._speak_up(event)

    def _speak_up(self, event: Event) -> None:
        """A bot speaks after its own Enquête, when a Leurre turned up changes its mind, and before a Vote."""
        match event:
            case events.Enquiry(seat=seat, alert=alert, deep=False) if seat in self.world.bots:
                self._give_opinion(seat, alert)
            case events.Enquiry(alert=alert, revealed=str()):
                for name in self.world.bots:
                    earlier, now = self.stand_of(name, alert), self._bot(name).stand(alert)
                    if earlier and now and earlier.colour != now.colour:
                        self.argue(now)
            case timeline.AlertVotable(alert=alert):
                for name in self.world.bots:
                    if self._bot(name).stand(alert):
                        self._give_opinion(name, alert, unless_given=True)
