"""Free lines, with no model: they are answered in the story, and the world keeps what they change."""

from pathlib import Path

import pytest

from gm.base.language import set_language
from gm.games.alien.content.scenery import ARCHE, scenery_of
from gm.games.alien.content.texts import CAMPAIGN, built_in_mission, built_in_place, place_ids
from gm.games.alien.reader.restating import restated
from gm.games.alien.talk.conversation import IDLE_LINES
from tests.games.alien.test_campaign import EXAMPLE, finish_mission
from tests.games.alien.test_commands import give


def things(table):
    return table.last["view"]["aliens"][0]["things"]


def test_a_whole_scene_in_french(start, matches_file):
    set_language("fr")
    table = start("alien", "Zorg", "jeune naïf", "prendre rien")
    table.transcript.clear()
    table.type(
        "je regarde un peu autour de moi",
        "la porte du fond, elle est verrouillée ?",
        "j'attrape une boîte de cassoulet",
        "Chantal, qu'est-ce qu'il a, Gérard ?",
        "j'apporte un tabouret à Gérard",
        "il est armé ?",
        "= 5",
        "je lui donne mon cassoulet",
        "madame, vous êtes mariée ?",
        "je m'essuie le front",
        "fiche",
    )
    matches_file(Path(__file__).parents[1] / "playthroughs" / "conversation-fr.txt", "\n".join(table.transcript) + "\n")
    assert table.world.cast["supermarket/guard"].state == "won_over"
    assert [thing.holder for thing in table.world.things.values()] == ["supermarket/guard"] * 2


@pytest.mark.parametrize(
    ("line", "heard", "answer"),
    [
        ("What does he look like?", "look", "grey moustache"),
        ("Is there a door?", "look", "Yes. It is a grey double swing door"),
        ("Do I hear anything?", "look", "Tills beep"),
        ("Can I open the freezer?", "deed", "You open the freezer."),
        ("I wipe my brow with my sleeve", "deed", "You wipe your brow with your sleeve."),
        ("Sir, what's your name?", "speak", "Gérard, security"),
        ("Madame, are you married?", "speak", "Chantal"),
        ("I ask a customer where the yeast is", "speak", "Aisle seven"),
        ("Ask the guard what his job is", "speak", "Store security"),
        ("(telepathically) guys, any ideas?", "squad", "Arche"),
        ("Take the leek", "deed", "now has the leek"),
    ],
)
def test_a_free_line_is_answered_and_costs_nothing(shop, line, heard, answer):
    before = shop.world.state
    assert answer in shop.type(line) and shop.last["heard"] == heard and shop.world.state == before


def test_things_last_between_missions_and_undo_takes_one_back(shop):
    shop.type("I take the leek", "I pick up the chocolate", "I grab a rubber duck", "undo")
    assert things(shop) == ["the leek", "the bar of chocolate"]
    finish_mission(shop)
    shop.reopen()
    shop.type("", "")
    assert "the leek" in shop.type("sheet") and "leek" in shop.type("I show her my leek")
    shop.type("I eat the chocolate", "I put the leek down")
    assert things(shop) == [] and "the leek" in shop.type("I look around")
    assert "finishes" not in shop.type("I eat the chocolate")


def test_the_dead_can_be_searched_and_the_absent_named(shop):
    shop.type("violent 2 = 1")
    assert "Chantal" in shop.type("I search the body") and len(things(shop)) == 1
    assert shop.last["heard"] == "look" and "Chantal" in shop.type("Chantal, can you hear me?")
    while shop.world.state.step == 1:
        give(shop, wounds=0).type("")
    assert "Peacefully" in shop.type("I bribe the baker with Chantal's stamps")


def test_someone_won_over_still_talks_and_remembers(shop):
    shop.type("peaceful 2 = 6")
    assert "Chantal" in shop.type("Chantal, thank you so much")
    chantal = shop.world.cast["supermarket/cashier"]
    assert (chantal.state, chantal.met) == ("won_over", ("Zorg",)) and "thank you" in chantal.memories[-1]


def test_a_brain_in_its_jar_gives_advice(shop):
    assert "Gérard" in give(shop, gear=("grandmother",)).type("I ask granny for advice about the guard")


def test_the_oracle_keeps_to_its_answer_until_it_is_forgotten(shop):
    first = shop.type("Is there a fire extinguisher?")
    assert first.startswith(("Yes", "No")) and shop.type("so is there a fire extinguisher here?") == first
    assert "extinguisher" in shop.type("memory") and "extinguisher" not in shop.type("forget 1", "memory")


