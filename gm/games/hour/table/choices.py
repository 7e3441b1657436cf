"""The engine's legal list, as lines. The table's list names no card; a seat's own list does."""

from collections.abc import Iterator

from engine.hour.enquiries import Enquire
from engine.hour.legal import Move, legal
from engine.hour.setup import ChooseExpertises, ChooseNation, ChooseRole, FirstLook, StartClock, TellVignette
from engine.hour.votes import BreakTie, CallVote, CastBallot
from gm.base.language import _
from gm.games.hour import time_verbs, vocabulary
from gm.games.hour.content import texts
from gm.games.hour.menace import asking
from gm.games.hour.table.input.cards import warning
from gm.games.hour.table.input.setup_verbs import DEFAULT_PLAYER
from gm.games.hour.table.world import HourContext
from gm.session.game import Choice


def typed(context: HourContext, move: Move, *, with_card: bool = True) -> str:
    line = context.verbs.line
    card = _(vocabulary.PICKS[pick][0]) if with_card and (pick := getattr(move, "card", None)) else ""
    is_offered_more = isinstance(move, Enquire) and move.could_be_expert(context.world.state)
    sure = "!" if warning(context.world, move) or is_offered_more else ""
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
            return line("nation", vocabulary.nation_name(move.nation))
        case ChooseRole():
            return line("role", vocabulary.role_name(move.role))
        case ChooseExpertises():
            return line("expertise", vocabulary.expertise_name(move.primary), vocabulary.expertise_name(move.secondary))
        case TellVignette():
            return line("relation", move.other) if move.other else line("done")
    return line("start") if isinstance(move, StartClock) else ""


def choices(context: HourContext, reader: str | None) -> list[Choice]:
    return list(_choices(context, reader))


def _choices(context: HourContext, reader: str | None) -> Iterator[Choice]:
    world, line = context.world, context.verbs.line
    if world.state.phase == "seating":
        yield Choice(line("players", DEFAULT_PLAYER))
        return
    if world.state.phase in ("menace", "characters"):
        yield Choice(line("quick"))
    if not world.state.menace or world.queue:
        yield from asking.choices(context)
        return
    people = texts.people()
    for name in [reader] if reader else context.world.seats:
        moves = legal(
            world.state,
            name,
            [nation.id for nation in texts.nations_of(world.year)],
            [role.id for role in people.roles],
        )
        # Whatever the hand holds, the same moves are open with some card of it: without the card they tell nothing.
        blocks = {
            typed(context, move, with_card=reader is not None): bool(getattr(move, "card", None)) for move in moves
        }
        yield from (Choice(text, seat=name, partial=has_card and not reader) for text, has_card in blocks.items())
    yield from (Choice(text) for move in legal(world.state, None) if (text := typed(context, move)))
    yield from time_verbs.choices(context)
