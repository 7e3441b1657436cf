"""Completion in two stages: the verbs that are legal now, then what may follow the words already typed."""

from typing import TYPE_CHECKING

from gm.errors import Rejected
from gm.i18n import _
from gm.text import fold

if TYPE_CHECKING:
    from gm.play.session import Session


def completions(session: "Session", typed: str) -> list[tuple[str, str]]:
    """Candidates for the word under the cursor, each with its meaning."""
    from gm.play.reading import hear

    game = session.game
    try:
        said = hear(session, typed)
    except Rejected:
        return []
    done = said.text.split()
    start = fold(done.pop()) if done and not typed.endswith(" ") else ""
    seat = said.seat or (None if game.has_secrets else game.speaker)
    # The screen is shared, so a hand is never completed from.
    choices = game.choices(game.seats[0] if len(game.seats) == 1 else None)
    lines = [(choice.line.split(), choice.label) for choice in choices if seat is None or choice.seat in (None, seat)]
    found: dict[str, str] = {}
    if not done:
        verbs = [game.verbs.starting(parts[0]) for parts, _label in lines]
        verbs += [*game.verbs.at_hand(game), *session.verbs.at_hand(game)]
        found = {verb.word: _(verb.help) for verb in verbs if verb}
        if len(game.seats) > 1 and not said.seat:
            found |= {f"{name}:": "" for name in game.seats}
    elif (verb := game.verbs.get(done[0])) is not None:
        done[0] = verb.word
        for parts, label in lines:
            if len(parts) > len(done) and list(map(fold, parts[: len(done)])) == list(map(fold, done)):
                found.setdefault(parts[len(done)].rstrip("!"), label)
    elif len(done) == 1 and (verb := session.verbs.get(done[0])) and "rules" in verb.english:
        from gm.reference import topics

        found = {topic.title.split()[0].lower(): topic.title for topic in topics(game.rulebook)}
    return [(word, meaning) for word, meaning in found.items() if word and fold(word).startswith(start)]
