"""A follow-up on something that was only mentioned in passing is answered by the passage that mentions it."""

from collections.abc import Iterator, Sequence

from gm.base.text import echoes, fold, words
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


def that_they_say(talk: Exchange, who: Figure) -> bool:
    """“And your sister?” is answered by what they have to say of her."""
    if who.key != who.role or not who.portrait:
        return False
    own = [getattr(who.portrait, topic) for topic in ("job", "family", "self", "place")]
    own += talk.world.text(who.key).says if who.state == "in_the_way" else who.portrait.friendly
    return talk.state(_closest(talk, own, who), who)


def that_was_told(talk: Exchange) -> bool:
    """For a question about something that only the scene's own telling mentions."""
    stage, world = talk.stage, talk.world
    if not stage.in_mission:
        return False
    told = [world.step_text.opening or "", *(world.line(who.key, "arrives") for who in stage.in_the_way)]
    told += [stage.goal.lies] if stage.goal else []
    return talk.state(_closest(talk, [line for line in told if line]))


def _closest(talk: Exchange, lines: Sequence[str], who: Figure | None = None) -> str | None:
    """One that has a noun of the question, or two other words of it. A single word is too often a coincidence."""
    question = talk.text.replace(who.name, "") if who else talk.text
    nouns = {noun.rstrip("s") for noun in grammar.nouns_in(question)} - {"thing", "chose", "truc"}

    def likeness(line: str) -> int:
        return 2 * len(nouns & {word.rstrip("s") for word in words(line)}) + echoes(question, line)

    best = max(lines, key=likeness, default=None)
    return best if best and likeness(best) >= 2 else None


def that_says(talk: Exchange, written: Sequence[str | None], who: Figure | None = None) -> bool:
    """The first of these that has a word of the question, its subject aside. Chance might contradict it."""
    question = fold(talk.text)
    subjects: list[Figure | Prop] = [*talk.mentions.figures, *talk.mentions.props]
    for subject in subjects:
        for name in sorted((*subject.aliases, subject.name), key=len, reverse=True):
            question = question.replace(fold(name), "")
    return talk.state(next((line for line in written if line and echoes(question, line)), None), who)
