from dataclasses import asdict

import pytest

from engine.hour.enquiries import Enquire
from engine.hour.timeline import Pause
from engine.hour.view import private, public, view
from engine.hour.votes import BreakTie, CallVote, CastBallot
from tests.engine.hour_table import Position


def light(seat="A", alert=1, card="red", **more):
    return Enquire(seat, alert, False, card, **more)


def deep(seat="A", alert=1, card="red", **more):
    return Enquire(seat, alert, True, card, **more)


def rigged(minutes=0, size=4):
    return Position(size).rigged().until(minutes)


def test_h6_any_revealed_and_unresolved_alert_in_any_order():
    assert rigged().refusal(light(alert=2)) == "alert_not_triggered"
    game = rigged(40).vote("red", "red", alert=2).wait(60)
    assert (game.refusal(light(alert=2)), game.do(light(alert=1)).glass) == ("alert_resolved", "enquiry")


def test_h7_the_cost_and_the_look_come_first_then_the_hourglass_blocks():
    game = rigged().do(light())
    assert game.hands[0] == 3 and "looked" in game.happened
    assert game.wait(59).refusal(light("B")) == "glass_running"
    assert game.wait(1).do(light("B")).hands[1] == 3


def test_h8_one_early_vote_spent_on_the_next_vote_whichever_it_is():
    game = rigged(40).do(light("B", 1, "black")).wait(60).do(light("B", 1, "red")).wait(60)
    assert (game.state.seat("B").early, game.state.discards, game.hands[1]) == ("2H", ("4S",), 2)
    tally = game.vote("red", alert=2).event("tally")
    assert (tally.red, tally.success, game.state.seat("B").early) == (2, True, None)


def test_a_vote_still_being_called_at_the_hour_is_not_counted():
    game = rigged(59).wait(55).do(CallVote("A", 1, "red")).wait(5)
    assert "tally" not in game.happened and game.state.vote.alert == 4


def test_h9_an_expert_sees_two_decoys_or_the_one_left():
    assert len(set(rigged().do(light()).event("looked").cards)) == 2
    assert len(rigged().seat(primary="attack").do(light()).event("looked").cards) == 1
    assert rigged().fiche(decoys=("JS",)).do(light()).event("looked").cards == ("JS",)


def test_h9_refused_at_no_cost_with_no_decoy_or_no_card():
    assert rigged().fiche(decoys=()).refusal(light()) == "no_decoys"
    assert rigged().seat(hand=()).refusal(deep()) == "empty_hand"
    assert rigged().refusal(light(card="joker")) == "no_such_card"


def test_h9_the_pile_is_shuffled_after_each_look():
    game = rigged().seat(primary="attack", hand=("2H",) * 15)
    seen = {game.wait(60).do(light()).event("looked").cards[0] for _look in range(15)}
    assert seen == {"JD", "JS", "JC"}


def test_h10_a_deep_enquiry_reveals_a_decoy_or_removes_it_unseen():
    game = rigged().do(deep())
    assert (game.event("enquiry").revealed,) == view(game.state).fiches[0].revealed == game.state.fiches[0].revealed
    assert (game.state.discards, game.state.seat("A").early, len(game.state.fiches[0].decoys)) == (("2H",), None, 2)
    game = rigged().seat(primary="attack").do(deep())
    assert (game.event("enquiry").revealed, private(game.events, "A")) == (None, [])
    assert (len(game.state.fiches[0].removed), view(game.state).fiches[0].decoys) == (1, 2)


def test_h11_the_secondary_expertise_serves_once_on_request_if_it_matches():
    assert rigged().refusal(light(secondary=True)) == "secondary_does_not_match"
    game = rigged().seat(primary="attack", secondary="investigation")
    assert game.do(light()).event("enquiry").seen == 1
    assert game.wait(60).do(light(secondary=True)).event("enquiry").seen == 2
    assert game.wait(60).refusal(light(card="black", secondary=True)) == "secondary_spent"


