"""A prepared delegate, read back from its line in the dossier, which the preparer may have reworded."""

import re

from engine.core import Record

_LINE = re.compile(r"(?P<name>[^(),]+?) ?(?:\(|, )(?P<nation>[^(),]+)\)?, (?P<role>[^.]+)\.? ?(?P<looks>.*)")


class Delegate(Record):
    name: str = ""
    nation: str = ""
    role: str = ""
    looks: str = ""


def delegate(line: str) -> Delegate:
    """Written some other way, it is all looks."""
    return Delegate(**match.groupdict()) if (match := _LINE.fullmatch(line)) else Delegate(looks=line)
