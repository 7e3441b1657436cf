"""Bots play many missions against the built-in meneur, and the balance figures come out."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from math import ceil
from random import Random
from statistics import fmean, median_low, quantiles
from typing import Any

from engine.alien import events
from engine.alien.legal import Move
from engine.alien.numbers import PROFILES, Difficulty
from engine.alien.rolls import Attempt
from engine.alien.squad import Enlist, Launch, Pass
from engine.alien.state import State
from engine.chance import stream
from engine.core import apply
from gm.content.pools import Picker
from gm.games.alien.bots import tactics
from gm.games.alien.content.texts import CAMPAIGN, Mission, built_in_mission
from gm.games.alien.meneur import judgement, missions


@dataclass
class Result:
    rolls: int = 0
    sentiments: int = 0
    lost: int = 0
    success: bool = False
    extreme: bool = False  # someone set out with pureté 1 or 5


@dataclass
class _Table:
    state: State
    style: tactics.Style
    chance: Random
    turn: int = 0
    seen: set[str] = field(default_factory=set)
    coups: list[events.CoupKind] = field(default_factory=list)

    def play(self, mission: Mission, size: int) -> Result:
        while len(self.state.active) < size:
            self.turn += 1
            profile = "mole" if self.style == "sniper" else self.chance.choice(list(PROFILES))
            self.state, _events = apply(self.state, Enlist(f"bot{self.turn}", profile))
        result = Result(extreme=any(alien.purity in (1, 5) for alien in self.state.active))
        picker = Picker(self.state.seed, {})
        self.seen.clear()
        move: Move = Launch(missions.plan(mission, picker, self.state.mission))
        while True:
            self.state, happened = apply(self.state, move)
            self._note(happened, result)
            if self.state.phase == "arche":
                return result
            move = self._next_move(mission, picker)

    def _note(self, happened: Sequence[object], result: Result) -> None:
        for event in happened:
            match event:
                case events.Roll():
                    result.rolls += 1
                case events.SentimentCaught():
                    result.sentiments += 1
                case events.AlienLost(status="dead" | "eliminated"):
                    result.lost += 1
                case events.MissionEnded():
                    result.success = event.outcome == "success"
                case events.ProblemAppeared():
                    self.seen.add(event.key)
                case events.Coup():
                    self.coups.append(event.kind)
                case events.StepStarted():
                    self.coups.clear()

    def _next_move(self, mission: Mission, picker: Picker) -> Move:
        board, decision = self.state, self.state.awaiting
        if decision and decision.kind == "coup":
            reserve = missions.unplayed(mission.place(mission.steps[board.step - 1].place), self.seen, picker)
            return judgement.choose_coup(board, reserve, self.coups, self.chance)
        if decision and decision.kind == "divide":
            return judgement.choose_division(board)
        if decision and decision.kind == "reaction":
            names = [alien.name for alien in board.active]
        else:
            names = [decision.alien or "" if decision else board.active[self.turn % len(board.active)].name]
        move = next(filter(None, (tactics.choose(board, name, self.style, self.chance) for name in names)), Pass())
        self.turn += isinstance(move, Attempt)
        return move


def play(
    seed: int, count: int, size: int, style: tactics.Style, difficulty: Difficulty, length: int
) -> Iterator[Result]:
    """`count` missions, in campaigns of `length`."""
    for number in range(count):
        if number % length == 0:
            chance = stream(seed, "simulation", size, style, number)
            table = _Table(State(seed=chance.getrandbits(48), difficulty=difficulty), style, chance)
        yield table.play(built_in_mission(CAMPAIGN[number % len(CAMPAIGN)]), size)


def figures(results: Sequence[Result]) -> dict[str, Any]:
    rolls = [result.rolls for result in results]
    extreme = [result.lost > 0 for result in results if result.extreme]
    return {
        "games": len(results),
        "rolls": median_low(rolls),
        "p95": round(quantiles(rolls, n=20)[-1]) if len(rolls) > 1 else rolls[0],
        "success": fmean(result.success for result in results),
        "any_loss": fmean(result.lost > 0 for result in results),
        "lost": fmean(result.lost for result in results),
        "sentiments": fmean(result.sentiments for result in results),
        "loss_at_1_or_5": fmean(extreme) if extreme else None,
    }


def survey(
    seed: int, games: int, difficulty: Difficulty, length: int, progress: Callable[[int, int], None]
) -> list[dict[str, Any]]:
    styles: tuple[tactics.Style, ...] = ("mixed", "peaceful", "violent")
    tables = [(style, size) for style in styles for size in (1, 3, 5)]
    tables.append(("sniper", 1))
    each, rows = ceil(games / len(tables)), list[dict[str, Any]]()
    for style, size in tables:
        results = []
        for result in play(seed, each, size, style, difficulty, length):
            results.append(result)
            progress(each * len(rows) + len(results), each * len(tables))
        rows.append({"bots": style, "squad": size} | figures(results))
    return rows
