"""Every entry of every text file, in both languages."""

import re
import tomllib
from collections import Counter
from itertools import product
from pathlib import Path

import pytest

import gm
from engine.alien.cards import CARDS
from engine.hour.menaces import MENACES, alert_pool
from gm.base.text import fill, words
from gm.content import rulebooks
from gm.content.pools import Picker, tables
from gm.games.alien.content import texts as alien
from gm.games.hour import alerts
from gm.games.hour.content import idea_tables
from gm.games.hour.content import texts as hour
from gm.games.hour.menace.premise import Fait, Premise

PACKAGE = Path(gm.__file__).parent / "games"
FILES = sorted(path.relative_to(PACKAGE) for path in PACKAGE.glob("*/content/en/**/*.toml"))
SAME_IN_BOTH = {"id", "place", "domain", "gender", "human", "alert", "tags", "topic", "of", "fits", "expertises"}
SAME_IN_BOTH |= {"about", "idea", "mission"}
FREE = {"aliases", "keywords", "when", "unless", "cues", "words"}
SLOTS = re.compile(r"\{(\w*)\}")
# The slots that the code fills, by the name of the list or key.
KNOWN_SLOTS = {
    "human|alien|other": "successor",
    "alien|other": "died resistance newcomer farewell viper_cleared viper_eliminated denounced grudge bot_denounces",
    "human|quote|favour|sentiment": "viper_said viper_obeyed viper_spared viper_felt viper_killed",
    "other": "vignette_relation relations bot_suspects",
    "method": "argue_aggressive argue_wary bot_changed_mind",
    "alert": "recall_success recall_failure",
    "menace|scale": "ending_victory ending_defeat",
    "human|other|thing|alien": " ".join(tables("alien", "talk")),
    "human|alien": "answers " + " ".join(tables("alien", "squadmates")),
    "human|other": " ".join(tables("alien", "shaken")),
    "human|other|alien|thing|names|gun": " ".join(tables("alien", "aftermath")),
    "human|other|thing|quote|favour": " ".join(tables("alien", "viper")),
    "human|thing|things": " ".join(tables("alien", "remarks")),
    "prize": "errands",
    "fact": "ties",
    "human": "people bystanders advises "
    "problems peaceful_miss peaceful_partial violent_miss violent_partial worsens drained small_talk "
    "reunion_request reunion_miss reunion_worsens reunion_vanishes reunion_peaceful_end reunion_violent_end "
    "bot_peaceful bot_violent sentiments_obeyed sentiments_spared",
}


def leaves(value, path=()):
    if isinstance(value, dict):
        return [leaf for key, inner in value.items() if key not in FREE for leaf in leaves(inner, (*path, key))]
    if isinstance(value, list):
        return [leaf for index, inner in enumerate(value) for leaf in leaves(inner, (*path, index))]
    return [(path, value)]


def read(file, lang):
    return dict(leaves(tomllib.loads((PACKAGE / str(file.as_posix()).replace("/en/", f"/{lang}/")).read_text("utf-8"))))


@pytest.mark.parametrize("file", FILES, ids=str)
def test_french_and_english_have_not_drifted_apart(file):
    english, french = read(file, "en"), read(file, "fr")
    assert english.keys() == french.keys()
    for path, value in english.items():
        is_reference = "steps" in path and "problems" in path
        is_about_a_place = (path[-1] == "place" and "scenery" in file.parts) or file.stem == "open_ideas"
        if not isinstance(value, str) or (SAME_IN_BOTH & set(path[-3:]) and not is_about_a_place) or is_reference:
            assert value == french[path], path
        else:
            assert set(SLOTS.findall(value)) == set(SLOTS.findall(french[path])), path
            assert len(value) < 45 or value != french[path], path


@pytest.mark.parametrize("file", FILES, ids=str)
def test_every_entry_renders_with_no_hole(file, lang):
    for path, value in read(file, lang).items():
        if isinstance(value, str):
            names = [
                name
                for slots, keys in KNOWN_SLOTS.items()
                if set(keys.split()) & set(path)
                for name in slots.split("|")
            ]
            text = fill(value, dict.fromkeys(names, "Albert"))
            assert text.strip() and not re.search(r"[{}'\"]|  ", text), path
            assert text.count("«") == text.count("»") and text.count("“") == text.count("”"), path
            assert lang == "en" or not re.search(r"\b(de|que) Albert|\w[?!;]|«\w", text), path


