from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import permutations
from math import comb

import pytest

from engine.core import Draft
from engine.hour import setup
from engine.hour.cards import JOKERS, RANKS, VALUE_DECK, face
from engine.hour.legal import legal
from engine.hour.menaces import ALERT_CARDS, MENACES, alert_pool, forced_answer
from engine.hour.setup import ChooseExpertises, ChooseMenace, ChooseNation, ChooseRole, FirstLook, Sit, TellVignette
from engine.hour.state import State
from engine.hour.view import private, public, view
from gm.games.hour.table.bots import chance_of_black
from tests.engine.hour_table import NAMES, Position


def test_three_to_six_seats():
    game = Position()
    game.state = State()
    assert {game.refusal(Sit(names)) for names in (NAMES[:2], (*NAMES, "G"), ("A", "A", "B"))} == {"table_size"}


def test_the_printed_menaces_and_cards():
    assert list(MENACES.values()) == ["messages", "saucers", "monolith", "strangers", "possession", "maelstrom"]
    assert alert_pool("monolith") == ("riots", "cult", "witch_hunt", "exodus", "disasters", "abductions")
    assert ALERT_CARDS["riots"] == ("A", "population")
    assert set(Counter(expertise for _question, expertise in ALERT_CARDS.values()).values()) == {3}


def test_h1_exactly_two_yeses():
    game = Position(until="menace")
    assert {game.refusal(ChooseMenace(yeses)) for yeses in ("A", "ABC", "AA", "")} == {"two_yeses"}
    assert game.do(ChooseMenace("DA")).state.menace == "monolith"
    assert [forced_answer(a) for a in ((True, True), (False, False), (True, False))] == [False, True, None]


def test_h1_four_of_the_six_cards_are_dealt_unseen_even_by_their_holders():
    state = Position(until="looks").state
    assert len({fiche.card for fiche in state.fiches} & set(alert_pool("maelstrom"))) == 4
    assert all(seen.card is None for name in "ABCD" for seen in view(state, name).fiches)


def test_h1_the_deciding_draw_has_aces_high_and_redraws_ties_and_jokers():
    draws = [Position(6, seed, until="menace").log[0] for seed in range(60)]
    assert any(len(draw.rounds) > 1 for draw in draws) and RANKS[-1] == "A"
    for draw in draws:
        ranks = {name: RANKS.index(card[:-1]) for name, card in draw.rounds[-1]}
        assert [name for name in ranks if ranks[name] == max(ranks.values())] == [draw.decider]


def test_vignettes_start_left_of_the_decider_then_with_the_holder_of_fiche_one():
    game = Position(5, seed=3)
    state = game.state

    def speakers(kind):
        return tuple(event.seat for event in game.log if event.type == "vignette_told" and event.kind == kind)

    assert speakers("glimpse") == (*state.round_from(state.decider)[1:], state.decider)
    for kind in ("identity", "discovery", "motivation", "summons"):
        assert speakers(kind) == state.round_from(state.fiches[0].holder)
    assert speakers("relation") == speakers("identity") * 2


@pytest.mark.parametrize(("size", "counts"), [(3, [1, 1, 2]), (4, [1] * 4), (6, [1] * 4)])
def test_h2_who_holds_fiches(size, counts):
    assert sorted(Counter(fiche.holder for fiche in Position(size).state.fiches).values()) == counts


def test_h2_nations_are_distinct_roles_may_repeat_and_expertises_differ():
    game = Position(until="characters")
    first, second, *_others = game.state.round_from(game.state.agenda[0].seat)
    assert game.refusal(ChooseNation(second, "Peru")) == "not_your_turn"
    game.do(ChooseNation(first, "Peru"), ChooseRole(first, "spy"))
    assert game.refusal(ChooseExpertises(first, "attack", "attack")) == "same_expertise"
    assert (
        game.do(ChooseExpertises(first, "attack", "population")).refusal(ChooseNation(second, "peru")) == "nation_taken"
    )
    assert game.do(ChooseNation(second, "Chad"), ChooseRole(second, "spy")).state.seat(second).role == "spy"
    while (task := game.state.agenda[0]).kind != "relation":
        game.do(legal(game.state, task.seat, [task.seat], ["spy"])[0])
    assert game.refusal(TellVignette(first, first)) == game.refusal(TellVignette(first)) == "relation_needs_another"


def test_h3_one_free_look_at_a_public_choice_of_fiche():
    game = Position(until="looks").do(FirstLook("B", 3))
    assert [(e.type, e.seat, e.alert) for e in public(game.events)] == [("first_look_taken", "B", 3)]
    (look,) = private(game.events, "B")
    assert len(look.cards) == 1 and look.cards[0] in game.state.fiches[2].decoys
    assert (private(game.events, "A"), game.refusal(FirstLook("B", 1))) == ([], "already_looked")


@pytest.mark.parametrize(("size", "hands"), [(3, [8] * 3), (4, [6] * 4), (5, [5, 5, 5, 5, 6]), (6, [4] * 6)])
def test_h4_hands(size, hands):
    game = Position(size)
    assert (len(VALUE_DECK), sorted(game.hands), len(game.state.stock)) == (38, hands, 38 - size - sum(hands))
    holders = {fiche.holder for fiche in game.state.fiches}
    assert size != 5 or all((len(seat.hand) == 6) == (seat.name not in holders) for seat in game.state.seats)


@pytest.mark.parametrize(("size", "in_703"), [(3, 108), (4, 142), (5, 175), (6, 207)])
def test_h5_the_chance_of_a_traitor(size, in_703):
    assert 1 - Fraction(comb(len(VALUE_DECK) - len(JOKERS), size), comb(len(VALUE_DECK), size)) == Fraction(in_703, 703)
    game, betrayed = Position(size, until="characters"), 0
    for seed in range(600):
        draft = Draft(replace(game.state, seed=seed))
        setup._lay_decoys(draft)
        setup._deal_hands(draft)
        betrayed += any(seat.allegiance in JOKERS for seat in draft.state.seats)
    assert betrayed / 600 == pytest.approx(in_703 / 703, abs=0.05)


def test_h5_only_an_allegiance_joker_makes_a_traitor():
    game = Position().rigged().seat("A", hand=("X1",)).seat("B", allegiance="X2").until(62)
    while game.state.agenda:
        game.do(TellVignette(game.state.agenda[0].seat))
    assert [event.seat for event in game.log if event.type == "traitor_unmasked"] == ["B"]
    assert game.state.phase == "over"


@pytest.mark.parametrize(
    ("seen", "chance"), [(("JH",), 2 / 3), (("JH", "JD"), 1), (("JH", "JS"), 1 / 2), (("JH", "JH"), 2 / 3)]
)
def test_what_decoys_say_of_the_resolution(seen, chance):
    deals = [deal for deal in permutations(("JH", "JD", "JS", "JC")) if set(seen) <= set(deal[1:])]
    assert chance_of_black(seen) == chance == sum(face(deal[0]) == "black" for deal in deals) / len(deals)
