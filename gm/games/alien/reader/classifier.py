"""What a line does, then its topic. tools/reader/train.py makes the classifiers."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from engine.core import Record
from gm.base import linear
from gm.games.alien.reader.features import vector
from gm.games.alien.reader.patterns import found

# Each act, and how it is heard: as a kind of free line, or as a kind of move.
ACTS = {
    "look": "look",
    "speak": "speak",
    "deed": "deed",
    "squad": "squad",
    "rules_question": "rules",
    "ask_mind": "sensorezo",
    "peaceful": "peaceful",
    "obey": "peaceful",
    "refuse": "peaceful",
    "violent": "violent",
    "flee": "flee",
    "sensorezo": "sensorezo",
    "shapeshift": "shapeshift",
    "repair": "shapeshift",
    "tear": "shapeshift",
    "drain": "shapeshift",
    "accept_feeling": "accept_feeling",
    "deny_feeling": "deny_feeling",
    "abort": "abort",
    "unclear": "unclear",
}
FREE = ("look", "speak", "deed", "squad")
ROLLS = ("peaceful", "violent", "flee")
_TOPICS = {
    "look": "around exits sounds smells light size crowd danger hiding items goal looks mood doing carries inside "
    "state reads know self exists other",
    "speak": "hello name job family self place goal others thanks sorry bye praise insult offer request alien agree "
    "disagree introduce comfort ask tell",
    "deed": "take give drop show use eat wear move sit wait gesture touch groom noise mourn heal other",
    "squad": "ask plan banter aside",
    "peaceful": "lie gift flattery threat sneak help distract plead",
    "tone": "boast worry glad complaint promise threat story opinion wish denial unsure shame",
    "reply": "yes no neither",
    "testimony": "confession denial excuse accusation flattery defiance silence plea question loyalty forgetting",
}
TOPICS = {act: tuple(names.split()) for act, names in _TOPICS.items()}
WEIGHTS = Path(__file__).parent / "weights"
# Taking a move for a free line costs nothing, so anything but a free line must be this likely.
SURE = 0.6
SURE_OF_VIOLENCE = 0.7


class Reading(Record):
    text: str
    odds: Mapping[str, float]  # of each act, the likeliest first

    def chance(self, *acts: str) -> float:
        return sum(self.odds[act] for act in acts)

    def best(self, acts: Sequence[str]) -> str:
        return max(acts, key=self.odds.__getitem__)

    @property
    def likeliest(self) -> str:
        return next(iter(self.odds))

    @property
    def confidence(self) -> float:
        """Of the likeliest act, along with those that are heard alike."""
        return self.chance(*(act for act, heard in ACTS.items() if heard == ACTS[self.likeliest]))

    @property
    def is_sure(self) -> bool:
        return self.confidence >= (SURE_OF_VIOLENCE if self.likeliest == "violent" else SURE)

    @property
    def act(self) -> str:
        asks_a_rule = self.likeliest == "rules_question" and found("of_any_game", self.text)
        return self.likeliest if self.is_sure or asks_a_rule else self.best(FREE)

    def topics(self, act: str) -> dict[str, float]:
        """The odds of each of that act's topics, the likeliest first."""
        return _odds(act, TOPICS[act], self.text)

    def topic(self, act: str) -> str:
        return next(iter(self.topics(act)))

    def topic_and_chance(self, act: str) -> tuple[str, float]:
        return next(iter(self.topics(act).items()))


@lru_cache(maxsize=64)
def _odds(name: str, labels: tuple[str, ...], text: str) -> dict[str, float]:
    return linear.odds(WEIGHTS / f"{name}.bin", labels, vector(text))


def read(text: str) -> Reading:
    if not any(map(str.isalpha, text)):
        return Reading(text, {"unclear": 1.0} | {act: 0.0 for act in ACTS if act != "unclear"})
    return Reading(text, _odds("acts", tuple(ACTS), text))
