"""The turns before and after the Crise: what each is for, how a player answers it, and how the program fills it in."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, cast

from engine.chance import shuffled, stream
from engine.hour.legal import legal
from engine.hour.menaces import Expertise
from engine.hour.setup import ChooseExpertises, ChooseNation, ChooseRole, TellVignette
from engine.hour.state import Task
from engine.hour.timeline import LAST
from gm.errors import Unreadable
from gm.hour import choosing, content, faits, terms
from gm.hour.premise import Fait
from gm.hour.table.turns import play
from gm.hour.table.world import HourWorld
from gm.i18n import N_, _, labelled, quoted
from gm.play.lines import Line
from gm.play.replies import Menu, Option, Reply, Said, Turn
from gm.pools import Picker
from gm.text import lookup, number, words

if TYPE_CHECKING:
    from gm.hour.table.game import HourGame

MAX_LABEL = 60
PURPOSES = {
    "glimpse": N_("{seat}, show us the Menace, from any angle you like. What you note becomes a Fait."),
    "identity": N_("{seat}, introduce your character: age, looks, bearing. Their name? [{name}]"),
    "relation": N_("{seat}, tell of a meeting or a bond with another character. With whom?"),
    "discovery": N_("{seat}, where was your character when they learnt of the Menace?"),
    "motivation": N_("{seat}, what selfish hope has the Menace stirred in you? Note it in a short phrase."),
    "convener": N_("Together: who calls the crisis meeting, and where? [{name}]"),
    "summons": N_("{seat}, how did the summons reach you?"),
    "closing": N_("{seat}, one last scene: what does this ending look like?"),
}
_HEADINGS = {
    "glimpse": N_("The Menace"),
    "identity": N_("Portrait"),
    "relation": N_("Relation"),
    "discovery": N_("Discovery"),
    "motivation": N_("Motivation"),
    "convener": N_("The meeting"),
    "summons": N_("Summons"),
    "closing": N_("Closing scene"),
}


def free_nations(world: HourWorld, seat: str) -> list[str]:
    known = [nation.id for nation in content.people().nations]
    return [move.nation for move in legal(world.state, seat, nations=known) if isinstance(move, ChooseNation)]


def _advised(world: HourWorld, task: Task) -> list[str]:
    """Nations or roles in the order that suits this table: unused first, then by chance."""
    taken = {seat.role for seat in world.table.seats}
    known = (
        free_nations(world, task.seat or "") if task.kind == "nation" else [role.id for role in content.people().roles]
    )
    return sorted(shuffled(stream(world.seed, task.kind), known), key=lambda name: name in taken)


def _advised_expertises(world: HourWorld, seat: str) -> tuple[Expertise, Expertise]:
    """The role's own, unless the table lacks another."""
    table = world.table
    role = content.role(table.seat(seat).role)
    held = [other.primary for other in table.seats]
    ranked = sorted(
        terms.EXPERTISES,
        key=lambda e: (
            held.count(cast(Expertise, e)),
            role.expertises.index(e) if role and e in role.expertises else 2,
        ),
    )
    return cast(Expertise, ranked[0]), cast(
        Expertise, next(e for e in (*(role.expertises if role else ()), *ranked) if e != ranked[0])
    )


def _advised_other(world: HourWorld, seat: str) -> str:
    """The left-hand neighbour in the first round, the right-hand one in the second."""
    to_come = sum(task == Task("relation", seat) for task in world.state.agenda)
    return world.state.round_from(seat)[1 if to_come > 1 else -1]


def _made_up(world: HourWorld, task: Task, picker: Picker, other: str = "") -> str:
    """The program's own answer to a Vignette, if it has one."""
    seat = world.table.seat(task.seat) if task.seat else None
    match task.kind:
        case "glimpse":
            return picker.draw("glimpses", content.menace(world.premise.menace).glimpses).text
        case "identity" if seat:
            nation = content.nation(seat.nation)
            return picker.draw(f"names/{nation.id}", nation.names).text if nation else seat.name
        case "relation":
            return picker.draw("relations", content.table("relations"), other=world.character(other).name or other).text
        case "motivation":
            return picker.draw("motivations", content.table("motivations")).text
        case "convener":
            parts = (
                world.premise.extras.get(name) or picker.draw(f"{name}s", content.table(f"{name}s")).text
                for name in ("convener", "venue")
            )
            return ". ".join(parts)
    return ""


