"""Which part of a line typed at a shared screen gives a card away."""

import re

from gm.base.text import closest, fold, words
from gm.games.hour.table.input.crise_verbs import call, verbs, vote
from gm.games.hour.table.input.enquiries import deep_, enquiry, light

_CARD_WORDS = words("red black joker rouge noir noire")
_CARD_VERBS = words(
    "light legere deep approfondie call demander appeler vote voter voting votons ballot bulletin enquete enquiry "
    "play playing joue lay pose discard defausse"
)
_NO_SLIPS = words("all votre note night right might keep day may say way plan pour")
_FREE_TEXT = words("fait fact amend amender inspire again encore avoid exclure rules regles start demarrer")


def secret_from(text: str) -> int | None:
    """Where a card is named, or is about to be, in a line being typed. It errs towards hiding: people make slips."""
    head = re.match(r"/?(\w*)[!.:,]*", text)
    first, end = (head[1], head.end()) if head else ("", 0)
    verb = verbs.get(first)
    if verb and verb.run is enquiry and verbs.get((rest := text[end:].lstrip()).partition(" ")[0]):
        inner = secret_from(rest)
        return None if inner is None else len(text) - len(rest) + inner
    if verb and verb.run in (light, deep_, call, vote, enquiry):
        alert = "" if verb.run is vote else r"(?: +(?:[0-9]|i{1,3}|iv)\b)?"
        public = re.compile(rf"{alert}[ !]*", re.IGNORECASE).match(text, end)
        return public.end() if public and public.end() < len(text) else None
    if verb or fold(first) in _FREE_TEXT:
        return None
    for match in re.finditer(r"\w+", text):
        word = fold(match[0])
        if (
            _may_take_a_card(word)
            and not _is_a_story(word, text[match.end() :])
            and (gap := re.compile(r"\W+(?=\w)").match(text, match.end()))
        ):
            return gap.end()
        is_being_typed = (
            match.end() == len(text) and len(word) > 1 and any(card.startswith(word) for card in _CARD_WORDS)
        )
        if word in _CARD_WORDS or closest(word, _CARD_WORDS) or (is_being_typed and match.start()):
            return match.start()
    return None


def _is_a_story(verb: str, rest: str) -> bool:
    """« Je demande à mes agents de fouiller… »: by its fifth word it is no ballot. A colour is still looked for."""
    return verb.startswith(("demand", "appel", "call", "enquet")) and len(words(rest)) > 4 and "vot" not in fold(rest)


def _may_take_a_card(word: str) -> bool:
    """Whether it is such a command, its verb in a sentence, or a slip for either."""
    from rapidfuzz.distance import DamerauLevenshtein

    slips = 0 if len(word) < 3 else 1 if len(word) < 7 else 2
    return word not in _NO_SLIPS and any(
        DamerauLevenshtein.distance(word, verb) <= slips or (len(word) > 2 and verb.startswith(word))
        for verb in _CARD_VERBS
    )


def plays_a_card(text: str) -> bool:
    """A command that takes a card is hidden even when it comes too early."""
    verb = verbs.get(text.removeprefix("/").partition(" ")[0])
    return bool(verb and verb.run is vote)
