"""What comes after the Menace's questions: the Alertes, the extras, and printing."""

from dataclasses import replace
from itertools import count
from pathlib import Path

from engine.chance import shuffled, stream
from engine.hour.menaces import alert_pool
from gm.base.errors import Illegal, Unreadable, UserError
from gm.base.language import N_, _, labelled
from gm.base.text import lookup, number, words
from gm.games.hour import alerts
from gm.games.hour.content import texts
from gm.games.hour.menace import asking, choosing, faits
from gm.games.hour.menace.delegates import delegate
from gm.games.hour.menace.premise import Premise
from gm.games.hour.menace.setting import USUAL_YEAR
from gm.games.hour.prep import menace_file, rewriting
from gm.games.hour.prep.dossier import dossier
from gm.games.hour.prep.printed import printed
from gm.games.hour.prep.reading_out import read_out, with_briefings
from gm.games.hour.prep.world import PrepContext
from gm.protocol.actions import Said
from gm.protocol.blocks import Block, of_kind
from gm.protocol.questions import Do, Reply, confirmation, do, reply_with
from gm.protocol.replies import Turn
from gm.protocol.verbs import Verbs

verbs = Verbs(faits.verbs, asking.verbs, rewriting.verbs)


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
        is_the_same = printed(premise, context.picker()) == printed(context.world.premise, context.picker())
        if is_the_same and not context.teller.has_model:
            raise Illegal(_("I have no other version that fits. “edit {n}” lets you write one.").format(n=index))
    return await read_out(context, premise, shown)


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
    looks = {entry.text for role in texts.people().roles for entry in role.looks}
    names = {entry.text for nation in texts.people().nations for entry in nation.names}
    own = [
        text
        for text in context.world.premise.cast
        if (one := delegate(text)).name not in names or one.looks.rstrip(".") not in looks
    ]
    return _replacing(context, own, do(_draw_a_cast, said), said)


def _replacing(context: PrepContext, own: list[str], act: Do, said: Said) -> Reply:
    """What someone wrote isn't drawn over unasked."""
    if not own or said.sure:
        return act.run(context)
    question = confirmation(_("You wrote these. Replace them?"), act)
    return replace(question, blocks=[*of_kind("plain", own), *question.blocks])


def _draw_a_cast(context: PrepContext, said: Said) -> Reply:
    picker, people = context.picker(), texts.people()
    picker.cursors["casts"] = picker.cursors.get("casts", 0) + 1
    year = context.world.premise.year or USUAL_YEAR
    by_chance = shuffled(stream(picker.seed, "cast", picker.cursors["casts"]), texts.nations_of(year))
    nations = sorted(by_chance, key=lambda nation: not nation.is_a_power(year))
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
    pools = {"glimpses": premise.stock.glimpses}
    pools |= {name: texts.table(name) for name in ("vignette_discovery", "vignette_motivation", "vignette_summons")}
    drawn = () if _is_refusal(said) else tuple(picker.draw(name, pool).text for name, pool in pools.items())
    turn = Turn(
        replace(context.world, premise=replace(premise, seeds=drawn), cursors=picker.cursors), of_kind("idea", drawn)
    )
    written = {entry.text for pool in pools.values() for entry in pool}
    return _replacing(context, [seed for seed in premise.seeds if seed not in written], do(reply_with, turn), said)


@verbs.add("print", "imprimer imprime", N_("[md]"), N_("write the dossier to a file in this folder"), anytime=True)
async def print_(context: PrepContext, said: Said) -> Reply:
    formats = lookup(said.text or "html", {"html": ("html",), "md": ("md", "markdown")})
    if not formats:
        raise Unreadable(_("Type “print”, or “print md”."))
    context = await _completed(context, said)
    path = _write_anew(context.world.premise, formats[0], dossier(context, formats[0]))
    done = _("{path}: the dossier, six Alerte cards, the four Fiches, character sheets and a rules aid.")
    done = done if formats[0] == "html" else "{path}"
    hint = _("At the table: “gm clock --prep {name}”, or “gm hour --prep {name}”.").format(name=context.save_name)
    return Turn(context.world, [Block(done.format(path=path)), Block(hint, "hint")], aside=True, is_move=False)


@verbs.add("share", "partager", "", N_("write the Menace to a file that others can load"), anytime=True)
async def share(context: PrepContext, said: Said) -> Reply:
    context = await _completed(context, said)
    path = _write_anew(context.world.premise, "toml", menace_file.written(context))
    hint = _("To load it: “gm prep {name}”, or “--prep {name}” at the table.").format(name=path.name)
    return Turn(context.world, [Block(str(path)), Block(hint, "hint")], aside=True, is_move=False)


async def _completed(context: PrepContext, said: Said) -> PrepContext:
    """The built-in Alertes know nothing of an invented Menace, so a model writes any that haven't been read."""
    if said.remote:
        raise Illegal(_("Only the host’s keyboard can do that."))
    premise = choosing.require_menace(context)
    premise = await with_briefings(context, premise, alert_pool(premise.menace) if premise.is_own else ())
    return replace(context, world=replace(context.world, premise=premise))


def _write_anew(premise: Premise, ending: str, text: str) -> Path:
    stem = "-".join(words(premise.wording.get("name", ""))) or premise.menace
    for attempt in count(1):
        path = Path(f"{stem}{f'-{attempt}' if attempt > 1 else ''}.{ending}").absolute()
        try:
            with path.open("x", encoding="utf-8") as file:
                file.write(text)
            break
        except FileExistsError:
            continue
        except OSError as error:
            raise UserError(labelled(str(path), error.strerror)) from None
    return path
