"""Interface messages. English is the source; French lives in locale/fr/LC_MESSAGES/gm.po."""

import gettext
import locale
import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Literal

Language = Literal["en", "fr"]
LANGUAGES: tuple[Language, ...] = ("en", "fr")

_language: Language = "en"


def language() -> Language:
    return _language


def set_language(chosen: Language) -> None:
    global _language
    _language = chosen


def system_language() -> Language:
    named = (os.environ.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANGUAGE", "LANG"))
    name = next(filter(None, named), None) or locale.getlocale()[0] or ""
    return "fr" if name.lower().startswith("fr") else "en"


@cache
def _catalog(name: Language) -> gettext.NullTranslations:
    return gettext.translation("gm", Path(__file__).parent / "locale", [name], fallback=True)


def _(message: str) -> str:
    return _catalog(_language).gettext(message) if message else ""


def ngettext(one: str, many: str, n: int) -> str:
    return _catalog(_language).ngettext(one, many, n)


def N_(message: str) -> str:
    """Marks a message for translation where the language is not known yet."""
    return message


def listing(items: Iterable[str], *, either: bool = False) -> str:
    *head, last = list(items) or [""]
    wording = _("{head} or {last}") if either else _("{head} and {last}")
    return wording.format(head=", ".join(head), last=last) if head else last


def labelled(label: str, value: object) -> str:
    return _("{label}: {value}").format(label=label, value=value)


def quoted(words: str) -> str:
    return _("“{words}”").format(words=words)
