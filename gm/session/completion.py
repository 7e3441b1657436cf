"""Completion in two stages: the verbs that are legal now, then what may follow the words already typed."""

from gm.base.errors import Rejected
from gm.base.language import _
from gm.base.text import fold
from gm.content.rulebooks import topics
from gm.protocol.actions import Action
from gm.session.context import sole_reader
from gm.session.reading import said_in
from gm.session.sitting import Sitting


def completions(sitting: Sitting, typed: str) -> list[tuple[str, str]]:
    """Candidates for the word under the cursor, each with its meaning."""

    game, context, seats = sitting.game, sitting.context, sitting.world.seats
    try:
        said = said_in(sitting, Action(typed))
    except Rejected:
        return []
    done = said.text.split()
    start = fold(done.pop()) if done and not typed.endswith(" ") else ""
    seat = said.seat or (None if game.flow.secret_from else context.speaker)
    # The screen is shared, so a hand is never completed from.
    choices = sitting.choices(sole_reader(sitting.world))
    lines = [(choice.line.split(), choice.label) for choice in choices if seat is None or choice.seat in (None, seat)]
    found: dict[str, str] = {}
    if not done:
        verbs = [game.verbs.starting(parts[0]) for parts, _label in lines]
        verbs += sitting.all_verbs.at_hand(context)
        found = {verb.word: _(verb.help) for verb in verbs if verb}
        if len(seats) > 1 and not said.seat:
            found |= {f"{name}:": "" for name in seats}
    elif (verb := game.verbs.get(done[0])) is not None:
        done[0] = verb.word
        for parts, label in lines:
            if len(parts) > len(done) and list(map(fold, parts[: len(done)])) == list(map(fold, done)):
                found.setdefault(parts[len(done)].rstrip("!"), label)
    elif len(done) == 1 and (verb := sitting.table_verbs.get(done[0])) and "rules" in verb.english:
        found = {topic.title.split()[0].lower(): topic.title for topic in topics(game.rulebook)}
    return [(word, meaning) for word, meaning in found.items() if word and fold(word).startswith(start)]
