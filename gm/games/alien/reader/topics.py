"""What a free line is about: the classifier's likeliest topic, among those that its words bear out."""

from pathlib import Path

from gm.base.phrases import Phrases
from gm.games.alien.reader import grammar, patterns
from gm.games.alien.reader.classifier import FREE, SURE, Reading, read
from gm.protocol.questions import says_no, says_yes

WITH_A_THING = ("take", "give", "drop", "show", "eat")
# A wrong topic gets an answer that is beside the point, which is worse than a general one.
POSSIBLE, LIKELY, EVIDENT = 0.08, 0.5, 0.85  # if its words bear it out; if no words could; if they don't
GREETING = 6  # words: a longer one has gone on to something else
_EVIDENCE = Phrases(Path(__file__).with_suffix(".toml"))
_PERSONAL = ("name", "job", "family")
_NEVER_GUESSED = (
    *_PERSONAL,
    "introduce",
    "alien",
    "smells",
    "sounds",
    "inside",
    "reads",
    "know",
    "sorry",
    "bye",
    "drop",
    "eat",
    "noise",
)
_CLOSED_BY_NATURE = ("exists", "self", "know", "goal", "inside", "reads")


def topic_of(reading: Reading, act: str) -> str:
    text = reading.text
    if act == "speak":
        return _of_speech(reading)
    if act == "deed" and (
        verbs := [(m.start(), topic) for topic in WITH_A_THING if (m := patterns.found(topic, text))]
    ):
        return min(verbs)[1]
    if act not in FREE:
        return ""
    topic = _likeliest(reading, act)
    is_closed = grammar.is_question(text) and grammar.question_kind(text) == "closed"
    if topic == "self" and act == "look" and not patterns.found("own_state", text):
        return "other"
    if act == "look" and is_closed and not patterns.found("wants_more_than_a_yes", text):
        if patterns.found("of_the_past", text):
            return "other"
        # A plain yes or no beats a description that doesn't say.
        return topic if topic in _CLOSED_BY_NATURE or is_borne_out(topic, text) else "other"
    return topic


def is_borne_out(topic: str, text: str) -> bool:
    return topic in _EVIDENCE.source and bool(_EVIDENCE.found(topic, text))


def _likeliest(reading: Reading, act: str) -> str:
    if act == "squad":
        return reading.topic(act)
    general = "other" if act != "speak" else "ask" if grammar.is_question(reading.text) else "tell"
    odds = reading.topics(act).items()
    return next((topic for topic, chance in odds if _is_supported(topic, chance, reading.text)), general)


def _is_supported(topic: str, chance: float, text: str) -> bool:
    if topic not in _EVIDENCE.source:
        return chance >= (SURE if topic in WITH_A_THING else LIKELY)
    return chance >= POSSIBLE if is_borne_out(topic, text) else chance >= EVIDENT and topic not in _NEVER_GUESSED


def _of_speech(reading: Reading) -> str:
    main = grammar.main_sentence(reading.text)
    if main != reading.text and main.endswith("?") and len(main.split()) > 2:  # “Thank you. Where are they?”
        return _of_speech(read(main))
    text, topic = reading.text, _likeliest(reading, "speak")
    if says_yes(text) or says_no(text):
        return "agree" if says_yes(text) else "disagree"
    if patterns.found("wants_a_word", text):
        return "hello"
    if topic == "hello" and grammar.is_question(text) and len(text.split()) > GREETING:
        topic = "ask"
    personal = [topic for topic in reading.topics("speak") if topic in _PERSONAL and is_borne_out(topic, text)]
    if personal and topic in ("ask", "self") and patterns.found("second_person", text):
        return personal[0]
    return topic
