"""One conformance test for every kind of game: random choices, with saving, reloading and undo at every step."""

import re
from random import Random

import pytest

from engine.alien.cards import CARDS
from engine.alien.numbers import MAX_CHARGE, MAX_PROBLEMS
from gm.base.language import set_language
from tests.engine.hour_table import check_cards


def check_alien(state):
    assert state.alert >= 0 and 0 <= state.crowd <= 3 and len(state.problems) <= MAX_PROBLEMS
    assert all(1 <= problem.dice <= 3 for problem in state.problems)
    assert state.phase != "mission" or (state.problems and state.active)
    for alien in state.aliens:
        assert 1 <= alien.purity <= 5 and 0 <= alien.doubt <= 5 and alien.discretion >= 0 and alien.benign >= 0
        assert state.phase != "mission" or alien.discretion <= alien.purity
        assert 0 <= alien.wounds <= alien.boxes and 0 <= alien.charge <= MAX_CHARGE and len(alien.grave) <= 6
        assert len(alien.gear) <= 4 and set(alien.kept) <= set(alien.gear)
    if state.phase != "arche":
        held = [card for alien in state.aliens for card in alien.gear]
        drawn = [card for hand in (state.awaiting, *state.queue) if hand for card in hand.cards]
        assert sorted([*held, *drawn, *state.deck, *state.discards]) == sorted(CARDS)


NAMES = ("Ana", "Bo", "Élise", "Jean Luc", "Kim", "Uma")
TABLES = [
    *(("alien", {"players": NAMES[:size]}) for size in (0, 1, 2, 3, 5)),
    ("alien", {"players": NAMES[:1], "bots": 3}),
    ("alien", {"players": NAMES[:2], "bots": 1, "meneur": "human", "difficulty": "hard"}),
    *(("hour", {"players": NAMES[:size]}) for size in (3, 4, 5, 6)),
    ("hour", {}),
    ("hour", {"players": NAMES[:2], "bots": 3}),
    ("prep", {}),
    ("clock", {}),
    ("clock", {"menace": "saucers"}),
]
INVARIANTS = {"alien": check_alien, "hour": check_cards}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("kind", "setup"), TABLES, ids=lambda value: str(value))
def test_random_choices_finish_the_game(start, kind, setup, seed):
    set_language("fr" if seed % 2 else "en")
    table, chance = start(kind, seed=seed, **setup), Random(seed)
    for game in range(2 if kind == "alien" else 1):
        for step in range(3000):
            if table.last["over"] and step > game * 3:
                break
            # Giving up is legal at almost every step, and would keep most missions from going far.
            choices = [line for line in table.all_choices() if "abandon" not in line or chance.random() < 0.05]
            line, before = chance.choice(choices), table.world
            table.type(line)
            after, shown = table.world, table.last
            assert table.pending is None and not re.search(r"\{\w*\}|(?<![.?!] )\bNone\b", shown["text"]), shown["text"]
            assert table.save.world(type(after)) == after
            if kind in INVARIANTS:
                INVARIANTS[kind](after.state)
            if table.send("undo")["error"] is None:
                assert table.world == before
                table.type(line)
                assert (table.world, table.last["text"], table.last["events"]) == (
                    after,
                    shown["text"],
                    shown["events"],
                )
            if step % 25 == 0:
                table.reopen()
                assert (table.world, table.last["view"]) == (after, shown["view"])
        assert table.last["over"]


@pytest.mark.parametrize("kind", ["alien", "prep", "hour", "clock"])
def test_enter_alone_gets_every_game_going(start, kind, lang):
    table = start(kind)
    for _press in range(400):
        if not table.last["over"]:
            ticking = getattr(table.world, "timeline", None) and table.world.timeline.is_ticking
            table.type("wait 4000" if ticking else "result 4 success" if "60:00" in table.last["text"] else "")
    assert table.last["over"]
