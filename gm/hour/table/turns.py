"""From what the table did to a Turn. Every event goes through the engine's filter on its way out."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from engine.hour import events
from engine.hour.legal import Move
from engine.hour.timeline import GlassEnded
from engine.hour.view import private, public
from gm.hour.table import report
from gm.hour.table.playing import Table
from gm.hour.table.world import HourWorld
from gm.play.lines import Line
from gm.play.replies import Turn

if TYPE_CHECKING:
    from gm.hour.table.game import HourGame


def finish(game: "HourGame", table: Table, lead: Sequence[Line] = ()) -> Turn:
    world, picker = table.state, game.picker()
    picker.cursors = dict(world.cursors)
    shown = public(table.events)
    # An hourglass that was turned again since isn't worth announcing as free.
    worded = [event for event in shown if event is shown[-1] or not isinstance(event, GlassEnded)]
    lines = [*lead, *(line for event in worded for line in report.public_lines(world, event, picker))]
    secrets = {name: report.secret(own) for name in world.people if (own := private(table.events, name))}
    card_seen = any(isinstance(event, events.DecidingDraw | events.FirstLookTaken) for event in shown)
    final = card_seen or game.world.state.phase == "crise"
    return Turn(replace(world, cursors=picker.cursors), lines, shown, secrets, final)


def play(game: "HourGame", move: Move, world: HourWorld | None = None, lead: Sequence[Line] = ()) -> Turn:
    table = Table(world or game.world)
    table.play(move)
    return finish(game, table, lead)
