"""The turns before and after the Crise: what each is for, how a player answers it, and how the program fills it in."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from engine.chance import shuffled, stream
from engine.hour.legal import legal
from engine.hour.menaces import Expertise
from engine.hour.setup import ChooseExpertises, ChooseNation, ChooseRole, TellVignette
from engine.hour.state import Task
from engine.hour.timeline import LAST
from gm.base.errors import Unreadable
from gm.base.language import N_, _, labelled, quoted
from gm.base.text import is_named_in, lookup, number, words
from gm.content.pools import Picker
from gm.games.hour import vocabulary
from gm.games.hour.content import texts
from gm.games.hour.menace import choosing, faits
from gm.games.hour.menace.premise import Fait
from gm.games.hour.table.turns import choose_menace, play
from gm.games.hour.table.world import HourContext, HourWorld
from gm.protocol.actions import Said
from gm.protocol.blocks import Block
from gm.protocol.questions import Option, Question, do, hear
from gm.protocol.replies import Turn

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
    known = [nation.id for nation in texts.people().nations]
    return [move.nation for move in legal(world.state, seat, nations=known) if isinstance(move, ChooseNation)]


def _advised(world: HourWorld, task: Task) -> list[str]:
    """Nations or roles in the order that suits this table: unused first, then by chance."""
    taken = {seat.role for seat in world.table.seats}
    known = (
        free_nations(world, task.seat or "") if task.kind == "nation" else [role.id for role in texts.people().roles]
    )
    return sorted(shuffled(stream(world.seed, task.kind), known), key=lambda name: name in taken)


def _advised_expertises(world: HourWorld, seat: str) -> tuple[Expertise, Expertise]:
    """The role's own, unless the table lacks another."""
    table = world.table
    role = texts.role(table.seat(seat).role)
    held = [other.primary for other in table.seats]
    ranked = sorted(
        vocabulary.EXPERTISES,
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
            return picker.draw("glimpses", texts.menace(world.premise.menace).glimpses).text
        case "identity" if seat:
            nation = texts.nation(seat.nation)
            return picker.draw(f"names/{nation.id}", nation.names).text if nation else seat.name
        case "relation":
            return picker.draw("relations", texts.table("relations"), other=world.character(other).name or other).text
        case "motivation":
            return picker.draw("motivations", texts.table("motivations")).text
        case "convener":
            parts = (
                world.premise.extras.get(name) or picker.draw(f"{name}s", texts.table(f"{name}s")).text
                for name in ("convener", "venue")
            )
            return ". ".join(parts)
    return ""


def tell(context: HourContext, seat: str | None, note: str, other: str | None = None, *, made_up: bool = False) -> Turn:
    """End a Vignette. A name and the meeting are needed later, so those get the program's if the note is empty."""
    world, picker, move = context.world, context.picker(), TellVignette(seat, other)
    move.check(world.state)
    task, blocks = world.state.agenda[0], list[Block]()
    if not note and (made_up or task.kind in ("identity", "convener")):
        note, made_up = _made_up(world, task, picker, other or ""), True
    characters, premise = dict(world.characters), world.premise
    if task.kind == "identity" and seat:
        characters[seat] = replace(world.character(seat), name=note.split(",")[0][:MAX_LABEL])
        role = texts.role(world.table.seat(seat).role)
        note += f". {picker.draw(f'looks/{role.id}', role.looks).text}" if role and made_up else ""
    elif task.kind == "motivation" and seat and (world.quick or not made_up):  # a passage may yet be withdrawn
        characters[seat] = replace(world.character(seat), motivation=note)
    elif task.kind == "convener":
        premise = replace(premise, extras={"convener": note})
    if task.kind == "glimpse" and note and not made_up:
        premise, blocks = faits.establish(premise, Fait(note, fits=premise.inferred("", note)))
    elif note and not (world.quick and task.kind in ("identity", "motivation")):
        heading = " · ".join(filter(None, (_(_HEADINGS[task.kind]), f"{seat} → {other}" if other else seat)))
        blocks = [
            Block(
                labelled(heading, note),
                "prose",
                labelled(heading, characters[seat].name) if task.kind == "identity" and seat else "",
            )
            if made_up
            else Block(labelled(heading, quoted(note)), "deed")
        ]
    return play(context, move, replace(world, characters=characters, premise=premise, cursors=picker.cursors), blocks)


def fill_in(context: HourContext, task: Task) -> Turn:
    """A bot's turn, or anyone's in a quick start."""
    world, seat = context.world, task.seat or ""
    match task.kind:
        case "menace":
            return choose_menace(context, world.premise.menace or choosing.by_chance(context))
        case "nation":
            return play(context, ChooseNation(seat, _advised(world, task)[0]))
        case "role":
            return play(context, ChooseRole(seat, _advised(world, task)[0]))
        case "expertise":
            return play(context, ChooseExpertises(seat, *_advised_expertises(world, seat)))
    other = _advised_other(world, seat) if task.kind == "relation" else None
    # A quick start keeps what play needs, and skips the rest: there would be pages of it.
    skipped = world.quick and task.kind in ("glimpse", "relation")
    return tell(context, task.seat, "", other, made_up=not skipped)


def _label(text: str, names: dict[str, tuple[str, ...]]) -> str:
    """One of the known ones, or the player's own words."""
    if len(found := lookup(text, names)) == 1:
        return found[0]
    if len(text) > MAX_LABEL or not any(map(str.isalpha, text)):
        raise Unreadable(_("Give a number, or a few words of your own."))
    return text


def choose_nation(context: HourContext, seat: str, text: str) -> Turn:
    return play(
        context, ChooseNation(seat, _label(text, {n.id: (n.name, n.id, *n.aliases) for n in texts.people().nations}))
    )


def choose_role(context: HourContext, seat: str, text: str) -> Turn:
    return play(
        context, ChooseRole(seat, _label(text, {r.id: (r.name, r.id, *r.aliases) for r in texts.people().roles}))
    )


def choose_expertises(context: HourContext, seat: str, text: str) -> Turn:
    by_number = dict(enumerate(vocabulary.EXPERTISES, 1))
    parts = list(text) if text.isdigit() else words(text)
    named = [
        name
        for part in parts
        for name in ([by_number.get(number(part) or 0)] if number(part) else lookup(part, vocabulary.EXPERTISES))
        if name
    ]
    if len(named) != 2:
        raise Unreadable(_("Name two Expertises, the primary one first: “1 3”."))
    return play(context, ChooseExpertises(seat, cast(Expertise, named[0]), cast(Expertise, named[1])))


def relate(context: HourContext, seat: str, text: str) -> Turn:
    """“Ana, we met in Vienna”: a name, then any note."""
    world = context.world
    names = {other.name: (other.name, world.character(other.name).name or other.name) for other in world.table.seats}
    head = text.replace(",", " ").replace(":", " ").split()
    for length in (3, 2, 1):
        if len(found := lookup(" ".join(head[:length]), names)) == 1:
            return tell(context, seat, text if len(head) > length else "", found[0])
    mentioned = [name for name in names if name != seat and is_named_in(name, text)]
    if len(mentioned) != 1:
        raise Unreadable(
            _("Start with the other player’s name: {known}.").format(known=", ".join(n for n in names if n != seat))
        )
    return tell(context, seat, text, mentioned[0])


def question(context: HourContext, task: Task) -> Question:
    world, seat = context.world, task.seat or ""
    by_default = do(fill_in, task)
    if task.kind in ("nation", "role"):
        name_of, choose = (
            (vocabulary.nation_name, choose_nation) if task.kind == "nation" else (vocabulary.role_name, choose_role)
        )
        options = [Option(name_of(name), do(choose, seat, name)) for name in _advised(world, task)[:6]]
        ask = (
            _("{seat}, your character’s nation? A number, or any other.")
            if task.kind == "nation"
            else _("{seat}, their role? A number, or any other.")
        )
        return Question(
            [Block(ask.format(seat=seat), "ask")],
            options,
            options[0].act,
            hear(_answered, choose, seat),
        )
    if task.kind == "expertise":
        listed = "  ".join(f"{n} {vocabulary.expertise_name(name)}" for n, name in enumerate(vocabulary.EXPERTISES, 1))
        advised = ", ".join(map(vocabulary.expertise_name, _advised_expertises(world, seat)))
        ask = _("{seat}, two Expertises: a primary one, then one that serves once. [{advised}]").format(
            seat=seat, advised=advised
        )
        return Question(
            [Block(ask, "ask"), Block(f"  {listed}")],
            default=by_default,
            own_words=hear(_answered, choose_expertises, seat),
        )
    suggested = _made_up(world, task, context.picker()) if task.kind in ("identity", "convener") else ""
    blocks = [Block(labelled("Vignette", _(PURPOSES[task.kind]).format(seat=seat, name=suggested)), "ask")]
    if task.kind == "closing" and world.table.seat(seat).traitor:
        blocks.append(Block(_("Show us your treason in it, and why."), "ask"))
    if task.kind == "relation":
        other = _advised_other(world, seat)
        blocks.append(Block(_("A name, then a note if you like. Enter: {name}.").format(name=other), "hint"))
        return Question(
            blocks,
            default=do(tell, seat, "", other),
            own_words=hear(_answered, relate, seat),
        )
    if task.kind in ("glimpse", "closing"):
        skip = "" if task.kind == "closing" else " " + _("“quick” skips to the Crise.")
        blocks.append(
            Block(_("Tell it aloud, then press Enter or type a note. “inspire” gives a seed.") + skip, "hint")
        )

    return Question(blocks, default=do(tell, task.seat, ""), own_words=hear(_noted, task))


def _answered(context: HourContext, said: Said, answer: Callable[[HourContext, str, str], Turn], seat: str) -> Turn:
    return answer(context, said.seat or seat, said.text)


def _noted(context: HourContext, said: Said, task: Task) -> Turn:
    return tell(context, (said.seat or task.seat) if task.seat else None, said.text)


def idea_kind(world: HourWorld, task: Task) -> tuple[str, str]:
    """The kind of inspiration that suits a turn, and what it is about."""
    table = world.table
    if task.kind == "closing":
        ending = "victory" if table.timeline.results[LAST - 1] else "defeat"
        return "traitor" if table.seat(task.seat or "").traitor else ending, ""
    if task.kind == "relation":
        other = _advised_other(world, task.seat or "")
        return "relation", world.character(other).name or other
    if task.kind in ("nation", "role", "expertise"):
        return "name", table.seat(task.seat or "").nation
    return {"menace": "glimpse", "motivation": "motivation_vignette"}.get(task.kind, task.kind), ""
