"""What a prep hands on to the games that start from it."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from engine.core import Record
from engine.hour.menaces import alert_pool
from gm.base.errors import UserError
from gm.base.language import _, set_language
from gm.base.text import words
from gm.content.pools import Picker
from gm.content.withdrawn import Withdrawn
from gm.games.hour import alerts, vocabulary
from gm.games.hour.menace.premise import Premise
from gm.games.hour.prep import menace_file
from gm.games.hour.prep.printed import codename
from gm.games.hour.prep.world import PrepWorld
from gm.saves import shelf


class Prepared(Record):
    """Never its seed."""

    premise: Premise  # with its introductions and ultimatums as printed
    avoid: tuple[str, ...]
    withdrawn: Withdrawn


def prepared_in(name: str, *, sets_language: bool = False) -> Prepared:
    """`name` is a prep's, or a Menace file's."""
    if name.lower().endswith(".toml"):
        file = menace_file.read(path := Path(name).expanduser())
        if sets_language and file.lang:
            set_language(file.lang)
        return Prepared(menace_file.premise_in(file, path), file.avoid, Withdrawn())
    with shelf.reading(_find_prep(name)) as save:
        if save.kind != "prep" or not (world := save.world(PrepWorld)).premise.menace:
            raise UserError(_("“{name}” is not a prepared Menace. “gm prep” makes one.").format(name=name))
        withdrawn = save.withdrawn()
        if sets_language:
            set_language(save.lang)
    premise = world.premise.without_withdrawn(withdrawn)
    picker = Picker(world.seed, world.cursors, world.avoid, withdrawn, premise.suits)
    printed = {card: alerts.briefings(premise, card, picker)[0] for card in alert_pool(premise.menace)}
    deadlines = {card: found.text for card in printed if (found := alerts.ultimatum(premise, card, picker))}
    premise = premise.reworded({"codename": codename(premise, picker)})
    return Prepared(replace(premise, briefings=printed, ultimatums=deadlines), world.avoid, withdrawn)


def _find_prep(name: str) -> Path:
    """By its save's name, or by its Menace's if only one prep is about that one."""
    try:
        return shelf.find(name)
    except UserError:
        fitting = [path for path in shelf.paths() if _is_prep_of(path, name)]
        if not fitting:
            raise
    if len(fitting) > 1:
        message = _("Several preps are about that Menace. Name one: {known}.")
        raise UserError(message.format(known=", ".join(map(shelf.typed_name, fitting))))
    return fitting[0]


def _is_prep_of(path: Path, name: str) -> bool:
    with suppress(UserError), shelf.reading(path) as save:
        premise = save.world(PrepWorld).premise if save.kind == "prep" else Premise()
        if words(name) and words(name) == words(premise.wording.get("name", "")):
            return True
        return not premise.is_own and premise.menace == vocabulary.read_menace(name)
    return False
