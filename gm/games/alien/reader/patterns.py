"""The turns of phrase of patterns.toml, and how many discretion dice a sentence commits."""

import re
from pathlib import Path

from gm.base.phrases import Phrases
from gm.games.alien.reader.word_lists import lexicons


def _expanded(pattern: str) -> str:
    if "<n>" in pattern:
        pattern = pattern.replace(
            "<n>", rf"(?<![a-wyz\d])(\d{{1,3}}(?!\d)|\b(?:{'|'.join(lexicons()['numbers'].entries())})\b)"
        )
    return pattern.replace("<dice>", _PHRASES.source["dice"][0])


_PHRASES: Phrases = Phrases(Path(__file__).parent / "patterns.toml", _expanded)
found = _PHRASES.found


def _about_dice(kind: str, text: str) -> list[re.Match[str]]:
    # Without their accent, the French for “die” and “dice” are its commonest words: keep the evidence.
    return _PHRASES.all(kind, re.sub(r"(?i)(?<![^\W\d])d[éè]s?\b(?! que| qu['’])", "dice", text))


def commits_all(text: str) -> bool:
    return bool(_about_dice("all", text)) and not _about_dice("none", text)


def committed(text: str) -> int | None:
    """The last number given, since players correct themselves."""
    counts = [
        (match.end(), int(match[1] if match[1].isdecimal() else lexicons()["numbers"].names(match[1])[0]))
        for match in _about_dice("count", text)
    ]
    given = [*counts, *((match.end(), 0) for match in _about_dice("none", text))]
    return max(given)[1] if given else None


def without_dice(text: str) -> str:
    """The sentence less any clause that is only about dice: what the alien did, fit to quote."""
    clauses = re.split(r"(?<=[,.;]) |(?= \+ ?\d)| (?=(?:avec|with) \w+ (?:d[éeè]s?|dice|die)\b)", text)
    kept = [c for c in clauses if len(c.split()) > 6 or (committed(c) is None and not commits_all(c))]
    return " ".join(map(str.strip, kept)).rstrip(",; ") or text


def after(match: re.Match[str], text: str) -> str:
    """What follows a match, as it was typed."""
    spoken = list(re.finditer(r"[^\W_]+", text))[len(re.findall(r"[^\W_]+", match.string[: match.end()])) :]
    return text[spoken[0].start() :] if spoken else ""