def tell(game: "HourGame", seat: str | None, note: str, other: str | None = None, *, made_up: bool = False) -> Turn:
    """End a Vignette. A name and the meeting are needed later, so those get the program's if the note is empty."""
    world, picker, move = game.world, game.picker(), TellVignette(seat, other)
    move.check(world.state)
    task, lines = world.state.agenda[0], list[Line]()
    if not note and (made_up or task.kind in ("identity", "convener")):
        note, made_up = _made_up(world, task, picker, other or ""), True
    characters, premise = dict(world.characters), world.premise
    if task.kind == "identity" and seat:
        characters[seat] = replace(world.character(seat), name=note.split(",")[0][:MAX_LABEL])
        role = content.role(world.table.seat(seat).role)
        note += f". {picker.draw(f'looks/{role.id}', role.looks).text}" if role and made_up else ""
    elif task.kind == "motivation" and seat and (world.quick or not made_up):  # a passage may yet be withdrawn
        characters[seat] = replace(world.character(seat), motivation=note)
    elif task.kind == "convener":
        premise = replace(premise, extras={"convener": note})
    if task.kind == "glimpse" and note and not made_up:
        premise, lines = faits.establish(premise, Fait(note, fits=premise.inferred("", note)))
    elif note and not (world.quick and task.kind in ("identity", "motivation")):
        heading = " · ".join(filter(None, (_(_HEADINGS[task.kind]), f"{seat} → {other}" if other else seat)))
        lines = [
            Line(
                labelled(heading, note),
                "prose",
                labelled(heading, characters[seat].name) if task.kind == "identity" and seat else "",
            )
            if made_up
            else Line(labelled(heading, quoted(note)), "deed")
        ]
    return play(game, move, replace(world, characters=characters, premise=premise, cursors=picker.cursors), lines)


def fill_in(game: "HourGame", task: Task) -> Turn:
    """A bot's turn, or anyone's in a quick start."""
    world, seat = game.world, task.seat or ""
    match task.kind:
        case "menace":
            return game.choose_menace(world.premise.menace or choosing.by_chance(game))
        case "nation":
            return play(game, ChooseNation(seat, _advised(world, task)[0]))
        case "role":
            return play(game, ChooseRole(seat, _advised(world, task)[0]))
        case "expertise":
            return play(game, ChooseExpertises(seat, *_advised_expertises(world, seat)))
    other = _advised_other(world, seat) if task.kind == "relation" else None
    # A quick start keeps what play needs, and skips the rest: there would be pages of it.
    skipped = world.quick and task.kind in ("glimpse", "relation")
    return tell(game, task.seat, "", other, made_up=not skipped)


def _label(text: str, names: dict[str, tuple[str, ...]]) -> str:
    """One of the known ones, or the player's own words."""
    if len(found := lookup(text, names)) == 1:
        return found[0]
    if len(text) > MAX_LABEL or not any(map(str.isalpha, text)):
        raise Unreadable(_("Give a number, or a few words of your own."))
    return text


def choose_nation(game: "HourGame", seat: str, text: str) -> Turn:
    return play(
        game, ChooseNation(seat, _label(text, {n.id: (n.name, n.id, *n.aliases) for n in content.people().nations}))
    )


def choose_role(game: "HourGame", seat: str, text: str) -> Turn:
    return play(
        game, ChooseRole(seat, _label(text, {r.id: (r.name, r.id, *r.aliases) for r in content.people().roles}))
    )


def choose_expertises(game: "HourGame", seat: str, text: str) -> Turn:
    by_number = dict(enumerate(terms.EXPERTISES, 1))
    parts = list(text) if text.isdigit() else words(text)
    named = [
        name
        for part in parts
        for name in ([by_number.get(number(part) or 0)] if number(part) else lookup(part, terms.EXPERTISES))
        if name
    ]
    if len(named) != 2:
        raise Unreadable(_("Name two Expertises, the primary one first: “1 3”."))
    return play(game, ChooseExpertises(seat, cast(Expertise, named[0]), cast(Expertise, named[1])))


