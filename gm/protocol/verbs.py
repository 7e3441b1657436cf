"""Short commands. Each is registered once, with its names in both languages, its syntax and its help."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from engine.core import Record
from gm.base.language import _, language
from gm.base.text import fold
from gm.protocol.questions import Reply

H = TypeVar("H", bound=Callable[..., Reply])


class Verb(Record):
    english: tuple[str, ...]
    french: tuple[str, ...]
    syntax: str
    help: str
    run: Callable[..., Reply]
    anytime: bool  # no move in the game, so never among its choices
    when: Callable[[Any], object] | None  # for such a verb: whether it is worth listing in this game, now

    @property
    def word(self) -> str:
        return (self.french if language() == "fr" else self.english)[0]

    @property
    def usage(self) -> str:
        return f"{self.word} {_(self.syntax)}".strip()


class Verbs:
    def __init__(self, *others: "Verbs") -> None:
        self._by_name: dict[str, Verb] = {}
        for other in others:
            self._by_name.update(other._by_name)

    def add(
        self,
        english: str,
        french: str,
        syntax: str,
        help: str,
        *,
        anytime: bool = False,
        when: Callable[[Any], object] | None = None,
    ) -> Callable[[H], H]:
        """The first name in each language is the one shown. A verb with no syntax must stand alone on its line."""

        def register(run: H) -> H:
            verb = Verb(tuple(english.split()), tuple(french.split()), syntax, help, run, anytime or bool(when), when)
            self._by_name.update({fold(name): verb for name in verb.english + verb.french})
            return run

        return register

    def given(self, first: object) -> "Verbs":
        """For verbs that several games share: their handlers take what differs as a first argument."""
        bound = {verb: replace(verb, run=partial(verb.run, first)) for verb in self}
        verbs = Verbs()
        verbs._by_name = {name: bound[verb] for name, verb in self._by_name.items()}
        return verbs

    def __iter__(self) -> Iterator[Verb]:
        return iter(dict.fromkeys(self._by_name.values()))

    def at_hand(self, context: object) -> list[Verb]:
        return [verb for verb in self if verb.anytime and (verb.when is None or verb.when(context))]

    def names(self) -> list[str]:
        return list(self._by_name)

    def get(self, name: str) -> Verb | None:
        return self._by_name.get(fold(name))

    def starting(self, line: str) -> Verb | None:
        """The verb of a line such as a Choice's."""
        return self.get(line.partition(" ")[0].rstrip("!"))

    def line(self, name: str, *arguments: object) -> str:
        """The command as a player would type it in the current language."""
        return " ".join(str(part) for part in (self._by_name[name].word, *arguments) if part not in (None, ""))
