"""A remark as its hearer takes it up: “I came by bus” gets “You came by bus?”"""

import re

from gm.base.language import language
from gm.base.text import capitalised
from gm.games.alien.reader import grammar
from gm.games.alien.reader.restating import as_said_back, with_vous

MAX_WORDS = 10
_REPORTED = re.compile(
    r"^(?:i (?:say|tell \w+|explain)|je (?:lui |leur )?(?:dis|explique))(?: that| que?|[,:])?[ ']", re.IGNORECASE
)
_HEDGE = re.compile(
    r"^(?:(?:and|but|so|no|et|mais|non),? )+|^(?:i (?:think|guess|suppose)|je (?:crois|pense) que?)[ ']"
)
_TAIL = re.compile(r", [\w' ]{1,12}$")
_ENGLISH_SUBJECT = re.compile(r"(?:i|we|he|she|it|they|there|that|this|my|our)\b")
_YOU_AS_AN_OBJECT = re.compile(r"\byou\b(?=$| (?:to|in|a|an|the|for|out|up|back|with|so|there|here)\b)")
_FRENCH_SUBJECT = re.compile(
    r"(?:je |j'|on (?=(?:n')?(?:est|a|va|vient|était|avait)\b))"
    r"(?P<pronouns>(?:(?:ne|me|le|la|les|lui|y|en) |[nml]')*)(?P<verb>\w+)"
)
_PLAN = re.compile(
    r"(?:let's|we(?: (?:just|really|probably|all))?(?: should| could| need to| have to| gotta| must|'ve got to)"
    r"|(?:il )?(?:faut|faudrait)|on (?:devrait|pourrait|doit|n'a qu'à|a qu'à))"
    r" (?>(?:(?:just|really|probably|maybe|juste|vraiment|peut-être) )*)(?!qu|not\b|pas\b)"
)


def echo(text: str) -> str:
    """Empty if it can't be done safely."""
    line = _clause(text)
    said = _in_french(line) if language() == "fr" else _in_english(line)
    return _as_a_question(said)


def echo_of_a_plan(text: str) -> str:
    """“We should wait for the bus” gets “Wait for the bus?”, from someone who is part of the “we”."""
    line = _clause(text)
    plan = _PLAN.match(line)
    is_personal = re.search(r"\b(?:i|me|my|you|your|je|j|mon|ma|mes|moi|tu|te|toi|ton|ta|vous)\b", line, re.IGNORECASE)
    return _as_a_question(line[plan.end() :]) if plan and not is_personal else ""


def _clause(text: str) -> str:
    line = grammar.without_lead_in(grammar.main_sentence(text)).replace("’", "'").strip(' .!…"“”«»')
    line = _REPORTED.sub("", line).strip(' "“«')
    line = _TAIL.sub("", _HEDGE.sub("", line[:1].lower() + line[1:]))
    is_plain = 2 < len(line.split()) <= MAX_WORDS and not re.search(r"[,.;:!?«»“”\"()*]", line)
    return line[:1].lower() + line[1:] if is_plain else ""


def _as_a_question(said: str) -> str:
    return capitalised(said).replace("'", "’") + (" ?" if language() == "fr" else "?") if said else ""


def _in_english(line: str) -> str:
    # Capitals keep the hearer's own words from being turned round a second time.
    marked = re.sub(r"\byour\b", "MY_", _YOU_AS_AN_OBJECT.sub("ME_", line))
    if not _ENGLISH_SUBJECT.match(line) or re.search(r"\byou", marked, re.IGNORECASE):
        return ""
    said = re.sub(r"\byou was", "you were", as_said_back(marked))
    return said.replace("MY_", "my").replace("ME_", "me")


def _in_french(line: str) -> str:
    subject = _FRENCH_SUBJECT.match(line)
    rest = line[subject.end() :] if subject else line
    if re.search(r"\b(?:je|j|on|tu|te|t|toi|ton|ta|tes|vous|votre|vos|notre|nos)\b", rest):
        return ""
    if subject is None:
        return as_said_back(line) if re.match(r"(?:c'|ça |ils? |elles? |y a|mon |ma |mes )", line) else ""
    verb = "êtes" if subject["verb"] in ("suis", "est") else with_vous(subject["verb"])
    said = as_said_back(f"vous {subject['pronouns']}{verb}{rest}") if verb else ""
    return re.sub(r"\b(l|n)[ea] (?=[aeiouyéê])", r"\1'", said)