def test_alienoid_has_its_full_complement(lang):
    places = [alien.built_in_place(name) for name in alien.place_ids()]
    problems = [problem for place in places for problem in place.problems]
    assert (len(places), len(problems), len(alien.CAMPAIGN)) == (12, 72, 8)
    assert all(value or name in ("tags", "mortal", "looks") for problem in problems for name, value in problem)
    assert all(len(place.errands) == 3 for place in places)
    spare_names = [entry.text for pool in ("names_m", "names_f") for entry in alien.table(pool)]
    assert Counter([*(problem.human for problem in problems), *spare_names]).most_common(1)[0][1] == 1
    assert all(bool(alien.card_text(name).used) == (card.kind == "gadget") for name, card in CARDS.items())
    kinds = ("said", "obeyed", "spared", "felt", "caught", "denied", "listened", "killed", "fled")
    assert sum(len(alien.table(f"viper_{kind}")) for kind in kinds) >= 40
    assert sum(len(alien.table(f"sentiments_{cause}")) for cause in ("obeyed", "spared", "listened", "other")) >= 30


def test_built_in_missions_pass_the_checks_of_a_users_file(lang):
    for name in alien.CAMPAIGN:
        assert len(alien.read_mission(PACKAGE / "alien" / "content" / lang / "missions" / f"{name}.toml").steps) == 3


@pytest.mark.parametrize("name", MENACES.values())
def test_each_menace_has_its_full_complement(name, lang):
    menace = hour.menace(name)
    assert all(len(question.answers) >= 6 for question in menace.questions)
    assert Counter(entry.alert for entry in menace.introductions) == dict.fromkeys(alert_pool(name), 3)
    assert all(menace.question(asked) for entry in menace.introductions for asked in entry.ties)
    premise = Premise(name, faits=tuple(Fait(question.answers[0].text, question.id) for question in menace.questions))
    for card in alert_pool(name):
        for told in alerts.briefings(premise, card, Picker(0, {}))[:2]:
            assert any(fait.text in told.text for fait in premise.faits)


@pytest.mark.parametrize(("name", "era"), list(product(MENACES.values(), ["", "1910"])))
def test_whatever_was_answered_three_suggestions_remain(name, era):
    questions = hour.menace(name).questions
    for first, second in product(questions, repeat=2):
        for answer in first.answers:
            premise = Premise(name, era, faits=(Fait(answer.text, first.id, answer.fits),))
            assert sum(premise.allows(second.id, other.fits) for other in second.answers) >= 3, (answer.text, second.id)


@pytest.mark.parametrize(("name", "is_own"), list(product(MENACES.values(), [False, True])))
def test_any_era_and_any_site_leave_each_card_an_introduction_and_an_ultimatum(name, is_own, lang):
    premise = Premise(name, "the age of myth", faits=(Fait("Underground", "where"),), is_own=is_own)
    picker = Picker(0, {}, suits=premise.suits)
    for card in alert_pool(name):
        assert alerts.as_written(premise, card, picker) and alerts.ultimatum(premise, card, picker)


def test_every_theme_of_an_idea_can_be_asked_for(lang):
    ideas = [
        idea
        for kind in idea_tables.KINDS
        for idea in (*idea_tables.table(kind).entries, *idea_tables.table(kind).twists)
    ]
    ideas += [idea for city in idea_tables.cities() for idea in city.places]
    assert {theme for idea in ideas for theme in idea.about} <= idea_tables.themes().keys()


def test_no_finding_names_a_colour_of_the_cards(lang):
    clues = [
        *idea_tables.table("clue").entries,
        *(c for name in (*MENACES.values(), "own") for c in hour.menace(name).clues),
    ]
    assert not [clue.text for clue in clues if {"red", "black", "rouge", "noir", "noire"} & set(words(clue.text))]


def test_une_heure_has_its_full_complement(lang):
    assert all(len(hour.nations_of(year)) >= 6 for year in range(-500, 2200, 7))
    steps = ("identity", "relation", "discovery", "motivation", "summons", "victory", "defeat", "traitor")
    assert all(len(hour.table(f"vignette_{step}")) >= 8 for step in steps)
    assert len({hour.ending(won, n + won).name for won in (False, True) for n in range(4)}) == 8


@pytest.mark.parametrize(
    ("question", "topic"),
    [
        ("fuite", "flee"),
        ("FLEE", "flee"),
        ("c koi la pureté deja", "purity"),
        ("qui se fait interroger par la VIPER ?", "viper"),
        ("how do wounds work", "wounds"),
        ("sensorezzo", "sensorezo"),
        ("quorum", "quorum"),
        ("traitre", "traitors"),
    ],
)
def test_a_rule_is_found_from_either_language(question, topic, lang):
    assert rulebooks.find(question, [*rulebooks.topics("alien"), *rulebooks.topics("hour")])[0].id == topic


def test_house_rules_are_marked():
    assert any(line.text.startswith("House rule:") for line in rulebooks.explain("wounds", ["alien"]))
