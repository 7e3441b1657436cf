"""Cutting a reply into sentences as it comes, and withholding those that don't fit what the engine decided."""

import re
from collections.abc import Collection, Iterator

from engine.core import Record
from gm.base.language import N_, language
from gm.base.text import capitalised, clean, fold, has_control_codes, words
from gm.model.guard import judge
from gm.model.guard.markings import before_the_notes, without_reasoning
from gm.protocol.blocks import PARAGRAPH, Brief
from gm.story.storyteller import Backdrop

MAX_SENTENCE = 450
USUAL_SENTENCE = 165
MAX_RAW = 40_000  # reasoning included
SURE_OF_A_FAULT = 0.85
BEYOND_DOUBT = 0.95
SURE_OF_A_LANGUAGE = 0.9
FEINTS = 3  # sentences of a long passage that may seem to go against the dice
TO_TURN_ROUND = 2  # sentences, after each
FRAGMENT = 4  # words

_END = re.compile(
    r"(?<!\bM)(?<!\bMr)(?<!\bDr)(?<!\bSt)(?<!\bMrs)(?<!\bMme)[.!?…]+(?:\s?[»”\"])?\**(?=\s+[«“\"]?\s?[A-ZÀ-Ý—–*-]|\s*\n)"
)
_FINISHED = re.compile(r"(?:[.!?…]\W*|[»”\"]\W*)$")
_MARKUP = re.compile(r"[<>{}\[\]◁▷`|]|https?:|^\s*(#|\d+\.\s)")
# Players would take a colour for a slip, and the model doesn't know it.
_CARD_COLOUR = re.compile(
    r"\b(red|black) (decoy|resolution)|\b(decoy|leurre|resolution)s? (est |is )?(rouge|noir|red|black)"
)
# Speech that is put down to a player's alien, or that has no speaker and calls a human by name.
_IN_A_PLAYERS_VOICE = re.compile(
    rf"[»”\"],? [a-zà-ÿ’' ]{{2,14}} {judge.PLAYER}\b|^[«“\"][^«»“”\"]*, (?!M[ao])[A-ZÀ-Ý][\w-]+ ?[.!?][^«»“”\"]*[»”\"]$"
)
_REPEATS = N_("it repeated itself")
_AGAINST_THE_DICE = N_("it went against the dice")
_WRONG_LANGUAGE = N_("it was in the wrong language")
_FAULTS = {
    "yields": _AGAINST_THE_DICE,
    "fails": _AGAINST_THE_DICE,
    "dies": N_("it killed someone whom the dice had spared"),
    "dead_acts": N_("it brought back the dead"),
    "speaks_for": N_("it spoke for a player"),
    "rules": N_("it made up dice, cards or scores"),
    "meta": N_("it was not story"),
}
# The passage can go on without such a sentence. After any other fault, the rest builds on it.
_PASSED_OVER = (_REPEATS, _FAULTS["speaks_for"])
# In the midst of a long passage, one such sentence is a slip, or a sign read aloud. A second is a change of course.
_SLIPS = (_FAULTS["meta"], _FAULTS["rules"], _WRONG_LANGUAGE)


class Junk(ValueError):
    """Its message, once translated, says what was wrong."""


class Limits(Record):
    sentences: int = 4
    untrue: Collection[str] = ()  # of "yields", "fails" and "dies", what didn't happen
    dead: Collection[str] = ()
    players: Collection[str] = ()
    own_words: str = ""  # the player's, which may be said back
    earlier: str = ""  # nothing in it may be said again
    strangers: Collection[str] = ()  # names that have no place in this story
    cards: Collection[str] = ()  # what these do may be said
    is_narration: bool = True  # unlike a goal or an order, which needs no full stop and is judged more leniently
    is_talk: bool = False  # it is said to the host, outside the story, and may go over what was said before
    is_long: bool = False  # it may have paragraphs, and seem to go one way before it goes the other

    @property
    def longest_sentence(self) -> int:
        """A whole speech counts as one."""
        return MAX_SENTENCE * (2 if self.is_long else 1)


