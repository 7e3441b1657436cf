"""Who and what a line names: by name, by another word for them, by “sir” or “madame”, or by a pronoun."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Generic, TypeVar

from engine.core import Record
from gm.base.language import language
from gm.base.text import closest, fold, words
from gm.games.alien.reader import grammar
from gm.games.alien.reader.word_lists import lexicons
from gm.games.alien.talk.stage import Figure, Prop, Stage

T = TypeVar("T")
_OBJECT_PRONOUN = re.compile(r"\bje (?:vais |veux )?(?:l[ea] |l'|lui )|\bi (?:\w+ ){1,2}(?:him|her) with\b")
_AN_ARTICLE = re.compile(r"\b(?:avec|dans|sur|sous|par|contre|vers) l[ea]\b")  # and no pronoun
_CALLS = re.compile(r"[,!?:]")


class Mention(Record, Generic[T]):
    what: T
    start: int
    end: int
    strength: int  # 2 for a person's name, 1 for another word, 0 for a word of a longer name


@lru_cache(maxsize=8192)
def _kinds(word: str) -> list[str]:
    return lexicons()["pointers"].names(word)


@lru_cache(maxsize=8192)
def _singular(text: str) -> tuple[str, ...]:
    return tuple(re.sub(r"(?<=...)(?<!s)[sx]$", "", word) for word in words(text))


@lru_cache(maxsize=8192)
def _bare(name: str) -> tuple[str, ...]:
    return tuple(word for word in _singular(name) if "small" not in _kinds(word))


def _gender(kinds: Sequence[str]) -> str:
    return next((kind[-1] for kind in kinds if kind in ("m", "f", "it or m", "it or f")), "")


def _names_of(what: Figure | Prop) -> Iterator[tuple[tuple[str, ...], int]]:
    yield from ((_singular(alias), 1) for alias in what.aliases)
    if isinstance(what, Prop):
        shortest = 6 if what.kind == "card" else 3  # “my pocket” is no Pocket Drizzle
        yield from (((word,), 0) for word in _bare(what.name) if len(word) > shortest and not what.feature)
        return
    own = tuple(word for word in _bare(what.name) if not _kinds(word))
    if what.state == "brain":
        yield own[:1], 1
    else:
        title = _bare(what.title)
        yield from ((own, 2), (own[-1:], 2), (title, 1), (title[:1] if language() == "fr" else title[-1:], 0))


def _found(said: Sequence[str], things: Sequence[T]) -> list[Mention[T]]:
    found, present = [], set(said)
    for what in things:
        for name, strength in _names_of(what):  # type: ignore[arg-type]
            if name and name[0] in present:
                starts = (start for start in range(len(said)) if tuple(said[start : start + len(name)]) == name)
                found += [Mention(what, start, start + len(name), strength) for start in starts]
    return found


def _best(found: Sequence[Mention[T]], rivals: Sequence[Mention[object]]) -> list[Mention[T]]:
    """In the line's order, one for each stretch of it. “The photo booth” hides “photo”, and a name hides a word."""
    kept: dict[int, Mention[T]] = {}
    for mention in sorted(found, key=lambda mention: (mention.start, -mention.strength)):
        length = mention.end - mention.start
        overlapping = (other for other in rivals if other.start < mention.end and mention.start < other.end)
        if not any(other.end - other.start > length or other.strength > mention.strength for other in overlapping):
            kept.setdefault(mention.start, mention)
    return list(kept.values())