def relate(game: "HourGame", seat: str, text: str) -> Turn:
    """“Ana, we met in Vienna”: a name, then any note."""
    world = game.world
    names = {other.name: (other.name, world.character(other.name).name or other.name) for other in world.table.seats}
    head = text.replace(",", " ").replace(":", " ").split()
    for length in (3, 2, 1):
        if len(found := lookup(" ".join(head[:length]), names)) == 1:
            return tell(game, seat, text if len(head) > length else "", found[0])
    mentioned = [name for name in names if name != seat and set(words(name)) <= set(words(text))]
    if len(mentioned) != 1:
        raise Unreadable(
            _("Start with the other player’s name: {known}.").format(known=", ".join(n for n in names if n != seat))
        )
    return tell(game, seat, text, mentioned[0])


def question(game: "HourGame", task: Task) -> Menu:
    world, seat = game.world, task.seat or ""
    by_default = partial(fill_in, game, task)
    if task.kind in ("nation", "role"):
        name_of, choose = (
            (terms.nation_name, choose_nation) if task.kind == "nation" else (terms.role_name, choose_role)
        )
        options = [Option(name_of(name), partial(choose, game, seat, name)) for name in _advised(world, task)[:6]]
        ask = (
            _("{seat}, your character’s nation? A number, or any other.")
            if task.kind == "nation"
            else _("{seat}, their role? A number, or any other.")
        )
        return Menu(
            [Line(ask.format(seat=seat), "ask")],
            options,
            options[0].act,
            lambda said: choose(game, said.seat or seat, said.text),
        )
    if task.kind == "expertise":
        listed = "  ".join(f"{n} {terms.expertise_name(name)}" for n, name in enumerate(terms.EXPERTISES, 1))
        advised = ", ".join(map(terms.expertise_name, _advised_expertises(world, seat)))
        ask = _("{seat}, two Expertises: a primary one, then one that serves once. [{advised}]").format(
            seat=seat, advised=advised
        )
        return Menu(
            [Line(ask, "ask"), Line(f"  {listed}")],
            default=by_default,
            own_words=lambda said: choose_expertises(game, said.seat or seat, said.text),
        )
    suggested = _made_up(world, task, game.picker()) if task.kind in ("identity", "convener") else ""
    lines = [Line(labelled("Vignette", _(PURPOSES[task.kind]).format(seat=seat, name=suggested)), "ask")]
    if task.kind == "closing" and world.table.seat(seat).traitor:
        lines.append(Line(_("Show us your treason in it, and why."), "ask"))
    if task.kind == "relation":
        other = _advised_other(world, seat)
        lines.append(Line(_("A name, then a note if you like. Enter: {name}.").format(name=other), "hint"))
        return Menu(
            lines,
            default=partial(tell, game, seat, "", other),
            own_words=lambda said: relate(game, said.seat or seat, said.text),
        )
    if task.kind in ("glimpse", "closing"):
        skip = "" if task.kind == "closing" else " " + _("“quick” skips to the Crise.")
        lines.append(Line(_("Tell it aloud, then press Enter or type a note. “inspire” gives a seed.") + skip, "hint"))

    def noted(said: Said) -> Reply:
        return tell(game, (said.seat or seat) if task.seat else None, said.text)

    return Menu(lines, default=partial(tell, game, task.seat, ""), own_words=noted)


def idea_kind(world: HourWorld, task: Task) -> tuple[str, str]:
    """The kind of inspiration that suits a turn, and what it is about."""
    table = world.table
    if task.kind == "closing":
        return "traitor" if table.seat(task.seat or "").traitor else "victory" if table.timeline.results[
            LAST - 1
        ] else "defeat", ""
    if task.kind == "relation":
        other = _advised_other(world, task.seat or "")
        return "relation", world.character(other).name or other
    return (
        ("name", table.seat(task.seat or "").nation)
        if task.kind in ("nation", "role", "expertise")
        else ("glimpse" if task.kind == "menace" else task.kind, "")
    )
