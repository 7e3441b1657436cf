"""The world notices what the squad does."""

from random import Random

import pytest

from gm.base.text import longest_fragment
from gm.games.alien.story.shock import shock_in
from tests.games.alien.test_viper import pools_in
from tests.harness import json_lines, run_gm

CHEERFUL = ("arrives", "worsens", "vanishes", "falters", "peaceful_end", "secret_end", "obeyed", "refused")


@pytest.fixture
def shop(start):
    return start("alien", "Zorg", "rookie", "take nothing")


@pytest.mark.parametrize(
    ("lines", "file", "pool"),
    [
        (["violent 2 = 1"], "shaken", "grief_sees"),
        (["stun 2 = 1"], "shaken", "attacked_sees"),
        (["violent 1 = 6"], "shaken", "brawl_sees"),
        (["tear"], "shaken", "monster_sees"),
        (["tear", "repair", "Lovely weather, Gérard"], "shaken", "monster_replies"),
        (["violent 2 = 1", "drain", "envelope"], "aftermath", "stolen_face"),
        (["flee = 6", "violent 2 = 1", "I wink at Gérard"], "shaken", "grief_deed"),
    ],
)
def test_witnesses_react(shop, lines, file, pool):
    assert pool in pools_in(shop.type(*lines), file)


@pytest.mark.parametrize("seed", range(6))
def test_nobody_who_has_seen_violence_has_an_everyday_line(start, lang, seed):
    table, chance, shocked_turns = start("alien", seed=seed), Random(seed), 0
    for _turn in range(250):
        before = table.world
        choices = [line for line in table.last["choices"] if not line.startswith("abandon")]
        text = table.type(chance.choice(choices) if choices else "")
        if not (shock_in(before) and table.world.state.step == before.state.step and shock_in(table.world)):
            continue
        shocked_turns += 1
        everyday = (getattr(problem, name) for problem in before.place.problems for name in CHEERFUL)
        assert not [line for line in everyday if line and longest_fragment(line) in text]
        hit = [before.text(roll["target"]) for roll in table.events("roll") if roll["target"]]
        assert not (hit and hit[0].mortal and pools_in(text, "tables") & {"thing_miss", "thing_partial"})
    assert shocked_turns > 10


def test_someone_knocked_out_lives_and_leaves_no_body(shop):
    assert "to knock out" in shop.type("I hit the cashier", "without killing her")
    shop.type("= 1")
    assert shop.world.cast["supermarket/cashier"].state == "out" and shop.refuses("drain")
    assert "speak_out" in pools_in(shop.type("Chantal, are you all right?"), "aftermath")
    assert "debrief_knocked_out" in pools_in(shop.type("abandon!"), "aftermath")


def test_a_player_names_a_sentiment_and_tells_how_it_ends_the_brawl(start):
    table = start("alien", "Zorg", "soft heart", "take nothing", "violent 1 = 6", "1")
    assert "I think I love him" in table.type("I think I love him")
    assert "stop the fighting" in table.type("")
    assert table.world.state.alien("Zorg").grave == ("I think I love him",)
    table.type("I drop my claws and burst into tears")
    assert "burst into tears" in run_gm("export").stdout and not table.world.invitation


def won_in_words(shop):
    shop.type("peaceful 2 = 6", "peaceful 1 +1 = 6 2", "pass" if shop.world.state.awaiting else "board")
    while shop.world.state.step == 1:
        target = shop.world.state.problems[0]
        text = shop.type(f"I flatter {shop.world.human(target.key)} so as to get past", "= 6")
    return text


def test_players_tell_how_a_step_succeeds_before_the_next_opens(shop):
    text = won_in_words(shop)
    assert "How do you pull it off?" in text and "Step 2/3" not in text
    shop.reopen()
    assert "Step 2/3" in shop.type("We stroll down aisle seven, arm in arm")
    chronicle = run_gm("export").stdout
    assert chronicle.index("arm in arm") < chronicle.index("Step 2/3")


def test_a_question_leaves_the_telling_to_come(shop):
    won_in_words(shop)
    text = shop.type("wait, is the yeast still there?")
    assert "How do you pull it off?" in text and "Step 2/3" not in text


@pytest.mark.parametrize("line", ["", "peaceful 1 = 6"])
def test_whatever_comes_instead_the_next_step_is_told_once(shop, line):
    won_in_words(shop)
    assert shop.type(line).count("Step 2/3 · Golden") == 1 and not shop.world.untold


def test_sensorezo_answers_about_the_person_meant(shop):
    shop.type("sensorezo!")
    opinion = shop.type("ask what does he think of Chantal?")
    assert "thinks_of_other" in pools_in(opinion, "aftermath") and "Gérard" in opinion
    assert "Boris" in (fear := shop.type("ask what does Boris fear?")) and "idea_fear" in pools_in(fear, "aftermath")


def test_the_ending_and_the_next_briefing_mention_how_it_went(shop):
    ending = shop.type("I take the leek", "violent 2 = 1", "abandon!").partition("SECTION")[0]
    assert "Chantal" in ending and "the leek" in ending
    assert "last_time_failed" in pools_in(shop.type("roll", "1", "next"), "aftermath")


def test_a_second_campaign_opens_elsewhere():
    first, second = (json_lines(run_gm("alien", "--json", lines=["", "", ""]))[-1]["view"] for _campaign in range(2))
    assert first["place"] != second["place"]


def test_enter_at_the_rewards_leaves_a_mole_its_purity(start):
    table = start("alien", "Zorg", "mole")
    while not table.last["over"]:
        table.type("")
    assert table.world.state.aliens[0].purity == 4


def test_the_chronicle_is_titled_dated_and_says_who_did_what(start):
    start("alien", "Zorg", "soft heart", "take nothing", "violent 2 = 1", "accept 1 pity", "abandon!", name="alien-1")
    chronicle = run_gm("export").stdout
    told = ("# Alienoïd: the chronicle of Zorg", "Played on 20", "Zorg kills Chantal.", "broken out", "brawl is over")
    assert all(part in chronicle for part in told) and "nothing" not in chronicle.partition("Step")[0][-60:]
    assert "success on" not in chronicle
