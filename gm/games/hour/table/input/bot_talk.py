"""Asking a bot, accusing one, and giving one a seat. What it says gives no card away."""

from dataclasses import replace

from gm.base.errors import Illegal
from gm.base.language import N_, _, labelled
from gm.base.text import words
from gm.games.hour import vocabulary
from gm.games.hour.content import texts
from gm.games.hour.reader.classifier import act_of
from gm.games.hour.table.playing import Table
from gm.games.hour.table.turns import finish
from gm.games.hour.table.world import HourContext, HourWorld
from gm.protocol.actions import Said
from gm.protocol.blocks import Block
from gm.protocol.names import one_of
from gm.protocol.questions import Reply, confirm, do
from gm.protocol.replies import Turn
from gm.protocol.verbs import Verbs

verbs = Verbs()
found = vocabulary.PHRASES.found


def seats_in(world: HourWorld, text: str) -> list[str]:
    """Those that the line names, by their own name or a word of their character's, in the line's order."""
    said, places = words(text), {}
    for seat in world.table.seats:
        known = {*words(seat.name), *(word for word in words(world.character(seat.name).name) if len(word) > 3)}
        if found_at := [at for at, word in enumerate(said) if word in known]:
            places[seat.name] = found_at[0]
    return sorted(places, key=places.__getitem__)


def _says(context: HourContext, table: Table, name: str, pool: str, **slots: str) -> list[Block]:
    picker = replace(context, world=table.world).picker()
    told = picker.draw(pool, texts.table(pool), **slots)
    table.world = replace(table.world, cursors=picker.cursors)
    return [Block(labelled(name, told.text), "speech", told.spare and labelled(name, told.spare))] if told.text else []


def accused(context: HourContext, name: str, record: list[Block]) -> Turn:
    table = Table(replace(context.world, accused=tuple(dict.fromkeys((*context.world.accused, name)))))
    reply = _says(context, table, name, "bot_accused") if name in table.world.bots else []
    noted = [Block(_("The bots will weigh {seat}’s word less.").format(seat=name), "hint")]
    listens = any(bot != name for bot in table.world.bots)
    return replace(finish(context, table, [*record, *reply, *noted * listens]), shows_board=False)


def trusted(context: HourContext, name: str, record: list[Block]) -> Turn:
    world = context.world
    lifted = _("{seat} is no longer under suspicion.") if name in world.accused else _("{seat} has your trust.")
    table = Table(replace(world, accused=tuple(other for other in world.accused if other != name)))
    return replace(finish(context, table, [*record, Block(lifted.format(seat=name), "hint")]), shows_board=False)


def addressed(context: HourContext, bots: list[str], text: str, alert: int | None, record: list[Block]) -> Turn:
    table, blocks, act = Table(context.world), list(record), act_of(text)
    open_alerts = context.world.timeline.open_alerts
    alert = alert if alert in open_alerts else next(reversed(open_alerts), None)
    for name in bots:
        if found("whom_do_you_suspect", text) or act == "ask_suspect":
            other = _opponent(table, name)
            blocks += _says(context, table, name, "bot_suspects" if other else "bot_trusts", other=other)
            continue
        if found("what_did_you_see", text):
            blocks += _says(context, table, name, "bot_keeps_the_rule")
        elif alert and (found("why", text) or act == "ask_why"):
            blocks += _says(
                context, table, name, "bot_why_enquired" if table.has_grounds(name, alert) else "bot_why_heard"
            )
            continue
        elif not (alert and (found("asking", text) or found("for_an_opinion", text) or act == "ask_opinion")):
            blocks += _says(context, table, name, "bot_aside")
            continue
        if alert:
            table.ask(name, alert)
    return replace(finish(context, table, blocks), shows_board=False)


def _opponent(table: Table, name: str) -> str:
    stands = table.world.arguments
    own = {(said.alert, said.colour) for said in stands if said.seat == name}
    against = (said for said in stands if (said.alert, "red" if said.colour == "black" else "black") in own)
    return next((said.seat for said in sorted(against, key=lambda said: not said.firm)), "")


@verbs.add("bot", "bot", N_("NAME"), N_("let a bot take over the seat of a player who leaves"), anytime=True)
def bot(context: HourContext, said: Said) -> Reply:
    name = one_of(said.text, {name: (name,) for name in context.world.people}, _("The players are: {known}."))
    if said.remote and said.seat != name:
        raise Illegal(_("Only the host’s keyboard can do that."))
    ask = _("A bot takes over {seat}’s seat, cards and allegiance? It won’t know the Decoys that {seat} saw.")
    return confirm(context, ask.format(seat=name), do(_take_over, name), sure=said.sure)


def _take_over(context: HourContext, name: str) -> Turn:
    if context.world.people == (name,):
        raise Illegal(_("Someone has to stay. “quit” leaves the game saved."))
    if context.host and name in context.remote:
        context.host.release(name)
    world = context.world
    table = Table(replace(world, bots=tuple(dict.fromkeys((*world.bots, name))), ceded=(*world.ceded, name)))
    back = Block(_("If {seat} comes back: “back {seat}”.").format(seat=name), "hint")
    blocks = [*_says(context, table, name, "bot_takes_over"), back]
    table.catch_up()
    return finish(context, table, blocks)


@verbs.add("back", "retour", N_("NAME"), N_("give a seat back to its player"), when=lambda context: context.world.ceded)
def back(context: HourContext, said: Said) -> Reply:
    world = context.world
    name = one_of(said.text, {name: (name,) for name in world.ceded}, _("Name a seat that a bot took over: {known}"))
    bots, ceded = (tuple(other for other in names if other != name) for names in (world.bots, world.ceded))
    looks = {other: seen for other, seen in world.bot_looks.items() if other != name}
    blocks = [Block(_("{seat} is back.").format(seat=name), "rule")]
    return Turn(replace(world, bots=bots, ceded=ceded, bot_looks=looks), blocks)
