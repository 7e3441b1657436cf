"""The engine's legal list, as lines. The table's list names no card; a seat's own list does."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from engine.hour.enquiries import Enquire
from engine.hour.legal import Move, legal
from engine.hour.setup import ChooseExpertises, ChooseNation, ChooseRole, FirstLook, StartClock, TellVignette
from engine.hour.votes import BreakTie, CallVote, CastBallot
from gm.hour import asking, content, terms
from gm.hour.table.crise_verbs import warning
from gm.hour.table.setup_verbs import DEFAULT_PLAYER
from gm.i18n import _
from gm.play.game import Choice

if TYPE_CHECKING:
    from gm.hour.table.game import HourGame


def typed(game: "HourGame", move: Move, *, with_card: bool = True) -> str:
    line = game.verbs.line
    card = _(terms.PICKS[pick][0]) if with_card and (pick := getattr(move, "card", None)) else ""
    sure = "!" if warning(game.world, move) else ""
    match move:
        case Enquire():
            return (
                line("deep" if move.deep else "light", move.alert, card, _("secondary") if move.secondary else "")
                + sure
            )
        case CallVote():
            return line("call", move.alert, card) + sure
        case CastBallot():
            return line("vote", card) if move.card else line("abstain")
        case BreakTie():
            return line("give", move.to)
        case FirstLook():
            return line("look", move.alert)
        case ChooseNation():
            return line("nation", terms.nation_name(move.nation))
        case ChooseRole():
            return line("role", terms.role_name(move.role))
        case ChooseExpertises():
            return line("expertise", terms.expertise_name(move.primary), terms.expertise_name(move.secondary))
        case TellVignette():
            return line("relation", move.other) if move.other else line("done")
    return line("start") if isinstance(move, StartClock) else ""


def choices(game: "HourGame", reader: str | None) -> Iterator[Choice]:
    world, line = game.world, game.verbs.line
    if world.state.phase == "seating":
        yield Choice(line("players", DEFAULT_PLAYER))
        return
    if world.state.phase in ("menace", "characters"):
        yield Choice(line("quick"))
    if not world.state.menace or world.queue:
        yield from asking.choices(game)
        return
    people = content.people()
    for name in [reader] if reader else game.seats:
        moves = legal(world.state, name, [nation.id for nation in people.nations], [role.id for role in people.roles])
        # Whatever the hand holds, the same moves are open with some card of it: without the card they tell nothing.
        lines = {typed(game, move, with_card=reader is not None): bool(getattr(move, "card", None)) for move in moves}
        yield from (Choice(text, seat=name, partial=has_card and not reader) for text, has_card in lines.items())
    yield from (Choice(text) for move in legal(world.state, None) if (text := typed(game, move)))
    yield from game.time_choices()
