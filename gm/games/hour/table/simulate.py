"""Bots play many Crises, and the win rates come out."""

from collections.abc import Callable
from dataclasses import replace
from math import ceil
from statistics import fmean
from typing import Any, get_args

from engine.chance import shuffled, stream
from engine.hour.cards import JOKERS
from engine.hour.legal import legal
from engine.hour.menaces import MENACES, Expertise
from engine.hour.setup import ChooseExpertises, ChooseMenace, Sit, StartClock
from engine.hour.state import MAX_SEATS, MIN_SEATS, State
from engine.hour.timeline import HOUR, LAST
from gm.games.hour.table.bots import Style
from gm.games.hour.table.input.setup_verbs import BOT_NAMES
from gm.games.hour.table.playing import Table
from gm.games.hour.table.world import HourWorld


def play(seed: int, size: int, style: Style) -> State:
    names, chance = BOT_NAMES[:size], stream(seed, "simulation")
    table = Table(HourWorld(seed, state=State(seed=seed), bots=names), style)
    table.play(Sit(names))
    table.play(ChooseMenace(chance.choice(list(MENACES))))
    expertises = shuffled(chance, get_args(Expertise)) * 2
    while (state := table.world.state).agenda:
        task = state.agenda[0]
        move = legal(state, task.seat, [str(task.seat)], ["delegate"])[0]
        if isinstance(move, ChooseExpertises):
            seat = names.index(move.seat)
            move = replace(move, primary=expertises[seat], secondary=expertises[seat + 2])
        table.play(move)
    table.play(StartClock())
    table.run(2 * HOUR)
    return table.world.state


def _wins(games: list[State]) -> float | None:
    return fmean(bool(game.timeline.results[LAST - 1]) for game in games) if games else None


def survey(seed: int, count: int, progress: Callable[[int, int], None]) -> list[dict[str, Any]]:
    tables = [(style, size) for style in get_args(Style) for size in range(MIN_SEATS, MAX_SEATS + 1)]
    each = ceil(count / len(tables))
    rows: list[dict[str, Any]] = []
    for style, size in tables:
        games = []
        for number in range(each):
            games.append(play(stream(seed, size, number).getrandbits(48), size, style))
            progress(each * len(rows) + len(games), each * len(tables))
        betrayed = [game for game in games if any(seat.allegiance in JOKERS for seat in game.seats)]
        rows.append(
            {
                "bots": style,
                "seats": size,
                "games": len(games),
                "wins": _wins(games),
                "no_traitor": _wins([game for game in games if all(game is not other for other in betrayed)]),
                "with_traitor": _wins(betrayed),
                "traitor_games": len(betrayed),
                "successes": fmean(game.timeline.successes for game in games),
            }
        )
    return rows
