"""Corrections, follow-ups and table talk, in a player's own words."""

from dataclasses import replace

import pytest

from engine.alien.sentiments import Answer
from engine.alien.state import Request
from gm.base.language import set_language
from gm.games.alien.meneur.autoplay import advice
from tests.games.alien.test_commands import give


@pytest.mark.parametrize(
    ("correction", "read_back"),
    [
        ("Make it two dice", "3 dice (discretion +2)"),
        ("make it five dice", "You have only 2 discretion"),
        ("What are my odds?", "progress: 50%"),
        ("no wait, I kill Chantal", "Violently, against Chatty cashier"),
    ],
)
def test_a_read_back_is_changed_in_a_sentence(shop, correction, read_back):
    give(shop, discretion=2).type("I persuade Gérard to let me in")
    assert read_back in shop.type(correction) and shop.world.state.rolls == 0
    shop.type("sounds good")
    assert shop.world.state.rolls == 1


def test_a_second_thought_drops_the_move_on_offer(shop):
    shop.type("I persuade Gérard to let me in")
    assert "Still waiting" not in shop.type("no wait, I take the leek")


def test_yes_takes_up_the_offer_of_a_roll(shop):
    assert "“try”" in shop.type("Gérard, can I help you with anything?")
    assert "Peacefully, against Suspicious guard" in shop.type("yes")


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("what happens if I kill the cashier?", "Violence will erupt"),
        ("I grab the yeast", "Peacefully, against"),
        ("I knock Chantal out", "to knock out"),
        ("Who's Monique?", "Married to Monique"),
        ("Is Chantal dead?", "very much alive"),
        ("Is that discretion thing bad?", "Holding more than your purity"),
        ("I grab a shopping basket", "now has the shopping basket"),
    ],
)
def test_a_line_gets_what_it_asks_for_and_rolls_nothing(shop, line, answer):
    assert answer in shop.type(line) and shop.world.state.rolls == 0


@pytest.mark.parametrize("line", ["je tue Chantal", "je tire sur Chantal", "j'en ai marre, j'agrafe Chantal"])
def test_a_violent_verb_is_an_attack_whoever_it_names(start, line):
    set_language("fr")
    table = give(start("alien", "Zorg", "jeune naïf", "prendre rien"), gear=("stapler",))
    assert table.send(line)["heard"] == "violent"


@pytest.mark.parametrize("line", ["I take a walk around the shop", "I put it in my pocket", "I take a look"])
def test_a_turn_of_phrase_is_no_thing(shop, line):
    shop.type(line)
    assert shop.world.things == {}


def test_a_thing_that_only_comes_up_is_not_used_in_a_roll(shop):
    shop.type("I tell Gérard that my mother grows leeks, so he should let me in", "= 6")
    assert shop.world.state.rolls == 1 and shop.world.things == {}


def test_kiou_swaps_one_card_and_keeps_the_rest(start):
    table = start("alien", "Zorg", "profile rookie")
    drawn = table.world.state.awaiting.cards
    table.type("I think that I would like to have 1 and 2 and also 3, please", "actually swap 2 for 4", "yes")
    assert set(table.world.state.aliens[0].gear) == {drawn[0], drawn[2], drawn[3]}


def test_an_exclamation_is_not_enlisted_unasked(start):
    table = start("alien")
    assert "Enlist" in table.type("oh no, poor Glurp!") and table.world.recruits == ()


@pytest.mark.parametrize(
    "question", ["is there a secret passage?", "is Gérard hiding behind the till?", "does he know the secret code?"]
)
def test_a_secret_is_not_given_for_another_question(shop, question):
    shop.type("sensorezo!", f"ask {question}")
    assert not shop.world.knows("supermarket/guard", "secret")


def test_sensorezo_warns_of_every_sentiment(shop):
    assert "catch 2 sentiments" in give(shop, purity=1, discretion=1).type("sensorezo")


@pytest.mark.parametrize(("line", "rolls"), [("okay fine, let's roll it", 1), ("roll", 1), ("nah, hold off a sec", 0)])
def test_a_read_back_is_played_or_called_off_in_passing(shop, line, rolls):
    shop.type("I persuade Chantal to let me through", line)
    assert shop.world.state.rolls == rolls and "Still waiting" not in shop.type("Do I hear anything?")


def test_the_wounded_are_told_how_near_death_is(shop):
    assert "One more would kill you" in give(shop, wounds=8).type("am I about to die?")


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("Are there, um, are there cameras?", "six cameras"),
        ("Can I read his mind?", "Sensorezo: discretion +2"),
        ("I take a tin of peas", "now has the tin of peas"),
        ("How much is the leek?", "euro"),
    ],
)
def test_a_line_as_spoken_is_answered(shop, line, answer):
    assert answer in shop.type(line)


def test_a_french_word_names_a_thing_only_after_an_article(start):
    set_language("fr")
    table = start("alien", "Zorg", "jeune naïf", "prendre rien")
    assert "caisses" in table.type("Bon, y a quoi autour de nous ?")
    assert "trois tampons" in table.type("je regarde le bon de livraison")


def test_an_order_to_a_bot_rolls_nothing_and_a_skipped_turn_lets_it_play(start):
    table = start("alien", "rookie", "take nothing", players=("Zorg",), bots=1)
    assert "Blip · Peacefully" in table.type("Blip, keep her busy") and table.world.state.rolls == 0
    table.type("I'll skip my go")
    assert table.world.state.rolls == 1


