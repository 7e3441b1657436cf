"""A person runs the game, in plain words (M8)."""

import pytest

from tests.harness import run_gm


@pytest.fixture
def table(start):
    return start("alien", "8", "next", "take nothing", players=("Ana",), meneur="human")


def dice_of(table):
    return {problem["title"]: problem["dice"] for problem in table.last["view"]["problems"]}


@pytest.mark.parametrize(
    ("line", "crowd"),
    [
        ("foule 3", 3),
        ("The crowd drops to 0.", 0),
        ("meneur: crowd -1", 1),
        ("la salle se vide", 0),
        ("raise the crowd by one", 3),
        ("Il y a du monde, la foule passe à 3", 3),
    ],
)
def test_the_crowd_is_set_and_undone(table, line, crowd):
    table.type(line)
    assert table.last["view"]["crowd"] == crowd and table.type("undo") and table.last["view"]["crowd"] == 2


@pytest.mark.parametrize("line", ["donne 1 dé à Ana", "give Ana a die", "Ana +1", "Ana gagne un dé"])
def test_dice_are_given(table, line):
    table.type(line)
    assert table.last["view"]["aliens"][0]["discretion"] == 1


@pytest.mark.parametrize(("line", "why"), [("crowd 7", "0 to 3"), ("take 1 die from Ana", "discretion")])
def test_the_engine_refuses_what_cannot_be(table, line, why):
    assert why in table.refuses(line)


def test_a_problem_comes_changes_and_goes_at_any_moment_for_free(table):
    table.type("un chien renifleur arrive, 2 dés")
    assert dice_of(table)["Chien renifleur"] == 2 and table.last["view"]["alert"] == 2
    table.type("le chien passe à 3 dés")
    assert dice_of(table)["Chien renifleur"] == 3
    table.type("le chien s’en va")
    assert "Chien renifleur" not in dice_of(table)


def test_when_a_coup_is_due_a_newcomer_is_that_coup(table):
    table.type("peaceful 1 = 2", "a fireman turns up, 1 die")
    assert table.events("coup") and table.last["view"]["alert"] == 1 and not table.world.state.awaiting


def test_anyone_may_ask_a_favour(table):
    assert "le prendre en photo" in table.type("le touriste demande à Ana de le prendre en photo")
    assert table.type("obey") and table.last["view"]["aliens"][0]["discretion"] == 1


def test_a_meneurs_own_person_has_truths_that_stay_hidden_until_learnt(table):
    table.type("Célestin, the verger, arrives, 2 dice")
    assert "An idea" in table.type("what does Célestin want?")
    table.type("Célestin wants a longer ladder")
    assert "Célestin wants a longer ladder." in table.type("truths") and "ladder" not in table.type("memory")
    assert "longer ladder" in table.type("sensorezo!", "Ana: what does Célestin want?") and table.pending
    assert "●● → ●" in table.type("", "Ana: I offer Célestin a ladder")


@pytest.mark.parametrize("line", ["Le vigile frappe le comptoir", "Gérard attacks the till", "mj: je vous préviens"])
def test_narration_is_never_a_players_move(table, line):
    state = table.world.state
    assert line.removeprefix("mj: j") in table.type(line) and table.world.state == state and not table.pending


def test_a_players_question_goes_to_the_meneur_who_may_ignore_the_suggestion(table):
    assert "grey moustache" in table.type("Ana: what does he look like?") and table.pending
    assert table.type("He is enormous, and purple") == "He is enormous, and purple"
    assert "purple" in table.type("memory")
    assert table.type("Ana: what does she look like?", "").startswith("Chantal is fifty-four")


def test_a_complication_is_an_idea_and_no_part_of_the_story(table):
    assert table.type("donne-moi une complication") and table.save.latest_blocks(1)[0][1][0].kind == "idea"


def test_none_of_it_works_when_the_program_is_the_meneur(start):
    table = start("alien", "Zorg", "rookie", "take nothing")
    state = table.world.state
    for line in ("crowd 0", "meneur: crowd 0", "give Zorg 3 dice", "Gérard leaves"):
        table.send(line)
    assert table.world.state == state


@pytest.mark.parametrize(
    ("line", "dice"),
    [
        ("Gérard is tougher than he looks, give him another die", 3),
        ("un dé de plus pour Gérard", 3),
        ("Gérard est plus coriace que prévu : 3 dés", 3),
        ("Gérard se radoucit, il n'a plus qu'un dé", 1),
        ("the guard calms down, one die left", 1),
        ("make the guard easier", 1),
        ("rajoute un dé à Gérard", 3),
        ("Gérard goes off to lunch", None),
        ("vire Gérard", None),
    ],
)
def test_a_problem_is_changed_however_it_is_put(table, line, dice):
    table.type(line)
    assert dice_of(table).get("Suspicious guard") == dice


@pytest.mark.parametrize(
    ("line", "title"),
    [
        ("The mayor storms in, furious. He's worth three dice", "Mayor"),
        ("A drunk customer named Marcel staggers in, he's a three-dice problem", "Drunk customer"),
        ("nouvel obstacle : le rideau de fer (3 dés)", "Rideau de fer"),
        ("add a problem: the furious mayor, 3 dice", "Furious mayor"),
        ("j'ajoute un caniche hargneux à 3 dés", "Caniche hargneux"),
    ],
)
def test_a_problem_is_added_however_it_is_put(table, line, title):
    table.type(line)
    assert dice_of(table)[title] == 3


@pytest.mark.parametrize("line", ["violence breaks out", "meneur: étape suivante"])
def test_what_the_meneur_cannot_change_is_said_so(table, line):
    assert "table is unchanged" in table.type(line)


@pytest.mark.parametrize(
    "truth",
    [
        "Gérard fears that his wife leaves him",
        "Gérard wants a bigger room",
        "Secretly, Gérard loves the baker",
        "Chantal redoute les machines",
    ],
)
def test_a_truth_is_never_taken_for_a_change_and_read_out(table, truth):
    state = table.world.state
    assert "behind the screen" in table.type(truth) and table.world.state == state


def test_the_meneur_may_answer_no_and_withdrawing_it_erases_nothing_else(table):
    assert table.type("Ana: is the door locked?", "no") == "No"
    table.type("x")
    assert "Now, I can’t place you" in run_gm("export").stdout


@pytest.mark.parametrize(
    "line",
    [
        "Gérard orders Ana to open her jacket",
        "Gérard ordonne à Ana d'ouvrir sa veste",
        "Chantal aimerait qu'Ana l'aide",
    ],
)
def test_a_request_is_made_however_it_is_put(table, line):
    table.type(line)
    assert len(table.world.state.requests) == 1


@pytest.mark.parametrize(("line", "alert"), [("j'augmente l'alerte de deux", 4), ("on redescend l'alerte à 1", 1)])
def test_the_meneur_may_say_i(table, line, alert):
    table.type(line)
    assert table.world.state.alert == alert
