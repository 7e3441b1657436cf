"""A preparer's own idea, own words and own file."""

import re
from pathlib import Path

import pytest

from gm.base.errors import UserError
from gm.base.language import set_language
from gm.games.hour.menace.setting import year_of
from gm.games.hour.menace.sketching import sketched
from gm.games.hour.prep.prepared import prepared_in
from gm.session.chronicle import export
from tests.harness import json_lines, run_gm


def finished(table):
    while not table.last["over"]:
        table.type("table")
    return table


def card(table, number):
    return table.last["view"]["alerts"][number - 1]


def dossier(table):
    return "".join(export(table.sitting, "md"))


@pytest.fixture
def fungus(start):
    return finished(start("prep", "a giant fungus under Lisbon in 1755", "", "yes", "no", "no", name="fungus"))


@pytest.mark.parametrize(
    ("lang", "idea", "menace", "site", "era", "faits"),
    [
        ("fr", "un monolithe dans le métro parisien en mai 1968", "monolith", "Dans le métro parisien", "mai 1968", ()),
        (
            "fr",
            "un obélisque en verre à Lyon, il chante",
            "monolith",
            "À Lyon",
            "",
            ("Un obélisque en verre", "Il chante"),
        ),
        ("en", "UFOs over Rome in 60 BC", "saucers", "Over Rome", "60 BC", ()),
        ("en", "what if a fog in Victorian London", "", "In London", "Victorian", ()),
        ("en", "a whirlpool 2000 metres wide", "maelstrom", "", "", ("A whirlpool 2000 metres wide",)),
    ],
)
def test_an_idea_gives_its_menace_site_and_era(lang, idea, menace, site, era, faits):
    set_language(lang)
    sketch = sketched(idea)
    assert (sketch.menace, sketch.site, sketch.era, sketch.faits) == (menace, site, era, faits)


@pytest.mark.parametrize(
    ("era", "year"),
    [
        ("1750", 1750),
        ("60 BC", -60),
        ("années 20", 1920),
        ("mai 68, à Paris", 1968),
        ("XVIIIe siècle", 1750),
        ("elfin", None),
    ],
)
def test_an_era_stands_for_a_year(era, year):
    assert year_of(era) == year


def test_an_idea_is_read_back_and_can_be_put_right(start):
    table = start("prep", menace="a monolith in the Paris metro in 1968")
    assert "MONOLITH (AD)" in table.last["text"] and table.last["view"]["menace"] is None
    table.type("no, in 1910", "yes")
    view = table.last["view"]
    assert (view["menace"], view["era"], view["faits"]) == (
        "monolith",
        "1910",
        [{"question": "where", "text": "In the Paris metro"}],
    )


@pytest.mark.parametrize("seed", range(6))
def test_what_the_site_or_the_era_rules_out_is_left_out(start, seed):
    table = start("prep", "a monolith in a salt mine in 1750", "", seed=seed)
    while not table.last["over"]:
        table.type("")
    told = dossier(table).partition("## The four Fiches")[0]
    assert not re.search(r"skyline|horizon|overfl|Security Council|atomic|lorries|microphone|\btrains?\b", told)


def test_own_words_are_set_beside_a_card_and_never_quoted_in_it(start):
    table = start("prep", "Like a wet cat", "1", "Nothing so far", menace="monolith")
    cards = table.last["view"]["alerts"]
    assert not any("wet cat" in card["text"] or "Nothing so far" in card["text"] + card["hook"] for card in cards)
    assert any("wet cat" in card["hook"] for card in cards)


def test_an_invented_menace_has_none_of_the_built_in_ones_text(fungus):
    assert fungus.last["view"]["menace"] == "monolith" and fungus.last["view"]["name"] == "Giant fungus"
    assert "onolith" not in dossier(fungus) + fungus.type("inspire") + fungus.type("inspire headline")


