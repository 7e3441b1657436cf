from collections import Counter

import pytest

from engine.alien.bpm import Drain, Shift, Tear
from engine.alien.cards import CARDS
from engine.alien.coups import PlayCoup
from engine.alien.kiou import Equip, ReturnCard, Use, can_carry
from engine.alien.rolls import Attempt
from engine.alien.sentiments import Accept, Answer, Deny, Listen, Oblige, Question
from engine.alien.squad import Abandon, Enlist, Launch, Pass
from engine.alien.state import Decision, Trouble
from tests.engine.alien_table import Position, plan


def at_coup(cause="miss", **position):
    return Position(**position).set(awaiting=Decision("coup"), coup_cause=cause)


@pytest.mark.parametrize(("profile", "crowd", "gain"), [("rookie", 2, 2), ("infiltrator", 1, 2), ("infiltrator", 0, 1)])
def test_a7_sensorezo_gives_dice_and_as_many_questions(profile, crowd, gain):
    game = Position(profile, crowd=crowd).do(Listen("A"))
    assert (game.a.discretion, game.a.questions, game.awaited) == (gain, gain, None)
    assert game.do(*[Question("A")] * gain).refusal(Question("A")) == "no_questions"


def test_a8_equality_is_safe_and_each_overflow_is_a_sentiment():
    assert Position(crowd=3).do(Listen("A")).a.benign == 0
    alien = Position("infiltrator").edit(discretion=2).do(Listen("A")).a
    assert (alien.benign, alien.discretion, alien.doubt) == (2, 1, 3)


def test_a8_the_soft_heart_starts_with_a_sentiment_and_doubt_stops_at_five():
    assert (Position("softheart").a.benign, Position("softheart").a.doubt) == (1, 2)
    alien = Position().edit(doubt=5, discretion=3).do(Listen("A")).a
    assert (alien.benign, alien.doubt) == (1, 5)


def test_a9_denying():
    assert Position().refusal(Deny("A")) == "no_benign"
    game = Position("softheart").edit(discretion=2).do(Deny("A"))
    assert (game.a.benign, game.a.doubt, game.a.discretion, game.awaited) == (0, 1, 0, "coup")
    assert Position().edit(benign=1).do(Deny("A")).a.doubt == 0


def test_a9_accepting_ends_violence_and_helps_one_roll_against_that_problem():
    game = Position("softheart", crowd=3).set(violence=True).do(Accept("A", 1, "pity"))
    assert (game.a.benign, game.a.grave, game.a.doubt, game.state.violence) == (0, ("pity",), 2, False)
    sizes = [
        Attempt("A", how, n).pool(game.state).size for how, n in (("peaceful", 1), ("peaceful", 2), ("violent", 1))
    ]
    assert sizes == [4, 1, 1]
    assert Attempt("A", "peaceful", 1).pool(game.roll("peaceful", 2, 2, 2, 2).state).size == 1


def test_a9_neither_is_possible_once_the_mission_has_ended():
    game = Position("softheart").do(Abandon("A"))
    assert game.refusal(Deny("A")) == game.refusal(Accept("A", 1)) == "not_in_mission"


def test_a10_a_sixth_grave_sentiment_leaves_with_its_problem_or_the_mission():
    def leaving():
        return Position("softheart", "rookie").edit(grave=tuple("abcde")).do(Accept("A", 2, "f"))

    assert leaving().a.status == "active"
    assert leaving().roll("peaceful", 6, actor="B", target=2).a.status == "resistance"
    game = leaving().do(Abandon("A"), Abandon("B"))
    assert (game.a.status, game.state.suspects) == ("resistance", ("B",))


@pytest.mark.parametrize(
    ("crowd", "violence", "after"), [(1, True, (False, 3)), (2, True, (True, 5)), (1, False, (False, 5))]
)
def test_a11_the_bpm_costs_the_meneur_dice_only_when_it_ends_violence(crowd, violence, after):
    game = Position(crowd=crowd).set(violence=violence, alert=5).do(Shift("A", "disguise"))
    assert (game.state.violence, game.state.alert, game.a.charge) == (*after, 0)


