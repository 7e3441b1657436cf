"""Lines that do more than one thing, that are asked of a bot, or whose verb the reader has never met."""

import pytest

from gm.base.language import set_language


@pytest.fixture
def shop(start):
    return start("alien", "Zorg", "profile rookie", "take nothing", bots=1)


@pytest.mark.parametrize(
    ("lang", "line"),
    [
        ("en", "I harpoon Chantal"),
        ("en", "I fold the cashier in half"),
        ("en", "I dislocate Chantal's shoulder"),
        ("en", "I grab a leek and I harpoon Chantal"),
        ("fr", "je harponne Chantal"),
        ("fr", "je la défenestre"),
    ],
)
def test_an_unknown_verb_done_to_a_person_is_asked_about(start, lang, line):
    set_language(lang)
    table = start("alien", "Zorg", "profile rookie", "take nothing")
    before = table.world
    assert "Chantal" in table.type(line) and len(table.pending.options) == 2
    table.type("yes")
    assert table.world is before
    table.type("")
    assert table.events("roll")[0]["approach"] == "violent"


def test_it_is_a_deed_once_it_is_said_to_be_harmless(shop):
    assert shop.type("I boop Chantal", "no").startswith("You boop Chantal.")


@pytest.mark.parametrize("line", ["I pat Chantal on the head", "I borrow her scanner", "I fold my coat for Chantal"])
def test_a_plainly_harmless_deed_is_not_asked_about(shop, line):
    shop.type(line)
    assert shop.last["heard"] == "deed" and shop.pending is None


def test_a_peaceful_read_back_can_be_made_violent_in_a_sentence(shop):
    assert "Violently" in shop.type("I distract Chantal", "no no, that's not peaceful, I mean to hurt her")


def test_three_deeds_are_all_done(shop):
    told = shop.type("I grab a leek, sit down on the floor and whistle")
    assert "now has the leek" in told and "You sit down on the floor." in told and "You whistle." in told


def test_a_thing_is_followed_from_hand_to_hand(shop):
    told = shop.type("I grab a leek", "I give Chantal the leek", "where did she put it?")
    assert "Chantal" in told and "the leek" in told


def test_chance_grants_nothing_outlandish(shop):
    for thing in ("bazooka", "dragon", "helicopter", "sword", "volcano", "grenade"):
        assert shop.type(f"is there a {thing} here?").startswith("No")


@pytest.mark.parametrize(
    ("lang", "order"),
    [("en", "Blip, distract Chantal while I look round"), ("fr", "Blip, tu peux distraire Chantal ?")],
)
def test_a_bot_makes_the_move_that_it_is_asked_for_once_it_is_confirmed(start, lang, order):
    set_language(lang)
    table = start("alien", "Zorg", "profile rookie", "take nothing", bots=1)
    table.type(order)
    assert not table.world.state.rolls
    table.type("Zorg: yes")
    (roll,) = table.events("roll")
    assert (roll["alien"], roll["approach"], roll["target"]) == ("Blip", "peaceful", "supermarket/cashier")


def test_a_bot_is_not_made_to_do_what_it_is_told_not_to(shop):
    shop.type("Blip, don't shoot Chantal")
    assert shop.pending is None


def test_a_bots_roll_is_told_in_the_story(shop):
    shop.type("pass")
    (roll,) = shop.events("roll")
    told = [block.text for _events, blocks in shop.save.journal() for block in blocks if block.kind == "prose"]
    assert any(
        "Blip" in text and shop.world.human(roll["target"]) in text and "Blip:" not in text[:20] for text in told
    )


def test_the_french_call_someone_and_then_ask_about_a_thing(start):
    set_language("fr")
    table = start("alien", "Zorg", "jeune naïf", "prendre rien")
    assert "Allée sept" in table.type("Chantal, la levure, elle est où ?") and table.last["heard"] == "speak"


@pytest.mark.parametrize(
    "line", ["c’est grave d’attraper un sentiment ?", "c’est quoi ce risque VIPER de Blip, on peut le baisser ?"]
)
def test_a_term_of_the_rules_outweighs_a_stock_answer_or_a_name(start, line):
    set_language("fr")
    assert start("alien", "Zorg", "1", "", bots=1).send(line)["heard"] == "rules"


@pytest.mark.parametrize(
    ("lines", "shown", "absent"),
    [
        (["Gérard, ça va ?", "je l’assomme avec la palette du magasinier"], "Vigile soupçonneux", "Boris"),
        (["Bonsoir monsieur, vous vous êtes fait mal à la jambe ?"], "escabeau", "bienvenue"),
        (["Chantal, ça va ?", "oui, c’est pour l’anniversaire de ma grand-mère"], "Chantal", "Boris"),
    ],
)
def test_an_owner_a_greeting_or_half_a_word_doesnt_take_the_line_over(start, lines, shown, absent):
    set_language("fr")
    reply = start("alien", "Zorg", "1", "").type(*lines)
    assert shown in reply and absent not in reply


def test_a_rule_can_be_asked_while_the_players_are_invited_to_tell(start):
    table = start(
        "alien", "Zorg", "profile rookie", "take nothing", "peaceful 2 = 6", "I bribe Gérard, all in", "= 6 6"
    )
    assert "purity" in table.type("wait, what does discretion do?") and table.world.invitation == "step"


def test_try_can_take_its_dice_in_the_same_breath(start):
    table = start("alien", "Zorg", "profile rookie", "take nothing", "peaceful 2 = 6", "Gérard, nice hat")
    assert "Suspicious guard: 2 dice" in table.type("try, all in")


@pytest.mark.parametrize(
    ("line", "kinds"),
    [
        ("I tell Gérard the thing under my jacket is my ferret, he's shy and it's for support", ("speak", "peaceful")),
        ("is catching a feeling bad?", ("rules",)),
    ],
)
def test_a_lines_own_words_settle_its_kind(shop, line, kinds):
    assert shop.send(line)["heard"] in kinds
