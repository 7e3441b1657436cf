"""The turns before and after the Crise: what each is for, how a player answers it, and how the program fills it in."""

from dataclasses import replace

from engine.hour.setup import TellVignette
from engine.hour.state import Task
from engine.hour.timeline import ALERTS, LAST
from gm.base.errors import Unreadable
from gm.base.language import N_, _, labelled, quoted
from gm.base.text import lookup
from gm.content.pools import Picker
from gm.games.hour import table_talk, vocabulary
from gm.games.hour.content import texts
from gm.games.hour.menace import choosing, faits
from gm.games.hour.reader.classifier import CERTAIN, act_of
from gm.games.hour.table.input import sheets
from gm.games.hour.table.input.bot_talk import seats_in
from gm.games.hour.table.input.sheets import MAX_LABEL
from gm.games.hour.table.present import lessons
from gm.games.hour.table.turns import choose_menace, play
from gm.games.hour.table.world import HourContext, HourWorld
from gm.protocol.actions import Said
from gm.protocol.blocks import Block
from gm.protocol.questions import Question, Reply, do, hear
from gm.protocol.replies import Reread, Turn

PURPOSES = {
    "glimpse": N_("{seat}, show us the Menace, from any angle you like. What you note becomes a Fait."),
    "loose_ends": N_("Together: one last scene, to answer what is still open. What you note becomes a Fait."),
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
    "loose_ends": N_("The Menace"),
    "identity": N_("Portrait"),
    "relation": N_("Relation"),
    "discovery": N_("Discovery"),
    "motivation": N_("Motivation"),
    "convener": N_("The meeting"),
    "summons": N_("Summons"),
    "closing": N_("Closing scene"),
}


def _advised_other(world: HourWorld, seat: str) -> str:
    """The left-hand neighbour in the first round, the right-hand one in the second."""
    to_come = sum(task == Task("relation", seat) for task in world.state.agenda)
    return world.state.round_from(seat)[1 if to_come > 1 else -1]


def _made_up(world: HourWorld, task: Task, picker: Picker, other: str = "") -> str:
    """The program's own answer to a Vignette, if it has one."""
    seat = world.table.seat(task.seat) if task.seat else None
    match task.kind:
        case "glimpse":
            return picker.draw(f"{world.premise.stock.id}/glimpses", world.premise.stock.glimpses).text
        case "identity" if seat:
            if prepared := world.character(seat.name).name:
                return prepared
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
    world, picker = context.world, context.picker()
    move = TellVignette(seat, other, bool(world.premise.open_questions and world.people and not world.quick))
    move.check(world.state)
    task, blocks = world.state.agenda[0], list[Block]()
    if not note and (made_up or task.kind in ("identity", "convener")):
        note, made_up = _made_up(world, task, picker, other or ""), True
    characters, premise = dict(world.characters), world.premise
    if task.kind == "identity" and seat:
        characters[seat] = replace(world.character(seat), name=sheets.without_lead_in(note).split(",")[0][:MAX_LABEL])
        role = texts.role(world.table.seat(seat).role)
        looks = characters[seat].looks or (picker.draw(f"looks/{role.id}", role.looks).text if role and made_up else "")
        note += f". {looks}" if looks and made_up else ""
    elif task.kind == "motivation" and seat:
        characters[seat] = replace(world.character(seat), motivation=note)
    elif task.kind == "relation" and seat:
        bond = labelled(f"→ {other}", note) if note else f"→ {other}"
        characters[seat] = replace(world.character(seat), relations=(*world.character(seat).relations, bond))
    elif task.kind == "convener":
        premise = replace(premise, extras={"convener": note})
    if task.kind in ("glimpse", "loose_ends") and note and not made_up:
        premise, blocks = faits.establish(premise, premise.new_fait(note))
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
    if task.kind == "menace":
        return choose_menace(context, world.premise.menace or choosing.by_chance(context))
    if task.kind in sheets.TASKS:
        return sheets.fill_in(context, task)
    other = _advised_other(world, seat) if task.kind == "relation" else None
    # A quick start keeps what play needs, and skips the rest: there would be pages of it.
    skipped = world.quick and task.kind in ("glimpse", "relation")
    return tell(context, task.seat, "", other, made_up=not skipped)


def relate(context: HourContext, seat: str, text: str) -> Turn:
    """“Ana, we met in Vienna”: a name, then any note."""
    world = context.world
    names = {other.name: (other.name, world.character(other.name).name or other.name) for other in world.table.seats}
    head = text.replace(",", " ").replace(":", " ").split()
    for length in (3, 2, 1):
        if len(found := lookup(" ".join(head[:length]), names)) == 1:
            return tell(context, seat, text if len(head) > length else "", found[0])
    mentioned = [name for name in seats_in(world, text) if name != seat]
    if len(mentioned) != 1:
        raise Unreadable(
            _("Start with the other player’s name: {known}.").format(known=", ".join(n for n in names if n != seat))
        )
    return tell(context, seat, text, mentioned[0])


def question(context: HourContext, task: Task) -> Question:
    world, seat = context.world, task.seat or ""
    if task.kind in sheets.TASKS:
        return sheets.question(context, task)
    suggested = _made_up(world, task, context.picker()) if task.kind in ("identity", "convener") else ""
    blocks = [Block(labelled("Vignette", _(PURPOSES[task.kind]).format(seat=seat, name=suggested)), "ask")]
    blocks += lessons.of_a_task(world, task)
    if task.kind == "loose_ends":
        blocks += [Block(f"  {question.ask}") for question in world.premise.open_questions]
        blocks.append(Block(_("“revisit” takes them one by one; Enter leaves them open."), "hint"))
    if task.kind == "closing" and world.table.seat(seat).traitor:
        blocks.append(Block(_("Show us your treason in it, and why."), "ask"))
    if task.kind == "relation":
        other = _advised_other(world, seat)
        blocks.append(Block(_("A name, then a note if you like. Enter: {name}.").format(name=other), "hint"))
        return Question(
            blocks,
            default=do(tell, seat, "", other),
            own_words=hear(_noted, task),
            takes_any_words=True,
        )
    if task.kind in ("glimpse", "closing"):
        skip = "" if task.kind == "closing" else " " + _("“quick” skips to the Crise.")
        blocks.append(
            Block(_("Tell it aloud, then press Enter or type a note. “inspire” gives a seed.") + skip, "hint")
        )
    if task.kind == "glimpse" and len(world.table.seats) != len(ALERTS) and lessons.of_a_task(world, task):
        volunteers = _(
            "Next, the four Alertes are given players to announce them: by chance, unless you type “volunteer”."
        )
        blocks.append(Block(volunteers, "hint"))
    return Question(blocks, default=do(tell, task.seat, ""), own_words=hear(_noted, task), takes_any_words=True)


def _noted(context: HourContext, said: Said, task: Task) -> Reply | None:
    """A question, or “no idea”, is said to the program."""
    found, seat = vocabulary.PHRASES.found, (said.seat or task.seat) if task.seat else None
    if all(found("unknown", clause.strip()) or found("others", clause.strip()) for clause in said.text.split(",")):
        return Reread(replace(said, text="/inspire"))
    if table_talk.is_a_question(said.text):
        return None
    if (act := act_of(said.text, CERTAIN)) in ("decline", "you_pick", "go_on"):
        return fill_in(context, task) if act == "you_pick" else Reread(replace(said, text=""))
    return relate(context, seat or "", said.text) if task.kind == "relation" else tell(context, seat, said.text)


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
    return {"menace": "glimpse", "loose_ends": "glimpse", "motivation": "motivation_vignette"}.get(
        task.kind, task.kind
    ), ""
