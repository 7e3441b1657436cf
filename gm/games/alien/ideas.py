"""Alienoïd's share of `inspire`."""

from gm.base.language import _, labelled
from gm.base.notation import pips
from gm.base.text import fill, lookup
from gm.games.alien.content.texts import built_in_place, place_ids, table
from gm.protocol.blocks import Told
from gm.story.inspiration import Drawers, Wish


def _name(wish: Wish) -> Told | None:
    if not wish.words:
        return wish.picker.draw("names", (*table("names_f"), *table("names_m")))
    if lookup(wish.words, {True: ("alien", "alienoïd")}):
        return wish.picker.draw("alien_names", table("alien_names"))
    return None


def _witness(wish: Wish) -> Told:
    return wish.picker.draw("witnesses", table("witnesses"))


def _complication(wish: Wish) -> Told:
    return wish.picker.draw("complications", table("complications"))


def _problem(wish: Wish) -> Told:
    names = {name: (name, built_in_place(name).name) if wish.words else (name,) for name in place_ids()}
    place = built_in_place(wish.among("alien_places", names, wish.moment.about))
    fresh = [problem for problem in place.problems if f"{place.id}/{problem.id}" not in wish.moment.spent]
    if (problem := wish.picker.pick(f"ideas/{place.id}", fresh)) is None:
        return _complication(wish)
    arrival = fill(problem.arrives or "", {"human": problem.human or ""})
    return Told(labelled(f"{problem.title} {pips(problem.dice)}", arrival))


def _sentiment(wish: Wish) -> Told:
    pool = [entry for cause in ("other", "listened", "obeyed", "spared") for entry in table(f"sentiments_{cause}")]
    return wish.picker.draw("sentiments", pool, human=wish.words or _("a passer-by"))


DRAWERS: Drawers = {
    "name": _name,
    "witness": _witness,
    "complication": _complication,
    "problem": _problem,
    "sentiment": _sentiment,
}
