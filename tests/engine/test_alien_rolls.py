from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from engine.alien.coups import PlayCoup
from engine.alien.inquisition import elimination_odds
from engine.alien.numbers import PROFILES
from engine.alien.rolls import Attempt, succeeds
from engine.alien.sentiments import Accept
from engine.alien.squad import Pass
from engine.alien.state import Alien, Problem, State
from engine.core import apply
from tests.engine.alien_table import Position

# Outcomes with at least 1, 2 and 3 successes, for one to four dice that each succeed on k faces.
EXACT = {
    1: [(1,), (11, 1), (91, 16, 1), (671, 171, 21)],
    2: [(2,), (20, 4), (152, 56, 8), (1040, 528, 144)],
    3: [(3,), (27, 9), (189, 108, 27), (1215, 891, 405)],
    4: [(4,), (32, 16), (208, 160, 64), (1280, 1152, 768)],
    5: [(5,), (35, 25), (215, 200, 125), (1295, 1275, 1125)],
}


@pytest.mark.parametrize(("k", "count"), list(product(EXACT, range(1, 5))))
def test_exact_odds(k, count):
    expected = [Fraction(ways, 6**count) for ways in EXACT[k][count - 1]]
    for approach, purity in (("violent", k), ("peaceful", 6 - k)):
        board = Position().edit(purity=purity, discretion=3).state
        odds = Attempt("A", approach, 1, dice=count - 1).odds(board)
        assert [odds.at_least(n + 1) for n in range(len(expected))] == expected
        rolls = product(range(1, 7), repeat=count)
        assert sum(any(succeeds(face, approach, purity) for face in roll) for roll in rolls) == EXACT[k][count - 1][0]
    assert elimination_odds(k + 1, count) == expected[0]


def test_the_nine_profiles():
    printed = {
        "veteran": (4, 2), "infiltrator": (2, 1), "softheart": (2, 2), "egghead": (3, 1), "brute": (3, 1),
        "mole": (4, 0), "rookie": (3, 0), "strategist": (3, 1), "collector": (3, 1),
    }  # fmt: skip
    assert {name: (Position(name).a.purity, Position(name).a.doubt) for name in PROFILES} == printed


def test_peaceful_dice_succeed_above_purity_and_ones_raise_the_alert():
    game = Position().edit(discretion=2).roll("peaceful", 4, 3, 1, dice=2)
    assert (game.dice, game.a.discretion, game.state.alert, game.state.violence) == ([1, 1], 1, 3, False)


def test_violent_dice_succeed_up_to_purity():
    game = Position(crowd=0, dice=(3, 1)).edit(discretion=2).roll("violent", 3, 4, 2, dice=2)
    assert (game.dice, game.a.discretion) == ([1, 1], 0)


def test_a1_discretion_is_committed_and_spent_and_one_gun_counts():
    game = Position().edit(discretion=1, gear=("harpoon", "stapler", "plaster"))
    assert game.refusal(Attempt("A", "violent", 1, dice=2)) == "not_enough_discretion"
    assert [Attempt("A", "violent", 1, 1, gun).pool(game.state).size for gun in (None, "stapler", "harpoon")] == [
        2,
        3,
        4,
    ]
    assert game.refusal(Attempt("A", "violent", 1, gun="mule")) == "card_not_held"
    assert game.refusal(Attempt("A", "violent", 1, gun="plaster")) == "not_a_gun"
    assert game.refusal(Attempt("A", "peaceful", 1, gun="harpoon")) == "peaceful_gun"


def test_a2_a_violent_one_is_a_success_and_an_alert_die_besides_the_crowds():
    game = Position(crowd=1).roll("violent", 1, target=2)
    assert (game.dice, game.state.alert) == ([2], 2 + 1 + 1)


def test_a2_spare_peaceful_successes_earn_discretion_and_never_spill():
    game = Position().edit(discretion=2).roll("peaceful", 6, 6, 6, target=2, dice=2)
    assert (game.dice, game.a.discretion) == ([2], 3)


def test_a3_order_of_a_roll():
    assert Position().edit(discretion=1).roll("violent", 1, 6, dice=1).happened == [
        "roll", "alert_changed", "problem_changed", "violence_changed", "alert_changed", "wounds_changed",
    ]  # fmt: skip
    assert Position().edit(discretion=3).roll("peaceful", 6, target=2).happened == [
        "roll", "problem_solved", "discretion_changed", "sentiment_caught",
    ]  # fmt: skip


@pytest.mark.parametrize(("crowd", "face", "erupts"), [(1, 2, False), (2, 2, True), (0, 6, True)])
def test_violence_erupts_on_a_miss_or_before_a_crowd(crowd, face, erupts):
    assert Position(crowd=crowd).roll("violent", face, target=2).state.violence is erupts