def test_a11_alert_stops_at_zero():
    assert Position(crowd=0).set(violence=True, alert=1).do(Shift("A", "disguise")).state.alert == 0


def test_a11_only_the_killer_drains_and_once():
    game = Position("rookie", "rookie", crowd=1).roll("violent", 2, target=2)
    assert game.refusal(Drain("B")) == "no_body"
    assert game.do(Drain("A")).a.charge == 3
    assert game.refusal(Drain("A")) == "no_body"
    assert Position().roll("peaceful", 6, target=2).refusal(Drain("A")) == "no_body"


def test_a11_the_kill_that_ends_a_step_can_still_be_drained_up_to_two_recharges():
    game = Position(crowd=0, dice=(1, 1)).edit(charge=3).roll("violent", 2).roll("violent", 2, target=2)
    assert (game.state.step, len(game.state.bodies), game.do(Drain("A")).a.charge) == (2, 1, 4)


def test_a11_a_torn_envelope():
    game = Position().do(Tear("A"))
    assert (game.a.charge, Attempt("A", "violent", 1).pool(game.state).size) == (1, 2)
    assert game.refusal(Attempt("A", "peaceful", 1)) == "torn_in_public"
    assert game.do(Shift("A", "repair")).roll("peaceful", 6, target=2).dice == [2]
    assert Position(crowd=0).do(Tear("A")).roll("peaceful", 6, target=2).dice == [2]
    game = Position().do(Tear("A", wholly=True))
    assert game.refusal(Shift("A", "repair")) == "envelope_beyond_repair"
    assert game.refusal(Shift("A", "new")) == "not_enough_charge"
    alien = game.edit(charge=2).do(Shift("A", "new")).a
    assert (alien.envelope, alien.charge) == ("intact", 0)


def test_a12_kiou_serves_by_rising_doubt_then_by_seat():
    game, served = Position("veteran", "strategist", "mole", "egghead", at_kiou=True), []
    while game.awaited == "kiou":
        served.append((game.state.awaiting.alien, len(game.state.awaiting.cards)))
        game.do(Equip(served[-1][0], ()))
    assert served == [("C", 7), ("B", 6), ("D", 6), ("A", 7)]
    assert game.refusal(Equip("A", ())) == "not_awaited"


@pytest.mark.parametrize(
    ("profile", "fourth", "fits"),
    [
        ("strategist", "notary", True),
        ("egghead", "plaster", True),
        ("collector", "mule", True),
        ("strategist", "mule", False),
        ("rookie", "notary", False),
    ],
)
def test_a12_three_cards_and_one_of_the_profiles_kind(profile, fourth, fits):
    three = ("notary", "clerk", "angler") if profile == "collector" else ("stapler", "whisk", "folder")
    assert can_carry(Position(profile).a, (*three, fourth)) is fits


def test_a12_kept_cards_count_and_can_be_handed_back():
    game = Position(at_kiou=True)
    drawn = game.state.awaiting.cards
    kept = next(card for card in CARDS if card not in drawn)
    assert game.edit(gear=(kept,), kept=(kept,)).refusal(Equip("A", drawn[:3])) == "too_many_cards"
    assert game.do(ReturnCard("A", kept), Equip("A", drawn[:3])).a.gear == drawn[:3]


def test_a12_discards_are_reshuffled_when_the_deck_runs_out():
    game = Position(*["mole"] * 5, at_kiou=True, purities=(4, 5, 5, 5, 5))
    assert [bool(game.state.kiou_hand(name)) for name in "ABCDE"] == [True] * 4 + [False]
    for name in "ABCDE":
        drawn = game.state.awaiting.cards
        assert len(set(drawn)) == 3 + game.state.alien(name).purity
        game.do(Equip(name, drawn[:3]))
    held = [card for alien in game.state.aliens for card in alien.gear]
    assert sorted([*held, *game.state.deck, *game.state.discards]) == sorted(CARDS)


