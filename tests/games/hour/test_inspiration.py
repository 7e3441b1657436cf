"""Free requests for ideas, with no model."""

import pytest

from gm.base.language import set_language
from gm.games.hour import story_questions
from gm.games.hour.content import idea_tables, texts


@pytest.fixture
def clock(start):
    return start("clock", "card 1 riots", "start", menace="monolith")


def entries(kind, theme):
    table = idea_tables.table(kind)
    return [entry.text for entry in (*table.entries, *table.twists) if theme in entry.about]


@pytest.mark.parametrize("lead_in", ["", "inspire ", "donne-moi "])
def test_a_request_is_read_whole(start, lead_in):
    set_language("fr")
    clock = start("clock", "start", menace="monolith")
    for _again in range(3):
        assert "Paris" in clock.type(f"{lead_in}un lieu à Paris")
        told = clock.type(f"{lead_in}un témoin à Moscou qui ment")
        assert told.startswith("Moscou") and any(text in told for text in entries("witness", "lie"))


def test_what_someone_finds_is_a_clue_and_not_a_no(clock):
    clues = entries("clue", "science") + [
        clue.text for clue in texts.menace("monolith").clues if "science" in clue.about
    ]
    told = clock.type("what does the scientist find?")
    assert any(clue in told for clue in (*clues, *(clue.text for clue in idea_tables.open_ideas("clue"))))


def test_what_the_tables_lack_is_admitted(clock):
    assert "nothing on “trombone”" in clock.type("which witness has the trombone?")


def test_a_subject_that_no_table_has_is_said_back_with_an_idea_that_fits_any(clock):
    heading, idea = clock.type("I need a witness in Ulan Bator with a trombone").split(". ", 1)
    assert heading == "A witness in Ulan Bator with a trombone"
    assert idea in [entry.text for entry in idea_tables.open_ideas("witness")]


@pytest.mark.parametrize(
    ("question", "answers"),
    [
        ("Is the door locked or open?", {"Locked.", "Open."}),
        ("Is he in the cellar or in the attic?", {"In the cellar.", "In the attic."}),
        ("Did she resign or run away?", {"The first of the two.", "Run away."}),
    ],
)
def test_the_oracle_settles_an_either_or(clock, question, answers):
    assert {clock.type(question).removeprefix(question).strip() for _again in range(12)} == answers


@pytest.mark.parametrize(
    ("language", "question", "shape"),
    [
        ("en", "who took the trombone?", "who"),
        ("en", "how many people died in the blackout?", "how_many"),
        ("en", "We open the hatch. What does it smell like inside?", "smell"),
        ("fr", "combien de temps avant que le barrage cède ?", "how_long"),
        ("fr", "que se passe-t-il si on le bombarde ?", "what_if"),
        ("fr", "une fausse piste", "false_lead"),
    ],
)
def test_a_question_gets_an_answer_of_its_own_shape(start, language, question, shape):
    set_language(language)
    told = start("clock", "start", menace="monolith").type(question)
    assert any(told.endswith(entry.text) for entry in idea_tables.open_ideas(shape))


def test_every_shape_of_question_has_answers(lang):
    assert all(idea_tables.open_ideas(shape) for shape in story_questions._SHAPES.source)


def test_the_oracle_hears_that_something_is_probably_not_so(clock):
    assert "25%" in clock.type("is the pope awake? probably not")


@pytest.mark.parametrize(
    ("question", "heard"),
    [("can we trust the translator?", "command"), ("what happens if we tie?", "rules"), ("can I lie?", "rules")],
)
def test_a_question_about_the_story_gets_no_rules_page(clock, question, heard):
    assert clock.send(question)["heard"] == heard


def test_an_idea_or_an_oracles_answer_is_kept_as_a_fait(clock):
    idea = clock.type("a rumour about the army").splitlines()[0]
    answer = clock.type("keep", "is the President still alive?").splitlines()[0]
    clock.type("let's keep that")
    assert [fait.text for fait in clock.world.premise.faits] == [idea, answer]
    assert answer.startswith(("Is the President still alive? Yes", "Is the President still alive? No"))


def test_a_users_own_table_serves_in_any_game(start, clock, home):
    (home / "tables").mkdir()
    (home / "tables" / "Sea Shanties.TXT").write_bytes(
        "\ufeff# mine\r\n- Blow the {man} down\r\n\r\n2. Été\r\n".encode()
    )
    assert {clock.type("inspire sea shanties") for _idea in range(2)} == {"Blow the {man} down", "Été"}
    assert start("alien", "", "", "").type("inspire some sea shanties") in ("Blow the {man} down", "Été")
    (home / "tables" / "ships.txt").write_text("\n")
    assert "ships.txt: this table is empty" in clock.refuses("inspire a ship")
