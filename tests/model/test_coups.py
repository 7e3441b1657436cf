"""A roll's narration and the coup that follows come in one call, which starts while the odds are read."""

import pytest

from tests.model.mock_server import Reply

MISS = "peaceful 1 = 2"
FROWN = "The guard frowns."
COUP = {
    "COUP": "1",
    "NEXT": "Kevin, in a tabard, wants a word.",
    "PERSON": "Kevin | keen trainee | m | commerce",
    "WANT": "Kevin wants a badge.",
    "FEAR": "Kevin fears the mop.",
    "SECRET": "Kevin sleeps in aisle nine.",
}


def with_coup(**changes):
    return "\n".join([FROWN, *(f"{name}: {value}" for name, value in (COUP | changes).items())])


def test_an_invented_problem_is_paid_for_and_has_truths_to_find(shop, server):
    table = shop(context=32000)
    server.says(with_coup())
    text = table.type(MISS)
    assert FROWN in text and COUP["NEXT"] in text and "Keen trainee (Kevin)" in text and len(server.requests) == 1
    assert (table.last["view"]["alert"], table.last["view"]["problems"][-1]["domain"]) == (1, "commerce")
    table.type("say 1 hello")
    assert COUP["NEXT"] in server.requests[-1].prompt and "mop" not in server.requests[-1].prompt
    table.reopen()
    assert COUP["FEAR"] in table.type("sensorezo", "ask what does Kevin fear?")


@pytest.mark.parametrize(
    "change",
    [
        {"COUP": "99"},
        {"COUP": "0"},
        {"COUP": "a"},
        {"PERSON": "Gérard | twin | m | family"},
        {"PERSON": "Kevin | trainee | m | x"},
        {"PERSON": "Kevin"},
        {"NEXT": "You roll a 6 on the dice."},
        *({"NEXT": f"Someone comes over. {COUP[truth]}"} for truth in ("WANT", "FEAR", "SECRET")),
    ],
)
def test_an_illegal_unfit_or_indiscreet_coup_is_replaced_by_the_built_in_one(shop, start, server, change):
    server.says(with_coup(**change))
    table, alone = shop(context=32000), start("alien", "Zorg", "profile rookie", "take nothing", MISS)
    assert "Kevin" not in table.type(MISS) and table.world == alone.world
    table.type("say 1 hello")
    assert "Kevin" not in server.requests[-1].prompt


def test_a_small_model_tells_the_programs_own_coup(shop, start, server):
    table, alone = shop(), start("alien", "Zorg", "profile rookie", "take nothing", MISS)
    names = ", ".join(alone.world.human(problem.key) for problem in alone.world.state.problems)
    server.says(f"{FROWN}\nNEXT: A tin falls near {names}.")
    assert "A tin falls" in table.type(MISS) and table.world.state == alone.world.state and len(server.requests) == 1


def test_a_coup_that_was_left_out_is_asked_for(shop, server):
    server.answer = lambda request: Reply(FROWN if len(server.requests) == 1 else with_coup().removeprefix(FROWN))
    assert COUP["NEXT"] in shop(context=32000).type(MISS) and len(server.requests) == 2


def read_back(shop, server):
    table = shop()
    server.says("Rain taps on the roof.\nNEXT: A tin falls.")
    table.type("say 1 hello")
    server.says("A trolley squeaks.\nNEXT: A tin falls.")
    before = table.type("model"), table.type("model prompt")
    table.type("I flatter the guard so that he lets me through")
    table.runner.run(table.sitting.teller.settle())
    return table, before


def test_a_roll_is_told_while_its_odds_are_read(shop, server):
    table, _before = read_back(shop, server)
    assert len(server.requests) == 2
    server.says("Too late.")
    assert "A trolley squeaks." in table.type("")


@pytest.mark.parametrize("lines", [(), ("no",)])
def test_nothing_shows_what_was_written_ahead(shop, server, lines):
    table, before = read_back(shop, server)
    assert "trolley" not in table.type(*lines, "board")
    assert (table.type("model"), table.type("model prompt")) == before


def test_real_dice_are_not_told_with_what_was_written_for_others(shop, server):
    table, _before = read_back(shop, server)
    was_a_miss = "Failure" in server.requests[-1].body["messages"][-1]["content"]
    server.says("The lights hum.")
    assert "The lights hum." in table.type("= 6" if was_a_miss else "= 2")


def test_a_read_back_waits_for_no_model_and_tells_of_no_failure(shop, server):
    table = shop()
    server.answer = lambda request: Reply(status=500)
    assert "500" not in table.type("I flatter the guard so that he lets me through")
    table.runner.run(table.sitting.teller.settle())
    assert "500" not in table.type("board") and "error 500" in table.type("")


def test_passages_can_be_made_long_or_short_in_play(shop, server):
    table = shop()
    for length, is_long in (("long", True), ("short", False)):
        table.type(f"model {length}", "say 1 hello")
        assert ("four short paragraphs" in server.requests[-1].prompt) == is_long


def test_a_model_may_not_send_people_away_of_its_own_accord(shop, server):
    server.says(with_coup())
    shop(context=32000).type(MISS)
    assert "gets harder" in server.requests[-1].prompt and "leaves, ominously" not in server.requests[-1].prompt
