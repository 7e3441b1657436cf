import json

import pytest

from gm.games.alien.reader.classifier import read
from gm.games.alien.reader.patterns import committed
from tests.games.alien.test_commands import give
from tests.harness import json_lines, run_gm
from tools.reader.corpus import lines, score


@pytest.fixture
def shop(start):
    return give(
        start("alien", "Zorg", "profile rookie", "take nothing"), discretion=2, gear=("harpoon", "stapler", "decoy")
    )


def test_accuracy_on_lines_it_was_not_built_from():
    held_out = lines("held-out.tsv")
    figures = score(held_out, lambda text: read(text).intent)
    assert figures["right"] >= 0.85 and figures["right or asking"] >= 0.95 and figures["wrongly violent"] < 0.01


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


def test_a_question_never_triggers_an_action(shop):
    before = shop.world.state
    for _act, _dice, text in lines("dev.tsv")[::6]:
        if not any(mark in text for mark in ':«“"'):
            shop.send(text.rstrip(".!? ") + " ?")
            if shop.pending:
                shop.send("")
            assert shop.world.state == before and not shop.pending, text
    assert "each success lowers the Crowd" in shop.type("does fleeing lower the Foule score?")


def test_when_unsure_it_asks_keeps_the_sentence_and_never_defaults_to_violence(shop):
    unsure = [text for _act, _dice, text in lines("dev*.tsv") if not read(text).is_sure and "?" not in text]
    asked = 0
    for text in unsure:
        if "How do you mean that?" in shop.send(text)["text"]:
            asked += 1
            assert 2 <= len(shop.pending.options) <= 3 and "Violently" not in shop.send("")["text"]
        shop.sitting.seats.drop()
    assert asked > 10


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
