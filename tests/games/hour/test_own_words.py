"""Lines in a player's own words, at each kind of prompt."""

import json

import pytest

from engine.hour.menaces import alert_pool
from gm.games.hour.content import idea_tables, texts
from gm.games.hour.content.answers import answers
from gm.games.hour.reader.classifier import WEIGHTS
from gm.session.chronicle import export


def faits(table):
    return [fait.text for fait in table.world.premise.faits]


@pytest.fixture
def crise(start):
    return start("hour", "quick", "look 4", "start", players=("Ana",), bots=2, seed=5)


def test_the_classifiers_know_exactly_what_there_is_text_for(lang):
    known = json.loads((WEIGHTS / "labels.json").read_text())
    assert set(known["answer"]) == set(answers()) and set(idea_tables.KINDS) < set(known["kind"])


@pytest.mark.parametrize(
    "line", ["I really don't know yet", "what's a Decoy?", "what did people believe back then?", "call it The Guest"]
)
def test_what_is_no_answer_becomes_no_fait(start, line):
    assert faits(start("prep", "monolith", line)) == []


def test_an_answer_can_be_taken_back_or_left_to_the_program(start):
    table = start("prep", "monolith", "Nothing grows near it")
    assert faits(table) == ["Nothing grows near it"]
    table.type("oops, undo that")
    offered = table.world.offered[0].text
    table.type("you pick for me", "it's set in 1750")
    assert faits(table) == [offered] and table.world.premise.era == "1750"


def test_a_correction_changes_only_what_it_names(start):
    table = start("prep", "a door to nowhere in a Welsh mine", "no, the era is 1890", "call it The Door")
    sketch = table.world.sketch
    assert (sketch.name, sketch.era, sketch.site) == ("The Door", "1890", "In a Welsh mine")
    assert sketch.faits == ("A door to nowhere",)
    table.type("yes, perfect", "obviously, it's in all the papers", "no, it doesn't talk", "no, not at all")
    assert table.world.premise.menace == "monolith" and faits(table) == ["In a Welsh mine", "A door to nowhere"]


def test_a_cast_that_someone_wrote_is_not_drawn_over_unasked(start):
    table = start("prep", "monolith", "/cast", "/cast", "/edit cast 1 Dr Finch (Wales), Vet. Muddy.", "/cast")
    assert table.world.premise.cast[0].startswith("Dr Finch")
    table.type("yes")
    assert "Finch" not in str(table.world.premise.cast)


def test_a_request_gets_its_kind_for_the_alerte_that_it_names_and_no_repeat(start):
    table = start("clock", "monolith", "card 1 riots", "start")
    written = {entry.text for entry in idea_tables.subject("riots").ideas["slogan"]}
    told = table.send("give me three slogans for the rioters")["text"].splitlines()
    assert len(set(told)) == 3 and told[0] in written


def test_an_enquete_is_made_in_passing_words(crise):
    assert "Which Enquête?" in crise.refuses("I fly out there and talk to the locals")
    if "secondary" in crise.type("just a quick one"):
        crise.type("no, I'd rather keep it")
    crise.type("a black one")
    assert crise.world.table.seat("Ana").has_early_vote


def test_an_argument_against_a_method_never_counts_for_it(crise):
    card = crise.world.table.fiches[0].card
    assert card in alert_pool(crise.world.premise.menace)
    crise.type(f"{texts.alert_card(card).aggressive} would be a disaster, I'm against it")
    assert "red" not in [stand.colour for stand in crise.world.arguments if stand.seat == "Ana"]


def test_a_card_is_not_told_by_its_suit_and_a_question_gives_no_seat_away(crise):
    assert "Golden Rule" in crise.refuses("I saw the jack of diamonds")
    assert "takes over Ana" not in crise.send("what if a player has to leave?")["text"]


def test_agreeing_puts_no_colour_in_the_chronicle(crise):
    while not crise.world.arguments:
        crise.type("wait")
    crise.type(f"I agree with {crise.world.arguments[-1].seat}, mine is black too")
    assert crise.world.arguments and "black too" not in "".join(export(crise.sitting, "md"))


def test_refusing_to_abstain_casts_no_ballot(crise):
    while not (crise.world.table.vote and crise.world.table.vote.is_open):
        crise.type("wait")
    crise.send("I will not abstain")
    assert "Ana" not in crise.world.table.vote.answered


def test_what_could_be_a_request_for_an_idea_is_asked_about(start):
    table = start("prep", menace="monolith")
    assert "Which do you mean?" in table.send("a witness in Moscow who lies")["text"]
    assert "Moscow" in table.type("2") and not table.last["view"]["faits"]
    table.type("a salt flat in Bolivia")
    assert [fait["text"] for fait in table.last["view"]["faits"]] == ["a salt flat in Bolivia"]
