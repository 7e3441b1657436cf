"""A question answered in its own words: “Is it bolted down?” gets “No, it isn’t bolted down.”"""

import re

from gm.base.language import language
from gm.base.text import capitalised
from gm.games.alien.reader.grammar import main_sentence, question_kind, without_lead_in
from gm.games.alien.reader.patterns import found
from gm.games.alien.reader.restating import as_said_back
from gm.story.either_or import sides

MAX_WORDS = 16
_LEAD_IN = r"(?:(?:ok|okay|so|and|but|wait|well|now|oh|bon|et|mais|alors|du coup|attends)\W+)*"
_ENGLISH = re.compile(
    _LEAD_IN + r"(?P<verb>is|are|am|was|were|does|do|did|has|have|can|could|would|will) "
    r"(?P<subject>there|he|she|it|they|i|we|any(?:one|body|thing)|(?-i:[A-ZÉ]\w+)"
    r"|(?:this|that|these|those)(?: (?:guy|man|woman|lady|place|room|thing|one|door|people)s?)?"
    r"|(?:the|his|her|their|my) \w+) (?P<rest>.+)",
    re.IGNORECASE,
)
_DECLARATIVE = re.compile(r"(?:he|she|it|they|there|that|this|those|the|his|her|i|we)\b.*", re.IGNORECASE)
_FRENCH = re.compile(
    _LEAD_IN + r"(?:est.ce qu[e'] ?)?(?P<subject>(?:il )?y ?(?=a )|(?:ils?|elles?|on|ça) |c')"
    r"(?P<pronouns>(?:(?:se|me|nous|le|la|les|lui|y|en) |[sml]')*)(?P<verb>\w+)(?P<rest> .+|)",
    re.IGNORECASE,
)
_AFTER_THAT = re.compile(r"(?:look|seem|mean|work|sound|help|count|make|have|go|do)\b")
_TRAILING = re.compile(
    r",? (?:at all|by any chance|or (?:anything|something|not))\?.*|(?<=\w{3}), (?:like|or|is|are|any).*|\?.*"
)
_UNSAFE = re.compile(r"[,.;:!?«»“”\"()-]|\b(?:you|your|or|not|no|ou|ne|pas|rien|vous|tu|je|j|quelqu|quelque)\b|n't")


def in_full(question: str, *, yes: bool) -> str:
    """Empty if it can't be done safely."""
    question = without_lead_in(main_sentence(question)).replace("’", "'")
    tag = found("checks_a_belief", question)
    line = _TRAILING.sub("", question[: -len(tag[0])] if tag else question).strip(" !.")
    if yes and language() == "en" and _DECLARATIVE.fullmatch(line) and not _UNSAFE.search(line.lower()):
        return f"Yes, {as_said_back(line[0].lower() + line[1:])}.".replace("'", "’")
    match = (_FRENCH if language() == "fr" else _ENGLISH).fullmatch(line)
    if not match or len(line.split()) > MAX_WORDS or _UNSAFE.search(match["rest"].lower()):
        return ""
    said = _in_french(match, yes) if language() == "fr" else _in_english(match, yes)
    return said.replace("'", "’") + "." if said else ""


def alternatives(question: str) -> list[str]:
    """“Is it open or closed?” gives “Open.” and “Closed.”"""
    is_a_choice = "?" in question and not (found("asks_leave", question) or question_kind(question) == "price")
    told = filter(None, (is_a_choice and sides(question.replace("’", "'"))) or ())
    return [capitalised(as_said_back(side)).replace("'", "’") + "." for side in told]


def _in_english(match: re.Match[str], yes: bool) -> str:
    verb, rest = as_said_back(match["verb"].lower()), as_said_back(match["rest"])
    subject = as_said_back(match["subject"])
    verb = "were" if (subject, verb) == ("you", "was") else verb
    is_unsure = subject.lower() in ("this", "that", "these", "those") and not _AFTER_THAT.match(rest)
    if verb in ("do", "does", "did") and (is_unsure or subject.startswith("any")):
        return ""  # “that name ring a bell” has its subject run on
    if yes:
        return "Yes, " + re.sub(r"\bany(?=one|body|thing|where|\b)", "some", f"{subject} {verb} {rest}")
    rest = re.sub(r"\bsome(?=one|body|thing|where|\b)", "any", rest)
    if subject.startswith("any"):
        return f"No, {'nothing' if subject == 'anything' else 'nobody'} {verb} {rest}"
    denied = {"can": "can't", "will": "won't"}.get(verb, f"{verb}n't")
    return f"No, {subject} {denied} {rest}"


def _in_french(match: re.Match[str], yes: bool) -> str:
    subject, pronouns, rest = match["subject"].lower().strip(), match["pronouns"], as_said_back(match["rest"])
    if subject == "on" and not pronouns:  # it means the squad, or anybody
        return ""
    if subject.endswith("y"):
        subject, pronouns = "il", "y "
    verb = re.sub(r"\b(?:nous |me |m')", "vous ", pronouns) + match["verb"]
    if yes:
        return f"Oui, {subject} {verb}{rest}".replace("c' ", "c'")
    if not (subject == "c'" or verb in ("est", "sont")):
        rest = re.sub(r"^ (?:une?|des|du|de la) ", " de ", rest)
    rest = re.sub(r"^ de (?=[aeiouyéê])", " d'", re.sub(r"^ (?:encore|toujours)\b", "", rest))
    no = "n'" if verb[0] in "aeiouyéêh" else "ne "
    return f"Non, {subject} {no}{verb} pas{rest}".replace("c' ", "ce ")
