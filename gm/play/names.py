"""Players' names."""

import re
from collections.abc import Sequence

from gm.errors import Illegal, Unreadable
from gm.i18n import _
from gm.text import clean, fold

MAX_NAME = 24


def split_names(text: str) -> tuple[str, ...]:
    return tuple(name for part in re.split(r"[,;]| (?:et|and|&) ", clean(text)) if (name := part.strip()))


def check_names(names: Sequence[str], taken: Sequence[str] = ()) -> None:
    """A name goes in front of commands, as “NAME:”, so it has no colon and is told apart whatever its case."""
    if not names or any(len(n) > MAX_NAME or ":" in n or not any(map(str.isalpha, n)) for n in names):
        raise Unreadable(
            _("A name has a letter in it, no colon, and {limit} characters at most.").format(limit=MAX_NAME)
        )
    folded = [fold(name) for name in (*taken, *names)]
    if twice := [name for name in names if folded.count(fold(name)) > 1]:
        raise Illegal(_("Two players can’t both be called {name}.").format(name=twice[0]))
