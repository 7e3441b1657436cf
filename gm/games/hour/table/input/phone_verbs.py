"""The host's commands."""

from gm.base.errors import Illegal
from gm.base.language import N_, _
from gm.games.hour.table.world import HourContext
from gm.protocol.actions import Said
from gm.protocol.names import one_of
from gm.protocol.questions import Reply
from gm.protocol.replies import Say
from gm.protocol.verbs import Verbs
from gm.session.context import Host

verbs = Verbs()


def _host(context: HourContext, said: Said) -> Host:
    if context.host is None:
        raise Illegal(_("Phones are off. Leave, then “gm resume --phones” turns them on."))
    if said.remote:
        raise Illegal(_("Only the host’s keyboard can do that."))
    return context.host


@verbs.add("phones", "téléphones", "", N_("show the address for phones again"), anytime=True)
def phones(context: HourContext, said: Said) -> Reply:
    return Say(_host(context, said).invitation())


@verbs.add("free", "libérer", N_("NAME"), N_("take a seat back from its phone"), anytime=True)
def free(context: HourContext, said: Said) -> Reply:
    _host(context, said).release(
        one_of(said.text, {name: (name,) for name in context.world.seats}, _("The players are: {known}."))
    )
    return Say([])
