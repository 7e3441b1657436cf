"""A yes or a no in passing words: « ça marche, on tente comme ça », “cancel that”."""

from gm.base.text import words
from gm.games.alien.reader.classifier import read
from gm.games.alien.reader.patterns import found

MAX_WORDS = 9
NEEDED = 0.85
_MAY_BE_ONE = ("speak", "squad", "deed", "obey", "refuse", "peaceful", "unclear")


def meant_as(text: str) -> str | None:
    """“yes”, “no”, or None for a line that is about something else."""
    if "?" in text or not 0 < len(words(text)) <= MAX_WORDS or any(map(str.isdigit, text)) or found("passes", text):
        return None
    reading = read(text)
    answer, chance = reading.topic_and_chance("reply")
    return answer if answer != "neither" and chance >= NEEDED and reading.act in _MAY_BE_ONE else None
