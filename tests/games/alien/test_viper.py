"""The inquisitor listens."""

import pytest

from gm.base.text import longest_fragment
from gm.content.pools import tables


def pools_in(text, file="viper"):
    return {
        name
        for name, lines in tables("alien", file).items()
        if any(longest_fragment(line.text)[1:] in text for line in lines)
    }


@pytest.fixture
def suspect(start):
    """A veteran, whom her dice can hurt."""
    return start("alien", "Zorg", "veteran", "take nothing")


def test_she_quotes_the_record_and_real_dice_decide(suspect):
    text = suspect.type("I flatter the cashier so that she lets me through", "= 6", "abandon!")
    assert "I flatter the cashier so that she lets me through" in text and "Chantal" in suspect.type("It was a ruse")
    assert not suspect.events("verdict") and suspect.type("4 5") and suspect.events("verdict")[0]["faces"] == [4, 5]


@pytest.mark.parametrize(
    ("answer", "kind"),
    [
        ("Yes, I admit it all", "confession"),
        ("That is completely false", "denial"),
        ("It was only a trick to gain their trust", "excuse"),
        ("You look radiant today, madam", "flattery"),
        ("Go to hell, long live the resistance", "defiance"),
        ("…", "silence"),
        ("Please, have mercy", "plea"),
    ],
)
def test_each_kind_of_answer_gets_its_own_reply(suspect, answer, kind):
    assert f"hears_{kind}" in pools_in(suspect.type("abandon!", answer))


@pytest.mark.parametrize(
    ("deeds", "answer", "retort"),
    [
        (["peaceful 2 = 6"], "I killed her with my bare hands", "lie_killed"),
        (["violent 2 = 1"], "I never hurt anyone", "lie_no_killing"),
        (["I give the leek to Boris"], "I gave nothing to anyone.", "lie_no_gift"),
        (["I take the leek"], "I never took anything", "lie_no_thing"),
    ],
)
def test_she_catches_a_lie_but_not_the_same_words_when_true(suspect, start, deeds, answer, retort):
    assert retort in pools_in(suspect.type(*deeds, "abandon!", answer))
    truthful = start("alien", "Zorg", "veteran", "take nothing", "abandon!", answer, name="other")
    assert retort not in pools_in(truthful.last["text"])


def test_she_produces_what_was_given_and_what_was_carried(suspect):
    text = suspect.type("I take the leek", "I give the leek to Boris", "I take the stool", "abandon!")
    assert "asks_gave" in pools_in(text) and "leek" in text.partition("questioned")[2]
    assert "asks_carried" in pools_in(text := suspect.type("It was a ruse")) and "stool" in text


def test_she_remembers_the_last_hearing(suspect):
    suspect.type("abandon!", "I was merely studying their customs", "roll = 6 6", "1", "next", "take nothing")
    assert "I was merely studying their customs" in suspect.type("abandon!")


def test_she_quotes_the_denouncer(start):
    lines = ("2", "1", "8", "", "", "", "Zorg: abandon!", "Krii: abandon!", "blip, il a caressé un chien", "")
    table = start("alien", *lines, players=("Zorg", "Blip", "Krii"))
    assert "il a caressé un chien" in table.type("roll")


def test_she_is_brief_with_someone_whom_she_cannot_hurt(start):
    table = start("alien", "Zorg", "rookie", "take nothing", "peaceful 2 = 6")
    assert "harmless" in pools_in(table.type("abandon!")) and "closes" in pools_in(table.type("It was a ruse"))