def limits_for(brief: Brief, backdrop: Backdrop, sentences: int, built_in: str = "") -> Limits:
    # Someone may be dying in this very passage, and what the job quotes may be quoted back.
    mentioned = " ".join([built_in, *map(str, brief.facts.values())])
    dead = [name for name in backdrop.dead if "dies" in brief.untrue or fold(name) not in fold(mentioned)]
    story = (text for _turn, text in backdrop.recent[-30:] if not text.startswith(tuple(backdrop.players)))
    earlier = " ".join(text for text in story if text not in mentioned)
    own_words = brief.facts.get("words") or brief.facts.get("answer") or ""
    return Limits(
        sentences, brief.untrue, dead, backdrop.players, own_words, earlier, cards=backdrop.cards, is_talk=brief.is_talk
    )


class Guard:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._earlier = " ".join(words(limits.earlier))
        self._raw = self._used = ""
        self._may_be_reasoning = False  # with no opening tag, so that only a closing one can tell
        self._has_slipped = False
        self._feints = self._to_turn_round = 0
        self._held: list[str] = []  # a sentence that went against the dice, and those since
        self.passed: list[str] = []
        self.withheld = ""  # why, if anything was

    @property
    def has_enough(self) -> bool:
        most = self._limits.sentences
        return len(self.passed) >= most or sum(map(len, self.passed)) > max(most, 4) * USUAL_SENTENCE

    def feed(self, chunk: str, *, last: bool = False) -> Iterator[str]:
        """The sentences that `chunk` completes. A quotation is never split, so it is never left open."""
        self._raw += chunk
        if len(self._raw) > MAX_RAW:
            raise Junk(N_("it ran on"))
        text, has_notes = before_the_notes(without_reasoning(self._raw))
        if not text.startswith(self._used):  # a closing tag has shown all that to be reasoning
            self._used, self._may_be_reasoning, self.withheld = "", False, ""
        last = last or has_notes
        for end in [*(match.end() for match in _END.finditer(text, len(self._used))), *[len(text)] * last]:
            sentence = text[len(self._used) : end]
            if self._is_whole(sentence) and not (self.has_enough or self._may_be_reasoning):
                self._used = text[:end]
                yield from self._if_fit(sentence)
        if self.has_enough or (self._may_be_reasoning and not last):
            return
        if len(text) - len(self._used) > self._limits.longest_sentence and not self._may_be_reasoning:
            raise Junk(N_("it ran on"))
        if last and self._held:
            raise Junk(_AGAINST_THE_DICE)
        if last and (text[len(self._used) :].strip() or not self.passed):
            raise Junk(self.withheld or N_("it was empty or unfinished"))

    def _is_whole(self, text: str) -> bool:
        text = _opened_once(text)
        is_closed = text.count("«") <= text.count("»") and text.count("“") <= text.count("”")
        is_finished = _FINISHED.search(text) or (not self._limits.is_narration and text.strip())
        return bool(is_closed and text.count('"') % 2 == 0 and is_finished)

    def _if_fit(self, raw: str) -> Iterator[str]:
        sentence = capitalised(clean(_opened_once(raw).replace("*", "")))
        fault = N_("it held terminal codes") if has_control_codes(raw) else self._fault(sentence)
        if self._limits.is_long and "\n" in raw[: len(raw) - len(raw.lstrip())] and (self.passed or self._held):
            sentence = PARAGRAPH + sentence
        if self._limits.is_long and fault == _AGAINST_THE_DICE and self._feints < FEINTS:
            self._held.append(sentence)
            self._feints, self._to_turn_round = self._feints + 1, TO_TURN_ROUND
            return
        if not fault:
            yield from self._released(sentence)
            return
        is_a_slip = self._limits.is_long and self.passed and fault in _SLIPS and not self._has_slipped
        self.withheld = fault
        if is_a_slip:
            self._has_slipped = True
        elif fault == _FAULTS["meta"] and not self.passed:
            self._may_be_reasoning = True
        elif fault not in _PASSED_OVER:
            raise Junk(fault)

    def _released(self, sentence: str) -> list[str]:
        """A miss is often told as a near thing. It goes against the dice if the passage insists, or ends there."""
        if self._held and self._to_turn_round > 1:
            self._to_turn_round -= 1
            self._held.append(sentence)
            return []
        released, self._held = [*self._held, sentence], []
        self.passed += released
        return released

    def _fault(self, sentence: str) -> str:
        limits, said = self._limits, words(sentence)
        if len(sentence) > limits.longest_sentence:
            return N_("it ran on")
        if not said or _MARKUP.search(sentence):
            return _FAULTS["meta"]
        if _CARD_COLOUR.search(fold(sentence)):
            return _FAULTS["rules"]
        if limits.is_talk:
            is_prose = len(said) > FRAGMENT and not sentence.isupper()  # a telex has no language to speak of
            return _WRONG_LANGUAGE if is_prose and _in_another_language(sentence) else ""
        if self._loops(said) or any(fold(name) in said for name in limits.strangers):
            return _REPEATS
        masked = judge.masked(sentence, limits.dead, limits.players)
        says_back = self._says_back(sentence)
        if _IN_A_PLAYERS_VOICE.search(masked) and not says_back:
            return _FAULTS["speaks_for"]
        odds = judge.kinds_of(masked)
        possible = [*limits.untrue, "rules", "meta", *["dead_acts"] * (judge.DEAD in masked)]
        possible += ["speaks_for"] * (not says_back)
        # In the midst of a story, “Name: Earthling.” is read off a form.
        is_a_fragment = limits.is_long and bool(self.passed) and len(said) <= FRAGMENT
        if is_a_fragment:
            possible.remove("meta")
        if limits.is_long and any(fold(card) in fold(sentence) for card in limits.cards):
            possible.remove("rules")
        if "fails" in possible and odds["fails"] < BEYOND_DOUBT:
            possible.remove("fails")  # a success is often told as resistance first
        is_trusted = limits.is_long or not limits.is_narration
        if sum(odds[kind] for kind in possible) >= (BEYOND_DOUBT if is_trusted else SURE_OF_A_FAULT):
            return _FAULTS[max(possible, key=odds.__getitem__)]
        return _WRONG_LANGUAGE if not is_a_fragment and _in_another_language(sentence) else ""

    def _says_back(self, sentence: str) -> bool:
        """Whether it only tells what the player has just said or done."""
        own = {word[:4] for word in words(self._limits.own_words)}
        said = " ".join(judge.speech_in(sentence)) or re.sub(r"(?<= )[A-ZÀ-Ý]\w+|\b(?:demandez|dites)\b", "", sentence)
        telling = [word[:4] for word in words(said) if len(word) > 4]
        return bool(telling) and 2 * sum(word in own for word in telling) >= len(telling)

    def _loops(self, said: list[str]) -> bool:
        triples = list(zip(said, said[1:], said[2:], strict=False))
        stutters = any(triples.count(triple) > 2 for triple in triples)
        before = [words(sentence) for sentence in self.passed]
        echoes = said in before or (len(said) > 5 and any(said[:6] == other[:6] for other in before))
        runs = (" ".join(said[start : start + 9]) for start in range(max(len(said) - 8, len(said) > 5)))
        return stutters or echoes or any(run in self._earlier for run in runs)


def _opened_once(text: str) -> str:
    """A speech of several paragraphs opens each with a quotation mark, and closes only the last."""
    return re.sub("«[^»]*|“[^”]*", lambda speech: re.sub("\n[«“]", "\n", speech[0]), text)


def _in_another_language(sentence: str) -> bool:
    said = words(sentence)
    if sum(not word.isascii() for word in said) > len(said) / 3:
        return True
    return len(said) > 1 and 1 - judge.languages_of(sentence)[language()] >= SURE_OF_A_LANGUAGE
