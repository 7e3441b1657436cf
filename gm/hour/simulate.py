"""Bots play many Crises, and the win rates come out."""

from collections.abc import Iterator
from dataclasses import replace
from statistics import fmean
from typing import Any, get_args

from engine.chance import shuffled, stream
from engine.hour.cards import JOKERS
from engine.hour.legal import legal
from engine.hour.menaces import MENACES, Expertise
from engine.hour.setup import ChooseExpertises, ChooseMenace, Sit, StartClock
from engine.hour.state import MAX_SEATS, MIN_SEATS, State
from engine.hour.timeline import HOUR, LAST
from gm.hour.table.bots import Style
from gm.hour.table.playing import Table
from gm.hour.table.setup_verbs import BOT_NAMES
from gm.hour.table.world import HourWorld
from gm.options import Options
from gm.simulation import Progress


def play(seed: int, size: int, style: Style) -> State:
    names, chance = BOT_NAMES[:size], stream(seed, "simulation")
    table = Table(HourWorld(seed, state=State(seed=seed), bots=names), style)
    table.play(Sit(names))
    table.play(ChooseMenace(chance.choice(list(MENACES))))
    expertises = shuffled(chance, get_args(Expertise)) * 2
    while (state := table.state.state).agenda:
        task = state.agenda[0]
        move = legal(state, task.seat, [str(task.seat)], ["delegate"])[0]
        if isinstance(move, ChooseExpertises):
            seat = names.index(move.seat)
            move = replace(move, primary=expertises[seat], secondary=expertises[seat + 2])
        table.play(move)
    table.play(StartClock())
    table.run(2 * HOUR)
    return table.state.state


def _games(seed: int, count: int, size: int, style: Style) -> Iterator[State]:
    return (play(stream(seed, size, number).getrandbits(48), size, style) for number in range(count))


def _wins(games: list[State]) -> float | None:
    return fmean(bool(game.timeline.results[LAST - 1]) for game in games) if games else None


def survey(options: Options) -> list[dict[str, Any]]:
    tables = [(style, size) for style in get_args(Style) for size in range(MIN_SEATS, MAX_SEATS + 1)]
    each = -(-(options["games"] or 400) // len(tables))
    progress, rows = Progress(each * len(tables)), []
    for style, size in tables:
        games = list(progress.through(_games(options["seed"] or 0, each, size, style)))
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
