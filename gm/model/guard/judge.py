"""What a sentence of narration does, and its language. tools/guard/train.py makes the classifiers."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

from gm.base import linear
from gm.base.text import fold, words

KINDS = (
    "story",
    "yields",  # someone gives way
    "fails",  # an attempt comes to nothing
    "dies",
    "dead_acts",
    "speaks_for",  # a player
    "rules",
    "meta",  # the assistant's own voice: a refusal, a preamble, its reasoning
)
LANGUAGES = ("en", "fr", "other")
WEIGHTS = Path(__file__).parent / "weights"
DEAD, PLAYER = "thedeadone", "theplayerone"
_SPEECH = re.compile(r"«.*?(?:»|$)|“.*?(?:”|$)|\".*?(?:\"|$)|^\s*[-–—].*")
_TOKEN = re.compile(r"[^\W_]+|[,:?!+()]")


def speech_in(sentence: str) -> list[str]:
    return _SPEECH.findall(sentence)


def masked(sentence: str, dead: Collection[str], players: Collection[str]) -> str:
    """With a word for their part in place of these people's names."""
    for names, part in ((dead, DEAD), (players, PLAYER)):
        for name in sorted(names, key=len, reverse=True):
            sentence = re.sub(
                rf"(?<!\w)(?:the |l[ea] |l['’])?{re.escape(name)}(?!\w)", part, sentence, flags=re.IGNORECASE
            )
    return sentence


def features(sentence: str) -> Iterator[tuple[str, float]]:
    """The narrator's words and a character's are weighed apart: only a character may say “I'm sorry”."""
    voices = [("told", _SPEECH.sub(" speech ", sentence)), *(("said", speech) for speech in speech_in(sentence))]
    yield "any", 1
    for voice, text in voices:
        said = ["^", *("0" if token.isdigit() else token for token in _TOKEN.findall(fold(text))), "$"]
        weight = 1 if voice == "told" else 0.8
        for index, word in enumerate(said):
            yield f"{voice} word={word}", weight
            yield f"{voice} stem={word[:5]}", weight
            yield f"stem={word[:5]}", 0.5
            for gap, other in enumerate(said[index + 1 : index + 4]):
                yield f"{voice} {'near' if gap else 'pair'}={word[:6]} {other[:6]}", weight * (0.5 if gap else 1)
            if word in (DEAD, PLAYER) or (word in ("you", "vous") and voice == "told"):
                # Whether they are the subject of a verb, and in what tense.
                after, before = said[index + 1], said[index - 1]
                yield from ((f"{voice} {word} then ending={after[-size:]}", 1.2) for size in (1, 2, 3))
                yield from ((f"{voice} {word} after ending={before[-size:]}", 1.2) for size in (1, 3))
                yield f"{voice} {word}={index == 1},{'speech' in said}", 1.5


def letters(sentence: str) -> Iterator[tuple[str, float]]:
    """Names are left out, since they are French in either language."""
    for word in words(re.sub(r"(?<=[\w,] )[A-ZÀ-Ý]\w+", "", sentence)):
        padded = f" {word} "
        yield padded, 2
        yield from ((padded[at : at + 3], 0.5) for at in range(len(word)))


def kinds_of(sentence: str) -> dict[str, float]:
    return linear.odds(WEIGHTS / "kinds.bin", KINDS, linear.hashed(features(sentence)))


def languages_of(sentence: str) -> dict[str, float]:
    return linear.odds(WEIGHTS / "languages.bin", LANGUAGES, linear.hashed(letters(sentence)))
