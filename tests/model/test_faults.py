"""With a bad, slow or dead model, the game is never worse than with none."""

import asyncio
import json
import socket
from dataclasses import replace

import pytest

from gm.model import endpoint, patience
from gm.model.endpoint import Endpoint, Provider
from gm.model.storyteller import ModelStoryteller
from gm.protocol.actions import Action
from tests.model.mock_server import Reply

WIN = "peaceful 2 = 6"
TOLD = "Chantal beams and waves you through. Her till sighs."


def built_in(table):
    return table.world.line("supermarket/cashier", "peaceful_end")


def test_numbers_come_first_then_the_models_prose_which_the_save_keeps(shop, server):
    table = shop()
    server.says(TOLD)
    text = table.type(WIN)
    assert text.index("[6]") < text.index(TOLD) and built_in(table) not in text
    assert table.save.latest_blocks(1)[0][1][-1].text == TOLD
    assert "100 sent, 10 received" in table.type("model") and server.requests[-1].body["messages"][1][
        "content"
    ] in table.type("model prompt")


def test_the_roll_is_saved_and_shown_before_the_model_is_asked(shop, server):
    table, seen = shop(), []
    server.answer = lambda request: seen.append("".join(table._screen._pieces)) or Reply(TOLD)
    table.type(WIN)
    assert "[6] 1 success" in seen[0]


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (Reply(status=401), "refuses the key"),
        (Reply(status=404), "has no model"),
        (Reply(status=429), "limit is reached"),
        (Reply(status=500), "error 500"),
        (Reply(status=503), "error 503"),
        (Reply("context overflow", status=400), "context overflow"),
        (Reply(stall=True), "too slow"),
        (Reply("Chantal beams and", finish=None), "cut short"),
        (Reply("Chantal beams and", finish="length"), "cut short"),
        (Reply(), "empty"),
        (Reply(raw=["data: {oops"]), "unreadable"),
        (Reply(raw=['data: {"error": {"message": "mid-stream"}}']), "broke off"),
        (Reply(deltas=[{"reasoning": "All of it is reasoning."}]), "empty"),
        (Reply("You roll a 1."), "made up dice"),
    ],
)
def test_a_fault_gives_one_line_then_the_built_in_text(shop, server, reply, cause):
    table = shop(patience=0.5 if reply.stall else 5)
    server.answer = lambda request: reply
    lines = table.type(WIN).split("\n")
    assert cause in lines[lines.index(built_in(table)) - 1] and "Chantal beams" not in "".join(lines)


def test_a_refused_connection(start):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        table = start("alien", "", "", "take nothing")
        table.reopen(ModelStoryteller(Endpoint("m", f"http://127.0.0.1:{unused.getsockname()[1]}/v1")))
        assert "doesn’t answer" in table.type(WIN)


def test_a_passage_that_is_cut_short_is_not_told_a_second_time(shop, server):
    table = shop()
    server.says("Chantal beams at you. You roll a 1 on the dice. The end.")
    text = table.type(WIN)
    assert "Chantal beams at you." in text and "roll a 1" not in text and built_in(table) not in text
    table.type("say 1 hello")
    assert "Chantal beams at you." in server.requests[-1].prompt and "roll a 1" not in server.requests[-1].prompt


def test_a_truth_that_sensorezo_paid_for_is_given_even_then(shop, server):
    table = shop()
    server.says("A thought drifts over. You roll a 1 on the dice.")
    assert table.world.line("supermarket/guard", "fear") in table.type("sensorezo", "ask what does 1 fear?")


def test_a_success_told_after_a_miss_is_withheld(shop, server):
    server.says("Gérard is convinced, and lets you through.")
    assert "lets you through" not in shop().type("peaceful 1 = 2")


def test_a_few_dropped_passages_give_the_model_no_rest(shop, server):
    table = shop()
    server.says("As an AI, I cannot help with that request.")
    for _line in range(5):
        table.type("say 1 hello")
    assert len(server.requests) == 5