def test_a12_cards_are_picked_in_any_order():
    game = Position("rookie", "rookie", at_kiou=True)
    game.do(Equip("B", game.state.kiou_hand("B").cards[:1]))
    assert game.state.phase == "kiou" and game.refusal(Equip("B", ()))
    assert game.do(Equip("A", ())).state.phase == "mission"


def test_a13_three_ways_for_a_mission_to_end():
    game = Position(crowd=0, dice=(1, 1))
    for _step in range(3):
        game.roll("violent", 2).roll("violent", 2, target=2)
    assert game.state.outcome == "success"
    game = Position(*["rookie"] * 4).do(Abandon("A"), Abandon("B"))
    assert game.state.outcome is None
    assert game.do(Abandon("B", wish=False), Abandon("C")).state.outcome is None
    assert game.do(Abandon("D")).state.outcome == "abandoned"
    game = Position().edit(wounds=8).roll("violent", 6)
    assert (game.state.outcome, game.state.phase) == ("wiped_out", "arche")


def test_m1_a_step_sets_the_crowd_ends_violence_and_opens_free_problems():
    assert [len(Position(*["rookie"] * size).dice) for size in range(1, 6)] == [2, 2, 3, 3, 3]
    game = Position(dice=(1, 1)).roll("violent", 2).set(crowd=3).roll("violent", 2, target=2)
    assert (game.state.step, game.state.crowd, game.state.violence, game.state.alert) == (2, 2, False, 2 + 2 + 3)
    assert Position().do(Abandon("A")).set(phase="arche").refusal(Launch(plan()[:2])) == "unsound_plan"


def test_purity_five_puts_earth_on_its_guard():
    game = Position(crowd=1).set(phase="arche", problems=()).edit(purity=5).do(Launch(plan(crowd=1)), Equip("A", ()))
    assert (game.state.crowd, len(game.dice)) == (2, 3)


def test_m2_starting_values():
    assert [Position(*profiles).a.boxes for profiles in (["rookie"] * 2, ["brute"] * 2, ["rookie"])] == [4, 5, 8]
    assert [Position(*["rookie"] * size).state.alert for size in (1, 5)] == [2, 6]
    assert [Position(difficulty=level).state.alert for level in ("easy", "hard")] == [0, 5]
    assert Position(*["rookie"] * 5).set(phase="arche").refusal(Enlist("F", "rookie")) == "squad_full"


def test_m3_when_the_meneur_gets_a_coup():
    assert Position().roll("peaceful", 6, target=2).awaited is None
    assert Position().roll("peaceful", 6).awaited == "coup"
    assert Position("rookie", "rookie", crowd=1).do(Listen("A"), Listen("B")).awaited == "coup"
    assert Position().refusal(PlayCoup("warning")) == Position().refusal(Pass()) == "not_awaited"


def test_m3_problems_cost_their_dice():
    game = at_coup().do(PlayCoup("problem", trouble=Trouble("new", 2, "family")))
    assert (game.dice, game.state.alert) == ([2, 1, 2], 0)
    game = at_coup().do(PlayCoup("worsen", 2, 2))
    assert (game.dice, game.state.alert) == ([2, 3], 0)
    assert at_coup().refusal(PlayCoup("worsen", 1, 2)) == "problem_dice"
    assert at_coup().refusal(PlayCoup("problem", trouble=Trouble("new", 3, "family"))) == "not_enough_alert"
    game = at_coup()
    full = game.set(problems=game.state.problems * 2)
    assert full.refusal(PlayCoup("problem", trouble=Trouble("new", 1, "family"))) == "table_full"


