"""An idea on request, in either game or in none. It draws on the tables alone, so it knows no secret."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from engine.chance import stream
from engine.core import Record
from gm.base.language import N_, _, quoted
from gm.base.text import capitalised, fold, lookup, words
from gm.content import own_tables
from gm.content.pools import Picker
from gm.protocol.blocks import Block, Brief, Told
from gm.story.either_or import sides


class Moment(Record):
    """The kind of idea that fits now, and what it should be about."""

    kind: str
    about: str = ""  # a role, an Alerte card, a place or another character
    menace: str = ""
    spent: tuple[str, ...] = ()  # Alienoïd problems that have come up already
    year: int | None = None


class Wish(Record):
    picker: Picker
    moment: Moment
    words: str  # what follows the kind

    def named(self, names: Mapping[str, Sequence[str]]) -> str | None:
        said = (word for word in (self.words, *words(self.words)) if len(word) > 2)
        # In a sentence, a word's start or a slip for it would be found by chance.
        is_a_sentence = len(words(self.words)) > 2
        known = {fold(name) for spelt in names.values() for name in spelt}
        found = (lookup(word, names) for word in said if not is_a_sentence or word in known)
        return next((named[0] for named in found if len(named) == 1), None)

    def among(self, pool: str, names: Mapping[str, Sequence[str]], usual: str = "") -> str:
        """What the words name, else what the moment is about, else each in turn."""
        if (named := self.named(names)) or usual in names:
            return named or usual
        turn = self.picker.cursors[pool] = self.picker.cursors.get(pool, self.picker.seed % 97) + 1
        return list(names)[turn % len(names)]


class Nearest(Told):
    """An idea that isn't all that was asked for."""

    lacks: str = ""  # empty if the request itself was unclear


ANY_REQUEST = "request"  # a game that has this drawer reads free requests itself, and leaves it the plain ones
# Each game draws the kinds that it has text for. A drawer returns None to leave a wish to the next game's.
Drawers = Mapping[str, Callable[[Wish], Told | None]]

# The word that is listed, and every word that asks for it.
KINDS = {
    "name": (N_("name"), "name names nom noms prénom"),
    "place": (N_("place"), "place places location lieu lieux endroit"),
    "witness": (N_("witness"), "witness witnesses npc témoin témoins pnj"),
    "headline": (N_("headline"), "headline headlines news manchette titre titres journal"),
    "complication": (N_("complication"), "complication complications twist rebondissement"),
    "relation": (N_("relation"), "relation relations relationship lien"),
    "motivation": (N_("motivation"), "motivation motivations"),
    "epilogue": (N_("epilogue"), "epilogue epilogues épilogue épilogues"),
    "sentiment": (N_("sentiment"), "sentiment sentiments feeling feelings"),
    "oracle": (N_("oracle"), "oracle"),
    "glimpse": (N_("vignette"), "vignette vignettes glimpse aperçu"),
    "identity": (N_("portrait"), "portrait identity identité"),
    "discovery": (N_("discovery"), "discovery découverte"),
    "summons": (N_("summons"), "summons convocation"),
    "convener": (N_("convener"), "convener organisation organization"),
    "venue": (N_("venue"), "venue salle"),
    "ultimatum": (N_("ultimatum"), "ultimatum"),
    "enquiry": (N_("enquiry"), "enquiry inquiry enquête"),
    "angle": (N_("alert"), "alert alerte"),
    "problem": (N_("problem"), "problem problems problème problèmes"),
}

_NAMES = {kind: tuple(spec[1].split()) for kind, spec in KINDS.items()}
_OPEN_KINDS = ("place", "witness", "headline", "complication")  # whatever follows one of these is a free request
_OF_SOMETHING = ("name", "enquiry", "problem", "epilogue", "angle")  # their drawers look for it in the request
_COUNTS = ("two", "three", "four", "five", "deux", "trois", "quatre", "cinq")
_SEVERAL = re.compile(
    r"^(?:(?!(?:between|entre|de|of|in|en|for|pour|at|à)\b)[\w’'-]+ ){0,3}?"
    rf"(?P<how_many>(?:(?:\w+ (?:or|ou) )?(?:[2-9]|{'|'.join(_COUNTS)})|a couple(?: of)?|a few|several"
    r"|quelques|plusieurs|(?:a )?list of|(?:une )?liste de))"
    r" (?!(?:\w+ )?(?:words|mots|sentences|phrases|lines|lignes|delegates|délégués|of us|d’entre)\b)(?![^?]*\?)",
    re.IGNORECASE,
)
_CLOSED = re.compile(r"est.ce qu|y a.t.il|(?:is|are|was|were|does|did|will|has|have) (?:the|there|it|he|she|they)\b")
_OPEN = re.compile(
    r"\b(?:what|who|whom|where|when|why|how|which|quoi|comment|pourquoi|combien|quel(?:le)?s?|qu'?est.ce)\b"
    r"|^(?:et |mais )?(?:que|qu'|qui|ou|quand)\b|\b(?:qui|ou|quand) ?\?"
)
_UNLIKELY = re.compile(r"unlikely|improbable|peu probable|(?:probably|probablement|surement|sans doute) (?:not|pas)")
_LIKELY = re.compile(r"likely|probabl|surement|sans doute")
_A_REQUEST = re.compile(
    r"(?:an?|some|any|une?|des|got|t'?as|tu (?:as|aurais|peux)|aurais.tu|p(?:eux|ouvez|ourr\w+).(?:tu|vous)"
    r"|(?:can|could) (?:you|i (?:have"
    r"|get))|do you have"
    r"|est.ce que tu)\b"
)


