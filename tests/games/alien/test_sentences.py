import json
from dataclasses import replace

import pytest

from engine.alien.state import Request
from gm.games.alien.reader.classifier import read
from gm.games.alien.reader.patterns import committed, without_dice
from gm.protocol.actions import Said
from gm.session.reading import split_command
from tests.games.alien.test_commands import give
from tests.harness import json_lines, run_gm
from tools.reader.corpus import development_lines, lines, score


@pytest.fixture
def shop(start):
    return give(
        start("alien", "Zorg", "profile rookie", "take nothing"), discretion=2, gear=("harpoon", "stapler", "decoy")
    )


def test_accuracy_on_lines_it_was_not_trained_on():
    figures = score([*development_lines(), *lines("held-out.tsv")])
    assert figures["right"] >= 0.85 and figures["right topic"] >= 0.75 and figures["wrongly violent"] < 0.01


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("je mens, 2 dés", 2),
        ("deux des de discretion", 2),
        ("I bluff +1", 1),
        ("with a couple of dice", 2),
        ("sans dé de discrétion", 0),
        ("je garde mes dés", 0),
        ("3 dés, non 2", 2),
        ("j'en mets deux et je file", 2),
        ("j'achète 3 paquets de chips en caisse 4", None),
        ("un des vigiles", None),
        ("je prends un de ses stylos", None),
    ],
)
def test_dice_committed(text, dice):
    assert committed(text) == dice


def test_a_sentence_is_read_back_and_rolled_only_on_enter(shop):
    text = shop.type("je tire pas, je dis au guard que je suis de l'hygiene, 1 dé")
    assert "Peacefully, against Suspicious guard: 2 dice" in text and "25%" in text and not shop.last["events"]
    shop.type("")
    assert shop.events("roll")[0]["spent"] == 1 and "de l'hygiene" in json.dumps(
        shop.save.latest_blocks(3), default=vars
    )


@pytest.mark.parametrize(
    ("correction", "reading"),
    [
        ("+2", "3 dice"),
        ("cashier", "against Chatty cashier"),
        ("violent", "Violently"),
        ("flee", "Flee peacefully"),
        ("no", "Nothing done"),
        ("wait no", "Nothing done"),
        ("euh non, laisse tomber", "Nothing done"),
        ("no, Chantal", "against Chatty cashier"),
        ("non, plutôt violemment", "Violently"),
    ],
)
def test_a_word_corrects_the_reading(shop, correction, reading):
    assert reading in shop.type("I politely offer the guard a coffee", correction)


@pytest.mark.parametrize(
    ("sentence", "event", "values"),
    [
        (
            "I shoot the cashier with the stapler",
            "roll",
            {"approach": "violent", "gun": "stapler", "target": "supermarket/cashier"},
        ),
        ("I punch him in the face", "roll", {"gun": None, "target": "supermarket/guard"}),
        ("je me planque derrière les conserves avec tous mes dés", "roll", {"target": None, "spent": 2}),
        ("je lis ses pensees", "sensorezo", {}),
        ("je me transforme en livreur", "shifted", {"kind": "disguise"}),
        ("I rip off my human skin", "torn", {}),
        ("on laisse tomber la mission", "mission_ended", {}),
    ],
)
def test_what_sentences_do(shop, sentence, event, values):
    shop.type(sentence)
    assert not shop.last["events"]
    shop.type("")
    assert values.items() <= shop.events(event)[0].items()


def test_gear_is_used_by_its_name(shop):
    from gm.games.alien.content.texts import card_text

    shop.type(f"I set off the {card_text('decoy').name}", "")
    assert shop.events("gear_used")


def test_no_line_changes_the_rules_state_before_a_yes_and_none_is_an_error(shop):
    before = shop.world.state
    for line in development_lines()[::9]:
        if line.act != "unclear" and not split_command(shop.sitting.all_verbs, Said(line.text)):
            shop.send(line.text)
            shop.sitting.seats.drop()
            assert shop.last["text"] and shop.world.state == before, line.text
            assert not shop.last["error"] or len(line.text.split()) < 4, line.text
    assert "each success lowers the Crowd" in shop.type("does fleeing lower the Foule score?")


def test_a_doubtful_line_is_free_and_can_be_made_a_roll(shop):
    unsure = (line.text for line in lines("dev*.tsv") if line.act == "peaceful" and not read(line.text).is_sure)
    text = next(text for text in unsure if "“try”" in shop.send(text)["text"])
    assert "Peacefully, against" in shop.type("try")
    shop.type("yes")
    assert shop.events("roll") and without_dice(text) in shop.world.deeds[-1].detail + str(shop.save.latest_blocks(5))


@pytest.mark.parametrize("yes", ["vas-y", "go on", "ok, do it!", "allez, c’est parti", "yep"])
def test_a_yes_in_any_words_confirms_even_after_a_side_question(shop, yes):
    shop.type("I shoot the cashier", "mais non, gentiment")
    assert "Still waiting" in shop.type("what does she look like?")
    shop.type(yes)
    assert (shop.events("roll")[0]["approach"], shop.events("roll")[0]["target"]) == ("peaceful", "supermarket/cashier")


def test_a_sentence_never_lets_a_pending_coup_fall(start):
    table = start("alien", "Zorg", "soft heart", "take nothing", "peaceful 2 = 2", "accept 2 tenderness")
    before = table.world.state
    for line in ("what does he look like?", "I shoot the guard"):
        table.type(line)
        assert table.world.state == before
    assert "coup comes first" in table.last["text"] and "Violently" in table.type("yes") and table.events("coup")


def asked_a_favour(table):
    state = replace(table.world.state, requests=(Request(1, "supermarket/guard"),))
    table.sitting.world = replace(table.world, state=state)
    return table


@pytest.mark.parametrize(
    ("line", "obeyed"),
    [("I hold his flask", True), ("sure, hand it over", True), ("no", False), ("hold your own flask, I won't", False)],
)
def test_a_request_is_answered_in_its_own_words(shop, line, obeyed):
    asked_a_favour(shop).type(line, "")
    assert shop.events("request_answered")[0]["obeyed"] is obeyed


def test_the_second_half_of_a_line_waits_for_the_first(shop):
    assert "Then: “" in asked_a_favour(shop).type("I hold his flask and I ask him where the yeast is")
    assert "Aisle seven" in shop.type("") and shop.events("request_answered")


def test_two_aliens_in_one_line_each_get_a_read_back(start):
    table = start("alien", "rookie", "rookie", "take nothing", "take nothing", players=("Ana", "Bo"))
    assert "Ana · Peacefully" in table.type("Ana distracts the cashier while Bo sneaks past the guard")
    assert "Bo · Peacefully, against Suspicious guard" in table.type("= 6")


def test_gm_intent():
    readings = json_lines(
        run_gm("intent", "--json", lines=["I shoot the guard, 2 dice", "", "qsdfgh", "I do what she asks"])
    )
    assert [(r["intent"], r["dice"]) for r in readings] == [
        ("violent", 2),
        ("unclear", None),
        ("unclear", None),
        ("peaceful", None),
    ]
    assert (readings[0]["target"], readings[3]["act"]) == ("guard", "obey")


def test_a_brain_that_is_called_on_in_vain_says_why(shop):
    assert "No help here: Salesman in Syrup" in give(shop, gear=("salesman",)).type("I bribe Gérard with my Salesman")
