"""Whole games to read. `pytest --rewrite` makes them again, and the diff shows what a change does to play."""

from pathlib import Path

import pytest

from gm.base.language import set_language

GAMES = {
    "alien-fr": (
        "alien",
        "fr",
        4,
        ["", "", "", "je lis ses pensées", "", "il a peur de quoi", "je dis au vigile que je suis de l'hygiène, 1 dé"],
    ),
    "alien-en": ("alien", "en", 7, ["Zorg, Blip", "", "veteran", "", "", "Blip: I vaporize the cashier"]),
    "prep-fr": ("prep", "fr", 1, ["monolithe", "1 mais à l'envers", "autre", "2", "table", "", "", "alertes"]),
    "hour-en": ("hour", "en", 2, ["Ana", "quick", "", "", "light 1 red", "wait 1200", "argue 1 wary"]),
}


@pytest.mark.parametrize("name", GAMES)
def test_playthrough(start, name, matches_file):
    kind, lang, seed, opening = GAMES[name]
    set_language(lang)
    table = start(kind, *opening, seed=seed)
    while not table.last["over"]:
        ballots = [line for line in table.last["choices"] if line.startswith("vote")]
        table.type(ballots[0] if ballots else "wait" if kind == "hour" and table.world.timeline.is_ticking else "")
    matches_file(Path(__file__).parent / "playthroughs" / f"{name}.txt", "\n".join(table.transcript) + "\n")
