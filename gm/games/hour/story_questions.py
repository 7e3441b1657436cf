"""A question about the story gets an answer of the shape that it asks for: a person, a number, a smell."""

import re
from pathlib import Path

from gm.base.phrases import Phrases
from gm.games.hour import vocabulary
from gm.games.hour.idea_requests import open_idea
from gm.protocol.blocks import Told
from gm.story.inspiration import Wish, as_asked

_SHAPES = Phrases(Path(__file__).with_suffix(".toml"))
_ALSO_IN_THE_TABLES = ("what_if", "clue", "object", "who", "why", "where")


def answered(wish: Wish, *, tables_have_one: bool) -> Told | None:
    asked = re.split(r"(?<=[.!]) +", wish.words.rstrip(".?! "))[-1]
    shape = next((shape for shape in _SHAPES.source if _SHAPES.found(shape, asked)), None)
    if shape is None or (tables_have_one and shape in _ALSO_IN_THE_TABLES):
        return None
    is_a_question = any(vocabulary.PHRASES.found(opening, asked) for opening in ("asks_what", "asks_which"))
    return open_idea(shape, as_asked(asked) if is_a_question else "", wish)
