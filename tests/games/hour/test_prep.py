from pathlib import Path

import pytest

from engine.hour.menaces import ALERT_CARDS, MENACES
from gm.games.hour.content import texts
from gm.games.hour.prep.prepared import prepared_in
from gm.session.chronicle import export
from gm.story.inspiration import KINDS
from tests.harness import json_lines, run_gm


@pytest.mark.parametrize("named", ["maelstrom", "Maelström", "le maelstorm", "CD", "dc"])
def test_a_menace_by_name_or_code(start, named):
    assert start("prep", menace=named).last["view"]["menace"] == "maelstrom"


def test_a_menace_by_the_four_questions_or_by_chance(start):
    assert start("prep", "questions", "non", "oui", "non").last["view"]["menace"] == "possession"
    assert len({start("prep", "", seed=seed).last["view"]["menace"] for seed in range(12)}) > 3


def test_keeping_amending_writing_and_leaving(start):
    table = start("prep", menace="maelstrom")
    first = table.last["view"]["suggestions"]
    assert len(first) == 3 and table.type("others") and set(table.last["view"]["suggestions"]).isdisjoint(first)
    kept = table.last["view"]["suggestions"][1]
    table.type("2 but much deeper", "3 km of grey foam", "table")
    assert table.last["view"]["faits"] == [
        {"question": "where", "text": f"{kept}, but much deeper"},
        {"question": "look", "text": "3 km of grey foam"},
    ]
    table.type("revisit 1", "In my bath")
    assert [fait["text"] for fait in table.last["view"]["faits"]] == ["In my bath", "3 km of grey foam"]


@pytest.mark.parametrize(("where", "terrain"), [("In the Gobi", {"land"}), ("Behind the fridge", set())])
def test_no_whaler_in_the_gobi(start, where, terrain):
    table = start("prep", where, "table", menace="maelstrom")
    for _page in range(4):
        assert table.world.offered
        assert all("terrain" not in s.fits or terrain & set(s.fits["terrain"]) for s in table.world.offered)
        table.type("others")


def test_changing_an_answer_points_out_what_it_clashes_with(start):
    table = start("prep", "In the Pacific", "table", "A whaler", menace="maelstrom")
    assert "may not sit well with Fait 2" in table.type("revisit 1", "In the Sahara")


def test_the_era_and_ruled_out_subjects_filter_suggestions(start):
    table = start("prep", "era 1910", "avoid la guerre, enfants", menace="saucers")
    answers = {a.text: a for question in texts.menace("saucers").questions for a in question.answers}
    while not table.last["over"]:
        for _page in range(4):
            offered = [answers[text] for text in table.last["view"]["suggestions"]]
            assert not any("era" in answer.fits or {"war", "children"} & set(answer.tags) for answer in offered)
            table.type("others")
        table.type("table")


@pytest.mark.parametrize("menace", MENACES.values())
def test_the_dossier_has_six_cards_four_fiches_and_only_text(start, menace, lang):
    table = start("prep", "<img src=x onerror=alert(1)> **a** {{ 7*7 }}", menace=menace)
    while not table.last["over"]:
        table.type("")
    table.type("extras", "", "", "", "cast", "seeds")
    page, text = ("".join(export(table.sitting, format)) for format in ("html", "md"))
    assert (page.count('<article class="card">'), page.count('<article class="fiche">')) == (6, 4)
    assert "<img" not in page and "&lt;img" in page and "{{ 7*7 }}" in page and "http" not in page
    assert r"\<img" in text and text.count("\n### ") == 6


def test_print_never_overwrites(start):
    Path("maelstrom.html").write_text("mine")
    assert "maelstrom-2.html" in start("prep", menace="CD").type("print")
    assert Path("maelstrom.html").read_text() == "mine"


def test_a_game_from_a_prep_uses_its_faits_and_draws_afresh(start):
    prep = start("prep", "In my bath", menace="maelstrom", name="wed", avoid=("war",))
    printed = {card["id"]: card["text"] for card in prep.last["view"]["alerts"]}
    firsts = set()
    for seed in range(8):
        clock = start("clock", "start", prepared=prepared_in("wed"), seed=seed)
        firsts.add(first := clock.last["view"]["cards"][0])
        assert printed[first] in clock.last["text"]
    assert len(firsts) > 2
    view = json_lines(run_gm("hour", "--prep", "wed", "--json", lines=[""]))[-1]["view"]
    assert (view["faits"][0]["text"], view["avoid"]) == ("In my bath", ["war"])


