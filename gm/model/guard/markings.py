"""What a reply holds besides prose: its reasoning, the note that it opens with, and those that come after it."""

import re

from gm.base.text import clean

_TAGS = "think|thinking|thought|thoughts|reasoning|analysis|reflection|scratchpad"
_OPENS = rf"[<\[◁](?:{_TAGS})[>\]▷]|<\|channel\|>analysis|<\|begin_of_thought\|>"
_CLOSES = rf"[<\[◁]/(?:{_TAGS})[>\]▷]|<\|channel\|>final<\|message\|>|<\|end_of_thought\|>"
_REASONING = re.compile(
    rf"(?:{_OPENS}).*?(?:{_CLOSES}|\Z)|\A(?:(?!{_OPENS}).)*?(?:{_CLOSES})", re.IGNORECASE | re.DOTALL
)
_NAMES = "PERSON|THING|ASKS|COUP|NEXT|ENSUITE|Ensuite|FAVOUR|WANT|FEAR|SECRET"
_NOTE = re.compile(rf"\b({_NAMES})\W{{0,3}}:(.*?)(?=\Z|\b(?:{_NAMES})\W{{0,3}}:)", re.DOTALL)
_NOTES_START = re.compile(rf"[\s*(\[-]*\b(?:{_NAMES})\W{{0,3}}:")
_KIND = re.compile(r"\A[\s*(\[-]*KIND\W{0,3}:([^\n.]*)(\n|\.|\Z)", re.IGNORECASE)
_LONGEST_LEAD_IN = 12  # characters, before the colon of that note


def without_reasoning(raw: str) -> str:
    return _REASONING.sub("", raw) if re.search("[<\\[◁]", raw) else raw


def kind_in(raw: str, *, is_whole: bool = True) -> str | None:
    """“peaceful Chantal”, of a reply that opens “KIND: peaceful Chantal”. None if it is too early to tell."""
    text = without_reasoning(raw)
    if match := _KIND.match(text):
        return clean(match[1]).strip("*)]- ") if is_whole or match[2] else None
    return "" if is_whole or len(text.strip()) > _LONGEST_LEAD_IN else None


def before_the_notes(text: str) -> tuple[str, bool]:
    """The prose, and whether the notes after it have begun."""
    prose, *notes = _NOTES_START.split(_KIND.sub("", text), maxsplit=1)
    return prose, bool(notes)


def notes_in(text: str) -> list[tuple[str, str]]:
    """Such as “THING: a key”."""
    found = ((name.upper().replace("ENSUITE", "NEXT"), value) for name, value in _NOTE.findall(text))
    return [(name, clean(value).strip("*)]- ")) for name, value in found]


def without_truths(text: str) -> str:
    """What a model makes up of someone's mind stays out of its later prompts, until the squad learns it."""
    return _NOTE.sub(lambda note: "" if note[1] in ("WANT", "FEAR", "SECRET") else note[0], text).rstrip()
