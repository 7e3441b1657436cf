"""The timeline by itself, as the clock for a real deck drives it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core import Refusal, apply
from engine.hour.clock import ClockState, Elapse, LetDraw, NameCard, RecordResult, Start, StopGlass, TurnGlass
from engine.hour.menaces import alert_pool
from engine.hour.timeline import Pause


def run(*commands, state=None):
    state, log = state or ClockState(), []
    for command in commands:
        state, events = apply(state, command)
        log += [(state.timeline.now, event) for event in events]
    return state, log


def refusal(*commands):
    with pytest.raises(Refusal) as caught:
        run(*commands)
    return caught.value.rule


def test_the_printed_times_with_nothing_recorded():
    state, log = run(Start(), *[Elapse(60)] * 60)
    announced = [
        (now / 60, event.type, getattr(event, "alert", None)) for now, event in log if "glass" not in event.type
    ]
    assert announced[1:] == [
        (20, "alert_triggered", 2), (30, "alert_votable", 1), (35, "alert_triggered", 3), (40, "alert_votable", 2),
        (45, "alert_triggered", 4), (50, "alert_votable", 3), (55, "alert_votable", 4), (60, "hour_struck", None),
    ]  # fmt: skip
    assert (state.timeline.stage, state.timeline.is_ticking) == ("final", False)


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.lists(st.integers(1, 100_000), max_size=30))
def test_the_size_of_ticks_changes_nothing(milliseconds):
    steps = [Elapse(step / 1000) for step in milliseconds]
    ticked, log = run(Start(), *steps, Elapse(3599 - sum(milliseconds) / 1000))
    jumped, whole = run(Start(), Elapse(3599))
    assert ticked == jumped and [event for _now, event in log] == [event for _now, event in whole]


def test_h18_an_alert_waits_for_the_hourglass_and_no_printed_time_shifts():
    late = (Start(), Elapse(1190), TurnGlass(), Elapse(59))
    assert run(*late)[0].timeline.triggered == 1
    assert refusal(*late, Elapse(1), TurnGlass()) == "glass_running"
    state, _log = run(*late, Elapse(1))
    assert (state.timeline.triggered, state.timeline.glass.until) == (2, 1310)
    assert run(*late, Elapse(2400 - 1249))[0].timeline.is_votable(2)


def test_h19_the_hour_stops_any_hourglass():
    assert run(Start(), Elapse(3590), TurnGlass(), Elapse(10))[0].timeline.glass is None


def test_h21_h22_the_last_result_ends_the_crise():
    state, log = run(Start(), Elapse(3300), RecordResult(2, True), RecordResult(4, True))
    assert (state.timeline.stage, log[-1][1].victory, log[-1][1].successes) == ("over", True, 2)
    assert refusal(Start(), Elapse(3299), RecordResult(4, True)) == "too_early_to_vote"


def test_h23_a_paused_clock_stands_still():
    assert refusal(Start(), Pause(), Elapse(1)) == "paused"


def test_an_hourglass_turned_by_mistake_can_be_stopped_but_an_alerts_cannot():
    assert run(Start(), TurnGlass(), StopGlass())[0].timeline.glass is None
    assert refusal(Start(), Elapse(1200), StopGlass()) == "no_glass_of_yours"


def test_cards_are_drawn_as_alerts_come_until_the_table_names_its_own():
    fresh = ClockState(menace="monolith")
    assert run(LetDraw(), state=fresh)[0].cards[1:] == (None,) * 3
    assert len(set(run(LetDraw(), Start(), Elapse(3000), state=fresh)[0].cards) & set(alert_pool("monolith"))) == 4
    assert run(LetDraw(), NameCard(1, "riots"), Start(), Elapse(3000), state=fresh)[0].cards == (
        "riots",
        None,
        None,
        None,
    )