def _draw(drawers: Sequence[Drawers], kind: str, wish: Wish) -> Told:
    drawn = (table[kind](wish) for table in drawers if kind in table)
    return next((told for told in drawn if told is not None), Told(""))


def idea(request: str, moment: Moment, picker: Picker, drawers: Sequence[Drawers], *, has_model: bool) -> list[Block]:
    if not request:
        return [_block(_draw(drawers, moment.kind, Wish(picker, moment, "")))]
    if several := _SEVERAL.search(request):
        one = " ".join(request.replace(several["how_many"], "", 1).split()) or request
        ideas = [_one(one, moment, picker, drawers, has_model=False) for _idea in range(_count(several["how_many"]))]
        return [*{blocks[0].text: replace(blocks[0], brief=None) for blocks in ideas}.values(), *ideas[0][1:]]
    return _one(request, moment, picker, drawers, has_model=has_model)


def _one(request: str, moment: Moment, picker: Picker, drawers: Sequence[Drawers], *, has_model: bool) -> list[Block]:
    if own := own_tables.named_in(request):
        return [_block(picker.draw(f"own/{own.stem}", own_tables.entries(own)))]
    first, _space, rest = request.partition(" ")
    kinds = lookup(first, _NAMES) if len(first) > 3 or first == request else []
    if kinds == ["oracle"] or is_for_the_oracle(request):
        return oracle(rest if kinds == ["oracle"] else request, Wish(picker, moment, ""), drawers)
    is_plain = len(kinds) == 1 and (not rest or (kinds[0] not in _OPEN_KINDS and len(rest.split()) <= 2))
    if is_plain:
        return [_block(_draw(drawers, kinds[0], Wish(picker, moment, rest)))]
    # A free request. The tables' best is what a model's answer replaces.
    read = drawers[0].get(ANY_REQUEST)
    told = (read and read(Wish(picker, moment, request))) or _by_its_kind(request, moment, picker, drawers)
    line = _block(told, Brief("inspire", {"request": request}))
    if has_model or not isinstance(told, Nearest):
        return [line]
    nearest = _("That is the nearest I have: my tables have nothing on {words}.").format(words=told.lacks)
    return [line, Block(nearest if told.lacks else _("That is the nearest I have."), "hint")]


def _count(word: str) -> int:
    last = word.split()[-1].lower()
    return int(last) if last.isdigit() else 2 + _COUNTS.index(last) % 4 if last in _COUNTS else 3


def kind_named_in(request: str) -> str | None:
    return next((kind for word in words(request) for kind, known in _NAMES.items() if word in map(fold, known)), None)


def _by_its_kind(request: str, moment: Moment, picker: Picker, drawers: Sequence[Drawers]) -> Told:
    if kind := kind_named_in(request):
        return _draw(drawers, kind, Wish(picker, moment, request if kind in _OF_SOMETHING else ""))
    told = _draw(drawers, "complication", Wish(picker, moment, ""))
    return Nearest(told.text, told.spare, quoted(request))


def is_for_the_oracle(request: str) -> bool:
    """A question that a yes or a no answers."""
    said = fold(request)
    return bool((_CLOSED.match(said) or "?" in said) and not _OPEN.search(said) and not _A_REQUEST.match(said))


def oracle(question: str, wish: Wish, drawers: Sequence[Drawers]) -> list[Block]:
    """The answer follows its question, so that it can be kept as it stands."""
    said = fold(question)
    chance = 25 if _UNLIKELY.search(said) else 75 if _LIKELY.search(said) else 50
    if stated := re.search(r"\b([0-9]{1,3}) ?%|^([0-9]{1,3})\b", said):
        chance = min(100, int(stated[1] or stated[2]))
    asked = re.sub(r"\(?\b[0-9]{1,3} ?%\)?|^[0-9]{1,3}\b", "", question).strip(" ?,")
    asked = asked.partition("?")[0].strip()  # what follows only says how likely it is
    if either := sides(asked):
        return [_block(Told(as_asked(asked, _one_of(either, wish))))]
    answer = _draw(drawers, "oracle", replace(wish, words=str(chance))).text
    text = as_asked(asked, answer) if len(asked.split()) > 2 else answer
    return [_block(Told(text)), Block(_("(Chance of a yes: {n}%.)").format(n=chance), "hint")]


def as_asked(question: str, answer: str = "") -> str:
    return _("{question}? {answer}").format(question=question, answer=answer)


def _one_of(either: tuple[str, str], wish: Wish) -> str:
    turn = wish.picker.cursors["either"] = wish.picker.cursors.get("either", 0) + 1
    side = stream(wish.picker.seed, "either", turn).choice(either)
    return capitalised(side) + "." if side else _("The first of the two.")


def _block(told: Told, brief: Brief | None = None) -> Block:
    return Block(
        capitalised(told.text) or _("Nothing of that kind is left that the table allows."), "idea", told.spare, brief
    )
