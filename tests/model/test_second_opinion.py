"""A model that tells at length says what kind of line it is. These replies are scripted, not recorded."""

import pytest

from gm.content import rulebooks
from gm.games.alien.content.texts import card_text
from gm.model.prompting import tokens
from tests.model.mock_server import Reply

LOOKS_LIKE_A_ROLL = "I flatter him"
LOOKS_FREE = "I mention that his van is being towed away"


@pytest.fixture
def table(shop):
    return shop(context=32000)


def test_a_line_that_looks_like_a_roll_is_answered_in_one_call_if_the_model_says_it_is_free(shop, table, server):
    assert "Enter rolls" in shop().type(LOOKS_LIKE_A_ROLL)
    server.requests.clear()
    server.says("KIND: free\nGérard blushes under his cap.")
    assert table.type(LOOKS_LIKE_A_ROLL) == "Gérard blushes under his cap."
    assert len(server.requests) == 1 and table.last["heard"] in ("speak", "deed") and not table.pending


@pytest.mark.parametrize(
    "note",
    [
        "KIND: peaceful Chantal",
        "**KIND:** Peaceful Chantal.\nShe melts.",
        "<think>Hm.</think>\nKIND: peaceful (Chantal)",
    ],
)
def test_a_move_is_read_back_against_whom_the_model_names_and_waits_for_a_yes(table, server, note):
    server.says(note)
    shown = table.type(LOOKS_FREE)
    assert "Peacefully, against Chatty cashier" in shown and "KIND" not in shown and "melts" not in shown
    assert table.last["heard"] == "peaceful" and not table.world.state.rolls and not table.world.last_words
    assert "Calls: 1." in table.type("model")


def test_a_plain_move_is_read_back_without_asking(table, server):
    assert "Violently" in table.type("I shoot the guard")
    assert not any("Open with KIND" in request.prompt for request in server.requests)


def test_a_move_can_be_a_bots(with_model, server):
    table = with_model("alien", "profile rookie", "take nothing", players=("Zorg",), bots=1, context=32000)
    server.says("KIND: peaceful Gérard by Blip")
    assert "Blip · Peacefully, against Suspicious guard" in table.type("Blip, you know what to do with the big one")


@pytest.mark.parametrize("note", ["KIND: obey", "KIND: teleport", "KIND: peaceful Arlette", "KIND: use"])
def test_a_kind_that_cant_be_played_leaves_the_line_as_it_was_read(table, server, note):
    server.answer = lambda request: Reply("It drizzles." if "This line is free" in request.prompt else note)
    assert table.type("Is it raining?") == "It drizzles."


def test_an_answer_with_no_kind_is_used_as_it_is(table, server):
    server.says("It drizzles on the car park.")
    assert table.type("Is it raining?") == "It drizzles on the car park." and len(server.requests) == 1


@pytest.mark.parametrize(
    ("line", "shown"), [("What does he look like?", "grey moustache"), (LOOKS_LIKE_A_ROLL, "Enter rolls")]
)
def test_a_stalled_model_is_waited_for_once(shop, server, line, shown):
    server.says(stall=True)
    text = shop(context=32000, patience=0.3).type(line)
    assert shown in text and text.count("too slow") == 1
    assert sum("Open with KIND" in request.prompt for request in server.requests) == 1


def test_a_model_that_misreads_plain_lines_is_no_longer_asked(table, server):
    server.answer = lambda request: Reply("Tills beep." if "This line is free" in request.prompt else "KIND: flee")
    for _line in range(3):
        assert "Flee" in table.type("What do I hear?")
        table.type("no")
    assert table.type("What do I hear?") == "Tills beep."


def test_a_question_on_the_rules_is_answered_from_the_rule_and_the_players_own_numbers(table, server):
    said = "Yes: at purity 3, each die succeeds on 4 or more."
    server.answer = lambda request: Reply(said if "Step out" in request.prompt else "KIND: rules")
    assert table.type("Do I gain a discretion die for a peaceful success?").startswith(said)
    assert "You gain 1 discretion die" in server.requests[-1].prompt and "purity 3" in server.requests[-1].prompt
    assert not table.world.last_words


def test_the_written_rule_stands_in_for_a_model_that_gives_none(table, server):
    server.answer = lambda request: Reply("" if "Step out" in request.prompt else "KIND: rules")
    assert "Holding more than your purity" in table.type("Is that discretion thing bad?")


