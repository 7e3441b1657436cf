"""The story's world: people, things and what is known of them. Built-in text, a model and players all add to it."""

from typing import Literal

from engine.core import Record

PersonState = Literal["in_the_way", "won_over", "bystander", "out", "gone", "dead"]


class Person(Record):
    name: str
    state: PersonState = "in_the_way"
    place: str = ""  # where they were last seen
    mission: int = 0  # and when
    met: tuple[str, ...] = ()  # the players' characters that they know
    memories: tuple[str, ...] = ()  # the latest things that they saw or were told
    from_before: tuple[str, ...] = ()  # those that they came into this scene with
    stunned_by: str = ""
    has_returned: bool = False  # in a later mission


class Thing(Record):
    """One that has been picked up, or made up. Those that lie where they were written need no record."""

    name: str  # with its definite article
    aliases: tuple[str, ...] = ()
    looks: str = ""
    used: str = ""
    edible: bool = False
    holder: str = ""  # a player's character, or a person's id
    place: str = ""  # where it lies, if nobody holds it; with neither, it is no more


class Lore(Record):
    """An answer that was given once, and stays true."""

    about: str  # the id of a person, a thing, a place or a part of one
    asked: str  # a topic, or the telling words of a question
    text: str
    question: str = ""  # as it was put, if the answer means little without it
