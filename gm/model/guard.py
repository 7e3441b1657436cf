"""A model's prose, checked a sentence at a time before anyone sees it."""

import re
from collections.abc import Iterator, Sequence

from gm.base.language import N_, language
from gm.base.text import clean, fold, has_control_codes, words

MAX_SENTENCE = 450
USUAL_SENTENCE = 165
MAX_RAW = 40_000  # reasoning included

_TAGS = "think|thinking|thought|thoughts|reasoning|analysis|reflection|scratchpad"
_OPENS = rf"[<\[◁](?:{_TAGS})[>\]▷]|<\|channel\|>analysis|<\|begin_of_thought\|>"
_CLOSES = rf"[<\[◁]/(?:{_TAGS})[>\]▷]|<\|channel\|>final<\|message\|>|<\|end_of_thought\|>"
_REASONING = re.compile(
    rf"(?:{_OPENS}).*?(?:{_CLOSES}|\Z)|\A(?:(?!{_OPENS}).)*?(?:{_CLOSES})", re.IGNORECASE | re.DOTALL
)
_END = re.compile(
    r"(?<!\bM)(?<!\bMr)(?<!\bDr)(?<!\bSt)(?<!\bMrs)(?<!\bMme)[.!?…]+(?:\s?[»”\"])?(?=\s+[«“\"]?\s?[A-ZÀ-Ý—*])"
)
_MARKUP = re.compile(r"[<>{}\[\]◁▷`|]|https?:|^\s*(#|\d+\.\s|-\s)")
_META = re.compile(
    r"^(okay|ok|alright|hmm|sure|certainly|bien sur)\b[,.!]"
    r"|^(let me|i need to|i should|i will|i'm sorry|i cannot|i can't|here is|here's)\b"
    r"|\b(the user|the players?|as an ai|the prompt|the narration|game master"
    r"|l'utilisateur|les? joueurs?|en tant qu'ia|je dois decrire)\b"
)
_DICE = re.compile(
    r"\b(dice|d6|d20|dés?|jet de|\d+ (success\w*|succès|réussites?|wounds?|blessures?))\b"
    r"|\broll(s|ed)? (an? )?(\d|one|two|three|four|five|six)\b|\bvous (obtenez|faites) un \d"
    r"|\b(purity|pureté|doubt|doute|discretion|discrétion|alerte?|crowd|foule)( \w+){0,3}\W{0,3}\d",
    re.IGNORECASE,
)
_FOR_A_PLAYER = re.compile(r"\b(you (decide|choose|reply|answer|say)|vous (decidez|choisissez|repondez|repliquez))\b")
_CARD_COLOUR = re.compile(
    r"\b(red|black) (card|decoy|resolution)|\b(carte|leurre|resolution)s? (est |is )?(rouge|noire?|red|black)"
)
_NOTE = re.compile(r"\b(HEARD|PERSON|THING)\W{0,3}:([^\n]*?)(?=\n|\Z|\b(?:HEARD|PERSON|THING)\b)")
_NOTES_START = re.compile(r"[\s*(\[-]*\b(?:HEARD|PERSON|THING)\b")
_COMMON = {
    "en": frozenset(
        words("the and you your is are of to with his her that it he she they at for from this was in not")
    ),
    "fr": frozenset(
        words("le la les et vous votre vos est sont de des du un une il elle que qui dans sur avec pas au ses")
    ),
}


class Junk(ValueError):
    """Its message, once translated, says what was wrong."""


def without_reasoning(raw: str) -> str:
    if len(raw) > MAX_RAW:
        raise Junk(N_("it ran on"))
    return _REASONING.sub("", raw) if re.search("[<\\[◁]", raw) else raw


class Guard:
    def __init__(
        self, *, sentences: int = 4, dead: Sequence[str] = (), players: Sequence[str] = (), earlier: str = ""
    ) -> None:
        """`dead` must not be named, `players` must not be given lines, and nothing in `earlier` may be said again."""
        self._limit = sentences
        self._dead = [set(words(name)) for name in dead]
        self._speakers = tuple(f"{fold(name)}{colon}" for name in players for colon in (":", " :"))
        self._earlier = " ".join(words(earlier))
        self._raw = ""
        self._used = 0
        self.passed: list[str] = []

    @property
    def has_enough(self) -> bool:
        return len(self.passed) >= self._limit or sum(map(len, self.passed)) > max(self._limit, 4) * USUAL_SENTENCE

    @property
    def notes(self) -> list[tuple[str, str]]:
        """What was noted for the program, after the passage."""
        return [(name, clean(value).strip("*)]. ")) for name, value in _NOTE.findall(without_reasoning(self._raw))]

    def feed(self, chunk: str, *, last: bool = False) -> Iterator[str]:
        """The sentences that `chunk` completes. A quotation is never split, so it is never left open."""
        self._raw += chunk
        text, *notes = _NOTES_START.split(without_reasoning(self._raw), maxsplit=1)
        last = last or bool(notes)
        for end in [*(match.end() for match in _END.finditer(text, self._used)), *[len(text)] * last]:
            sentence = text[self._used : end]
            if sentence.strip() and _quotes_are_closed(sentence) and not self.has_enough:
                self._used = end
                self.passed.append(self._checked(sentence))
                yield self.passed[-1]
        if self.has_enough:
            return
        if len(text) - self._used > MAX_SENTENCE:
            raise Junk(N_("it ran on"))
        if last and (text[self._used :].strip() or not self.passed):
            raise Junk(N_("it was empty or unfinished"))

    def _checked(self, raw: str) -> str:
        if has_control_codes(raw):
            raise Junk(N_("it held terminal codes"))
        sentence = clean(raw.replace("*", ""))
        folded, said = fold(sentence), words(sentence)
        narration = fold(re.sub(r"«.*?»|“.*?”|\".*?\"", "", sentence))
        if len(sentence) > MAX_SENTENCE:
            raise Junk(N_("it ran on"))
        if not said or _MARKUP.search(sentence) or _META.search(narration):
            raise Junk(N_("it was not story"))
        if _in_another_language(said):
            raise Junk(N_("it was in the wrong language"))
        if _DICE.search(sentence) or _CARD_COLOUR.search(folded):
            raise Junk(N_("it made up dice, cards or scores"))
        if self._loops(said):
            raise Junk(N_("it repeated itself"))
        if folded.startswith(self._speakers) or _FOR_A_PLAYER.search(narration):
            raise Junk(N_("it spoke for a player"))
        if any(name and name <= set(said) for name in self._dead):
            raise Junk(N_("it brought back the dead"))
        return sentence

    def _loops(self, said: list[str]) -> bool:
        triples = list(zip(said, said[1:], said[2:], strict=False))
        stutters = any(triples.count(triple) > 2 for triple in triples)
        before = [words(sentence) for sentence in self.passed]
        echoes = said in before or (len(said) > 5 and any(said[:6] == other[:6] for other in before))
        runs = (" ".join(said[start : start + 9]) for start in range(max(len(said) - 8, len(said) > 5)))
        return stutters or echoes or any(run in self._earlier for run in runs)


def _quotes_are_closed(text: str) -> bool:
    return text.count("«") <= text.count("»") and text.count("“") <= text.count("”") and text.count('"') % 2 == 0


def _in_another_language(said: list[str]) -> bool:
    own = sum(word in _COMMON[language()] for word in said)
    other = max(sum(word in common for word in said) for name, common in _COMMON.items() if name != language())
    foreign_script = sum(not word.isascii() for word in said) > len(said) / 3
    return foreign_script or other > own + 1 or (own == 0 and (len(said) > 14 or (other > 0 and len(said) > 3)))