def test_h12_what_the_table_sees():
    game = rigged(30).do(light("B")).wait(60).do(CallVote("A", 1, "black")).wait(10).do(CastBallot("C", "red"))
    table = view(game.state)
    assert [(seat.cards, seat.has_early_vote) for seat in table.seats] == [
        (3, False),
        (3, True),
        (3, False),
        (4, False),
    ]
    assert (table.vote.answered, [fiche.card for fiche in table.fiches]) == (("A", "C"), ["specimen"] * 2 + [None] * 2)
    shown = str([asdict(table), *(event.as_data() for event in public(game.log[-12:]))])
    assert not any(f"'{card}'" in shown for card in ("2H", "4S", "2C", "JH", "JD", "JS", "JC"))
    assert [fiche.resolution for fiche in view(game.wait(60).state).fiches] == ["red", None, None, None]


def test_h13_a_look_is_in_no_view_and_a_hand_is_in_its_owners():
    game = rigged().do(light())
    own = view(game.state, "A")
    assert not any(card in str(asdict(own)) for card in game.event("looked").cards)
    assert (sorted(own.own.hand), own.own.allegiance, own.own.early) == (["3H", "4S", "5S"], "2C", "2H")


@pytest.mark.parametrize(("alert", "minute"), [(1, 30), (2, 40), (3, 50), (4, 55)])
def test_h14_a_vote_can_be_called_from_its_printed_time(alert, minute):
    game = rigged(minute - 1).wait(59)
    assert game.refusal(CallVote("A", alert, "red")) == "too_early_to_vote"
    assert game.wait(1).do(CallVote("A", alert, "red")).hands[0] == 3


def test_h14_the_caller_must_vote_and_the_hourglass_be_idle():
    assert rigged(30).seat(hand=()).refusal(CallVote("A", 1, "red")) == "caller_must_vote"
    assert rigged(30).refusal(CallVote("A", 1, "early")) == "no_early_vote"
    assert rigged(30).do(light("B")).refusal(CallVote("A", 1, "red")) == "glass_running"
    assert rigged(30).do(light()).wait(60).do(CallVote("A", 1, "early")).hands[0] == 3


def test_h14_an_enquiry_calls_a_vote_off_for_ten_seconds():
    game = rigged(30).do(CallVote("A", 1, "red")).wait(9).do(light("B"))
    assert (game.state.vote, game.hands[0], game.glass) == (None, 4, "enquiry")
    assert rigged(30).do(CallVote("A", 1, "red")).wait(10).refusal(light("B")) == "glass_running"


def test_h15_two_hourglasses_and_one_final_ballot_each():
    game = rigged(30).do(CallVote("A", 1, "red")).wait(10).do(CastBallot("B", "red"), CastBallot("C", None))
    assert game.refusal(CastBallot("B", "black")) == game.refusal(CastBallot("C", "red")) == "already_voted"
    assert "tally" not in game.wait(59).happened
    assert (game.wait(1).event("tally").red, game.glass) == (2, "consequences")
    assert game.wait(60).glass is None


def test_h15_replacing_an_early_vote_discards_it():
    game = rigged(30).do(light("B", card="black")).wait(60)
    game.do(CallVote("A", 1, "red")).wait(10)
    assert game.refusal(CastBallot("B", None)) == "early_vote_counts"
    tally = game.do(CastBallot("B", "red")).wait(60).event("tally")
    assert (tally.red, tally.black, game.state.discards) == (2, 0, ("4S",))


def test_h15_people_who_share_the_keyboard_get_up_to_fifteen_seconds_each():
    def at_end_of_ballot(sharing):
        return rigged(30).do(CallVote("A", 1, "red")).wait(70, sharing)

    three = ("A", "B", "C")
    assert "tally" in at_end_of_ballot(("B",)).happened
    assert "tally" not in at_end_of_ballot(three).wait(44, three).happened
    assert "tally" in at_end_of_ballot(three).wait(45, three).happened
    assert "tally" in at_end_of_ballot(three).do(CastBallot("B", "red"), CastBallot("C", None)).wait(0, three).happened


@pytest.mark.parametrize(("size", "quorum"), [(3, 2), (4, 2), (5, 3), (6, 3)])
def test_h16_quorum(size, quorum):
    assert rigged(30, size).vote(*["red"] * quorum).event("tally").success
    tally = rigged(30, size).vote(*["red"] * (quorum - 1)).event("tally")
    assert (tally.failure, tally.method) == ("quorum", "black")


