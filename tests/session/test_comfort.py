"""`avoid` and `x` hold: however they are worded, and across undo, a resume and a prep."""

import json
import re

import pytest

from gm.content import subjects
from gm.content.pools import Entry, Picker
from gm.saves import shelf
from tests.harness import json_lines, run_gm


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("radio and telephone", "The telephones ring."),
        ("la radio et le téléphone", "Un téléphone sonne."),
        ("anything about radio", "The radio hums."),
        ("tout ce qui touche à la radio", "Les radios grésillent."),
        ("zoo", "The zoo is shut."),
        ("buses; spiders", "A bus passes."),
        ("car crashes", "A car crash."),
    ],
)
def test_a_subject_filters_however_it_is_worded(start, typed, text):
    picker = start("prep", f"avoid {typed}", menace="AB").sitting.context.picker()
    assert not picker.allows(Entry(text=text)) and picker.allows(Entry(text="The car is about to be all right."))


def test_an_older_saves_wording_filters_too():
    assert not Picker(0, {}, ["radio and telephone"]).allows_words("The radio hums.")


def test_words_that_name_no_subject_are_refused(start):
    assert subjects.split(["all of that"]) == () and start("alien").refuses("avoid all of that")


def test_undo_lifts_no_subject_and_allow_does(start):
    table = start("alien", "", "", "", "peaceful 1", "avoid spiders, zoo", "undo")
    assert table.world.avoid == ("spiders", "zoo") and table.world.state.rolls == 0
    table.reopen()
    table.type("allow the spider")
    assert table.world.avoid == ("zoo",)


def test_subjects_given_later_reach_a_resumed_game(start, home):
    start("prep", menace="AB").close()
    (home / "settings.toml").write_text('avoid = ["zoo"]')
    run_gm("resume", "--avoid", "radio")
    assert json_lines(run_gm("resume", "--json"))[0]["view"]["avoid"] == ["zoo", "radio"]


def test_no_step_is_set_in_a_place_that_is_ruled_out(start):
    table, places = start("alien", avoid=("children",)), set()
    while table.world.state.mission < 12:
        table.type("")
        places |= {step.place for step in table.world.script.steps} if table.world.mission else set()
    assert len(places) == 11 and "school_fair" not in places


def test_a_mission_under_way_goes_round_a_place_that_is_ruled_out(start):
    table = start("alien", "", "", "", "avoid bus")
    while not table.last["over"]:
        table.type("")
        assert not any(problem.key.startswith("night_bus") for problem in table.world.state.problems)
    assert "Step 3/3" in "".join(table.transcript)


def passages(table):
    lines = (line for _events, lines in table.save.journal() for line in lines)
    return [line.text for line in lines if line.kind in ("prose", "idea") and line.text]


def is_in(table, text):
    return json.dumps(text, ensure_ascii=False)[1:-1].encode() in table.path.read_bytes()


def test_x_after_quick_withdraws_what_was_made_up(start):
    table = start("hour", "quick", players=("Ana",))
    told = [fait.text for fait in table.world.premise.faits] + [c.motivation for c in table.world.characters.values()]
    assert len(told) == 7 and all(is_in(table, text) for text in told)
    table.type("x")
    assert not any(is_in(table, text) or text in table.type("board") + table.type("faits") for text in told)


def test_x_withdraws_each_ultimatum_in_turn(start):
    table, seen = start("clock", "draw", menace="CD"), set()
    for line in ("x", "x", "board", "x", "board"):
        seen |= set(re.findall("Ultimatum: .*", table.last["text"])) if line == "x" else set()
        shown = set(re.findall("Ultimatum: .*", table.type(line)))
        assert not shown & seen
    assert len(seen) >= 3


@pytest.mark.parametrize("lines", [("peaceful 1 = 2",), ("peaceful 2 = 6", "again")])
def test_x_withdraws_as_much_after_a_resume(start, lines):
    left = []
    for resumed in (False, True):
        table = start("alien", "Zorg", "rookie", "take nothing", *lines)
        before = passages(table)
        if resumed:
            table.reopen()
        table.type("x")
        left.append(passages(table))
    assert left[0] == left[1] != before


def test_x_after_again_brings_back_neither_telling(start):
    table = start("alien", "Zorg", "rookie", "take nothing", "peaceful 2 = 6")
    tellings = [passages(table)[-1], table.type("again")]
    withdrawn = table.type("x")
    assert len(set(tellings)) == 2 and not any(text in withdrawn or is_in(table, text) for text in tellings)


def test_what_a_prep_withdrew_stays_out_of_its_games_and_of_its_file(start):
    prep = start("prep", *["1"] * 10, menace="CD", name="p")
    told = [row for _time in range(2) for row in prep.type("alerts", "alerts").splitlines() if len(row) > 120]
    prep.type("x")
    assert len(told) > 6 and not any(is_in(prep, text) for text in told)
    prep.close()
    played = run_gm(
        "hour", "--prep", "p", "--name", "h", lines=["", "quick", "", "x", "", *["wait", "x", "resume"] * 60]
    ).stdout
    assert "ALERTE III" in played and not any(text[:100] in played for text in told)
    assert not any(text[:100].encode() in shelf.find("h").read_bytes() for text in told)


@pytest.mark.parametrize(
    ("subject", "text", "is_out"),
    [("radio", "un radioamateur", True), ("phones", "a telephone", True), ("cat", "a category", False)],
)
def test_a_subject_covers_its_derived_words(subject, text, is_out):
    assert subjects.comes_up(subject, text) == is_out


def test_a_second_x_still_leaves_the_table_an_ultimatum(start):
    table = start("hour", "Ana", "quick")
    told = [table.type(line) for line in ("look 4", "x", "x")]
    assert len({text.partition("Ultimatum: ")[2].partition("\n")[0] for text in told} - {""}) == 3
