"""Any line at any prompt: no traceback, no change on refusal, and nothing but text on screen."""

from random import Random

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from gm.base.text import has_control_codes
from gm.session.chronicle import export
from gm.session.completion import completions
from gm.session.reading import MAX_LINE, hidden_from
from tests.harness import Table

ODD = [
    *r"0 -1 1 2 4 ² ٣ 1e9 +2 + = ! ? : :: Ana: . 😱 <b>x</b> {human} {0} %s ../.. red rouge guard all yes non".split(),  # noqa: SIM905
    *("", " ", "9" * 30, "= 6", "1 1", "\x1b[31m", "\x00", "\u202e", "\udcff", "{{ 7*7 }}", "'; DROP TABLE turns;"),
    *("a\nb\r\nc", "nobody", "iv", "secondary", "; ; ;", "1 but"),
]
SETUPS = [
    ("alien", {}),
    ("alien", {"players": ("Ana", "Bo", "Cy"), "meneur": "human"}),
    ("alien", {"players": ("Ana",), "bots": 2}),
    ("prep", {}),
    ("clock", {}),
    ("hour", {"players": ("Ana", "Bo", "Cy")}),
    ("hour", {}),
]


def try_line(table, line):
    completions(table.sitting, line)
    hidden_from(table.sitting, line)
    before, turn = table.world, table.save.progress()
    shown = table.send(line)
    assert not has_control_codes(shown["text"].replace("\n", ""))
    if shown["error"]:
        assert table.world is before and table.save.progress() == turn, line
    table.sitting.status()


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("kind", "setup"), SETUPS, ids=str)
def test_odd_lines_all_through_a_game(start, kind, setup, seed):
    table, chance = start(kind, seed=seed, **setup), Random(seed)
    verbs = [*table.sitting.game.verbs.names(), *table.sitting.table_verbs.names()]
    for _step in range(90):
        for _attempt in range(8):
            head = chance.choice(["", "Ana: ", "Bo:"]) + chance.choice([*verbs, *[""] * 40])
            try_line(table, " ".join([head, *chance.sample(ODD, chance.randrange(3))]))
        if choices := table.all_choices():
            try_line(table, chance.choice(choices))
    if kind != "prep" or table.world.premise.menace:
        assert all("".join(export(table.sitting, format)) for format in ("md", "html", "json"))


@pytest.fixture
def tables(start):
    return [
        start("alien", "", "", ""),
        start("alien"),
        start("prep", menace="CD"),
        start("clock", "start"),
        start("hour", "", "quick", "", ""),
    ]


@settings(
    max_examples=150, derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture]
)
@given(st.text(max_size=60))
@example("a " * 999)
def test_any_text(tables: list[Table], line):
    for table in tables:
        try_line(table, line)


def test_a_line_past_the_limit_is_refused(tables):
    assert all(str(MAX_LINE) in table.refuses("a" * 1_000_000) for table in tables)
