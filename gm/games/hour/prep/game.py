"""Preparing a Menace, put together."""

from dataclasses import replace
from typing import Any

from engine.hour.menaces import alert_pool
from gm.base.errors import Illegal
from gm.base.language import _
from gm.games.hour import vocabulary
from gm.games.hour.content import texts
from gm.games.hour.menace import asking, choosing, faits
from gm.games.hour.menace.premise import backdrop, ruled_out, without
from gm.games.hour.prep import dossier
from gm.games.hour.prep.verbs import read_out, verbs
from gm.games.hour.prep.world import PrepContext, PrepWorld
from gm.protocol.actions import Said
from gm.protocol.blocks import Block
from gm.protocol.questions import Question, Reply, do, hear
from gm.protocol.replies import Say, Turn
from gm.protocol.verbs import Verbs
from gm.session.game import Choice, Display, Flow, Game, Setup, Telling
from gm.story.inspiration import Moment


def _begin(setup: Setup) -> PrepWorld:
    world = PrepWorld(seed=setup.seed, avoid=setup.avoid)
    return choosing.with_menace(world, vocabulary.read_menace(setup.menace)) if setup.menace else world


def _choose_menace(context: PrepContext, menace: str) -> Turn:
    if context.world.premise.menace:
        raise Illegal(_("The Menace is chosen already. “undo” goes back."))
    world = choosing.with_menace(context.world, menace)
    return Turn(world, choosing.menace_blocks(world.premise))


def _view(context: PrepContext, seat: str | None) -> dict[str, Any]:
    premise = context.world.premise
    alerts = dossier.cards(premise, context.picker()) if premise.menace else []
    return asking.premise_view(context.world) | {"cast": premise.cast, "seeds": premise.seeds, "alerts": alerts}


def _choices(context: PrepContext, seat: str | None) -> list[Choice]:
    if context.world.is_over:
        return [Choice(context.verbs.line(name)) for name in ("alerts", "extras", "cast", "seeds")]
    return list(asking.choices(context))


def _summary(world: PrepWorld) -> str:
    premise = world.premise
    if not premise.menace:
        return _("Menace in preparation")
    questions = texts.menace(premise.menace).questions
    answered = sum(bool(premise.fait(question.id)) for question in questions)
    return f"Menace · {vocabulary.menace_name(premise.menace)} · {answered}/{len(questions)} Faits"


def _moment(world: PrepWorld) -> Moment:
    return Moment("glimpse" if world.premise.menace else "place", menace=world.premise.menace)


def _greeting(context: PrepContext, resumed: bool) -> list[Block]:
    premise = context.world.premise
    hint = Block(_("At any point, “era 1920s”, “tone pulp” or “avoid animals” changes the setting."), "hint")
    return [*choosing.menace_blocks(premise), *faits.fait_blocks(premise), hint] if premise.menace else [hint]


def _question(context: PrepContext) -> Question:
    if not context.world.premise.menace:
        return choosing.menace_question(context, _choose_menace)
    if context.world.queue:
        return asking.question(context)
    ready = _("The dossier is ready. Enter reads its Alertes one by one; “print” writes it out.")
    more = _("Optional: “extras” (convener, venue, telex), “cast”, “seeds”. “revisit NUMBER” reopens a Fait.")
    return Question([Block(ready, "ask"), Block(more, "hint")], default=do(_next_alert), own_words=hear(_finished))


async def _next_alert(context: PrepContext) -> Turn:
    world = context.world
    pool = alert_pool(world.premise.menace)
    card = pool[world.read % len(pool)]
    turn = await read_out(context, world.premise, (card,))
    return replace(turn, world=replace(turn.world, read=world.read + 1), shows_board=card == pool[-1])


def _finished(context: PrepContext, said: Said) -> Reply | None:
    if not vocabulary.PHRASES.found("finished", said.text):
        return None
    return Say([Block(_("It is saved. “print” writes it out, and “quit” leaves."), "hint")])


GAME = Game[PrepWorld](
    rulebook="hour",
    world_type=PrepWorld,
    begin=_begin,
    verbs=Verbs(choosing.verbs.given(_choose_menace), verbs),
    flow=Flow(_choices, _question, asking.suggest, vocabulary.refused),
    display=Display(_view, _summary, _greeting, document=dossier.dossier),
    telling=Telling(lambda context: backdrop(context.world.premise), _moment, ruled_out, without),
)
