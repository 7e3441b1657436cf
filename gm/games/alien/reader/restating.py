"""A deed said back to its player: “I'm going to sit down” becomes “You sit down.”"""

import re
from functools import cache
from pathlib import Path

import tomli

from gm.base.language import language
from gm.base.text import capitalised, fold

MAX_WORDS = 22
_ENGLISH_OPENING = re.compile(
    r"(?:(?:ok|okay|so|well|then|and|now|yeah|alright|all right|um|uh|oh)\W+)*"
    r"(?:(?:can|could|may) (?:i|we)|(?:i|we)(?:(?:'m|'re| am| are)(?: just| also| now)? (?:going to|gonna)"
    r"|(?:'d| would)(?: also)? like to|(?: just| also)? (?:want to|wanna)|'ll| will)?)"
    r" (?:(?:just|also|then|try to|try and|go ahead and) )*(?=[a-z])",
    re.IGNORECASE,
)
_ENGLISH_WORDS = {
    "we're": "you’re", "we've": "you’ve", "we'll": "you’ll", "we'd": "you’d", "ours": "yours",
    "i": "you", "me": "you", "my": "your", "mine": "yours", "myself": "yourself", "i'm": "you’re", "i'll": "you’ll",
    "i've": "you’ve", "i'd": "you’d", "am": "are", "we": "you", "us": "you", "our": "your", "ourselves": "yourselves",
}  # fmt: skip
_NO_VERB = r"(?:an?|the|my|his|her|their|bed|town|work|not|guess|think|suppose|mean|was|be|would|do that)\b"
_FRENCH_SUBJECT = re.compile(
    r"\b(?:je |j')(?P<pronouns>(?:(?:ne|me|le|la|les|lui|leur|y|en) |[nml]')*)(?P<verb>[^\W\d]+)", re.IGNORECASE
)
_FRENCH_WORDS = {"mon": "votre", "ma": "votre", "mes": "vos", "m'": "vous "}


def restated(text: str) -> str:
    """Empty if it can't be done safely."""
    line = text.replace("’", "'").strip(" .!?*…")
    if len(line.split()) > MAX_WORDS or re.search(r"[.!?:;«»“”\"()*]", line):
        return ""
    said = _in_french(line) if language() == "fr" else _in_english(line)
    return capitalised(said).replace("'", "’") + "." if said else ""


def as_said_back(text: str) -> str:
    """With “your” for “my”, and so on."""
    if language() == "fr":
        return re.sub(r"\b(?:mon|ma|mes|moi|me|nous)\b|\bm'", lambda word: _FRENCH_WORDS.get(word[0], "vous"), text)
    return re.sub(r"[\w']+", lambda word: _ENGLISH_WORDS.get(word[0].lower(), word[0]), text)


def _in_english(line: str) -> str:
    opening = _ENGLISH_OPENING.match(line)
    if opening is None or re.search(r"\byour?\b", line, re.IGNORECASE):
        return ""
    if re.match(_NO_VERB, line[opening.end() :]):  # “I'm going to the till”
        return ""
    return "you " + as_said_back(line[opening.end() :])


def _in_french(line: str) -> str:
    line = re.sub(r"^(?:(?:bon|bah|ben|alors|ok|et|du coup|euh)\b\W*)+", "", line, flags=re.IGNORECASE)
    subjects = list(_FRENCH_SUBJECT.finditer(line))
    # A verb whose “je” is left out (“et prends…”) would stay unconjugated.
    is_tangled = re.search(r"(?:,| et| puis) (?!je |j'|l[ea]s? |l'|une? |des |m[aoe])|\b(?:tu|vous|on)\b", line)
    is_tangled = is_tangled or re.search(r"\bje suis (?!l[ea]s? |[A-ZÉ])", line)  # “am”, not “follow”
    if not subjects or subjects[0].start() or is_tangled or not all(with_vous(s["verb"]) for s in subjects):
        return ""
    line = _FRENCH_SUBJECT.sub(lambda subject: f"vous {subject['pronouns']}{with_vous(subject['verb'])}", line)
    return re.sub(r"\b(l|n)[ea] (?=[aeiouyéê])", r"\1'", as_said_back(line))


@cache
def _irregular() -> dict[str, str]:
    listed = tomli.loads(Path(__file__).with_name("french_verbs.toml").read_text(encoding="utf-8"))["verbs"].split()
    return {fold(with_je): with_vous for with_je, with_vous in (pair.split(":") for pair in listed)}


def with_vous(verb: str) -> str:
    """From its form with “je” or “on”. Empty if it isn't known."""
    verb = verb.lower()
    if known := _irregular().get(fold(verb)) or _irregular().get(re.sub(r"t$|(?<=d)$", "s", fold(verb), count=1)):
        return known
    if past_or_future := re.fullmatch(r"(\w\w+?)e?ai[st]|(\w\w+r)ai?", verb):
        return f"{past_or_future[1].replace('ç', 'c')}iez" if past_or_future[1] else f"{past_or_future[2]}ez"
    if not verb.endswith("e") or len(verb) < 4:
        return ""
    stem = re.sub(r"(?<=[ou])i$", "y", verb[:-1])  # essuie, essuyez
    return re.sub(r"è(?=[^aeiou]+$)", "é", stem) + "ez"
