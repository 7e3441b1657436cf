"""A character's nation, role and Expertises."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import cast

from engine.chance import shuffled, stream
from engine.hour.legal import legal
from engine.hour.menaces import Expertise
from engine.hour.setup import ChooseExpertises, ChooseNation, ChooseRole
from engine.hour.state import Task
from gm.base.errors import Unreadable
from gm.base.language import _
from gm.base.text import capitalised, fold, lookup, number, words
from gm.games.hour import vocabulary
from gm.games.hour.content import texts
from gm.games.hour.menace.delegates import Delegate, delegate
from gm.games.hour.reader.classifier import CERTAIN, act_of
from gm.games.hour.table.present import lessons
from gm.games.hour.table.turns import play
from gm.games.hour.table.world import HourContext, HourWorld
from gm.protocol.actions import Said
from gm.protocol.blocks import Block
from gm.protocol.questions import Option, Question, Reply, do, hear
from gm.protocol.replies import Turn

MAX_LABEL = 60
TASKS = ("nation", "role", "expertise")


def free_nations(world: HourWorld, seat: str) -> list[str]:
    known = [nation.id for nation in texts.nations_of(world.year)]
    return [move.nation for move in legal(world.state, seat, nations=known) if isinstance(move, ChooseNation)]


def _advised(world: HourWorld, task: Task) -> list[str]:
    """Nations or roles in the order that suits this table: the era's great powers, or unused roles, come first (H2)."""
    taken = {seat.role for seat in world.table.seats}
    known = (
        free_nations(world, task.seat or "") if task.kind == "nation" else [role.id for role in texts.people().roles]
    )
    lesser = {nation.id for nation in texts.people().nations if not nation.is_a_power(world.year)}
    return sorted(shuffled(stream(world.seed, task.kind), known), key=lambda name: name in taken | lesser)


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


def without_lead_in(text: str) -> str:
    """“I’m from Brazil”, « elle s’appelle Awa »."""
    text = re.sub(r",? (?:please|stp|svp|merci)\W*$", "", text)
    lead_in = vocabulary.PHRASES.found("introduces", text)
    return capitalised(text[lead_in.end() :].strip()) if lead_in and words(text[lead_in.end() :]) else text


def _label(text: str, names: dict[str, tuple[str, ...]]) -> str:
    """One of the known ones, or the player's own words."""
    if len(found := lookup(text, names)) == 1:
        return found[0]
    if len(text) > MAX_LABEL or not any(map(str.isalpha, text)):
        raise Unreadable(_("Give a number, or a few words of your own."))
    return text


def choose_nation(context: HourContext, seat: str, text: str) -> Turn:
    exact = [nation for nation in texts.people().nations if text == nation.id]
    known = {n.id: (n.name, n.id, *n.aliases) for n in exact or texts.nations_of(context.world.year)}
    return play(context, ChooseNation(seat, _label(text, known)))


def choose_role(context: HourContext, seat: str, text: str) -> Turn:
    return play(
        context, ChooseRole(seat, _label(text, {r.id: (r.name, r.id, *r.aliases) for r in texts.people().roles}))
    )


def choose_expertises(context: HourContext, seat: str, text: str) -> Turn:
    by_number = dict(enumerate(vocabulary.EXPERTISES, 1))
    parts = list(text) if text.isdigit() else words(text)
    parts = [part for part in parts if len(part) > 3 or len(parts) == 2 or part.isdigit()]
    named = [
        name
        for part in parts
        for name in ([by_number.get(number(part) or 0)] if number(part) else lookup(part[:6], vocabulary.EXPERTISES))
        if name
    ]
    if len(named) != 2:
        raise Unreadable(_("Name two Expertises, the primary one first: “1 3”."))
    return play(context, ChooseExpertises(seat, cast(Expertise, named[0]), cast(Expertise, named[1])))


def fill_in(context: HourContext, task: Task) -> Turn:
    world, seat = context.world, task.seat or ""
    if task.kind == "nation" and (prepared := _prepared(world)):
        return _take(context, seat, prepared[-1])  # the first are left for people
    if task.kind == "expertise":
        return play(context, ChooseExpertises(seat, *_advised_expertises(world, seat)))
    return play(context, (ChooseNation if task.kind == "nation" else ChooseRole)(seat, _advised(world, task)[0]))


def _prepared(world: HourWorld) -> list[Delegate]:
    """The prep's delegates whose nation is still free."""
    taken = {fold(vocabulary.nation_name(seat.nation)) for seat in world.table.seats}
    return [one for one in map(delegate, world.premise.cast) if one.name and fold(one.nation) not in taken]


def _take(context: HourContext, seat: str, prepared: Delegate) -> Turn:
    character = replace(context.world.character(seat), name=prepared.name[:MAX_LABEL], looks=prepared.looks)
    world = replace(context.world, characters=context.world.characters | {seat: character})
    first = choose_nation(replace(context, world=world), seat, prepared.nation[:MAX_LABEL])
    second = choose_role(replace(context, world=first.world), seat, prepared.role[:MAX_LABEL])
    return replace(second, events=[*first.events, *second.events])


def question(context: HourContext, task: Task) -> Question:
    world, seat = context.world, task.seat or ""
    if task.kind == "expertise":
        listed = "  ".join(f"{n} {vocabulary.expertise_name(name)}" for n, name in enumerate(vocabulary.EXPERTISES, 1))
        advised = ", ".join(map(vocabulary.expertise_name, _advised_expertises(world, seat)))
        ask = _("{seat}, two Expertises: a primary one, then one that serves once. [{advised}]")
        blocks = [Block(ask.format(seat=seat, advised=advised), "ask"), Block(f"  {listed}")]
        own_words = hear(_answered, choose_expertises, task)
        return Question([*blocks, *lessons.of_a_task(world, task)], default=do(fill_in, task), own_words=own_words)
    if task.kind == "role":
        ask, choose = _("{seat}, their role? A number, or any other."), choose_role
        options = [Option(vocabulary.role_name(name), do(choose, seat, name)) for name in _advised(world, task)]
    elif prepared := _prepared(world):
        ask, choose = _("{seat}, one of the prepared delegates? Or name a nation, for one of your own."), choose_nation
        options = [Option(f"{d.name} ({d.nation}), {d.role}", do(_take, seat, d), (d.name,)) for d in prepared]
    else:
        ask, choose = _("{seat}, your character’s nation? A number, or any other."), choose_nation
        options = [Option(vocabulary.nation_name(name), do(choose, seat, name)) for name in _advised(world, task)[:6]]
    own_words = hear(_answered, choose, task)
    return Question([Block(ask.format(seat=seat), "ask")], options, options[0].act if options else None, own_words)


def _answered(
    context: HourContext, said: Said, answer: Callable[[HourContext, str, str], Turn], task: Task
) -> Reply | None:
    if vocabulary.PHRASES.found("unknown", said.text) or act_of(said.text, CERTAIN) in ("decline", "you_pick"):
        return fill_in(context, task)
    return (
        None if said.text.endswith("?") else answer(context, said.seat or task.seat or "", without_lead_in(said.text))
    )
