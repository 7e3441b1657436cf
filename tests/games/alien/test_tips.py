"""A first mission says which rule matters next."""

import pytest

from gm.base.language import set_language


@pytest.mark.parametrize(("language", "words"), [("en", "all in"), ("fr", "je mets tout")])
def test_the_words_of_a_tip_do_what_it_says(start, language, words):
    set_language(language)
    shop = start("alien", "profile strategist", "take nothing", players=("Zorg",))
    assert words in shop.type("peaceful 2 = 6")
    shop.type(f"{'I bribe the guard' if language == 'en' else 'je soudoie le vigile'}, {words}")
    assert next(event for event in shop.send("= 2 2")["events"] if event["type"] == "roll")["spent"] == 1


def test_a_full_hand_of_discretion_is_warned_of_and_a_feeling_explained(shop):
    shop.type("sensorezo")
    assert "One more discretion die" in shop.type("peaceful 2 = 6")
    assert "You can deny that feeling" in shop.type("peaceful 1 +1 = 6 6")


def test_a_miss_with_no_dice_in_hand_says_where_to_get_some(shop):
    shown = shop.type("peaceful 1 = 2")
    assert f"read the minds around you: discretion +{shop.world.state.crowd}" in shown


def test_a_second_mission_has_none(shop):
    shop.type("abandon!", "roll", "1", "next", "take nothing")
    assert shop.world.state.mission == 2
    shown = shop.type("peaceful 1 = 6")
    assert "discretion 0 → 1" in shown and "all in" not in shown
