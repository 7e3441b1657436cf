"""Commands during the Crise."""

from dataclasses import replace
from typing import cast

from engine.core import require
from engine.hour import timeline
from engine.hour.cards import Colour
from engine.hour.legal import Move
from engine.hour.view import view
from engine.hour.votes import BreakTie, CallVote, CastBallot, Pick
from gm.base.errors import Illegal, Unreadable
from gm.base.language import N_, _, labelled, quoted
from gm.games.hour import vocabulary
from gm.games.hour.table.input import enquiries
from gm.games.hour.table.input.cards import Wish, arguments, on_alert, warning, with_card
from gm.games.hour.table.input.setup_verbs import speaker
from gm.games.hour.table.playing import Table
from gm.games.hour.table.present import board_blocks, event_blocks
from gm.games.hour.table.turns import finish, play
from gm.games.hour.table.world import Argument, HourContext, still_to_vote
from gm.protocol.actions import Said
from gm.protocol.blocks import Block
from gm.protocol.names import one_of
from gm.protocol.questions import Reply, confirm, do
from gm.protocol.replies import Say, Secret, Turn
from gm.protocol.verbs import Verbs

verbs = Verbs(enquiries.verbs)


@verbs.add("call", "demander appeler", N_("[ALERTE] [CARD]"), N_("call a Vote; you must vote in it"))
def call(context: HourContext, said: Said) -> Reply:
    seat, read = speaker(context, said), arguments(context, said.text)

    return on_alert(
        context,
        read.alert,
        [n for n in context.world.timeline.open_alerts if context.world.timeline.is_votable(n)],
        _call_on,
        Wish(seat, read, said.sure),
    )


def _call_on(context: HourContext, alert: int, wish: Wish) -> Reply:
    seat, read = wish.seat, wish.read
    move = CallVote(seat, alert, "red")
    move.check_in_public(context.world.state)
    moves: dict[Pick | None, Move] = {
        cast(Pick, pick): replace(move, card=cast(Pick, pick)) for pick in vocabulary.PICKS
    }
    table = context.world.table
    act = do(
        with_card,
        seat,
        read.pick,
        moves,
        board_blocks.ballot_question(table, alert),
        table.fiches[alert - 1].card or "",
    )
    return confirm(context, warning(context.world, move), act, sure=wish.sure)


@verbs.add("vote", "voter", N_("[CARD]"), N_("cast your ballot, unseen"))
def vote(context: HourContext, said: Said) -> Reply:
    table = context.world.table
    require(table.vote, "no_vote")
    waiting = still_to_vote(context)
    seat = speaker(context, said, waiting[0] if len(waiting) == 1 else None)
    alert = CastBallot(seat, None).check_in_public(context.world.state).alert
    moves: dict[Pick | None, Move] = {
        cast(Pick | None, pick): CastBallot(seat, cast(Pick | None, pick)) for pick in (*vocabulary.PICKS, None)
    }
    read = arguments(context, said.text)
    if read.alert not in (None, alert):
        raise Illegal(_("The Vote under way is on {alert}.").format(alert=vocabulary.alert_name(alert)))
    return with_card(
        context, seat, read.pick, moves, board_blocks.ballot_question(table, alert), table.fiches[alert - 1].card or ""
    )


@verbs.add("abstain", "abstention", "", N_("stay out of this Vote"))
def abstain(context: HourContext, said: Said) -> Reply:
    return play(context, CastBallot(speaker(context, said), None))


@verbs.add("give", "donner", N_("NAME"), N_("as Trigger player, break a tie for a returning card"))
def give(context: HourContext, said: Said) -> Reply:
    table = context.world.table
    require(table.tie, "no_tie")
    to = one_of(said.text, {seat.name: (seat.name,) for seat in table.seats}, _("The players are: {known}."))
    return play(context, BreakTie(speaker(context, said, table.tie.judge if table.tie else None), to))


@verbs.add(
    "argue",
    "plaider",
    N_("[ALERTE] METHOD"),
    N_("take a stand that bots will weigh; end with ! to insist"),
    anytime=True,
)
def argue(context: HourContext, said: Said, told: str = "") -> Reply:
    """`told` is the sentence that they said it in."""
    seat, read = speaker(context, said), arguments(context, said.text)
    if read.pick not in ("red", "black"):
        raise Unreadable(_("Name a method: “argue 1 aggressive”, or “argue 1 wary”."))

    wish = Wish(seat, read, said.sure, telling=told and labelled(seat, quoted(told)))
    return on_alert(context, read.alert, list(context.world.timeline.open_alerts), _argue_on, wish)


def _argue_on(context: HourContext, alert: int, wish: Wish) -> Reply:
    seat, read = wish.seat, wish.read
    timeline.require_open(context.world.timeline, alert)
    table = Table(context.world)
    table.plead(Argument(seat, alert, cast(Colour, read.pick), wish.sure))
    return finish(context, table, [Block(wish.telling, "deed")] if wish.telling else [])


@verbs.add("hand", "main", "", N_("see your hand and allegiance, in private"), anytime=True)
def hand(context: HourContext, said: Said) -> Reply:
    seat = speaker(context, said)
    own = view(context.world.state, seat).own
    require(own and own.allegiance, "not_dealt")
    assert own and own.allegiance
    return Say([], {seat: Secret([*event_blocks.own_blocks(own), Block(event_blocks.allegiance_text(own.allegiance))])})


@verbs.add("board status", "plateau", "", N_("the Alertes, the hands’ sizes and the cast"), anytime=True)
def board(context: HourContext, said: Said) -> Reply:
    return Say(board_blocks.whole_board(context.world), repeats_question=True)


@verbs.add("cast", "personnages", "", N_("the characters, their motivations and their relations"), anytime=True)
def characters(context: HourContext, said: Said) -> Reply:
    return Say(board_blocks.characters(context.world), repeats_question=True)


@verbs.add("note", "note", N_("WORDS"), N_("add a line to the chronicle"), anytime=True)
def note(context: HourContext, said: Said) -> Reply:
    if not said.text:
        raise Unreadable(_("“note” takes the words to add to the chronicle."))
    text = labelled(said.seat, quoted(said.text)) if said.seat else quoted(said.text)
    return Turn(context.world, [Block(text, "deed"), Block(_("It goes in the chronicle."), "hint")], shows_board=False)