def test_advice_on_someone_makes_them_the_one_meant(shop):
    shop.type("Chantal, what do you think of Gérard?")
    assert shop.world.focus == "supermarket/guard"


@pytest.mark.parametrize("seed", range(6))
def test_bots_leave_a_request_to_people(start, seed):
    table = start("alien", "rookie", "take nothing", players=("Zorg",), bots=2, seed=seed)
    state = table.world.state
    asking = replace(table.world, state=replace(state, requests=(Request(1, state.problem(1).key),)))
    assert not any(isinstance(advice(asking, bot), Answer) for bot in asking.bots)


def test_what_was_said_can_be_repeated_and_then_withdrawn(shop):
    assert "under your jacket" in shop.type("Is there a door?", "Sorry, what did he say?")
    assert "under your jacket" not in shop.type("x", "What did he say?")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("Who is here?", "Chantal (Chatty cashier)"),
        ("What was her name again?", "Chantal"),
        ("Is there steam coming off it?", "steam coming off it."),
        ("I wink at Gérard", "You wink at Gérard."),
        ("Maybe.", "Gérard"),
    ],
)
def test_a_line_that_fits_any_place_is_answered_in_its_own_terms(shop, line, words):
    assert words in shop.type(line)


@pytest.mark.parametrize("refusal", ["actually no, too risky. I'd rather not", "no, keep that for later"])
def test_a_no_that_goes_on_is_still_a_no(shop, refusal):
    shop.type("I persuade Gérard to let me in")
    assert shop.type(refusal) == "Nothing done."


def test_a_bot_is_cheered_on_by_name(start):
    table = start("alien", "1", "", players=("Zorg",), bots=1)
    table.type("Blip, distract Chantal", "go on Blip")
    assert table.last["events"][0]["alien"] == "Blip"


def test_a_line_that_was_misheard_is_taken_back(shop):
    shop.type("I take the leek", "I give her the leek")
    assert "I misheard you" in shop.type("No, I said Gérard, not Chantal! Give it back")
    shop.type("yes")
    assert [thing.name for thing in shop.world.carried_by("Zorg").values()] == ["the leek"]


@pytest.mark.parametrize(
    "line", ["I feed the leek to the yeast to calm her down", "I give the leek to the yeast, to calm her down"]
)
def test_what_is_meant_for_the_goal_goes_to_no_human(shop, line):
    shop.type("I take the leek", line)
    assert not any(thing.holder.startswith("supermarket/") for thing in shop.world.things.values())


def test_nothing_is_handed_over_by_empty_hands(shop):
    shop.type("Can I give one of my things to Chantal?", "I hand it to her")
    assert not shop.world.things and "You hand it" not in shop.last["text"]


def test_a_call_inside_a_quotation_finds_its_listener(shop):
    assert "Gérard" not in shop.type('I go, "Excuse me, ma\'am, could you point us in the right direction?"')


def test_a_second_thought_is_not_taken_for_the_telling_of_a_won_step(shop):
    shop.type("peaceful 2 = 6")
    give(shop, discretion=1).type("I persuade Gérard to let me in", "+1 = 6 6")
    assert "“undo” takes the move back" in shop.type("Wait, before that I want to deny my feelings")
    assert shop.world.invitation


def test_undo_says_what_it_took_back(shop):
    shop.type("I take the leek")
    assert shop.type("undo").startswith("Undone: Zorg: “I take the leek”")


def test_a_question_about_a_card_gets_that_card(shop):
    give(shop, gear=("hindsight",))
    assert "failed dice are rolled again" in shop.type("How does the Hindsight Mirror work, do I say before I roll?")


@pytest.mark.parametrize("line", ["s'il y a des fleurs j'en prends une discrètement", "je peux le garder ?"])
def test_a_pronoun_is_no_thing(start, line):
    set_language("fr")
    shop = start("alien", "Zorg", "1", "")
    shop.type(line)
    assert not {"la discrètement", "le garder"} & {thing.name for thing in shop.world.things.values()}


@pytest.mark.parametrize(
    ("line", "heard", "answer"),
    [
        ("Should we split up?", "squad", "Blip: “"),
        ("Do I get advantage?", "rules", "There is no advantage or disadvantage here"),
    ],
)
def test_table_talk_is_never_put_to_a_human(start, line, heard, answer):
    table = start("alien", "1", "", players=("Zorg",), bots=1)
    assert answer in table.type(line) and table.last["heard"] == heard


def test_a_bot_leaves_a_coup_for_the_player_to_answer_but_not_twice_running(start):
    table = start("alien", "1", "", players=("Zorg",), bots=1)
    rolled = []
    for _attempt in range(2):
        table.type("peaceful 1 = 2")
        rolled.append([event["alien"] for event in table.last["events"] if event["type"] == "roll"])
    assert rolled == [["Zorg"], ["Zorg", "Blip"]]


@pytest.mark.parametrize(
    ("line", "opening"),
    [
        ("I'm going to, um, I'm going to go stand with the others.", "You go stand with the others."),
        ("I'm going to try and catch her eye.", "You catch her eye."),
        ("I start whistling and rocking on my heels.", "You start whistling and rocking on your heels."),
        ("I get right up in his face.", "You get right up in his face."),
    ],
)
def test_a_spoken_deed_is_said_back_whole_and_taken_for_no_attack(shop, line, opening):
    assert shop.type(line).startswith(opening) and not shop.pending
