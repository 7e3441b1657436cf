"""A follow-up on something that was only mentioned in passing is answered by the passage that mentions it."""

from collections.abc import Iterator, Sequence

from gm.base.text import echoes, fold
from gm.games.alien.reader import grammar
from gm.games.alien.talk.exchange import Exchange
from gm.games.alien.talk.stage import Figure, Prop


def _of_people(talk: Exchange) -> Iterator[tuple[str, Figure]]:
    for who in talk.stage.listeners:
        if who.portrait:
            yield from ((getattr(who.portrait, topic), who) for topic in ("job", "family", "place", "self"))
        if who.state == "in_the_way" and who.key == who.role:
            yield from ((line, who) for line in (talk.world.line(who.key, "arrives"), *talk.world.text(who.key).says))


def about_a_name(talk: Exchange) -> bool:
    """“Who is Monique?” Common nouns would match too many jokes."""
    known = fold(" ".join([*(who.name for who in talk.stage.figures), *(prop.name for prop in talk.stage.props)]))
    names = [name for name in grammar.proper_names(talk.text) if fold(name) not in known]
    mentioning = (passage for passage in _of_people(talk) if any(name in passage[0] for name in names))
    passage = next(mentioning, None) if names and not talk.mentions.props else None
    return bool(passage and talk.state(*passage))


def that_says(talk: Exchange, written: Sequence[str | None], who: Figure | None = None) -> bool:
    """The first of these that has a word of the question, its subject aside. Chance might contradict it."""
    question = fold(talk.text)
    subjects: list[Figure | Prop] = [*talk.mentions.figures, *talk.mentions.props]
    for subject in subjects:
        for name in sorted((*subject.aliases, subject.name), key=len, reverse=True):
            question = question.replace(fold(name), "")
    return talk.state(next((line for line in written if line and echoes(question, line)), None), who)
