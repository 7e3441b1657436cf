"""Names: the players', and finding the one thing that a name stands for."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from gm.base.errors import Ambiguous, Illegal, Unreadable
from gm.base.language import _
from gm.base.text import clean, fold, lookup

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


def which(candidates: Iterable[str]) -> Ambiguous:
    return Ambiguous(_("Which one: {candidates}?").format(candidates=" / ".join(candidates)))


def one_of(text: str, names: Mapping[Any, Sequence[str]], unknown: str) -> Any:
    """The one thing that `text` names. The first of a thing's names is the one shown."""
    found = lookup(text, names)
    if len(found) == 1:
        return found[0]
    if found:
        raise which(names[thing][0] for thing in found)
    raise Unreadable(unknown.format(known=", ".join(known[0] for known in names.values()) or "—"))