class Mentions:
    def __init__(self, stage: Stage, text: str) -> None:
        self._stage, self._text = stage, text
        self._said = self._spelt_right(_singular(text))
        people = [mention for mention in _found(self._said, stage.figures) if not self._is_another_word(mention)]
        things = [mention for mention in _found(self._said, stage.props) if not self._is_another_word(mention)]
        rivals: list[Mention[object]] = [*people, *things]  # type: ignore[list-item]
        self._people, self._things = _best(people, rivals), _best(things, rivals)
        self._kinds = [kind for word in words(_AN_ARTICLE.sub("", text)) for kind in _kinds(word)]
        if its_object := re.search(r"\bje (?:vais |veux )?l([ea]) ", fold(text)):
            self._kinds.insert(0, "it or m" if its_object[1] == "e" else "it or f")
        self.figures = list({mention.what.key: mention.what for mention in self._people}.values())
        self.props = list({mention.what.key: mention.what for mention in self._things}.values())

    def _is_another_word(self, mention: Mention[T]) -> bool:
        """“Can I”, “I sign”, “il porte”; or half a word, as in « grand-mère »."""
        said = words(self._text)
        if mention.end - mention.start > 1 or mention.strength == 2:
            return False
        if re.search(rf"\b{said[mention.start]}-\w{{3}}", fold(self._text)):
            return True
        before = _kinds(said[mention.start - 1]) if mention.start else []
        what = mention.what
        is_a_noun = what.kind != "goal" if isinstance(what, Prop) else mention.start and "," not in self._text
        if language() == "fr" and is_a_noun and len(said) > 3 and "address" not in _kinds(said[mention.start]):
            # A French noun comes with an article: “Bon, …” and “ça marche” name nothing.
            return "subject" in before or not any("articles" in _kinds(word) for word in said[: mention.start][-2:])
        return "subject" in before or ("modal" in _kinds(said[mention.start]) and "small" not in before)

    def _spelt_right(self, said: tuple[str, ...]) -> tuple[str, ...]:
        known = [word for figure in self._stage.listeners for word in _bare(figure.name) if len(word) > 5]
        return tuple(near[0] if len(word) > 5 and (near := closest(word, known)) else word for word in said)

    @cached_property
    def called(self) -> Figure | None:
        """Whom the line calls to, as in “Gérard, …” or “…, sir?”."""
        clauses = [clause for clause in _CALLS.split(self._text.strip('«»“”" ')) if words(clause)]
        edges = dict.fromkeys((*clauses[:2], *clauses[-1:])) if len(clauses) > 1 else clauses
        for clause in edges:
            said = [word for word in _singular(clause) if "calls" not in _kinds(word)]
            if len(said) > 1 and "address" in _kinds(said[0]):  # “Madame Grimaud”, “monsieur le maire”
                said = [word for word in said[1:] if "small" not in _kinds(word)] or said
            # “Il est armé, Gérard ?” is about him.
            # In “Dylan, la clé, elle est où ?” the pronoun takes up the key.
            has_a_noun = any("articles" in _kinds(words(other)[0]) for other in clauses if other != clause)
            is_taken_up = language() == "fr" and "either" in self._kinds and len(self.figures) == 1 and not has_a_noun
            is_an_aside = clause == clauses[-1] or (is_taken_up and "?" in self._text)
            if len(clauses) > 1 and is_an_aside and self.points_at_someone and not self.says_you:
                continue
            whole = [m for m in _found(said, self._stage.figures) if m.end - m.start == len(said) and m.strength]
            # “Ça va, Bruno ? Vous l’aimiez, Élodie ?” isn't put to the dead.
            is_an_afterthought = clause != clauses[0] and len(self.figures) > 1
            if whole and (whole[0].what.is_listening or not is_an_afterthought):
                return max(whole, key=lambda mention: mention.strength).what
            if len(said) == 1 and "address" in _kinds(said[0]):
                return self.likeliest(_kinds(said[0]))
        return None

    @property
    def calls_to_a_thing(self) -> bool:
        """“Hush, Josette, stay in your jar”, to the yeast."""
        opening = _singular(self._text.partition(",")[0])
        is_a_call = "," in self._text and len(opening) < 3 and not any("small" in _kinds(word) for word in opening)
        is_its_name = any(m.what.kind == "goal" and m.end == len(opening) for m in self._things)
        return is_a_call and is_its_name and not self.figures

    def named_at(self, start: int) -> Mention[Figure] | None:
        """Whom the line names from that word on."""
        return next((mention for mention in self._people if mention.start == start), None)

    def is_by_name(self, who: Figure) -> bool:
        return any(mention.what == who and mention.strength == 2 for mention in self._people)

    def is_spoken_of(self, who: Figure) -> bool:
        """“Do you know Chantal?”, unlike “how are you Chantal?”"""
        before = (self._said[mention.start - 1] for mention in self._people if mention.what == who and mention.start)
        return self.says_you and any("speaks_of" in _kinds(word) for word in before)

    def owns_what_is_named(self, who: Figure) -> bool:
        """In « le registre d’Élodie », a word that often stands for her doesn't."""
        own = [mention for mention in self._people if mention.what == who]
        return len(own) > 1 and self._said[own[0].end : own[1].start] in (("de",), ("d",), ("du",), ("s",))

    def is_only_an_owner(self, who: Figure) -> bool:
        """In « je l’assomme avec la pelle du boulanger », the baker is not who is hit."""
        own = [mention for mention in self._people if mention.what == who]
        owns = (self._said[m.start - 1] in ("de", "du", "d") or self._said[m.end : m.end + 1] == ("s",) for m in own)
        return bool(own and all(owns) and self.has_an_object_pronoun)

    @property
    def has_an_object_pronoun(self) -> bool:
        return bool(_OBJECT_PRONOUN.search(fold(self._text)))

    @property
    def wielded(self) -> Prop | None:
        """A thing that the alien does something with, rather than one that merely comes up."""
        said = words(self._text)
        for mention in self._things:
            prop, lead_in = mention.what, said[max(0, mention.start - 3) : mention.start]
            is_handled = any("handles" in _kinds(word) for word in lead_in) and not self.called
            if prop.thing and (prop.holder == self._stage.alien or (is_handled and not prop.holder)):
                return prop
        return None

    @property
    def has_comrades(self) -> bool:
        return any(figure.state == "comrade" for figure in self._stage.figures)

    @property
    def says_you(self) -> bool:
        return "you" in self._kinds

    @property
    def points_at_someone(self) -> bool:
        impersonal = re.search(r"\b(?:il y a|y a.t.il|il fait|il faut|il reste|il pleut|heure)\b", fold(self._text))
        return bool({"m", "f", "them"} & set(self._kinds)) and not impersonal

    @property
    def gender(self) -> str:
        """Of the first pronoun that has one."""
        return _gender(self._kinds)

    @property
    def points_at_something(self) -> bool:
        return "it" in self._kinds

    def likeliest(self, kinds: Sequence[str] = (), among: Sequence[Figure] | None = None) -> Figure | None:
        """Of those who fit the line's “he” or “madame”: the one in play, or else the first."""
        kinds, among = kinds or self._kinds, self._stage.listeners if among is None else among
        if "stranger" in kinds:
            among = [figure for figure in among if figure.state == "bystander"] or among
        if "body" in kinds:
            among = [figure for figure in self._stage.figures if figure.state == "dead"] or among
        fitting = [figure for figure in among if figure.gender == _gender(kinds)] or among
        return next((f for f in fitting if f.key == self._stage.world.focus), next(iter(fitting), None))

    def person(self, *, or_dead: bool = False) -> Figure | None:
        """The one named, or else pointed at."""
        named = [figure for figure in self.figures if not self.is_only_an_owner(figure)]
        if named:
            return next((figure for figure in named if figure.state != "gone"), named[0])
        if "body" in self._kinds and not any(figure.state == "dead" for figure in self._stage.figures):
            return None
        if not (self.points_at_someone or {"stranger", "body"} & set(self._kinds)):
            return None
        dead = [figure for figure in self._stage.figures if figure.state in ("dead", "out") and or_dead]
        return self.likeliest(among=[*self._stage.listeners, *dead])

    @property
    def unknown_thing(self) -> str | None:
        """The line's own object, if nothing here goes by that name: “the magazines by the till”."""
        first = next(iter(grammar.things_named(grammar.main_sentence(self._text), as_object=True)), None)
        named = Mentions(self._stage, first) if first else None
        return first if named and not (named.props or named.person()) else None

    def in_focus(self) -> Prop | None:
        return next((prop for prop in self._stage.props if prop.key == self._stage.world.object_focus), None)

    def _may_mean(self, prop: Prop) -> bool:
        """In French, “elle” is as likely to be the door that was just mentioned."""
        gender = {"le": "m", "la": "f"}.get(prop.name.partition(" ")[0])
        return "either" in self._kinds and (gender is None or gender in self._kinds)

    def _is_an_owner(self, person: Mention[Figure]) -> bool:
        """“Le bureau de Françoise”, “Françoise’s desk”."""
        thing = self._things[0]
        between = self._said[thing.end : person.start] or self._said[person.end : thing.start]
        return between in (("de",), ("d",), ("du",), ("s",))

    def subject(self, *, of_a_person: bool | None = None) -> Figure | Prop | None:
        """What a question is about. `of_a_person` is what its topic suggests, if anything."""
        person, focus = self.person(or_dead=True), self.in_focus()
        if self.figures and self.props and self._is_an_owner(self._people[0]):
            return self.props[0]
        if self.figures and self.props and of_a_person is None:
            first, other = self._people[0], self._things[0]
            is_their_title = self._said[first.start] in _bare(first.what.title)
            return (
                first.what
                if first.start < other.start or (first.start == other.start and is_their_title)
                else other.what
            )
        if self.figures and (of_a_person is not False or not self.props):
            return person
        if self.props:
            return person if of_a_person and person else self.props[0]
        if focus and not of_a_person and (self.points_at_something or self._may_mean(focus)):
            return focus
        return person
