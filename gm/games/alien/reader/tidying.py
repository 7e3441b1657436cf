"""A line as it is spoken or texted, less its shorthand, its ums, its hedges, its false starts and its afterthoughts."""

import re

from gm.base.language import language
from gm.games.alien.reader import grammar

_ASIDES = "like|I guess|I mean|I don't know|you know|sorry|yeah|whatever|if I can|what do you call it|genre|tu vois"
_LEAD_INS = (
    "sorry|hang on|hold on|you know what|all right|alright|okay so|ok so|screw it|just out of curiosity|remind me"
    "|out of curiosity|question|quick question"
)
_NOISE = [
    (r",? ?\b(?:um+|uh+|erm|euh+|heu+)\b[,.…]*", " "),
    (rf"(?<=\w),(?: (?:{_ASIDES}),)+", " "),
    (r",? I guess(?=\W*$)|(?:^|(?<=[.?!] ))(?:so )?I guess (?=I\b)", ""),
    (r"\b(I|I'll|we|and|to|gonna|just) (?:just )?(?:kind of|sort of|kinda|sorta)\b,?", r"\1"),
    (r"\b(\w+(?:'\w+)?(?: \w+){0,2}),? +(?=\1\b)(?=I\b)", ""),
    (r"\b(\w+(?:'\w+)?(?: \w+){0,2}), +\1\b|\b(\w+ \w+) +\2\b", r"\1\2"),
    # A start that stops on a small word, and is begun again.
    (r"^[^,.?!\"]{0,30}\b(?:going to|gonna|the|an?|for), +(?=(?:I|is|are|can|do|does|there's|what)\b)", ""),
    (rf"^\W*(?:(?:{_LEAD_INS}),? )+(?=(?:i|can|could|what|who|which|where|how|is|are|do|does)\b)", ""),
]
_SHORTHAND = {
    "en": {
        "ma'am": "madam", "Ma'am": "Madam", "u": "you", "ur": "your", "pls": "please", "plz": "please", "thx": "thanks",
    },
    "fr": {
        "m'sieur": "monsieur", "m'dame": "madame", "bjr": "bonjour", "bsr": "bonsoir", "slt": "salut", "vs": "vous",
        "ns": "nous", "c": "c'est", "cé": "c'est", "g": "j'ai", "koi": "quoi", "ki": "qui", "cb": "combien",
        "pk": "pourquoi", "pq": "pourquoi", "qd": "quand", "tt": "tout", "ds": "dans", "pr": "pour", "dsl": "désolé",
        "qqch": "quelque chose", "qqn": "quelqu'un", "tjs": "toujours", "bcp": "beaucoup", "jsp": "je sais pas",
        "tkt": "t'inquiète", "chui": "je suis", "mnt": "maintenant", "quelle h": "quelle heure",
    },
}  # fmt: skip
_AFTERTHOUGHT = re.compile(r"(?:like|or|i mean|because|just|genre|ou|parce)\b", re.IGNORECASE)


def fluent(text: str) -> str:
    short = _SHORTHAND[language()]
    # In small letters only: « la CB » is a bank card, and « l’allée C » an aisle.
    tidied = re.sub(r"quelle h\b|[\w'’-]+", lambda word: short.get(word[0].replace("’", "'"), word[0]), text)
    for pattern, replacement in _NOISE:
        tidied = " ".join(re.sub(pattern.replace("'", "['’]"), replacement, tidied, flags=re.IGNORECASE).split())
    return tidied.replace(" ,", ",") or text


def to_the_point(text: str) -> str:
    """A question, less the sentences that only put it another way: “Has he any keys? Like a big ring?”"""
    first, *others = grammar.sentences(text)
    if not grammar.is_question(first) or len(first.split()) < 4 or re.search(r"[\"“«]", text):
        return text
    return " ".join([first, *(sentence for sentence in others if not _AFTERTHOUGHT.match(sentence))])
