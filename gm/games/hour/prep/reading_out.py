"""Reading the Alertes out, which is when a model writes them."""

from dataclasses import replace

from engine.hour.menaces import ALERT_CARDS, alert_pool
from gm.base.datafiles import Data
from gm.base.language import _
from gm.games.hour import alerts, vocabulary
from gm.games.hour.content import texts
from gm.games.hour.menace.premise import Briefing, Premise
from gm.games.hour.prep.printed import LONGEST
from gm.games.hour.prep.world import PrepContext
from gm.protocol.blocks import Block, Brief
from gm.protocol.replies import Turn


class BriefingReply(Data):
    text: str
    aggressive: str
    wary: str


async def written(context: PrepContext, premise: Premise, card: str, steer: str = "") -> Briefing | None:
    teller, now = context.teller, alerts.briefings(premise, card, context.picker())[0]

    def accept(reply: BriefingReply) -> Briefing | None:
        text, *methods = (teller.vetted(part) for part in (reply.text, reply.aggressive, reply.wary))
        longest, shortest = max(map(len, methods)), min(map(len, methods))
        if len(text) > LONGEST["text"] or longest > LONGEST["wary"] or longest > 2 * shortest:
            raise ValueError("something that wouldn't fit the card, or a method that outweighs the other")
        return Briefing(text, *methods)

    text = texts.alert_card(card)
    facts = {"card": text.name, "aggressive": text.aggressive, "wary": text.wary, "example": now.text}
    settled = (other for other in alert_pool(premise.menace) if other != card and alerts.is_settled(premise, other))
    others = [alerts.briefings(premise, other, context.picker())[0].text for other in settled if teller.tells_at_length]
    brief = Brief("hour_briefing", {**facts, "steer": steer, "methods": (now.aggressive, now.wary), "others": others})
    return await teller.decide(brief, BriefingReply, accept, None)


async def with_briefings(context: PrepContext, premise: Premise, cards: tuple[str, ...]) -> Premise:
    for card in cards:
        is_wanted = context.picker().allows(texts.alert_card(card)) and not alerts.is_settled(premise, card)
        if is_wanted and (briefing := await written(context, premise, card)):
            premise = replace(premise, briefings={**premise.briefings, card: briefing})
    return premise


def card_blocks(context: PrepContext, premise: Premise, card: str) -> list[Block]:
    name = f"{texts.alert_card(card).name.upper()} ({vocabulary.expertise_name(ALERT_CARDS[card][1])})"
    told = alerts.introduce(premise, 1, card, context.picker())[1:]
    return [
        Block(f"{alert_pool(premise.menace).index(card) + 1}/6 {name}", "title"),
        *(replace(line, kind="idea", brief=None) if line.kind == "prose" else line for line in told),
    ]


def with_in_hand(context: PrepContext, premise: Premise, card: str) -> Turn:
    drawn = sum(context.world.cursors.values())
    world = replace(context.world, premise=premise, last_card=card, drawn_by_then=drawn)
    return Turn(world, card_blocks(context, premise, card), shows_board=False)


async def read_out(context: PrepContext, premise: Premise, shown: tuple[str, ...]) -> Turn:
    premise, pool = await with_briefings(context, premise, shown), alert_pool(premise.menace)
    hint = _("The ultimatum is read only with whichever comes first. Nothing is drawn until you are at the table.")
    if pool[-1] not in shown:
        hint = _("Enter for the next. “alerts {n}” gives another; “edit {n}” lets you write it.")
        hint += " " + _("Or tell me what to change.") * context.teller.has_model
    turn = with_in_hand(context, premise, shown[-1])
    blocks = [*(block for card in shown[:-1] for block in card_blocks(context, premise, card)), *turn.blocks]
    hint = hint.format(n=pool.index(shown[0]) + 1).strip()
    return replace(turn, blocks=[*blocks, Block(hint, "hint")], shows_board=True)
