"""Dice and odds as they are written. Like the language, the notation is chosen once for the whole table."""

from fractions import Fraction

from gm.base.language import _, ngettext

_in_words = False


def spell_out(in_words: bool) -> None:
    """Words in the place of symbols, for a screen reader or a terminal that lacks them."""
    global _in_words
    _in_words = in_words


def pips(count: int) -> str:
    return f"({dice(count)})" if _in_words else "●" * count


def dice(count: int) -> str:
    return ngettext("{n} die", "{n} dice", count).format(n=count)


def percent(chance: Fraction) -> str:
    """Rounded, but never to a certainty that isn't one."""
    rounded = round(chance * 100)
    shown = min(99, max(1, rounded)) if 0 < chance < 1 else rounded
    return _("{n}%").format(n=shown)
