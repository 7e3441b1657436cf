"""Commands before and after the Crise."""

from dataclasses import replace

from engine.core import require
from engine.hour.setup import FirstLook, Sit, StartClock, Volunteer
from engine.hour.state import MAX_SEATS, MIN_SEATS
from gm.base.errors import Illegal, Unreadable
from gm.base.language import N_, _, labelled
from gm.base.text import fold
from gm.games.hour import alerts, vocabulary
from gm.games.hour.table.input import sheets, vignettes
from gm.games.hour.table.playing import Table
from gm.games.hour.table.turns import finish, play
from gm.games.hour.table.world import HourContext, HourWorld
from gm.protocol.actions import Said
from gm.protocol.blocks import Block
from gm.protocol.names import check_names, one_of, split_names
from gm.protocol.questions import Reply
from gm.protocol.replies import Turn, Unsigned
from gm.protocol.verbs import Verbs

BOT_NAMES = ("Bravo", "Delta", "Kilo", "Lima", "Sierra", "Tango", "Oscar", "Zulu", "Echo", "Alfa", "Victor", "Romeo")
DEFAULT_PLAYER = "Camille"
verbs = Verbs()


def speaker(context: HourContext, said: Said, awaited: str | None = None) -> str:
    """With several people, a move that could be anyone's must be signed."""
    people = context.at_keyboard
    name = (
        said.seat or (awaited if awaited in context.world.seats else None) or (people[0] if len(people) == 1 else None)
    )
    if name is None and not people:
        raise Illegal(_("Nobody plays from this keyboard."))
    if name is None:
        raise Unsigned(people)
    if name in context.remote and not said.remote and context.world.state.phase in ("looks", "crise"):
        raise Illegal(
            _("{name} plays from a phone. “free {name}” gives the seat back to this keyboard.").format(name=name)
        )
    return name


def _whose_turn(context: HourContext, said: Said) -> str:
    task = context.world.table.task
    require(task and not context.world.queue, "not_awaited")
    return speaker(context, said, task.seat if task else None)


def seated(world: HourWorld, names: tuple[str, ...]) -> Table:
    """Bots take the seats asked for, and any that are needed to make three."""
    if names:
        check_names(names)
    count = max(world.bots_wanted, MIN_SEATS - len(names))
    require(len(names) + count <= MAX_SEATS, "table_size", low=MIN_SEATS, high=MAX_SEATS)
    bots = tuple(name for name in BOT_NAMES if fold(name) not in map(fold, names))[:count]
    table = Table(replace(world, bots=bots))
    table.play(Sit((*names, *bots)))
    return table


@verbs.add("players", "joueurs", N_("NAME[, NAME…]"), N_("say who plays, clockwise"))
def players(context: HourContext, said: Said) -> Reply:
    require(context.world.state.phase == "seating", "not_awaited")
    names = split_names(said.text)
    check_names(names)
    return sit(context, names)


def sit(context: HourContext, names: tuple[str, ...]) -> Turn:
    table = seated(context.world, names)
    bots = [Block(labelled(_("Played by me"), ", ".join(table.world.bots)), "rule")] if table.world.bots else []
    return finish(context, table, bots)


@verbs.add("quick", "rapide", "", N_("fill in everything up to the Crise"))
def quick(context: HourContext, said: Said) -> Reply:
    require(context.world.state.phase in ("seating", "menace", "characters"), "not_awaited")
    return Turn(replace(context.world, quick=True))


@verbs.add(
    "volunteer",
    "volontaire",
    N_("[NAME]"),
    N_("ask for a Fiche, and so to announce an Alerte"),
    when=lambda context: context.world.state.phase == "menace",
)
def volunteer(context: HourContext, said: Said) -> Reply:
    known = {name: (name,) for name in context.world.people}
    name = one_of(said.text, known, _("The players are: {known}.")) if said.text else speaker(context, said)
    return play(context, Volunteer(name), lead=[Block(_("{seat} volunteers for a Fiche.").format(seat=name), "rule")])


@verbs.add("nation", "nation", N_("NATION"), N_("choose your character’s nation"))
def nation(context: HourContext, said: Said) -> Reply:
    return sheets.choose_nation(context, _whose_turn(context, said), said.text)


@verbs.add("role", "rôle", N_("ROLE"), N_("choose your character’s role"))
def role(context: HourContext, said: Said) -> Reply:
    return sheets.choose_role(context, _whose_turn(context, said), said.text)


@verbs.add("expertise expertises", "expertise expertises", N_("PRIMARY SECONDARY"), N_("choose your two Expertises"))
def expertise(context: HourContext, said: Said) -> Reply:
    return sheets.choose_expertises(context, _whose_turn(context, said), said.text)


@verbs.add("relation", "relation", N_("NAME [NOTE]"), N_("end your Vignette about another character"))
def relation(context: HourContext, said: Said) -> Reply:
    seat, task = _whose_turn(context, said), context.world.table.task
    require(task and task.kind == "relation", "not_awaited")
    return vignettes.relate(context, seat, said.text)


@verbs.add("done", "fini", N_("[NOTE]"), N_("end your Vignette, with a note if you like"))
def done(context: HourContext, said: Said) -> Reply:
    task = context.world.table.task
    require(task and not context.world.queue, "not_awaited")
    return vignettes.tell(context, _whose_turn(context, said) if task and task.seat else None, said.text)


def next_to_look(context: HourContext) -> str | None:
    waiting = (seat.name for seat in context.world.table.seats if not seat.has_looked)
    return next((name for name in waiting if name not in context.remote), None)


@verbs.add("look", "regarder", N_("FICHE"), N_("take your one free look at a Decoy"))
def look(context: HourContext, said: Said) -> Reply:
    alert = vocabulary.read_alert(said.text.split()[-1]) if said.text else None
    if alert is None:
        raise Unreadable(_("Name a Fiche, from 1 to 4."))
    require(context.world.state.phase == "looks", "not_awaited")
    return play(context, FirstLook(speaker(context, said, next_to_look(context)), alert))


def suggested_scale(context: HourContext) -> str:
    deadline = alerts.ultimatum(context.world.premise, context.world.table.fiches[0].card or "", context.picker())
    return (deadline and deadline.scale) or _("one night")


@verbs.add("start", "démarrer", N_("[WHAT THE HOUR STANDS FOR]"), N_("start the clock"))
def start(context: HourContext, said: Said) -> Reply:
    StartClock().check(context.world.state)
    scale = said.text or suggested_scale(context)
    lead = [Block(_("Time left in the story: {scale}.").format(scale=scale), "rule")]
    turn = play(context, StartClock(), replace(context.world, scale=scale), lead)
    primer = (
        _("“light” lays a card as your Early Vote, and shows you one Decoy, or two with the Expertise."),
        _("“deep” discards a card; with the Expertise, it turns a Decoy up for everyone."),
        _("Cards are also your ballots. “call” starts a Vote, from 30:00. Enter lists what you can do."),
        _("Or just say it: “I have my lab test the samples”. “cast” recalls motivations and relations."),
    )
    return replace(turn, blocks=[*turn.blocks, *(Block(text, "hint") for text in primer)])
