import re
from collections import Counter
from pathlib import Path

import pytest

from gm.base.errors import UserError
from gm.games.alien.bots import simulate
from gm.games.alien.content.texts import CAMPAIGN, read_mission
from tests.games.alien.test_commands import give

EXAMPLE = Path(__file__).parents[3] / "docs" / "example-mission.toml"


def finish_mission(table):
    while table.last["over"]:
        table.type("")
    while not table.last["over"]:
        table.type("")


def passages(table):
    missions = []
    for events, lines in table.save.journal():
        missions += [[] for event in events if event["type"] == "mission_started"]
        told = (
            sentence for line in lines if line.kind == "prose" for sentence in re.split(r"(?<=[.?!”»]) ", line.text)
        )
        if missions:
            missions[-1] += [sentence for sentence in told if len(sentence) > 45]
    return missions


@pytest.mark.parametrize("seed", range(3))
def test_twelve_missions_with_no_passage_repeated_within_three(start, seed, lang):
    table = start("alien", seed=seed)
    for _mission in range(12):
        finish_mission(table)
    told = passages(table)
    assert table.world.played == CAMPAIGN and len(told) == 12
    for first in range(10):
        assert [text for text, n in Counter(sum(told[first : first + 3], [])).items() if n > 1] == []  # noqa: RUF017


def test_the_dead_stay_dead_and_the_spared_come_back(start):
    table = start("alien", "Zorg", "profile rookie", "take nothing", "violent 2 = 2", seed=3)
    table.transcript.clear()
    for _mission in range(8):
        finish_mission(table)
    later = "\n".join(table.transcript)
    assert "Chatty cashier (Chantal)" not in later and "Old acquaintance (" in later
    assert "Dead: Chantal" in table.type("memory")


def test_a_lost_alien_is_replaced_in_two_answers_and_scores_carry_over(start):
    table = start("alien", "2", "8", "take nothing", "take nothing", players=("Zorg", "Blip"))
    give(table, "Blip", grave=("pity",), kept=("mule",), gear=("mule",), doubt=1)
    assert "replacement’s name?" in table.type("Zorg: abandon!", "Blip: abandon!", "roll = 1 1 1")
    table.type("Krii", "", "next")
    assert [(a["name"], a["grave"], a["gear"]) for a in table.last["view"]["aliens"]] == [
        ("Blip", ["pity"], ["mule"]),
        ("Krii", [], []),
    ]
    table.reopen()
    assert "Previously…" in table.last["text"] and "VIPER eliminated Zorg" in table.last["text"]


def test_players_join_and_leave_on_the_arche_only(start):
    table = start("alien", "Zorg", "", "")
    assert "on the Arche" in table.refuses("join Blip")
    finish_mission(table)
    table.type("join Blip, Krii", "", "", "dismiss blip")
    assert "Two players" in table.refuses("join KRII") and table.world.people[-1] == "Krii"


def test_bots_take_turns_and_betray(start):
    table = start("alien", bots=3, seed=2)
    for _mission in range(10):
        finish_mission(table)
    events = [event for happened, _blocks in table.save.journal() for event in happened]
    enlisted = [event["alien"] for event in events if event["type"] == "enlisted"]
    rollers = {event["alien"] for event in events if event["type"] == "roll"}
    assert len(rollers & set(enlisted[:4])) >= 3 and len(rollers) >= 4  # one that would rather kill may never get to
    assert any(event["type"] == "denounced" and event["target"] and event["alien"] in enlisted[1:4] for event in events)


def test_a_person_as_meneur(start):
    table = start("alien", "Zorg", "8", "plan The Bell", meneur="human")
    assert "Write the step as" in table.refuses("Steal it; Church; 9; 2 Verger")
    table.type(
        "Steal it; Church; 1; 2 Verger, Tourist 1", "Hide it; bakery", "Go home; night bus", "next", "take nothing"
    )
    assert "[1] Verger" in table.last["text"] and "Meneur, your coup?" in table.type("peaceful 1 = 2")
    assert "alert dice in hand: 2" in table.refuses("problem 3 Bishop")
    assert "He has a ladder." in table.type("problem 2 Roofer: He has a ladder.") and table.last["view"]["alert"] == 0
    assert "Bells toll." in table.type("peaceful 1 = 2", "coup 1 Bells toll.")