def test_during_violence_only_violence_works():
    game = Position().set(violence=True)
    assert game.refusal(Attempt("A", "peaceful", 1)) == game.refusal(Attempt("A", "peaceful", None)) == "violence_only"


@pytest.mark.parametrize(("crowd", "dice", "wounds"), [(3, (2, 1), 2), (1, (3, 1), 1), (0, (3, 1), 0)])
def test_a4_wounds_are_the_lesser_of_crowd_and_largest_problem(crowd, dice, wounds):
    assert Position(crowd=crowd, dice=dice).roll("violent", 6).a.wounds == wounds


def test_a4_only_the_remaining_problems_wound():
    assert Position(crowd=3, dice=(1, 2)).edit(discretion=1).roll("violent", 2, 2, target=2, dice=1).a.wounds == 1


def test_a4_death_takes_a_wound_with_no_free_box_and_successes_stand():
    assert Position("rookie", "rookie").edit(wounds=2).roll("violent", 6).a.status == "active"
    game = Position("rookie", "rookie").edit(wounds=3).roll("violent", 2, target=2)
    assert (game.a.status, game.dice) == ("dead", [2])


def test_a5_each_success_of_a_flight_lowers_the_crowd():
    game = Position(crowd=3).edit(discretion=1).roll("peaceful", 5, 6, target=None, dice=1)
    assert (game.state.crowd, game.dice, game.a.discretion, game.awaited) == (1, [2, 1], 2, None)
    assert Position().roll("peaceful", 2, target=None).awaited == "coup"
    assert Position(crowd=0).refusal(Attempt("A", "peaceful", None)) == "nobody_to_flee"


def test_a5_flight_leaves_violence_on_and_uses_the_new_crowd():
    game = Position().set(violence=True).roll("violent", 2, target=None)
    assert (game.state.violence, game.state.alert, game.a.wounds) == (True, 3, 1)
    assert not Position().roll("violent", 2, target=None).state.violence


def test_a6_anyone_acts_in_any_order():
    game = Position("rookie", "rookie", "rookie").roll("peaceful", 6, actor="C", target=2)
    assert game.roll("peaceful", 6, actor="C", target=3).dice == [2]


def test_a6_the_chance_to_react_opens_only_when_someone_can():
    assert Position().roll("peaceful", 2).awaited == "coup"
    game = Position("rookie", "softheart").roll("peaceful", 2)
    assert game.awaited == "reaction"
    assert game.refusal(Attempt("A", "peaceful", 1)) == "only_reactions"
    assert game.do(Pass()).awaited == "coup"
    assert Position(crowd=1).roll("violent", 6).awaited == "reaction"  # the BPM could end the violence


def test_a6_a_miss_then_an_acceptance_roll_yield_one_coup():
    game = Position("softheart").roll("peaceful", 2).do(Accept("A", 1, "pity")).roll("peaceful", 2, 2, 2)
    assert game.awaited == "coup"
    assert game.do(PlayCoup("warning")).awaited is None


def test_faces_from_the_table_must_fit_the_pool():
    assert Position().refusal(Attempt("A", "peaceful", 1, faces=(3, 4))) == "wrong_number_of_faces"
    assert Position().refusal(Attempt("A", "peaceful", 1, faces=(7,))) == "not_a_face"


def faces(seed, approach, dice=2, target=1, **alien):
    return Position(seed=seed).edit(discretion=3, **alien).do(Attempt("A", approach, target, dice)).events[0].faces


def test_dice_depend_on_the_approach_but_not_on_target_or_stake():
    for seed in range(20):
        assert faces(seed, "peaceful") == faces(seed, "peaceful", target=2) == faces(seed, "peaceful", dice=3)[:3]
    assert sum(faces(seed, "peaceful") == faces(seed, "violent") for seed in range(50)) < 4


@pytest.mark.parametrize(("lucky", "expected"), [(False, 1 / 2), (True, 3 / 4)])
def test_rolled_dice_agree_with_the_odds(lucky, expected):
    rolled = [face for seed in range(500) for face in faces(seed, "peaceful", lucky=lucky)]
    assert Attempt("A", "peaceful", 1).odds(Position().edit(lucky=lucky).state).each == expected
    assert sum(face > 3 for face in rolled) / len(rolled) == pytest.approx(expected, abs=0.04)


def test_m6_leverage_takes_one_die_off_once_and_never_the_last():
    state = State(
        phase="mission",
        step=1,
        aliens=(Alien("Zorg", "rookie", 3, 0),),
        problems=(Problem(1, "a", 3, "family", True), Problem(2, "b", 1, "family", True)),
    )
    missed = Attempt("Zorg", "peaceful", 1, faces=(2,), leverage=True)
    assert (missed.odds(state).needed, replace(missed, target=2).odds(state).needed) == (2, 1)
    for _time in range(2):
        state = replace(apply(state, missed)[0], awaiting=None, coup_cause=None)
        assert state.problem(1).dice == 2
