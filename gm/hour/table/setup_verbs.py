"""Commands before and after the Crise."""

from dataclasses import replace
from typing import TYPE_CHECKING

from engine.core import require
from engine.hour.setup import FirstLook, Sit, StartClock
from engine.hour.state import MAX_SEATS, MIN_SEATS
from gm.errors import Illegal, Unreadable
from gm.hour import story, terms
from gm.hour.table import vignettes
from gm.hour.table.playing import Table
from gm.hour.table.turns import finish, play
from gm.hour.table.world import HourWorld
from gm.i18n import N_, _, labelled
from gm.play.lines import Line
from gm.play.names import check_names, split_names
from gm.play.replies import Reply, Said, Turn, Unsigned
from gm.play.verbs import Verbs
from gm.text import fold

if TYPE_CHECKING:
    from gm.hour.table.game import HourGame

BOT_NAMES = ("Bravo", "Delta", "Kilo", "Lima", "Sierra", "Tango", "Oscar", "Zulu", "Echo", "Alfa", "Victor", "Romeo")
DEFAULT_PLAYER = "Camille"
verbs = Verbs()


def speaker(game: "HourGame", said: Said, awaited: str | None = None) -> str:
    """With several people, a move that could be anyone's must be signed."""
    people = game.at_keyboard
    name = said.seat or (awaited if awaited in game.seats else None) or (people[0] if len(people) == 1 else None)
    if name is None and not people:
        raise Illegal(_("Nobody plays from this keyboard."))
    if name is None:
        raise Unsigned(people)
    if name in game.remote and not said.remote and game.world.state.phase in ("looks", "crise"):
        raise Illegal(
            _("{name} plays from a phone. “free {name}” gives the seat back to this keyboard.").format(name=name)
        )
    return name


def _whose_turn(game: "HourGame", said: Said) -> str:
    task = game.world.table.task
    require(task and not game.world.queue, "not_awaited")
    return speaker(game, said, task.seat if task else None)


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
def players(game: "HourGame", said: Said) -> Reply:
    require(game.world.state.phase == "seating", "not_awaited")
    names = split_names(said.text)
    check_names(names)
    return sit(game, names)


def sit(game: "HourGame", names: tuple[str, ...]) -> Turn:
    table = seated(game.world, names)
    bots = [Line(labelled(_("Played by me"), ", ".join(table.state.bots)), "rule")] if table.state.bots else []
    return finish(game, table, bots)


@verbs.add("quick", "rapide", "", N_("fill in everything up to the Crise"))
def quick(game: "HourGame", said: Said) -> Reply:
    require(game.world.state.phase in ("seating", "menace", "characters"), "not_awaited")
    return Turn(replace(game.world, quick=True))


@verbs.add("nation", "nation", N_("NATION"), N_("choose your character’s nation"))
def nation(game: "HourGame", said: Said) -> Reply:
    return vignettes.choose_nation(game, _whose_turn(game, said), said.text)


@verbs.add("role", "rôle", N_("ROLE"), N_("choose your character’s role"))
def role(game: "HourGame", said: Said) -> Reply:
    return vignettes.choose_role(game, _whose_turn(game, said), said.text)


@verbs.add("expertise expertises", "expertise expertises", N_("PRIMARY SECONDARY"), N_("choose your two Expertises"))
def expertise(game: "HourGame", said: Said) -> Reply:
    return vignettes.choose_expertises(game, _whose_turn(game, said), said.text)


@verbs.add("relation", "relation", N_("NAME [NOTE]"), N_("end your Vignette about another character"))
def relation(game: "HourGame", said: Said) -> Reply:
    seat, task = _whose_turn(game, said), game.world.table.task
    require(task and task.kind == "relation", "not_awaited")
    return vignettes.relate(game, seat, said.text)


@verbs.add("done", "fini", N_("[NOTE]"), N_("end your Vignette, with a note if you like"))
def done(game: "HourGame", said: Said) -> Reply:
    task = game.world.table.task
    require(task and not game.world.queue, "not_awaited")
    return vignettes.tell(game, _whose_turn(game, said) if task and task.seat else None, said.text)


def next_to_look(game: "HourGame") -> str | None:
    waiting = (seat.name for seat in game.world.table.seats if not seat.has_looked)
    return next((name for name in waiting if name not in game.remote), None)


@verbs.add("look", "regarder", N_("FICHE"), N_("take your one free look at a Decoy"))
def look(game: "HourGame", said: Said) -> Reply:
    alert = terms.read_alert(said.text.split()[-1]) if said.text else None
    if alert is None:
        raise Unreadable(_("Name a Fiche, from 1 to 4."))
    require(game.world.state.phase == "looks", "not_awaited")
    return play(game, FirstLook(speaker(game, said, next_to_look(game)), alert))


def suggested_scale(game: "HourGame") -> str:
    deadline = story.ultimatum(game.world.premise, game.world.table.fiches[0].card or "", game.picker())
    return deadline.scale if deadline else _("one night")


@verbs.add("start", "démarrer", N_("[WHAT THE HOUR STANDS FOR]"), N_("start the clock"))
def start(game: "HourGame", said: Said) -> Reply:
    StartClock().check(game.world.state)
    scale = said.text or suggested_scale(game)
    lead = [Line(_("Time left in the story: {scale}.").format(scale=scale), "rule")]
    turn = play(game, StartClock(), replace(game.world, scale=scale), lead)
    primer = (
        _("“light” lays a card as your Early Vote, and shows you one Decoy, or two with the Expertise."),
        _("“deep” discards a card; with the Expertise, it turns a Decoy up for everyone."),
        _("Cards are also your ballots. “call” starts a Vote, from 30:00. Enter lists what you can do."),
    )
    return replace(turn, lines=[*turn.lines, *(Line(text, "hint") for text in primer)])
