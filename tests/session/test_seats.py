"""Each seat has its own question, and any seat can say anything from any front end."""

import pytest

from tests.harness import json_lines, run_gm


@pytest.fixture
def pair(start):
    return start("alien", "rookie", "rookie", "take nothing", "take nothing", players=("Ana", "Bo"))


def test_two_seats_each_have_a_read_back_open(pair):
    pair.type(
        "Ana: I tell the cashier that I am from head office = 6", "Bo: I tell the guard that I am a policeman = 6"
    )
    pair.type("Ana: yes")
    assert [(roll["alien"], roll["target"]) for roll in pair.events("roll")] == [("Ana", "supermarket/cashier")]
    pair.type("Bo: yes")
    assert [(roll["alien"], roll["target"]) for roll in pair.events("roll")] == [("Bo", "supermarket/guard")]


def test_a_read_back_is_put_again_when_another_seat_has_changed_its_stakes(pair):
    pair.type("Bo: I tell the guard that I am a policeman", "Ana: peaceful 1 = 6")
    assert "Things have changed" in pair.type("Bo: yes") and not pair.last["events"]


def test_enter_never_confirms_the_read_back_of_a_seat_that_is_not_speaking(pair):
    pair.type("Bo: I tell the guard that I am a policeman", "Ana: I tell the cashier I am from head office = 6", "", "")
    assert not pair.events("roll")


def test_an_answer_to_a_question_that_has_closed_is_refused():
    first, second = (json_lines(run_gm("alien", "--json", lines=lines)) for lines in ([], ["@q1 Ana", "@q1 2"]))
    assert first[0]["question"]["id"] == "q1" and "name?" in first[0]["question"]["text"]
    assert second[1]["question"]["options"][0]["number"] == 1 and "no longer open" in second[2]["error"]


@pytest.mark.parametrize(
    ("line", "heard"),
    [("peaceful 1", "command"), ("", "answer"), ("I shoot the guard", "violent"), ("how do wounds work?", "rules")],
)
def test_json_says_how_a_line_was_heard(pair, line, heard):
    assert pair.last["question"] is None and pair.send(line)["heard"] == heard


def test_blocks_carry_their_values(pair):
    blocks = {block["kind"]: block["values"] for block in pair.send("Ana: peaceful 2 = 6")["blocks"]}
    blocks |= {block["kind"]: block["values"] for block in pair.send("board")["blocks"]}
    assert (blocks["roll"]["faces"], blocks["problem"]["dice"], blocks["counters"]["crowd"]) == ([6], 2, 2)


def test_a_device_has_the_x_card_and_its_own_questions_but_cannot_close_the_game(start):
    table = start("hour", "quick", "", "", "", "", players=("Ana", "Bo", "Cy"))
    phone = {"seat": "Bo", "origin": "device"}
    asked = table.send("pause", **phone)
    assert asked["text"] == "" and "Pause it all the same?" in asked["private"]["Bo"]["question"]["text"]
    assert "Withdrawn" in table.send("x", **phone)["text"] and table.world.timeline.paused
    assert table.send("quit", **phone)["error"] and not table.session.leaving
