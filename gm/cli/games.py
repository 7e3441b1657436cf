"""The kinds of game, and opening a save of one. Each is imported only when it is played."""

from collections.abc import Sequence
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any

from gm.base.errors import UserError
from gm.base.language import N_, _

if TYPE_CHECKING:
    from gm.saves.save import Save
    from gm.session.game import Game
    from gm.session.sitting import Sitting
    from gm.story.inspiration import Drawers
    from gm.story.storyteller import Storyteller

KINDS = {
    "alien": ("gm.games.alien.game", N_("Alienoïd: I am your meneur")),
    "prep": ("gm.games.hour.prep.game", N_("Prepare a Menace, for Une heure pour sauver la planète")),
    "hour": ("gm.games.hour.table.game", N_("Une heure pour sauver la planète: the whole game, cards dealt by me")),
    "clock": ("gm.games.hour.clock.game", N_("Clock and inspiration, for a table with a real deck")),
}


def game_of(kind: str) -> "Game[Any]":
    game: Game[Any] = import_module(KINDS[kind][0]).GAME
    return game


def drawers(first: str) -> "Sequence[Drawers]":
    """Every kind of idea can be had in every game, whose own come first."""
    from gm.content.rulebooks import RULEBOOKS

    return [import_module(f"gm.games.{book}.ideas").DRAWERS for book in dict.fromkeys((first, *RULEBOOKS))]


def sit_at(save: "Save", teller: "Storyteller") -> "Sitting":
    from gm.session import table_verbs
    from gm.session.sitting import Sitting

    if save.kind not in KINDS:
        raise UserError(_("“{name}” was saved by a newer gm. Upgrade gm to open it.").format(name=save.name))
    game = game_of(save.kind)
    table = table_verbs.Table(game, partial(drawers, game.rulebook))
    return Sitting(game, save, teller, table_verbs.verbs.given(table))
