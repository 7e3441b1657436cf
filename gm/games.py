"""The kinds of game. Each is imported only when it is played."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from gm.i18n import N_

if TYPE_CHECKING:
    from gm.play.game import Game

KINDS = {
    "alien": ("gm.alien.game.AlienGame", N_("Alienoïd: I am your meneur")),
}


def game_class(kind: str) -> "type[Game[Any]]":
    module, _dot, name = KINDS[kind][0].rpartition(".")
    found: type[Game[Any]] = getattr(import_module(module), name)
    return found
