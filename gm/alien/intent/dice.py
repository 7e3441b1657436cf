"""How many discretion dice a sentence commits."""

import re
import tomllib
from functools import cache
from pathlib import Path

from gm.alien.intent.vocabulary import lexicons
from gm.text import fold


@cache
def _patterns() -> dict[str, list[re.Pattern[str]]]:
    table = tomllib.loads((Path(__file__).parent / "dice.toml").read_text(encoding="utf-8"))
    noun = table.pop("dice")
    number = rf"(?<![a-wyz\d])(\d{{1,3}}(?!\d)|\b(?:{'|'.join(lexicons()['numbers'].entries())})\b)"
    return {name: [re.compile(p.replace("<dice>", noun).replace("<n>", number)) for p in table[name]] for name in table}


def _matches(kind: str, text: str) -> list[re.Match[str]]:
    # Without their accent, the French for “die” and “dice” are its commonest words: keep the evidence.
    marked = fold(re.sub(r"(?i)(?<![^\W\d])d[éè]s?\b(?! que| qu['’])", "dice", text))
    return [match for pattern in _patterns()[kind] for match in pattern.finditer(marked)]


def commits_all(text: str) -> bool:
    return bool(_matches("all", text)) and not _matches("none", text)


def committed(text: str) -> int | None:
    """The last number given, since players correct themselves."""
    counts = [
        (match.end(), int(match[1] if match[1].isdecimal() else lexicons()["numbers"].names(match[1])[0]))
        for match in _matches("count", text)
    ]
    found = [*counts, *((match.end(), 0) for match in _matches("none", text))]
    return max(found)[1] if found else None
