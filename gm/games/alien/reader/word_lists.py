"""The word lists of word_lists.toml."""

from functools import cache
from pathlib import Path

import tomli


class Lexicon:
    """Named lists of words and of word starts."""

    def __init__(self, lists: dict[str, str]) -> None:
        self.order = list(lists)
        self._names: dict[str, list[str]] = {}
        for name, listed in lists.items():
            for entry in listed.split():
                self._names.setdefault(entry, []).append(name)

    def entries(self) -> list[str]:
        return list(self._names)

    def names(self, word: str) -> list[str]:
        """The lists that `word` is in."""
        forms = (word, *(word[:end] + "*" for end in range(3, min(len(word), 14) + 1)))
        return list(dict.fromkeys(name for form in forms for name in self._names.get(form, ())))


@cache
def lexicons() -> dict[str, Lexicon]:
    sections = tomli.loads((Path(__file__).parent / "word_lists.toml").read_text(encoding="utf-8"))
    return {name: Lexicon(lists) for name, lists in sections.items()}