@pytest.mark.parametrize(
    "what",
    ["name", "codename", "pitch", "fait 1", "question 1", "cast 2", "seed 1", "telex", "2", "3 wary", "ultimatum"],
)
def test_every_printed_text_can_be_written_and_outlasts_a_change_of_setting(fungus, what):
    fungus.type("cast", "seeds", f"edit {what}", "My very own words", "era 1800", "fait It hums")
    assert "My very own words" in dossier(fungus)


def test_with_no_model_a_steer_opens_the_card_and_a_text_too_long_for_it_is_refused(fungus):
    fungus.type("the 1, move it to the Alfama")
    assert fungus.pending.draft == card(fungus, 1)["text"]
    assert "room for 520" in fungus.refuses("edit 1 " + "Word " * 200)


def test_editing_the_passage_on_screen_changes_the_dossier(fungus):
    fungus.type("", "edit Ultimatum: The bread rises on Friday.")
    assert card(fungus, 1)["ultimatum"] == "The bread rises on Friday."


def test_a_consequence_never_tells_of_another_alerte_than_the_one_told(start, fungus):
    fungus.type("edit 1 The bakers have barricaded the ovens.", "edit 1 wary Wait for the ovens to cool.")
    clock = start("clock", "card 1 riots", "start", "wait 1800", prepared=prepared_in("fungus"))
    told = clock.type("result 1 success wary")
    assert "Wait for the ovens to cool." in told and "granary" not in told and "?" in told


def test_a_shared_file_loads_as_it_was_printed(start, fungus):
    fungus.type('edit pitch A "quoted" \\ pitch', "question What does it eat?", "Prayers", "cast", "share")
    loaded = start("prep", prepared=prepared_in("giant-fungus.toml"), seed=99)
    assert dossier(loaded) == dossier(fungus)


def test_a_file_written_by_hand_needs_little_and_its_mistakes_are_named(start):
    path = Path("fog.toml")
    path.write_text(
        'name = "Fog"\ncode = "dc"\n[alerts."Captured Specimen"]\ntext = "A jar."\nwary_success = "It talks."\n'
    )
    clock = start("clock", "card 1 specimen", prepared=prepared_in("fog.toml"))
    assert "A jar." in clock.last["text"] and "It talks." in clock.type("start", "wait 1800", "result 1 success wary")
    for text, cause in [
        ('code = "AA"', "code: expected AB"),
        ('code = "CD"\n[alerts.riots]', "the Alertes of code CD"),
    ]:
        path.write_text(f'name = "Fog"\n{text}\n')
        with pytest.raises(UserError, match=cause):
            prepared_in("fog.toml")


def test_a_prep_opens_in_its_own_language():
    run_gm("prep", "CD", "--lang", "fr", "--name", "ici", lines=["1"])
    assert "Les cartes d’Alerte" in json_lines(run_gm("clock", "--prep", "ici", "--json"))[0]["text"]
    assert "The Alerte cards" in json_lines(run_gm("clock", "--prep", "ici", "--json", "--lang", "en"))[0]["text"]


@pytest.mark.parametrize("line", ["how do I play?", "what is a Fait?", "give me a witness", "meh, creepier"])
def test_a_line_to_the_program_is_no_fait(start, line):
    table = start("prep", line, menace="maelstrom")
    assert not table.world.premise.faits


@pytest.mark.parametrize("approval", ["Perfect, let's go with that", "Great, love it!", "that's it, spot on"])
def test_approval_of_an_idea_is_a_yes_and_no_site(start, approval):
    table = start("prep", "a monolith in Venice", approval)
    assert [fait.text for fait in table.world.premise.faits] == ["In Venice"] and table.world.premise.menace


def test_a_built_in_menace_can_be_given_a_name_as_it_is_read_back(start):
    table = start("prep", "a monolith in Venice", "Yes that's it, and call it Lot's Wife", "yes")
    assert (table.world.premise.name, table.world.premise.is_own) == ("Lot's Wife", False)


def test_a_verdict_on_a_suggestion_is_not_kept_as_a_fait_unasked(start):
    table = start("prep", menace="monolith")
    assert "Which do you mean?" in table.refuses("2 is horrible, I love it") and not table.world.premise.faits
