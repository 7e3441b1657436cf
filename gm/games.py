"""The kinds of game. Each is imported only when it is played."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from gm.i18n import N_

if TYPE_CHECKING:
    from gm.play.game import Game

KINDS = {
    "alien": ("gm.alien.game.AlienGame", N_("Alienoïd: I am your meneur")),
    "prep": ("gm.hour.prep.game.PrepGame", N_("Prepare a Menace, for Une heure pour sauver la planète")),
    "hour": ("gm.hour.table.game.HourGame", N_("Une heure pour sauver la planète: the whole game, cards dealt by me")),
    "clock": ("gm.hour.clock.game.ClockGame", N_("Clock and inspiration, for a table with a real deck")),
}


def game_class(kind: str) -> "type[Game[Any]]":
    module, _dot, name = KINDS[kind][0].rpartition(".")
    found: type[Game[Any]] = getattr(import_module(module), name)
    return found
