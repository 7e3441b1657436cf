"""The rule reference: finding the topic that a word or a question is about."""

from collections.abc import Sequence

from gm.base.datafiles import Data, Text
from gm.base.errors import Unreadable
from gm.base.language import _, labelled
from gm.base.text import closest, lookup, words
from gm.content.files import built_in
from gm.protocol.blocks import Block, of_kind

RULEBOOKS = {"alien": "Alienoïd", "hour": "Une heure pour sauver la planète"}


class Topic(Data):
    id: str
    title: Text
    keywords: tuple[str, ...]
    printed: tuple[Text, ...] = ()
    house: tuple[Text, ...] = ()


class Rulebook(Data):
    topics: tuple[Topic, ...]


def topics(rulebook: str) -> tuple[Topic, ...]:
    return built_in(rulebook, "rules", Rulebook).topics


def find(question: str, among: Sequence[Topic]) -> list[Topic]:
    if named := lookup(question, {topic: (topic.title, topic.id) for topic in among}):
        return named[:2]
    scores = _scores(question, among)
    return [topic for topic in scores if scores[topic] == max(scores.values())][:2]


def nearest(question: str, among: Sequence[Topic]) -> list[Topic]:
    """Every topic that has a word of the question, the likeliest first."""
    scores = _scores(question, among)
    return sorted(scores, key=scores.__getitem__, reverse=True)


def _scores(question: str, among: Sequence[Topic]) -> dict[Topic, float]:
    bags = [{word for name in topic.keywords for word in words(name)} for topic in among]
    known = set().union(*bags)
    asked = {near for word in words(question) for near in ([word] if word in known else closest(word, known)[:1])}
    # A word that few topics list says more than one that many do, and a topic's own name says most.
    weights = {word: 1 / sum(word in bag for bag in bags) for word in asked}
    return {
        topic: sum(weights[word] * (2 if word in words(f"{topic.title} {topic.id}") else 1) for word in asked & bag)
        for topic, bag in zip(among, bags, strict=True)
        if asked & bag
    }


def contents(rulebooks: Sequence[str]) -> list[Block]:
    return [Block(labelled(RULEBOOKS[book], ", ".join(topic.title for topic in topics(book)))) for book in rulebooks]


def explain(question: str, rulebooks: Sequence[str]) -> list[Block]:
    if not question:
        return [*contents(rulebooks), Block(_("“rules TOPIC” gives one."), "hint")]
    found = find(question, [topic for book in rulebooks for topic in topics(book)])
    if not found:
        raise Unreadable(" ".join([_("No rule goes by that name."), *(line.text for line in contents(rulebooks))]))
    return [
        line
        for topic in found
        for line in (
            Block(topic.title, "ask"),
            *of_kind("plain", topic.printed),
            *of_kind("plain", (labelled(_("House rule"), rule) for rule in topic.house)),
        )
    ]