@pytest.mark.parametrize(
    ("picks", "failure"),
    [
        (("red", "black"), "tie"),
        (("black", "black", "red"), "method"),
        (("black", "joker"), "tie"),
        (("black", "joker", "red"), None),
    ],
)
def test_h16_jokers_take_the_resolutions_colour(picks, failure):
    game = rigged(30).seat("B", hand=("X1", "4S")).vote(*picks)
    assert game.event("tally").failure == failure
    assert game.wait(60).refusal(CallVote("A", 1, "red")) == "alert_resolved"


def test_h17_ballots_of_the_right_colour_go_to_the_smallest_hands_even_after_a_failure():
    game = rigged(30, 6).seat("F", hand=()).seat("C", hand=("X1",) * 5).vote("red", "black", "joker", "black", "black")
    assert (game.event("tally").success, game.hands) == (False, [3, 3, 4, 3, 3, 1])
    assert sorted(game.state.discards) == ["4S", "4S", "4S", "X1"]


def test_h17_the_trigger_player_breaks_ties_or_chance_does():
    def tied():
        return rigged(30).vote("red", "black", "black")

    game = tied()
    assert (view(game.state).tie.between, game.refusal(BreakTie("B", "B"))) == (("A", "B", "C"), "not_your_turn")
    assert game.refusal(BreakTie("A", "D")) == "not_a_smallest_hand"
    assert game.do(BreakTie("A", "C")).hands == [3, 3, 4, 4]
    assert sorted(tied().wait(60).hands) == [3, 3, 4, 4]


def test_h18_an_alert_waits_for_both_hourglasses_of_a_vote_then_goes_first():
    game = rigged(34).vote("red", "red").wait(59)
    assert game.state.timeline.triggered == 2
    assert (game.wait(1).event("alert_revealed").alert, game.refusal(light())) == (3, "glass_running")


def test_h19_a_ballot_under_way_on_an_early_alert_is_counted_as_cast():
    game = rigged(59).wait(30).do(CallVote("A", 2, "red")).wait(10).do(CastBallot("B", "red")).wait(20)
    assert (game.state.timeline.results, game.state.vote.alert) == ((False, True, False, None), 4)


def test_h19_one_on_the_last_is_cancelled_and_its_cards_go_back():
    game = rigged(58).do(light("B")).wait(90).do(CallVote("A", 4, "red")).wait(10).do(CastBallot("B", "black")).wait(20)
    assert (game.hands, game.state.seat("B").early, game.state.vote.ballots) == ([4, 3, 4, 4], "2H", ())
    assert game.refusal(light()) == "hour_is_over"


def test_h20_everyone_plays_one_card_and_jokers_count_against():
    game = rigged(58).seat("D", allegiance="X1").do(light("B")).until(60)
    assert game.refusal(CastBallot("A", None)) == "no_abstention_in_final"
    game.do(
        CastBallot("A", "red"), CastBallot("B", "early"), CastBallot("C", "allegiance"), CastBallot("D", "allegiance")
    )
    tally = game.event("tally")
    assert (tally.red, tally.black, tally.jokers, tally.final, tally.failure) == (2, 1, 1, True, "tie")


def test_h20_silence_plays_the_early_vote_else_the_allegiance():
    tally = rigged(58).do(light("B")).until(61).event("tally")
    assert (tally.red, tally.black) == (1, 3)
    assert rigged(55).refusal(CallVote("A", 4, "allegiance")) == "allegiance_in_final_only"


def test_h21_resolving_the_last_alert_early_is_an_ordinary_vote_that_ends_the_crise():
    game = rigged(55).seat("B", hand=("X1",)).vote("red", "joker", alert=4)
    assert (game.event("tally").final, game.state.timeline.results) == (False, (False, False, False, True))
    assert game.state.phase == "conclusion"


def test_h22_the_last_alert_decides_and_the_others_give_the_degree():
    game = Position().rigged()
    for alert, minute in ((1, 30), (2, 40), (3, 50)):
        game.until(minute).rigged().vote("red", "red", alert=alert)
    end = game.until(61).event("crise_ended")
    assert (end.victory, end.successes) == (False, 3)


def test_h23_a_pause_stops_everything():
    game = rigged(30).do(Pause())
    assert game.refusal(light()) == game.refusal(CallVote("A", 1, "red")) == "paused"
    assert game.do(Pause(False)).wait(5).state.timeline.now == 1805
