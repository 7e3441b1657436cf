"""Questions about what the scene has just brought up, and people whom a player brings up."""

import pytest

from gm.base.language import set_language
from gm.games.alien.content.follow_ups import follow_ups
from gm.games.alien.content.scenery import scenery_of
from gm.games.alien.content.stock import longest_match
from gm.games.alien.content.texts import CAMPAIGN, place_ids

ORDINARY = {
    "en": [
        "What does he look like?",
        "What's your name?",
        "Where is the exit?",
        "Hello!",
        "How are you?",
        "What do I hear?",
    ],
    "fr": [
        "Il ressemble à quoi ?",
        "Comment vous vous appelez ?",
        "Où est la sortie ?",
        "Bonjour !",
        "Ça va ?",
        "J'entends quoi ?",
    ],
}


def written(line, human):
    fitting = (answer for answer in follow_ups("supermarket") if longest_match(answer.when, line))
    best = max(fitting, key=lambda answer: len(longest_match(answer.when, line)))
    return {way: (getattr(best, way) or "").replace("{human}", human) for way in ("says", "seen")}


@pytest.mark.parametrize("place", place_ids())
def test_everyone_has_follow_ups_that_leave_ordinary_lines_alone(place, lang):
    scenery, answers = scenery_of(place), follow_ups(place)
    assert {answer.of for answer in answers} == {"", *scenery.people, *(who.id for who in scenery.bystanders)}
    assert all(answer.mission in ("", *CAMPAIGN) and (answer.seen or (answer.says and answer.of)) for answer in answers)
    assert not [
        (line, answer.when) for line in ORDINARY[lang] for answer in answers if longest_match(answer.when, line)
    ]


def test_a_person_answers_for_themselves_and_the_meneur_for_what_shows(shop):
    asked, seen = "Gérard, what's in the flask?", "What's in Gérard's flask?"
    assert shop.type(asked) == written(asked, "Gérard")["says"]
    assert shop.type(asked) == written(asked, "Gérard")["says"]
    shop.type("undo", "undo")
    assert shop.type(seen) == written(seen, "Gérard")["seen"]


def test_the_dead_have_no_follow_up(shop):
    line = "Gérard, what's in the flask?"
    shop.type("peaceful 2 = 6", "violent 1 +1 = 2 2")
    assert shop.world.cast["supermarket/guard"].state == "dead" and written(line, "Gérard")["says"] not in shop.type(
        line
    )


@pytest.mark.parametrize(
    ("language", "line", "role"),
    [
        ("en", "I ask the florist where the yeast is", "Florist"),
        ("fr", "Je demande à l'accordéoniste de jouer une valse", "Accordéoniste"),
        ("fr", "Je crie au marchand de gaufres de ne rien verser !", "Marchand de gaufres"),
    ],
)
def test_whoever_a_player_speaks_to_is_there_and_stays(start, language, line, role):
    set_language(language)
    table = start("alien", "Zorg", "1", "")
    text, (key,) = table.type(line), table.world.invented
    name = table.world.human(key)
    assert table.world.title(key) == role and name in text and "Gérard" not in text and not table.pending
    assert name in table.type(line) and len(table.world.invented) == 1


@pytest.mark.parametrize(
    "line", ["I ask the way to the exit", "I tell the guard a joke", "I ask the dragon for a light"]
)
def test_nobody_is_made_of_a_thing_or_of_someone_who_is_there(shop, line):
    shop.type(line)
    assert not shop.world.invented


def test_a_question_about_someone_unknown_is_not_about_whoever_is_nearest(shop):
    assert "Gérard" not in shop.type("Who is getting married?") and "Gérard" in shop.type("Who is that?")


def test_a_roll_that_waits_for_a_coup_is_still_a_roll(start):
    table = start("alien", "Zorg", "profile soft heart", "take nothing", "peaceful 1 = 2", "Chantal, I like your hair")
    assert "coup comes first" in table.type("try") and "Enter rolls" in table.type("")