def test_a_speech_of_several_paragraphs_is_kept_whole(table, server):
    speech = ["My feet have carried me round this shop since the spring of 1998, and they know it.", "Ask Chantal."]
    server.says(f"KIND: free\n“{speech[0]}\n\n“Nobody has ever asked.\n\n“{speech[1]}”\n\nHe sighs.")
    shown = table.type("Gérard, how are your feet?")
    assert f"“{speech[0]} Nobody has ever asked. {speech[1]}”" in shown and shown.endswith("He sighs.")


def test_doing_as_someone_asked_in_passing_earns_a_die_once_and_only_after_a_yes(table, server):
    line = "I wipe my feet on the mat, as he said"
    server.answer = lambda request: Reply("KIND: obey Gérard" if "Open with KIND" in request.prompt else "He nods.")
    assert "Obey Gérard: discretion +1" in table.type(line) and not table.world.state.alien("Zorg").discretion
    assert "He nods." in table.type("yes") and table.world.state.alien("Zorg").discretion == 1
    assert table.type(line) == "He nods." and table.world.state.alien("Zorg").discretion == 1


def test_the_model_says_whether_a_line_is_one_move_or_two_things(table, server):
    line = "I offer him a deal, then I take a basket"
    server.says("KIND: peaceful Chantal")
    assert "Then:" not in table.type(line)
    table.type("no")
    server.says("KIND: peaceful Chantal, then free")
    assert "Then: “I take a basket”" in table.type(line)


def test_of_two_things_that_cant_be_told_apart_the_attempt_is_read_back(table, server):
    server.says("KIND: obey Gérard, then peaceful Chantal")
    assert "Peacefully, against Chatty cashier" in table.type(LOOKS_FREE)


def test_a_thing_that_the_scene_lacks_is_kept_only_if_the_model_says_so(table, server):
    server.says("KIND: free\nThe insult goes in one ear, and stays there.")
    table.type("I take the insult badly")
    assert not table.world.carried_by("Zorg")
    server.says("KIND: free\nThe ocarina is sticky, and yours.\nTHING: the ocarina")
    table.type("I take an ocarina")
    assert [thing.name for thing in table.world.carried_by("Zorg").values()] == ["the ocarina"]


def test_what_a_card_does_may_be_said_back(with_model, server):
    table = with_model("alien", "1", "", players=("Zorg",), context=32000)
    card = card_text(table.world.state.alien("Zorg").gear[0]).name
    said = f"You have the {card} (+1 die, reroll the dice on your next roll, alert +1)."
    server.says(f"KIND: free\n{said}")
    assert table.type("I rummage in my pockets") == said


def test_the_die_for_obeying_is_offered_while_it_can_be_earned(table, server):
    offer, answer = "Do as Gérard says, and you earn", "KIND: free\n“{}”, says Gérard.\nASKS: Gérard"
    server.says(answer.format("Wipe your feet"))
    assert offer in table.type("Gérard, how is your evening?")
    server.answer = lambda request: Reply("KIND: obey Gérard" if "Open with KIND" in request.prompt else "He nods.")
    table.type("I wipe my feet on the mat, as he said", "yes")
    server.says(answer.format("Now your hands"))
    assert offer not in table.type("Gérard, is that better?")


@pytest.mark.parametrize(("context", "is_whole"), [(32000, True), (6000, False)])
def test_a_rules_question_is_sent_the_whole_rulebook_if_it_fits(with_model, server, context, is_whole):
    table = with_model("alien", "1", "", players=("Zorg",), context=context)
    server.answer = lambda request: Reply("It does." if "Step out" in request.prompt else "KIND: rules")
    table.type("model long", "Does finding stuff out about people give me a bonus later?")
    prompt = server.requests[-1].prompt
    assert all(topic.printed[0] in prompt for topic in rulebooks.topics("alien") if topic.printed) == is_whole
    assert ("would have to look it up" in prompt) != is_whole and tokens(prompt) < context


def test_the_goal_is_told_at_length_if_the_players_leave_it_to_the_meneur(table, server):
    table.type("peaceful 2 = 6", "I bribe Gérard, all in", "= 6 6")
    told = "You stroll in. Tins gleam. Nobody follows. Aisle five is dark. The yeast has been dried and bagged."
    server.says(told)
    shown = table.type("")
    assert shown.startswith(told) and "Step 2/3" in shown and "whole families" in server.requests[-1].prompt
