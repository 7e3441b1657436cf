"""The two sides of an either-or question, which a yes or a no would not answer."""

import re

_EITHER = re.compile(r"(?P<before>.*\w),? (?:or|ou) (?P<second>[\w'’ -]+)")
_NO_CHOICE = re.compile(
    r"\b(?:not|no|some\w*|any\w*|whatever|what|so|is|are|do|does|less|pas|non|quoi|autre|truc|est|moins)\b"
)
_EITHER_WOULD_DO = re.compile(r"\b(?:any|there|y a)\b")


def sides(question: str) -> tuple[str, str] | None:
    """The first side is empty when nothing tells where it starts."""
    match = _EITHER.search(question)
    if not match or _NO_CHOICE.search(match["second"].lower()) or _EITHER_WOULD_DO.search(question.lower()):
        return None
    before, second = match["before"].split(), match["second"].split()
    if len(second) == 1:
        return before[-1], second[0]
    # “in the cellar or in the attic”: both sides open alike.
    starts = [at for at, word in enumerate(before) if at and word == second[0]]
    return " ".join(before[starts[-1] :]) if starts else "", " ".join(second)
