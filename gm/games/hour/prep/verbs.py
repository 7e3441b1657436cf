"""What comes after the Menace's questions: the Alertes, the extras, and printing."""

from dataclasses import replace
from itertools import count
from pathlib import Path

from engine.chance import shuffled, stream
from engine.hour.menaces import ALERT_CARDS, alert_pool
from gm.base.datafiles import Data
from gm.base.errors import Unreadable, UserError
from gm.base.language import N_, _, labelled
from gm.base.text import lookup, number
from gm.games.hour import alerts, vocabulary
from gm.games.hour.content import texts
from gm.games.hour.menace import asking, choosing, faits
from gm.games.hour.menace.premise import Briefing, Premise
from gm.games.hour.prep.dossier import dossier
from gm.games.hour.prep.world import PrepContext
from gm.protocol.actions import Said
from gm.protocol.blocks import Block, Brief, of_kind
from gm.protocol.questions import Reply
from gm.protocol.replies import Say, Turn
from gm.protocol.verbs import Verbs

MAX_METHOD = 200


verbs = Verbs(asking.verbs, faits.verbs)


class BriefingReply(Data):
    text: str
    aggressive: str
    wary: str


async def _written(context: PrepContext, premise: Premise, card: str) -> Briefing | None:
    teller, built_in = context.teller, alerts.briefings(premise, card, context.picker())[0]

    def accept(reply: BriefingReply) -> Briefing | None:
        methods = [teller.vetted(method) for method in (reply.aggressive, reply.wary)]
        if max(map(len, methods)) > MAX_METHOD or max(map(len, methods)) > 2 * min(map(len, methods)):
            raise ValueError("a method that wouldn't fit the card, or that outweighs the other")
        return Briefing(teller.vetted(reply.text), *methods)

    text = texts.alert_card(card)
    facts = {"card": text.name, "aggressive": text.aggressive, "wary": text.wary, "example": built_in.text}
    return await teller.decide(Brief("hour_briefing", facts), BriefingReply, accept, None)


@verbs.add(
    "alerts alert", "alertes alerte", N_("[NUMBER]"), N_("read the six Alertes; with a number, rewrite that one")
)
async def read_alerts(context: PrepContext, said: Said) -> Reply:
    premise = context.world.premise
    choosing.require_menace(context)
    pool = shown = alert_pool(premise.menace)
    if said.text:
        if (index := number(said.text)) is None or not 1 <= index <= len(pool):
            raise Unreadable(_("Give the number of an Alerte, from 1 to 6."))
        shown = (pool[index - 1],)
        premise = alerts.with_next_variant(premise, shown[0])
    return await read_out(context, premise, shown)


async def read_out(context: PrepContext, premise: Premise, shown: tuple[str, ...]) -> Turn:
    pool, blocks = alert_pool(premise.menace), []
    for card in shown:
        is_allowed = context.picker().allows(texts.alert_card(card))
        if is_allowed and card not in premise.briefings and (written := await _written(context, premise, card)):
            premise = replace(premise, briefings={**premise.briefings, card: written})
        name = f"{texts.alert_card(card).name.upper()} ({vocabulary.expertise_name(ALERT_CARDS[card][1])})"
        told = alerts.introduce(premise, 1, card, context.picker())[1:]
        blocks += [
            Block(f"{pool.index(card) + 1}/6 {name}", "title"),
            *(replace(line, kind="idea", brief=None) for line in told),
        ]
    hint = _("The ultimatum is read only with whichever comes first. Nothing is drawn until you are at the table.")
    return Turn(
        replace(context.world, premise=premise),
        [
            *blocks,
            Block(
                hint
                if pool[-1] in shown
                else _("Enter for the next; “alerts {n}” rewrites this one.").format(n=pool.index(shown[0]) + 1),
                "hint",
            ),
        ],
    )


@verbs.add("extras telex", "extras réunion télex", "", N_("choose who convenes the meeting, where, and the telex"))
def extras(context: PrepContext, said: Said) -> Reply:
    choosing.require_menace(context)
    return Turn(replace(context.world, queue=tuple(dict.fromkeys((*context.world.queue, *faits.EXTRAS)))))


def _is_refusal(said: Said) -> bool:
    if said.text and not lookup(said.text, {True: ("none", "no", "aucun", "aucune", "non")}):
        raise Unreadable(_("Alone, this draws a new list; with “none”, it drops the list."))
    return bool(said.text)


@verbs.add("cast", "personnages", N_("[none]"), N_("draw six characters to pick from"))
def cast(context: PrepContext, said: Said) -> Reply:
    picker, people = context.picker(), texts.people()
    picker.cursors["casts"] = picker.cursors.get("casts", 0) + 1
    nations = shuffled(stream(picker.seed, "cast", picker.cursors["casts"]), people.nations)
    delegates = tuple(
        f"{picker.draw(f'names/{nation.id}', nation.names).text} ({nation.name}), {role.name}. "
        f"{picker.draw(f'looks/{role.id}', role.looks).text}."
        for nation, role in zip(nations, () if _is_refusal(said) else people.roles, strict=False)
    )
    premise = replace(context.world.premise, cast=delegates)
    return Turn(replace(context.world, premise=premise, cursors=picker.cursors), of_kind("idea", delegates))


@verbs.add("seeds", "amorces", N_("[none]"), N_("draw seeds for the Vignettes"))
def seeds(context: PrepContext, said: Said) -> Reply:
    picker, premise = context.picker(), context.world.premise
    choosing.require_menace(context)
    pools = {"glimpses": texts.menace(premise.menace).glimpses}
    pools |= {name: texts.table(name) for name in ("vignette_discovery", "vignette_motivation", "vignette_summons")}
    drawn = () if _is_refusal(said) else tuple(picker.draw(name, pool).text for name, pool in pools.items())
    return Turn(
        replace(context.world, premise=replace(premise, seeds=drawn), cursors=picker.cursors), of_kind("idea", drawn)
    )


@verbs.add("print", "imprimer imprime", N_("[md]"), N_("write the dossier to a file in this folder"), anytime=True)
def print_(context: PrepContext, said: Said) -> Reply:
    formats = lookup(said.text or "html", {"html": ("html",), "md": ("md", "markdown")})
    if not formats:
        raise Unreadable(_("Type “print”, or “print md”."))
    text = dossier(context, formats[0])
    for attempt in count(1):
        path = Path(f"{context.world.premise.menace}{f'-{attempt}' if attempt > 1 else ''}.{formats[0]}").absolute()
        try:
            with path.open("x", encoding="utf-8") as file:
                file.write(text)
            break
        except FileExistsError:
            continue
        except OSError as error:
            raise UserError(labelled(str(path), error.strerror)) from None
    hint = _("At the table: “gm clock --prep {name}”, or “gm hour --prep {name}”.").format(name=context.save_name)
    return Say(
        [Block(_("{path}: the dossier, six Alerte cards and the four Fiches.").format(path=path)), Block(hint, "hint")]
    )
