"""The host's commands."""

from typing import TYPE_CHECKING

from gm.errors import Illegal
from gm.i18n import N_, _
from gm.play.replies import Reply, Said, Say, one_of
from gm.play.verbs import Verbs

if TYPE_CHECKING:
    from gm.hour.phones.lobby import Lobby
    from gm.hour.table.game import HourGame

verbs = Verbs()


def _lobby(game: "HourGame") -> "Lobby":
    if game.lobby is None:
        raise Illegal(_("Phones are off. Leave, then “gm resume --phones” turns them on."))
    return game.lobby


@verbs.add("phones", "téléphones", "", N_("show the address for phones again"), anytime=True)
def phones(game: "HourGame", said: Said) -> Reply:
    return Say(_lobby(game).invitation())


@verbs.add("free", "libérer", N_("NAME"), N_("take a seat back from its phone"), anytime=True)
def free(game: "HourGame", said: Said) -> Reply:
    _lobby(game).release(one_of(said.text, {name: (name,) for name in game.seats}, _("The players are: {known}.")))
    return Say([])
