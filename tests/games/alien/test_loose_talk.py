"""Lines as they are said at a table: lead-ins, remarks, pronouns that point at nothing."""

import pytest

from gm.base.language import set_language
from gm.games.alien.reader.consent import meant_as
from gm.games.alien.reader.echoing import echo, echo_of_a_plan
from tests.games.alien.test_commands import give
from tests.games.alien.test_viper import pools_in
from tools.reader.corpus import is_kept_back, lines


@pytest.mark.parametrize(
    ("lang", "remark", "echoed"),
    [
        ("en", "Well, I came by bus.", "You came by bus?"),
        ("en", "I was a dentist, actually", "You were a dentist?"),
        ("en", "I tell him that I owe you a drink", "You owe me a drink?"),
        ("en", "I know you think so", ""),
        ("fr", "j'étais militaire avant", "Vous étiez militaire avant ?"),
        ("fr", "on est venus en car", "Vous êtes venus en car ?"),
        ("fr", "je me suis perdu", "Vous vous êtes perdu ?"),
        ("fr", "on m'a envoyé ici", ""),
        ("fr", "on dirait qu'il pleut", ""),
    ],
)
def test_a_remark_is_echoed_only_where_its_grammar_is_safe(lang, remark, echoed):
    set_language(lang)
    assert echo(remark) == echoed


def test_a_plan_is_echoed_without_its_modal():
    assert echo_of_a_plan("Okay, we should probably wait for the bus.") == "Wait for the bus?"
    assert echo_of_a_plan("We should not wait") == echo_of_a_plan("We should use my gun") == ""


def test_a_remark_is_answered_in_its_tone_and_its_words(shop):
    reply = shop.type("I'm really scared of those machines")
    assert "“You’re really scared of those machines? " in reply and pools_in(reply, "remarks") == {"human_worry"}


@pytest.mark.parametrize("line", ["All right. I sit down.", "Oh, okay, so, I sit down", "This is dull. I sit down."])
def test_thinking_aloud_is_not_answered(shop, line):
    assert shop.type(line).startswith("You sit down.") and shop.last["heard"] == "deed"


@pytest.mark.parametrize(
    ("lang", "line", "which"), [("en", "I take it", "the leek"), ("fr", "je le prends", "le poireau")]
)
def test_a_pronoun_that_points_at_nothing_is_asked_about(start, lang, line, which):
    set_language(lang)
    table = start("alien", "Zorg", "profile rookie", "take nothing")
    assert which in table.type(line) and not table.world.carried_by("Zorg")
    table.type(which)
    assert [thing.name for thing in table.world.carried_by("Zorg").values()] == [which]


def test_wandering_shows_something_new_each_time(shop):
    shop.type("I shift over a bit")
    first = shop.world.object_focus
    shop.type("I shift over a bit")
    assert "" != first != shop.world.object_focus


@pytest.mark.parametrize("question", ["Has she gone out of the room?", "Did he wander away?", "Has she left?"])
def test_chance_never_moves_someone_who_is_in_the_way(shop, question):
    assert shop.type(question).startswith(("Gérard", "Chantal"))


def test_a_bystander_does_not_answer_for_someone_else(shop):
    assert "Boris" not in shop.type("Have you proposed to your girlfriend?")


def test_someone_who_is_spoken_of_is_not_spoken_to(shop):
    assert "Learnt: Chantal" in shop.type("Do you know Chantal?")


@pytest.mark.parametrize("line", ["Right, I'm gonna hit him properly.", "I take a swing at him", "I knock Gérard out"])
def test_a_blow_is_struck_by_hand(shop, line):
    read_back = give(shop, gear=("harpoon",)).type(line)
    assert "Violently" in read_back and "KILLS" not in read_back


def test_a_read_back_says_what_the_dice_in_hand_would_do(shop):
    read_back = give(shop, discretion=2).type("I persuade Gérard to let me in")
    assert "(2). Solved at once: 50%; some progress: 88%." in read_back
    all_in = shop.type("all in")
    assert "Solved at once: 50%; some progress: 88%." in all_in and "would spend" not in all_in


@pytest.mark.parametrize(
    ("answer", "rolls"),
    [("eh, do it anyway", 1), ("allez vas-y, on lance", 1), ("tant pis, je le fais", 1), ("hmm, better not", 0)],
)
def test_a_read_back_is_settled_in_passing_words(shop, answer, rolls):
    shop.type("I persuade Gérard to let me in", answer)
    assert shop.world.state.rolls == rolls and "Still waiting" not in shop.last["text"]


def test_surprise_is_still_an_answer(shop):
    assert "meant to hurt" in shop.type("I defenestrate Chantal")
    assert shop.type("what? no!").startswith("You defenestrate Chantal.")


def test_denying_a_feeling_never_accepts_it(shop):
    assert "Deny" in give(shop, benign=1).type("I want to deny these feelings, I'm a killer from space dammit")


def test_saying_goodbye_brings_nobody_on(start):
    set_language("fr")
    table = start("alien", "Zorg", "profile rookie", "take nothing")
    table.type("je souris à Chantal et je lui dis au revoir poliment")
    assert {person.name for person in table.world.cast.values()} <= {"Gérard", "Chantal"}


def test_the_one_squadmate_takes_an_order_that_names_nobody(start):
    table = start("alien", "1", "", players=("Zorg",), bots=1)
    assert "Blip · Peacefully, against Chatty cashier" in table.type("ok you take Chantal, keep her talking")
    assert "KILL" in table.type("no", "Blip, what does your Boarding Stapler do?")


@pytest.mark.parametrize("line", ["ok wheres room 3", "I grab a floor plan", "Hello, youngsters! Is this Club Med?"])
def test_try_makes_no_attack_or_flight_of_a_harmless_line(shop, line):
    assert "Peacefully, against" in give(shop, gear=("harpoon",)).type(line, "try")


def test_a_yes_or_a_no_in_passing_words_is_seldom_mistaken():
    judged = [(line.topic, meant_as(line.text)) for line in filter(is_kept_back, lines("replies.tsv"))]
    assert sum(heard not in (meant, None) for meant, heard in judged) < len(judged) / 20
    assert sum(heard == meant for meant, heard in judged) > sum(meant != "neither" for meant, _heard in judged) / 3


def test_waiting_to_ask_leaves_the_roll_standing(shop):
    shop.type("I persuade Gérard to let me in", "wait, what is the alert?", "alright, roll it")
    assert shop.world.state.rolls == 1


def test_naming_a_brain_at_the_read_back_keeps_the_stake(shop):
    give(shop, discretion=2, gear=("notary",)).type("I persuade Gérard to let me in", "all in")
    assert "3 dice (discretion +2)" in shop.type("I use the notary for this roll")


def test_a_guessed_yes_is_checked_and_a_guessed_no_stops(shop):
    assert "sounds like a yes" in shop.type("I persuade Gérard to let me in", "ça marche, on tente comme ça")
    assert shop.type("cancel that") == "Nothing done." and shop.world.state.rolls == 0 and shop.pending is None
