"""Answers to what a place's own text makes players ask: “who are Crustco?”, “what’s in the flask?”."""

from gm.base.datafiles import Data, Text
from gm.content.files import built_in
from gm.games.alien.content.texts import place_ids


class FollowUp(Data):
    when: tuple[Text, ...]  # cues, as in the stock
    of: str = ""  # the id of the person whose affair it is, who must be there
    mission: str = ""  # the only one in which it is true
    says: Text | None = None  # that person's reply, or with none, anyone's
    seen: Text | None = None  # the meneur's


class FollowUps(Data):
    answers: tuple[FollowUp, ...]


def follow_ups(place: str) -> tuple[FollowUp, ...]:
    return built_in("alien", f"follow_ups/{place}", FollowUps).answers if place in place_ids() else ()
