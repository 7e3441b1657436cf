"""Commands during the Crise. One that needs a card and names none asks for it in private."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar, cast

from engine.core import Record, require
from engine.hour import timeline
from engine.hour.cards import Colour, Face
from engine.hour.enquiries import Enquire
from engine.hour.legal import Move, legal
from engine.hour.timeline import LAST
from engine.hour.view import view
from engine.hour.votes import BreakTie, CallVote, CastBallot, Pick
from gm.base.errors import Illegal, Unreadable
from gm.base.language import N_, _, labelled, quoted
from gm.base.text import lookup, words
from gm.games.hour import vocabulary
from gm.games.hour.table.input.setup_verbs import speaker
from gm.games.hour.table.playing import Table
from gm.games.hour.table.present import board_blocks, event_blocks
from gm.games.hour.table.turns import finish, play
from gm.games.hour.table.world import Argument, HourContext, HourWorld, still_to_vote
from gm.protocol.actions import Said
from gm.protocol.blocks import Block
from gm.protocol.names import one_of
from gm.protocol.questions import Option, Question, Reply, Undecided, confirm, do
from gm.protocol.replies import Say, Secret, Turn
from gm.protocol.verbs import Verbs

verbs = Verbs()
_SECONDARY = {True: ("secondary", "secondaire")}
_FILLERS = frozenset(
    words("alert alerte on sur with avec a une un the la le l card carte vote enquete enquiry expertise for pour")
)


T = TypeVar("T")


class _Arguments(Record):
    alert: int | None
    pick: Pick | None
    secondary: bool


class _Wish(Record):
    """A move, until its Alerte is known."""

    seat: str
    read: _Arguments
    sure: bool
    deep: bool = False


def _arguments(context: HourContext, text: str) -> _Arguments:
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
    return _Arguments(alerts[0] if alerts else None, cast(Pick, picks[0]) if picks else None, secondary)


def _on_alert(
    context: HourContext, named: int | None, fitting: list[int], act: Callable[[HourContext, int, T], Reply], what: T
) -> Reply:
    table = context.world.table
    timeline.require_running(table.timeline)
    if named is not None or len(fitting) <= 1:
        return act(context, named if named is not None else (fitting or table.timeline.open_alerts)[0], what)
    options = [
        Option(vocabulary.alert_name(n, table.fiches[n - 1].card), do(act, n, what), (vocabulary.NUMERALS[n],), n)
        for n in fitting
    ]
    raise Undecided(_("Which Alerte?"), options)


def _vote_under_way(context: HourContext) -> tuple[int, str | None] | None:
    vote = context.world.table.vote
    return (vote.alert, vote.caller) if vote else None


def _with_card(
    context: HourContext, seat: str, pick: Pick | None, moves: dict[Pick | None, Move], ask: str, card: str = ""
) -> Reply:
    """Play the move for `pick`, or offer in private those that the hand allows. `card` is the Alerte voted on."""
    open_moves, own = legal(context.world.state, seat), view(context.world.state, seat).own
    if pick is not None:
        if pick not in moves:
            raise Unreadable(_("An Enquête costs a card from your hand: red, black or joker."))
        # At a shared screen, a refusal would tell everyone what this hand lacks.
        if moves[pick] in open_moves or not context.live or seat in context.remote:
            return play(context, moves[pick])
        ask = f"{_('You have no such card in hand.')} {ask}"
    assert own
    under_way = _vote_under_way(context)

    def names(pick: Pick | None) -> tuple[str, ...]:
        method = (
            [vocabulary.method_name(card, vocabulary.METHOD_OF[pick])] if card and pick in vocabulary.METHOD_OF else []
        )
        return (*vocabulary.PICKS[pick], *method) if pick else ("abstain", "abstention")

    options = [
        Option(board_blocks.pick_label(own, pick), do(_card_chosen, move, under_way), names(pick))
        for pick, move in moves.items()
        if move in open_moves
    ]
    return Question([*event_blocks.own_blocks(own), Block(ask, "ask")], options, secret_of=seat)


def _card_chosen(context: HourContext, move: Move, under_way: tuple[int, str | None] | None) -> Turn:
    if isinstance(move, CastBallot) and _vote_under_way(context) != under_way:
        raise Illegal(_("That Vote has closed."))
    return play(context, move)


def warning(world: HourWorld, move: Move) -> str:
    """What a player must be told first. It depends on nothing secret."""
    if isinstance(move, Enquire) and move.deep and not move.is_expert(world.state):
        return _("Without this Alerte’s Expertise, a Deep Enquête removes a Decoy that nobody sees.")
    if isinstance(move, CallVote) and move.alert == LAST:
        return _(vocabulary.ENDS_THE_CRISE)
    return ""


def _enquire(context: HourContext, said: Said, *, deep: bool) -> Reply:
    seat, read = speaker(context, said), _arguments(context, said.text)

    return _on_alert(
        context, read.alert, list(context.world.timeline.open_alerts), _enquire_on, _Wish(seat, read, said.sure, deep)
    )


def _enquire_on(context: HourContext, alert: int, wish: _Wish) -> Reply:
    seat, read = wish.seat, wish.read
    move = Enquire(seat, alert, wish.deep, "red", read.secondary)
    move.check_in_public(context.world.state)
    faces: tuple[Face, ...] = ("red", "black", "joker")
    moves: dict[Pick | None, Move] = {card: replace(move, card=card) for card in faces}
    ask = _("Which card do you discard?") if wish.deep else _("Which card do you lay as your Early Vote?")
    caution = warning(context.world, move)
    return confirm(context, caution, do(_with_card, seat, read.pick, moves, ask), sure=wish.sure)


@verbs.add(
    "light", "légère", N_("[ALERTE] [CARD] [secondary]"), N_("Light Enquête: lay an Early Vote, see one or two Decoys")
)
def light(context: HourContext, said: Said) -> Reply:
    return _enquire(context, said, deep=False)


@verbs.add(
    "deep",
    "approfondie",
    N_("[ALERTE] [CARD] [secondary]"),
    N_("Deep Enquête: discard, and an expert turns a Decoy up"),
)
def deep(context: HourContext, said: Said) -> Reply:
    return _enquire(context, said, deep=True)


@verbs.add("enquiry investigate", "enquête enquêter", N_("light|deep …"), N_("either Enquête"), anytime=True)
def enquiry(context: HourContext, said: Said) -> Reply:
    first, _space, rest = said.text.partition(" ")
    if (verb := verbs.get(first)) and verb.run in (light, deep):
        return verb.run(context, replace(said, text=rest))
    said = replace(said, seat=speaker(context, said))
    kinds = [verb for verb in verbs if verb.run in (light, deep)]
    raise Undecided(
        _("Which Enquête?"),
        [Option(_(verb.help), do(verb.run, said), verb.english + verb.french) for verb in kinds],
    )


@verbs.add("call", "demander appeler", N_("[ALERTE] [CARD]"), N_("call a Vote; you must vote in it"))
def call(context: HourContext, said: Said) -> Reply:
    seat, read = speaker(context, said), _arguments(context, said.text)

    return _on_alert(
        context,
        read.alert,
        [n for n in context.world.timeline.open_alerts if context.world.timeline.is_votable(n)],
        _call_on,
        _Wish(seat, read, said.sure),
    )


def _call_on(context: HourContext, alert: int, wish: _Wish) -> Reply:
    seat, read = wish.seat, wish.read
    move = CallVote(seat, alert, "red")
    move.check_in_public(context.world.state)
    moves: dict[Pick | None, Move] = {
        cast(Pick, pick): replace(move, card=cast(Pick, pick)) for pick in vocabulary.PICKS
    }
    table = context.world.table
    act = do(
        _with_card,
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
    read = _arguments(context, said.text)
    if read.alert not in (None, alert):
        raise Illegal(_("The Vote under way is on {alert}.").format(alert=vocabulary.alert_name(alert)))
    return _with_card(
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
def argue(context: HourContext, said: Said) -> Reply:
    seat, read = speaker(context, said), _arguments(context, said.text)
    if read.pick not in ("red", "black"):
        raise Unreadable(_("Name a method: “argue 1 aggressive”, or “argue 1 wary”."))

    return _on_alert(
        context, read.alert, list(context.world.timeline.open_alerts), _argue_on, _Wish(seat, read, said.sure)
    )


def _argue_on(context: HourContext, alert: int, wish: _Wish) -> Reply:
    seat, read = wish.seat, wish.read
    timeline.require_open(context.world.timeline, alert)
    table = Table(context.world)
    table.plead(Argument(seat, alert, cast(Colour, read.pick), wish.sure))
    return finish(context, table)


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


@verbs.add("note", "note", N_("WORDS"), N_("add a line to the chronicle"), anytime=True)
def note(context: HourContext, said: Said) -> Reply:
    if not said.text:
        raise Unreadable(_("“note” takes the words to add to the chronicle."))
    text = labelled(said.seat, quoted(said.text)) if said.seat else quoted(said.text)
    return Turn(context.world, [Block(text, "deed"), Block(_("Noted."), "hint")], shows_board=False)
