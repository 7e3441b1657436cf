"""From what the table did to a Turn. Every event goes through the engine's filter on its way out."""

from collections.abc import Sequence
from dataclasses import replace

from engine.hour import events
from engine.hour.legal import Move
from engine.hour.menaces import CODES
from engine.hour.setup import ChooseMenace
from engine.hour.timeline import GlassEnded
from engine.hour.view import private, public
from gm.games.hour.menace import choosing
from gm.games.hour.table.playing import Table
from gm.games.hour.table.present import event_blocks
from gm.games.hour.table.world import HourContext, HourWorld
from gm.protocol.blocks import Block
from gm.protocol.replies import Turn

ENQUIRING = "enquiring"  # the topic of every question on the way to an Enquête


def finish(context: HourContext, table: Table, lead: Sequence[Block] = ()) -> Turn:
    world, picker = table.world, context.picker()
    picker.cursors = dict(world.cursors)
    shown = public(table.events)
    # An hourglass that was turned again since isn't worth announcing as free.
    worded = [event for event in shown if event is shown[-1] or not isinstance(event, GlassEnded)]
    blocks = [*lead, *(line for event in worded for line in event_blocks.public_blocks(world, event, picker))]
    secrets = {name: event_blocks.secret(own) for name in world.people if (own := private(table.events, name))}
    card_seen = any(isinstance(event, events.DecidingDraw | events.FirstLookTaken) for event in shown)
    final = card_seen or context.world.state.phase == "crise"
    return Turn(replace(world, cursors=picker.cursors), blocks, shown, secrets, final)


def play(context: HourContext, move: Move, world: HourWorld | None = None, lead: Sequence[Block] = ()) -> Turn:
    table = Table(world or context.world)
    table.play(move)
    return finish(context, table, lead)


def run(context: HourContext, seconds: float, until_something: bool) -> Turn:
    table = Table(context.world)
    # Skipping ahead at a live table stops where people have a ballot to cast.
    stops = context.live and bool(context.world.seats)
    table.run(
        seconds,
        tuple(context.at_keyboard),
        until_something=until_something,
        until_ballot=stops and seconds > 5,
        objecting=ENQUIRING in context.topics,
    )
    return finish(context, table)


def choose_menace(context: HourContext, menace: str) -> Turn:
    world = choosing.with_menace(context.world, menace)
    return play(context, ChooseMenace(CODES[menace]), world)