def test_a_users_mission_plays_and_outlives_its_file(start, tmp_path):
    file = tmp_path / "mine.toml"
    file.write_bytes(b"\xef\xbb\xbf" + EXAMPLE.read_bytes().replace(b"\n", b"\r\n"))
    assert read_mission(file) == read_mission(EXAMPLE)
    table = start("alien", mission=file)
    file.unlink()
    table.reopen()
    finish_mission(table)
    assert read_mission(EXAMPLE).title in table.type("memory")
    finish_mission(table)
    assert table.world.played


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("dice = 2", "dice = 4", "places › #1 › problems › #1 › dice: expected 3 or less"),
        ('id = "belfry"', 'id = "bakery"', "id of a built-in place"),
        ("goal =", "gaol =", "steps › #1 › gaol: unknown key"),
        ('place = "night_bus"', 'place = "nite_bus"', "steps › #3 › place: “nite_bus” is unknown; expected one of"),
        ('problems = ["verger"', 'problems = ["virger"', "“virger” is unknown"),
        ('title = "The', "title = “The", "not valid TOML"),
        ("crowd = 1", 'crowd = "some"', "crowd: expected a whole number"),
    ],
)
def test_a_mistake_in_a_mission_names_the_file_the_place_and_what_was_expected(tmp_path, old, new, message):
    file = tmp_path / "mine.toml"
    file.write_text(EXAMPLE.read_text("utf-8").replace(old, new, 1), encoding="utf-8")
    with pytest.raises(UserError) as caught:
        read_mission(file)
    assert message in str(caught.value) and "mine.toml" in str(caught.value)


@pytest.mark.parametrize(
    ("content", "message"), [("é".encode("cp1252"), "not UTF-8"), (b"#" * 600_000, "longer than")], ids=["ansi", "huge"]
)
def test_a_file_that_cannot_be_read(tmp_path, content, message):
    (tmp_path / "mine.toml").write_bytes(content)
    with pytest.raises(UserError, match=message):
        read_mission(tmp_path / "mine.toml")


def figures(size, style, difficulty="normal", length=1):
    return simulate.figures(list(simulate.play(1, 300, size, style, difficulty, length)))


@pytest.mark.parametrize("size", [1, 3, 5])
def test_balance(size):
    """The targets, with the slack that 300 missions need."""
    mixed, violent = figures(size, "mixed"), figures(size, "violent")
    assert 11 <= mixed["rolls"] <= 30 and mixed["p95"] < 55 and mixed["sentiments"] >= 0.8
    assert 0.16 <= mixed["any_loss"] <= 0.44 and 0.45 <= violent["success"] <= 0.93 and violent["lost"] > mixed["lost"]


def test_difficulties_are_in_order():
    easy, normal, hard = (figures(3, "mixed", level)["any_loss"] for level in ("easy", "normal", "hard"))
    assert easy < normal < hard


def edited_example(old, new):
    Path("mission.toml").write_text(EXAMPLE.read_text("utf-8").replace(old, new), encoding="utf-8")
    return Path("mission.toml")


@pytest.mark.parametrize("slot", ["{Human}", "{ HUMAN }"])
def test_a_slot_is_filled_whatever_its_case(start, slot):
    assert "Anselme is polishing" in start("alien", "", "", "", mission=edited_example("{human}", slot)).last["text"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{human} is polishing", "{name} is polishing", "problems › #1 › arrives: nothing fills “{name}”"),
        ("Every hour", "Every {human}", "briefing: nothing fills “{human}”"),
        ("crowd = 2", "crwod = 2", "steps › #3 › crwod: unknown key"),
    ],
)
def test_one_mistake_in_a_mission_gives_one_message(old, new, message):
    with pytest.raises(UserError) as refused:
        read_mission(edited_example(old, new))
    assert message in str(refused.value) and "\n" not in str(refused.value)
