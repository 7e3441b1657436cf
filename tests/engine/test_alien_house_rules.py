"""Knocking out (A21), notoriety (M1), and a human meneur's interventions (M8)."""

import pytest

from engine.alien.bpm import Drain
from engine.alien.interventions import (
    AddProblem,
    AddRequest,
    DropRequest,
    GiveDice,
    RemoveProblem,
    SetCrowd,
    SetProblemDice,
)
from engine.alien.sentiments import Answer
from engine.alien.state import Trouble
from tests.engine.alien_table import Position


def test_a21_a_knockout_costs_what_a_killing_does_and_leaves_no_body():
    stunned, killed = (Position().roll("violent", 2, target=2, stuns=stuns) for stuns in (True, False))
    assert (stunned.a, stunned.state.alert, stunned.dice) == (killed.a, killed.state.alert, killed.dice)
    assert stunned.refusal(Drain("A")) == "no_body" and killed.do(Drain("A"))


def test_m1_scattering_a_calm_crowd_puts_earth_on_its_guard():
    table = Position(crowd=3).edit(discretion=2).roll("violent", 2, target=None)
    assert table.state.notorious and "word_spread" in table.happened
    assert table.roll("violent", 2, 2, target=None, dice=1).state.crowd == 1


@pytest.mark.parametrize(("approach", "face", "violence"), [("peaceful", 6, False), ("violent", 2, True)])
def test_m1_a_quiet_flight_or_one_from_a_brawl_does_not(approach, face, violence):
    assert not Position().set(violence=violence).roll(approach, face, target=None).state.notorious


def test_m8_each_change_is_free_and_leaves_a_due_coup_due():
    table = Position().roll("peaceful", 2)
    alert = table.state.alert
    table.do(SetCrowd(0), AddProblem(Trouble("dog", 3, "authority")), SetProblemDice(1, 1), RemoveProblem(2))
    assert (table.state.crowd, table.dice, table.state.alert, table.awaited) == (0, [1, 3], alert, "coup")


def test_m8_dice_that_overflow_bring_a_sentiment_and_the_last_problem_ends_the_step():
    table = Position().do(GiveDice("A", 4), GiveDice(None, -1), RemoveProblem(1), RemoveProblem(2))
    assert (table.a.benign, table.state.alert, table.state.step) == (1, 1, 2)


def test_m8_a_request_may_come_from_anyone_and_be_dropped():
    table = Position().do(AddRequest("tourist"), AddRequest("0/1"), DropRequest("0/1"))
    assert [request.number for request in table.state.requests] == [3] and table.do(Answer("A", 3, True)).a.discretion


@pytest.mark.parametrize(
    ("change", "rule"),
    [
        (SetCrowd(4), "crowd_range"),
        (GiveDice("A", -1), "not_enough_discretion"),
        (GiveDice(None, -9), "not_enough_alert"),
        (SetProblemDice(1, 0), "problem_dice"),
        (RemoveProblem(9), "no_such_problem"),
        (DropRequest("0/1"), "no_request"),
    ],
)
def test_m8_keeps_the_table_legal(change, rule):
    assert Position().refusal(change) == rule