def test_m3_a_problem_vanishes_once_a_step_and_never_the_last():
    game = at_coup().do(PlayCoup("vanish", 1))
    assert (game.dice, game.state.alert) == ([1], 5)
    assert game.set(awaiting=Decision("coup"), vanished=False).refusal(PlayCoup("vanish", 2)) == "cannot_vanish"
    assert at_coup().set(vanished=True).refusal(PlayCoup("vanish", 1)) == "cannot_vanish"


def test_m3_crowd_and_suspicion():
    game = at_coup().do(PlayCoup("crowd"))
    assert (game.state.crowd, game.state.alert) == (3, 1)
    assert at_coup(crowd=3).refusal(PlayCoup("crowd")) == "crowd_full"
    assert at_coup().refusal(PlayCoup("suspicion")) == "no_grounds_for_suspicion"
    assert at_coup("denial").do(PlayCoup("suspicion")).state.alert == 3


def test_m3_a_request_pays_once_blocks_nothing_and_lapses():
    def asked():
        return at_coup(dice=(1, 1)).do(PlayCoup("request", 1))

    game = asked().do(Answer("A", 1, obey=True))
    assert (game.a.discretion, game.refusal(Answer("A", 1, obey=True))) == (1, "no_request")
    assert asked().do(Answer("A", 1, obey=False)).state.alert == 3
    assert asked().roll("peaceful", 6).roll("peaceful", 6, target=2).state.requests == ()
    assert at_coup().set(violence=True).refusal(PlayCoup("request", 1)) == "request_in_violence"


def test_m3_what_is_asked_in_passing_pays_too_but_each_human_only_once():
    game = Position().do(Oblige("A", 1))
    assert (game.a.discretion, game.refusal(Oblige("A", 1))) == (1, "already_asked")
    assert at_coup(dice=(1, 1)).do(PlayCoup("request", 1)).refusal(Oblige("A", 1)) == "already_asked"
    assert Position().set(violence=True).refusal(Oblige("A", 1)) == "request_in_violence"


def test_m5_the_deck():
    assert Counter(card.kind for card in CARDS.values()) == {"gun": 12, "brain": 12, "gadget": 12}
    assert all((card.kills == 3) == bool(card.drawback) for card in CARDS.values())


def test_m5_a_brain_adds_one_peaceful_die_in_its_domain():
    def size(approach, *gear):
        return Attempt("A", approach, 1).pool(Position().edit(gear=gear).state).size

    assert [size("peaceful", "gendarme"), size("peaceful", "gendarme", "headmistress")] == [2, 2]
    assert [size("peaceful", "notary"), size("violent", "gendarme")] == [1, 1]


@pytest.mark.parametrize(
    ("card", "reading", "after"),
    [
        ("decoy", lambda g: g.state.crowd, 1),
        ("lecture", lambda g: g.state.crowd, 0),
        ("plaster", lambda g: g.a.wounds, 1),
        ("alibi", lambda g: g.state.alert, 0),
        ("flask", lambda g: g.a.charge, 3),
        ("horseshoe", lambda g: g.a.lucky, True),
        ("lullaby", lambda g: g.state.violence, False),
        ("sneeze", lambda g: g.a.discretion, 0),
    ],
)
def test_m5_a_gadget_works_once(card, reading, after):
    game = Position().set(violence=True).edit(gear=(card,), wounds=3, discretion=2).do(Use("A", card))
    assert (reading(game), game.a.gear) == (after, ())


def test_m5_a_gadget_is_not_wasted():
    assert Position().edit(gear=("plaster",)).refusal(Use("A", "plaster")) == "gadget_useless_now"


@pytest.mark.parametrize(("gun", "after"), [("foghorn", (3, 0, 0)), ("mule", (2, 1, 0)), ("firework", (2, 0, 1))])
def test_m5_the_strongest_guns_have_a_drawback(gun, after):
    game = Position(crowd=0).edit(gear=(gun,)).roll("violent", 2, 2, 2, 2, gun=gun)
    assert (game.state.alert, game.a.wounds, game.state.crowd) == after
