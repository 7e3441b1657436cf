"""Commands for a person who runs the game: coups, VIPER's dice, and a Plan of their own."""

import re
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from engine.alien.coups import PlayCoup
from engine.alien.effects import awaited
from engine.alien.inquisition import Divide
from engine.alien.numbers import MAX_CROWD, MAX_PROBLEM_DICE, OPENING_PROBLEMS, STEPS
from engine.alien.state import Trouble
from engine.core import require
from gm.alien import meneur, missions
from gm.alien.autoplay import built_in_coup, play_coup
from gm.alien.content import Mission, Place, ProblemText, StepText, built_in_place, place_ids
from gm.alien.inventions import Invention, new_key
from gm.alien.labels import label
from gm.alien.turns import play
from gm.errors import Illegal, Unreadable
from gm.i18n import N_, _, labelled
from gm.play.lines import Line
from gm.play.replies import Menu, Option, Reply, Said, Turn
from gm.play.verbs import Verbs
from gm.text import capitalised, lookup, number

if TYPE_CHECKING:
    from gm.alien.game import AlienGame

verbs = Verbs()


def _require_meneur(game: "AlienGame") -> None:
    if not game.world.human_meneur:
        raise Illegal(_("I am the meneur here. “gm alien --meneur human” gives you the screen."))


def _is_playing_a_coup(game: "AlienGame") -> bool:
    return game.world.human_meneur and bool(game.world.state.awaiting and game.world.state.awaiting.kind == "coup")


def open_coups(game: "AlienGame") -> list[PlayCoup]:
    return meneur.coups(game.world.board, missions.reserve(game.world, game.picker()))


@verbs.add("coup", "coup", N_("NUMBER [YOUR WORDS]"), N_("as meneur, play a listed coup"))
def coup(game: "AlienGame", said: Said) -> Reply:
    first, _space, telling = said.text.partition(" ")
    if (index := number(first)) is None:
        raise Unreadable(_("Give the number of a coup, then your own words if you like."))
    _require_meneur(game)
    awaited(game.world.board, "coup")
    coups = open_coups(game)
    if not 1 <= index <= len(coups):
        raise Unreadable(_("Give the number of a coup, then your own words if you like."))
    return play_coup(game, Invention(coups[index - 1], telling))


def coup_question(game: "AlienGame") -> Menu:
    """Every legal coup on a line, and the words for three of them: all would not fit a screen."""
    coups, advised = open_coups(game), built_in_coup(game)
    options = [Option(capitalised(label(game.world, move)), partial(play, game, move)) for move in coups]
    one_of_each = {move.kind: move for move in reversed(coups) if move.kind != advised.kind}
    lines = [Line(_("Meneur, your coup?"), "ask")]
    for sample in (advised, *list(reversed(one_of_each.values()))[:2]):
        told = " ".join(line.text for line in play(game, sample).lines if line.style == "prose")
        lines.append(Line(f"[{coups.index(sample) + 1}] {told}"))
    lines.append(Line(_("A number, with your own words after it if you like; or “problem 2 Nosy neighbour”."), "hint"))

    def own_words(said: Said) -> Reply | None:
        if number(said.text.partition(" ")[0]):
            return coup(game, said)
        if said.seat or len(said.text.split()) < 3 or said.text.endswith("?"):
            return None
        told = [
            replace(option, act=partial(coup, game, Said(f"{n} {said.text}"))) for n, option in enumerate(options, 1)
        ]
        return Menu(
            [Line(_("Which coup is that? A number from the list; Enter: a warning sign."), "ask")],
            told,
            told[-1].act,
            listed=False,
        )

    return Menu(lines, options, options[coups.index(advised)].act, own_words)


def _written_problem(text: str, name: str) -> ProblemText:
    match = re.fullmatch(r"([0-9]) +([^:]{1,60}?)(?: ?: ?(.+))?|([^:]{1,60}?) +([0-9])", text.strip())
    if not match:
        raise Unreadable(_("Write a problem as its dice, then its title: “2 Nosy neighbour”."))
    dice = int(match[1] or match[5])
    require(1 <= dice <= MAX_PROBLEM_DICE, "problem_dice", limit=MAX_PROBLEM_DICE)
    return ProblemText(id=name, title=match[2] or match[4], dice=dice, arrives=match[3])


@verbs.add(
    "problem",
    "problème",
    N_("DICE TITLE[: WORDS]"),
    N_("as meneur, play a problem of your own"),
    when=_is_playing_a_coup,
)
def problem(game: "AlienGame", said: Said) -> Reply:
    written = _written_problem(said.text, "new")
    _require_meneur(game)
    trouble = Trouble(new_key(game.world), written.dice, written.domain)
    return play_coup(game, Invention(PlayCoup("problem", trouble=trouble), problem=written))


@verbs.add("divide", "répartir", N_("DICE…"), N_("as meneur, divide VIPER’s dice among the suspects"))
def divide(game: "AlienGame", said: Said) -> Reply:
    _require_meneur(game)
    return play(game, Divide(tuple(int(share) for share in re.findall(r"-?[0-9]{1,6}", said.text))))


@verbs.add(
    "plan",
    "plan",
    N_("TITLE"),
    N_("write the next mission’s Plan, on the Arche"),
    when=lambda game: game.world.state.phase == "arche",
)
def plan(game: "AlienGame", said: Said) -> Reply:
    if (game.world.state.phase == "mission" and not game.world.human_meneur) or not said.text:
        raise Unreadable(_("On the Arche, “plan TITLE” starts a Plan of your own."))
    require(game.world.state.phase == "arche", "only_on_arche")
    return _ask_step(game, said.text, (), ())


def _ask_step(game: "AlienGame", title: str, steps: tuple[StepText, ...], places: tuple[Place, ...]) -> Reply:
    if len(steps) == STEPS:
        mission = Mission(title=title, steps=steps, places=places)
        return Turn(replace(game.world, next_mission=mission), [Line(labelled(_("Next mission"), title), "rule")])
    form = _("goal; place; Crowd 0–3; two or more problems with their dice")
    example = _(
        "Steal the bell; Church; 1; 2 Verger, 1 Tourist. For one of my places, goal and place are enough: {known}."
    )
    known = {name: (built_in_place(name).name, name) for name in place_ids()}

    def written(said: Said) -> Reply | None:
        parts = [part.strip() for part in said.text.split(";")]
        if len(parts) == 1 and (game.verbs.get(parts[0]) or len(parts[0].split()) == 1):
            return None
        if len(parts) == 2 and parts[0] and len(found := lookup(parts[1], known)) == 1:
            return _ask_step(game, title, (*steps, StepText(place=found[0], goal=parts[0])), places)
        crowd = number(parts[2]) if len(parts) == 4 and all(parts) else None
        if crowd is None or crowd > MAX_CROWD or not OPENING_PROBLEMS <= len(parts[3].split(",")) <= 30:
            raise Unreadable(_("Write the step as: {form}.").format(form=form))
        problems = tuple(_written_problem(text, f"p{index}") for index, text in enumerate(parts[3].split(",")))
        place = Place(id=f"step{len(steps)}", name=parts[1], crowd=crowd, problems=problems)
        step = StepText(place=place.id, goal=parts[0], problems=tuple(own.id for own in problems))
        return _ask_step(game, title, (*steps, step), (*places, place))

    lines = [Line(labelled(_("Step {n}/{steps}").format(n=len(steps) + 1, steps=STEPS), form), "ask")]
    if not steps:
        lines.append(Line(example.format(known=", ".join(names[0] for names in known.values())), "hint"))
    return Menu(lines, own_words=written)