def test_an_open_question_is_handed_back_and_its_answer_stays_true(shop):
    shop.type("What does the manager drive?", "a pink tractor")
    assert shop.last["heard"] == "answer" and "A pink tractor." in shop.type("What does the manager drive?")


def test_x_takes_an_answer_out_of_the_world(shop):
    shop.type("Is there a fire extinguisher?", "x")
    assert shop.world.lore == ()


def test_someone_presses_a_squad_that_dawdles_m7(shop):
    passages = [len(shop.send("Do I hear anything?")["blocks"]) for _line in range(IDLE_LINES + 1)]
    assert passages == [*[1] * (IDLE_LINES - 1), 2, 1] and not shop.last["events"]


def test_what_was_learnt_takes_a_die_off_once_m6(shop):
    assert "●● → ●" not in shop.type("I bribe the guard with the stool")
    shop.type("no", "Chantal, what do you think of Gérard?")
    assert "what Gérard wants" in shop.type("I bribe the guard with the stool") and "●● → ●" in shop.last["text"]
    shop.type("= 2")
    assert shop.events("problem_changed")[0]["dice"] == 1 and things(shop) == ["the photo booth stool"]


@pytest.mark.parametrize(
    ("line", "pool"),
    [
        ("I lie to the guard and say that I am the manager", "lie"),
        ("I threaten the guard with the sack unless he lets us by", "threat"),
        ("I sneak past the guard", "sneak"),
        ("I bribe the guard with the chocolate", "gift_thing"),
    ],
)
def test_an_outcome_tells_of_what_was_tried(shop, line, pool):
    told = shop.type(line, "= 2")
    assert shop.world.cursors.get(f"talk/{pool}_miss") == 1 and ("chocolate" in told) == (pool == "gift_thing")


def test_the_arche_and_kiou_answer_too(start):
    table = start("alien", "Zorg", "rookie")
    assert "Gloubz" in table.type("what does the clerk look like?") and table.world.state.phase == "kiou"
    finish_mission(table)
    assert table.type("I look around") == scenery_of(ARCHE).senses["around"]
    assert table.type("ok let's go") and table.world.state.mission == 2


def test_people_from_a_users_mission_outlast_it(start):
    table = start("alien", "", "", "", "peaceful 2 = 6", mission=EXAMPLE)
    assert "Anselme" in table.type("what does the verger look like?") == table.type("what does Anselme look like?")
    finish_mission(table)
    table.type("", "")
    key, person = next(pair for pair in table.world.cast.items() if pair[1].name == "Mauricette")
    assert (person.state, person.met, table.world.text(key).title) == ("won_over", ("Zorg",), "Pigeon fancier")


@pytest.mark.parametrize(
    ("lang", "line", "said_back"),
    [
        ("en", "Okay, I'm going to tie my shoe.", "You tie your shoe."),
        ("en", "Can I lean against the wall?", "You lean against the wall."),
        ("en", "Zorg sits", ""),
        ("fr", "bon je m'assois et je lève les yeux", "Vous vous asseyez et vous levez les yeux."),
        ("fr", "j'essuie mes lunettes", "Vous essuyez vos lunettes."),
        ("fr", "je vrombis", ""),
        ("fr", "je m'étire et baille", ""),
    ],
)
def test_a_deed_is_said_back_only_when_that_is_safe(lang, line, said_back):
    set_language(lang)
    assert restated(line) == said_back


def test_every_place_person_and_goal_has_its_scenery(lang):
    for name in (*place_ids(), ARCHE):
        scenery = scenery_of(name)
        assert len(scenery.senses) == 10 and len(scenery.features) >= 12 and len(scenery.things) >= 8
        roles = {problem.id for problem in built_in_place(name).problems} if name != ARCHE else set()
        assert scenery.people.keys() == roles and not roles & {bystander.id for bystander in scenery.bystanders}
    assert all(name in scenery_of(step.place).goals for name in CAMPAIGN for step in built_in_mission(name).steps)


@pytest.mark.parametrize(
    "line",
    [
        "I pick up a leaflet and look for a picture of the yeast in it",
        "I take a packet of gum off the rack, sniff it and slip it to Bo for analysis",
        "I scratch at my seams and pull my skin back up over my ears",
    ],
)
def test_fiddling_with_something_is_no_move(start, line):
    table = start("alien", "", "", "", "", players=("Ana", "Bo"), seed=11)
    assert table.world.state.phase == "mission" and table.send(f"Ana: {line}")["heard"] in ("deed", "look")