def test_after_three_failures_it_rests_then_tries_again(shop, server):
    table = shop()
    for _line in range(6):
        table.type("say 1 hello")
    assert len(server.requests) == patience.FAILURES_BEFORE_REST
    table.sitting.teller.patience.resting_until = 0
    server.says(TOLD)
    assert TOLD in table.type(WIN)


def test_a_key_skips_the_wait_for_the_rest_of_the_turn(shop, server):
    table = shop(patience=300)
    loop = table.runner.get_loop()
    server.answer = lambda request: loop.call_soon_threadsafe(table.sitting.teller.hurry) and Reply(stall=True)
    text = table.type("peaceful 1 = 2")
    assert len(server.requests) == 1 and table.events("coup") and "too slow" not in text


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("reply", [Reply(status=500), Reply('{"choice": 99}')])
def test_a_model_that_always_fails_changes_no_die_and_no_outcome(start, with_model, server, reply, seed, monkeypatch):
    monkeypatch.setattr(patience, "FAILURES_BEFORE_REST", 10**6)
    server.answer = lambda request: reply
    alone, failing = start("alien", seed=seed, bots=2), with_model("alien", seed=seed, bots=2, name="other")
    while not alone.last["over"]:
        assert alone.send("")["events"] == failing.send("")["events"]
    assert alone.world == failing.world and server.requests


def test_a_decision_that_comes_after_an_undo_is_dropped(shop, server):
    table = shop()
    before, loop = table.world, table.runner.get_loop()

    def undo_meanwhile(request):
        if len(server.requests) == 2:
            asyncio.run_coroutine_threadsafe(table.session.submit(Action("undo")), loop).result(5)
        return Reply("The guard frowns.")

    server.answer = undo_meanwhile
    table.type("peaceful 1 = 2")
    assert table.world == before == table.save.world(type(before))


ANSWER = {"known": True, "answer": "Gérard carries only a torch."}


@pytest.mark.parametrize(
    "reply",
    [
        Reply(deltas=[{"reasoning_content": "Hm. "}, {"reasoning": "Yes. "}, {"content": TOLD}]),
        Reply(deltas=[{"content": [{"type": "thinking", "thinking": "Hm."}, {"type": "text", "text": TOLD}]}]),
        Reply(deltas=[{"role": "assistant", "content": None}, {"content": TOLD}], raw=[": OPENROUTER PROCESSING"]),
    ],
    ids=["reasoning fields", "content as a list", "keep-alive comments"],
)
def test_providers_ways_of_streaming(shop, server, reply):
    server.answer = lambda request: reply
    assert f"\n{TOLD}\n" in shop().type(WIN)


@pytest.mark.parametrize(
    "reply",
    [
        Reply(deltas=[{"reasoning_content": json.dumps(ANSWER)}]),
        Reply(f"<think>{{no}}</think>Here:\n```json\n{json.dumps(ANSWER)}\n```"),
    ],
    ids=["in the reasoning field", "response_format ignored"],
)
def test_providers_ways_of_giving_json(shop, server, reply):
    server.answer = lambda request: reply if request.fields else Reply("The guard frowns.")
    assert "only a torch" in shop().type("sensorezo", "ask is the guard armed?")


def test_requests_are_minimal_and_a_rejected_extra_is_dropped_for_good(shop, server, monkeypatch):
    extras = {"reasoning_effort": "low", "stream_options": {"include_usage": True}}
    monkeypatch.setattr(endpoint, "provider_at", lambda url: replace(Provider("Picky", url), extras=extras))
    server.answer = lambda request: (
        Reply("no reasoning_effort", status=400) if "reasoning_effort" in request.body else Reply(TOLD)
    )
    table = shop()
    assert TOLD in table.type(WIN)
    table.type("say 1 hello")
    assert sum("reasoning_effort" in request.body for request in server.requests) <= 1
    assert server.requests[-1].body.keys() == {"model", "messages", "stream", "stream_options"}
    roles = [message["role"] for message in server.requests[-1].body["messages"]]
    assert roles == ["system", *["user", "assistant"] * (len(roles) // 2 - 1), "user"]  # some templates insist
