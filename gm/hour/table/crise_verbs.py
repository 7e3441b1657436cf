"""Commands during the Crise. One that needs a card and names none asks for it in private."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, cast

from engine.core import Record, require
from engine.hour import timeline
from engine.hour.cards import Colour, Face
from engine.hour.enquiries import Enquire
from engine.hour.legal import Move, legal
from engine.hour.timeline import LAST
from engine.hour.view import view
from engine.hour.votes import BreakTie, CallVote, CastBallot, Pick
from gm.errors import Illegal, Unreadable
from gm.hour import terms
from gm.hour.table import report, screens
from gm.hour.table.playing import Table
from gm.hour.table.setup_verbs import speaker
from gm.hour.table.turns import finish, play
from gm.hour.table.world import Argument, HourWorld
from gm.i18n import N_, _, labelled, quoted
from gm.play.lines import Line
from gm.play.replies import Menu, Option, Reply, Said, Say, Secret, Turn, Undecided, confirm, one_of
from gm.play.verbs import Verbs
from gm.text import closest, fold, lookup, words

if TYPE_CHECKING:
    from gm.hour.table.game import HourGame

verbs = Verbs()
_SECONDARY = {True: ("secondary", "secondaire")}
_FILLERS = frozenset(
    words("alert alerte on sur with avec a une un the la le l card carte vote enquete enquiry expertise for pour")
)
_CARD_WORDS = words("red black joker rouge noir noire")
_CARD_VERBS = words(
    "light legere deep approfondie call demander appeler vote voter voting votons ballot bulletin enquete enquiry "
    "play playing joue lay pose discard defausse"
)
_NO_SLIPS = words("all votre note night right might keep day may say way plan pour")
_FREE_TEXT = words("fait fact amend amender inspire again encore avoid exclure rules regles start demarrer")


class _Arguments(Record):
    alert: int | None
    pick: Pick | None
    secondary: bool


def secret_from(text: str) -> int | None:
    """Where a card is named, or is about to be, in a line being typed. It errs towards hiding: people make slips."""
    head = re.match(r"/?(\w*)[!.:,]*", text)
    first, end = (head[1], head.end()) if head else ("", 0)
    verb = verbs.get(first)
    if verb and verb.run is enquiry and verbs.get((rest := text[end:].lstrip()).partition(" ")[0]):
        inner = secret_from(rest)
        return None if inner is None else len(text) - len(rest) + inner
    if verb and verb.run in (light, deep, call, vote, enquiry):
        alert = "" if verb.run is vote else r"(?: +(?:[0-9]|i{1,3}|iv)\b)?"
        public = re.compile(rf"{alert}[ !]*", re.IGNORECASE).match(text, end)
        return public.end() if public and public.end() < len(text) else None
    if verb or fold(first) in _FREE_TEXT:
        return None
    for match in re.finditer(r"\w+", text):
        word = fold(match[0])
        if _may_take_a_card(word) and (gap := re.compile(r"\W+(?=\w)").match(text, match.end())):
            return gap.end()
        is_being_typed = (
            match.end() == len(text) and len(word) > 1 and any(card.startswith(word) for card in _CARD_WORDS)
        )
        if word in _CARD_WORDS or closest(word, _CARD_WORDS) or (is_being_typed and match.start()):
            return match.start()
    return None


def _may_take_a_card(word: str) -> bool:
    """Whether it is such a command, its verb in a sentence, or a slip for either."""
    from rapidfuzz.distance import DamerauLevenshtein

    slips = 0 if len(word) < 3 else 1 if len(word) < 7 else 2
    return word not in _NO_SLIPS and any(
        DamerauLevenshtein.distance(word, verb) <= slips or (len(word) > 2 and verb.startswith(word))
        for verb in _CARD_VERBS
    )


def _arguments(game: "HourGame", text: str) -> _Arguments:
    alerts: list[int] = []
    picks: list[str] = []
    secondary = False
    for word in (word for word in words(text) if word not in _FILLERS):
        if (alert := terms.read_alert(word)) is not None or word == "0":
            alerts.append(alert or 0)
        elif (
            len(
                found := lookup(word, terms.PICKS)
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


def _on_alert(game: "HourGame", named: int | None, fitting: list[int], act: Callable[[int], Reply]) -> Reply:
    table = game.world.table
    timeline.require_running(table.timeline)
    if named is not None or len(fitting) <= 1:
        return act(named if named is not None else (fitting or table.timeline.open_alerts)[0])
    options = [
        Option(terms.alert_name(n, table.fiches[n - 1].card), partial(act, n), (terms.NUMERALS[n],), n) for n in fitting
    ]
    raise Undecided(_("Which Alerte?"), options)


def _vote_under_way(game: "HourGame") -> tuple[int, str | None] | None:
    vote = game.world.table.vote
    return (vote.alert, vote.caller) if vote else None


def _with_card(
    game: "HourGame", seat: str, pick: Pick | None, moves: dict[Pick | None, Move], ask: str, card: str = ""
) -> Reply:
    """Play the move for `pick`, or offer in private those that the hand allows. `card` is the Alerte voted on."""
    open_moves, own = legal(game.world.state, seat), view(game.world.state, seat).own
    if pick is not None:
        if pick not in moves:
            raise Unreadable(_("An Enquête costs a card from your hand: red, black or joker."))
        # At a shared screen, a refusal would tell everyone what this hand lacks.
        if moves[pick] in open_moves or not game.live or seat in game.remote:
            return play(game, moves[pick])
        ask = f"{_('You have no such card in hand.')} {ask}"
    assert own
    under_way = _vote_under_way(game)

    def chosen(move: Move) -> Turn:
        if isinstance(move, CastBallot) and _vote_under_way(game) != under_way:
            raise Illegal(_("That Vote has closed."))
        return play(game, move)

    def names(pick: Pick | None) -> tuple[str, ...]:
        method = [terms.method_name(card, terms.METHOD_OF[pick])] if card and pick in terms.METHOD_OF else []
        return (*terms.PICKS[pick], *method) if pick else ("abstain", "abstention")

    options = [
        Option(screens.pick_label(own, pick), partial(chosen, move), names(pick))
        for pick, move in moves.items()
        if move in open_moves
    ]
    return Menu([*report.own_lines(own), Line(ask, "ask")], options, secret_of=seat)


def warning(world: HourWorld, move: Move) -> str:
    """What a player must be told first. It depends on nothing secret."""
    if isinstance(move, Enquire) and move.deep and not move.is_expert(world.state):
        return _("Without this Alerte’s Expertise, a Deep Enquête removes a Decoy that nobody sees.")
    if isinstance(move, CallVote) and move.alert == LAST:
        return _(terms.ENDS_THE_CRISE)
    return ""


def _enquire(game: "HourGame", said: Said, *, deep: bool) -> Reply:
    seat, read = speaker(game, said), _arguments(game, said.text)

    def on(alert: int) -> Reply:
        move = Enquire(seat, alert, deep, "red", read.secondary)
        move.check_in_public(game.world.state)
        faces: tuple[Face, ...] = ("red", "black", "joker")
        moves: dict[Pick | None, Move] = {card: replace(move, card=card) for card in faces}
        ask = _("Which card do you discard?") if deep else _("Which card do you lay as your Early Vote?")
        caution = warning(game.world, move)
        return confirm(caution, partial(_with_card, game, seat, read.pick, moves, ask), sure=said.sure)

    return _on_alert(game, read.alert, list(game.timeline.open_alerts), on)


@verbs.add(
    "light", "légère", N_("[ALERTE] [CARD] [secondary]"), N_("Light Enquête: lay an Early Vote, see one or two Decoys")
)
def light(game: "HourGame", said: Said) -> Reply:
    return _enquire(game, said, deep=False)


@verbs.add(
    "deep",
    "approfondie",
    N_("[ALERTE] [CARD] [secondary]"),
    N_("Deep Enquête: discard, and an expert turns a Decoy up"),
)
def deep(game: "HourGame", said: Said) -> Reply:
    return _enquire(game, said, deep=True)


@verbs.add("enquiry investigate", "enquête enquêter", N_("light|deep …"), N_("either Enquête"), anytime=True)
def enquiry(game: "HourGame", said: Said) -> Reply:
    first, _space, rest = said.text.partition(" ")
    if (verb := verbs.get(first)) and verb.run in (light, deep):
        return verb.run(game, replace(said, text=rest))
    said = replace(said, seat=speaker(game, said))
    kinds = [verb for verb in verbs if verb.run in (light, deep)]
    raise Undecided(
        _("Which Enquête?"),
        [Option(_(verb.help), partial(verb.run, game, said), verb.english + verb.french) for verb in kinds],
    )


@verbs.add("call", "demander appeler", N_("[ALERTE] [CARD]"), N_("call a Vote; you must vote in it"))
def call(game: "HourGame", said: Said) -> Reply:
    seat, read = speaker(game, said), _arguments(game, said.text)

    def on(alert: int) -> Reply:
        move = CallVote(seat, alert, "red")
        move.check_in_public(game.world.state)
        moves: dict[Pick | None, Move] = {
            cast(Pick, pick): replace(move, card=cast(Pick, pick)) for pick in terms.PICKS
        }
        table = game.world.table
        act = partial(
            _with_card,
            game,
            seat,
            read.pick,
            moves,
            screens.ballot_question(table, alert),
            table.fiches[alert - 1].card or "",
        )
        return confirm(warning(game.world, move), act, sure=said.sure)

    return _on_alert(game, read.alert, [n for n in game.timeline.open_alerts if game.timeline.is_votable(n)], on)


@verbs.add("vote", "voter", N_("[CARD]"), N_("cast your ballot, unseen"))
def vote(game: "HourGame", said: Said) -> Reply:
    table = game.world.table
    require(table.vote, "no_vote")
    waiting = game.still_to_vote
    seat = speaker(game, said, waiting[0] if len(waiting) == 1 else None)
    alert = CastBallot(seat, None).check_in_public(game.world.state).alert
    moves: dict[Pick | None, Move] = {
        cast(Pick | None, pick): CastBallot(seat, cast(Pick | None, pick)) for pick in (*terms.PICKS, None)
    }
    read = _arguments(game, said.text)
    if read.alert not in (None, alert):
        raise Illegal(_("The Vote under way is on {alert}.").format(alert=terms.alert_name(alert)))
    return _with_card(
        game, seat, read.pick, moves, screens.ballot_question(table, alert), table.fiches[alert - 1].card or ""
    )


@verbs.add("abstain", "abstention", "", N_("stay out of this Vote"))
def abstain(game: "HourGame", said: Said) -> Reply:
    return play(game, CastBallot(speaker(game, said), None))


@verbs.add("give", "donner", N_("NAME"), N_("as Trigger player, break a tie for a returning card"))
def give(game: "HourGame", said: Said) -> Reply:
    table = game.world.table
    require(table.tie, "no_tie")
    to = one_of(said.text, {seat.name: (seat.name,) for seat in table.seats}, _("The players are: {known}."))
    return play(game, BreakTie(speaker(game, said, table.tie.judge if table.tie else None), to))


@verbs.add(
    "argue",
    "plaider",
    N_("[ALERTE] METHOD"),
    N_("take a stand that bots will weigh; end with ! to insist"),
    anytime=True,
)
def argue(game: "HourGame", said: Said) -> Reply:
    seat, read = speaker(game, said), _arguments(game, said.text)
    if read.pick not in ("red", "black"):
        raise Unreadable(_("Name a method: “argue 1 aggressive”, or “argue 1 wary”."))

    def on(alert: int) -> Turn:
        timeline.require_open(game.timeline, alert)
        table = Table(game.world)
        table.plead(Argument(seat, alert, cast(Colour, read.pick), said.sure))
        return finish(game, table)

    return _on_alert(game, read.alert, list(game.timeline.open_alerts), on)


@verbs.add("hand", "main", "", N_("see your hand and allegiance, in private"), anytime=True)
def hand(game: "HourGame", said: Said) -> Reply:
    seat = speaker(game, said)
    own = view(game.world.state, seat).own
    require(own and own.allegiance, "not_dealt")
    assert own and own.allegiance
    return Say([], {seat: Secret([*report.own_lines(own), Line(report.allegiance_text(own.allegiance))])})


@verbs.add("board status", "plateau", "", N_("the Alertes, the hands’ sizes and the cast"), anytime=True)
def board(game: "HourGame", said: Said) -> Reply:
    question = game.question()
    return Say([*screens.whole_board(game.world), *(question.shown() if question else [])])


@verbs.add("note", "note", N_("WORDS"), N_("add a line to the chronicle"), anytime=True)
def note(game: "HourGame", said: Said) -> Reply:
    if not said.text:
        raise Unreadable(_("“note” takes the words to add to the chronicle."))
    text = labelled(said.seat, quoted(said.text)) if said.seat else quoted(said.text)
    return Turn(game.world, [Line(text, "deed"), Line(_("Noted."), "hint")], shows_board=False)
