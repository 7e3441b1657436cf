"""What the Crise's commands share: reading their words, and asking for the Alerte and, in private, the card."""

from collections.abc import Callable
from typing import TypeVar, cast

from engine.core import Record
from engine.hour import timeline
from engine.hour.enquiries import Enquire
from engine.hour.legal import Move, legal
from engine.hour.timeline import LAST
from engine.hour.view import view
from engine.hour.votes import CallVote, CastBallot, Pick
from gm.base.errors import Illegal, Unreadable
from gm.base.language import _
from gm.base.text import lookup, words
from gm.games.hour import vocabulary
from gm.games.hour.reader.picking import loosely, undecided
from gm.games.hour.table.present import board_blocks, event_blocks
from gm.games.hour.table.turns import ENQUIRING, play
from gm.games.hour.table.world import HourContext, HourWorld
from gm.protocol.blocks import Block
from gm.protocol.questions import Option, Question, Reply, do
from gm.protocol.replies import Turn

_SECONDARY = {True: ("secondary", "secondaire")}
_FILLERS = frozenset(
    words("alert alerte on sur with avec a une un the la le l card carte vote enquete enquiry expertise for pour")
)


T = TypeVar("T")


class Arguments(Record):
    alert: int | None
    pick: Pick | None
    secondary: bool


class Wish(Record):
    """A move, until its Alerte is known."""

    seat: str
    read: Arguments
    sure: bool
    deep: bool = False
    telling: str = ""  # how an Enquête was put, for the chronicle


def arguments(context: HourContext, text: str) -> Arguments:
    alerts: list[int] = []
    picks: list[str] = []
    secondary = False
    for word in (word for word in words(text) if word not in _FILLERS):
        if (alert := vocabulary.read_alert(word)) is not None or word == "0":
            alerts.append(alert or 0)
        elif (
            len(
                found := lookup(word, vocabulary.PICKS)
                or {"r": ["red"], "b": ["black"], "n": ["black"], "j": ["joker"]}.get(word, [])
            )
            == 1
        ):
            picks += found
        elif lookup(word, _SECONDARY):
            secondary = True
        else:
            raise Unreadable(_("After the command come an Alerte’s number, then red, black or joker if you like."))
    if len(alerts) > 1 or len(picks) > 1:
        raise Unreadable(_("After the command come an Alerte’s number, then red, black or joker if you like."))
    return Arguments(alerts[0] if alerts else None, cast(Pick, picks[0]) if picks else None, secondary)


def on_alert(
    context: HourContext,
    named: int | None,
    fitting: list[int],
    act: Callable[[HourContext, int, T], Reply],
    what: T,
    topic: str = "",
) -> Reply:
    table = context.world.table
    timeline.require_running(table.timeline)
    if named is not None or len(fitting) <= 1:
        return act(context, named if named is not None else (fitting or table.timeline.open_alerts)[0], what)
    options = [
        Option(
            name := vocabulary.alert_name(n, table.fiches[n - 1].card),
            do(act, n, what),
            (vocabulary.NUMERALS[n], name),
            n,
        )
        for n in fitting
    ]
    raise undecided(_("Which Alerte?"), options, topic)


def _vote_under_way(context: HourContext) -> tuple[int, str | None] | None:
    vote = context.world.table.vote
    return (vote.alert, vote.caller) if vote else None


def with_card(
    context: HourContext,
    seat: str,
    pick: Pick | None,
    moves: dict[Pick | None, Move],
    ask: str,
    card: str = "",
    telling: str = "",
) -> Reply:
    """Play the move for `pick`, or offer in private those that the hand allows. `card` is the Alerte voted on."""
    open_moves, own = legal(context.world.state, seat), view(context.world.state, seat).own
    if pick is not None:
        if pick not in moves:
            raise Unreadable(_("An Enquête costs a card from your hand: red, black or joker."))
        # At a shared screen, a refusal would tell everyone what this hand lacks.
        if moves[pick] in open_moves or not context.live or seat in context.remote:
            return _told(context, moves[pick], telling)
        ask = f"{_('You have no such card in hand.')} {ask}"
    assert own
    under_way = _vote_under_way(context)

    def names(pick: Pick | None) -> tuple[str, ...]:
        method = (
            [vocabulary.method_name(card, vocabulary.METHOD_OF[pick])] if card and pick in vocabulary.METHOD_OF else []
        )
        return (*vocabulary.PICKS[pick], *method) if pick else ("abstain", "abstention")

    options = [
        Option(
            board_blocks.pick_label(own, pick), do(_card_chosen, move, under_way, telling), names(pick), look=pick or ""
        )
        for pick, move in moves.items()
        if move in open_moves
    ]
    topic = ENQUIRING if any(isinstance(move, Enquire) for move in moves.values()) else ""
    return loosely(Question([*event_blocks.own_blocks(own), Block(ask, "ask")], options, secret_of=seat, topic=topic))


def _card_chosen(context: HourContext, move: Move, under_way: tuple[int, str | None] | None, telling: str) -> Turn:
    if isinstance(move, CastBallot) and _vote_under_way(context) != under_way:
        raise Illegal(_("That Vote has closed."))
    return _told(context, move, telling)


def _told(context: HourContext, move: Move, telling: str) -> Turn:
    return play(context, move, lead=[Block(telling, "deed")] if telling else [])


def warning(world: HourWorld, move: Move) -> str:
    """What a player must be told first. It depends on nothing secret."""
    if isinstance(move, Enquire) and move.deep and not move.is_expert(world.state):
        return _("Without this Alerte’s Expertise, a Deep Enquête removes a Decoy that nobody sees.")
    if isinstance(move, CallVote) and move.alert == LAST:
        return _(vocabulary.ENDS_THE_CRISE)
    return ""