def test_the_clock_works_with_nothing_recorded(start):
    table = start("clock", "")
    while table.world.timeline.is_ticking:
        table.type("wait")
    told = "\n".join(table.transcript)
    assert (
        told.count("can now be voted on") == 4 and "45:00 · ALERTE IV" in told and "Every joker counts against" in told
    )


def test_the_table_names_its_card_and_records_results(start):
    table = start("clock", "card 1 riots", "start", menace="saucers")
    assert "can be voted on from 30:00" in table.refuses("result 1 success")
    text = table.type("wait 1800", "result", "3")
    (told,) = [entry for entry in texts.menace("saucers").introductions if entry.text in "".join(table.transcript)]
    assert told.wary_success in text
    assert "ends the Crise at once" in table.type("wait 1500", "result 4 failure") and not table.last["over"]
    assert "1 of 4" in table.type("") and table.last["over"]
    assert table.type("undo") and not table.last["over"] and table.refuses("undo")


def test_real_time_is_saved_every_few_seconds(start):
    table = start("clock", "start")
    for _tick in range(50):
        table.runner.run(table.session.elapse(0.25))
        assert table.world.timeline.now - table.save.world(type(table.world)).state.timeline.now < 5
    assert table.save.progress()[0] == 1


def test_x_replaces_an_introduction_and_stops_the_clock(start):
    table = start("clock", "start", menace="monolith")
    told = [line.text for line in table.save.latest_blocks(1)[0][1] if line.kind == "prose"]
    assert not any(text in table.type("x") for text in told[:1]) and table.world.timeline.paused
    assert not any(text in "".join(export(table.sitting, "json")) + table.type("board") for text in told)


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_idea(start, kind, lang):
    table = start("prep", menace="strangers")
    ideas = [table.type(f"inspire {KINDS[kind][1].split()[0]}") for _idea in range(4)]
    assert all(0 < len(idea) < 330 and "{" not in idea for idea in ideas)
    assert kind == "oracle" or len(set(ideas)) == 4


def test_ideas_fit_the_moment(start):
    table = start("clock", "card 1 riots", menace="saucers")
    assert table.type("inspire").startswith(texts.alert_card("riots").name) and "riots" in ALERT_CARDS
    assert table.type("inspire nom japonais").endswith("(Japan)")
    assert "●" in start("alien", "", "", "").type("inspire")


def test_the_oracle_keeps_its_odds(start):
    table = start("prep")
    assert 68 <= sum(table.type("inspire oracle 80%").startswith("Yes") for _question in range(100)) <= 92


def test_gm_inspire_remembers_between_runs():
    ideas = [json_lines(run_gm("inspire", "ultimatum", "monolith", "--json"))[0]["text"] for _run in range(9)]
    assert sorted(ideas) == sorted(entry.text for entry in texts.menace("monolith").ultimatums)


@pytest.mark.parametrize("words", ["2 and a half miles across", "Fait de sable noir", "encore un peu chaque nuit"])
def test_own_words_that_start_like_something_else_are_asked_about_and_kept_as_typed(start, words):
    table = start("prep", menace="maelstrom")
    assert "Which do you mean?" in table.send(words)["text"] and not table.world.premise.faits
    table.type("1")
    assert [(fait.text, bool(fait.question)) for fait in table.world.premise.faits] == [(words, True)]


def test_the_command_can_still_be_meant(start):
    table = start("prep", menace="maelstrom")
    table.send("Fait It hums at night")
    table.type("2")
    assert [(fait.text, fait.question) for fait in table.world.premise.faits] == [("It hums at night", "")]


@pytest.mark.parametrize(("era", "kept"), [("mai 68, à Paris", True), ("60 BC", True), ("the 1960s", False)])
def test_an_era_is_kept_as_typed(start, era, kept):
    assert start("prep", f"era {era}", menace="maelstrom").world.premise.era == (era if kept else "")


def test_asking_for_something_else_is_no_fait(start):
    table = start("prep", menace="maelstrom")
    offered = table.world.offered
    table.type("je ne sais pas, propose autre chose")
    assert not table.world.premise.faits and table.world.offered != offered
