"""How providers differ, as their documentation or their users describe it. These replies are scripted."""

import json
from dataclasses import replace

import pytest

from gm.base.settings import load_settings
from gm.model import patience
from gm.model.endpoint import Endpoint, chosen_endpoint, key_for, providers
from gm.model.storyteller import ModelStoryteller
from tests.harness import run_gm
from tests.model.mock_server import Reply
from tests.model.test_faults import TOLD, WIN


def in_turn(server, *replies):
    """The last is given again and again."""
    waiting = list(replies)
    server.answer = lambda request: waiting.pop(0) if len(waiting) > 1 else waiting[0]


@pytest.mark.parametrize(
    "refusal", [Reply("Invalid API Key", status=401), Reply("Please pass a valid API key", status=400)]
)
def test_setup_asks_for_a_key_that_only_a_reply_needs(server, refusal):
    server.answer = lambda request: Reply("Hello") if request.headers["authorization"] == "Bearer good" else refusal
    done = run_gm("model", "setup", "--base-url", server.url, lines=["small", "good"])
    assert done.returncode == 0 and key_for(server.url) == "good" and load_settings().model.name == "small"


@pytest.mark.parametrize("name", ["gemini", "anthropic", "groq", "deepseek"])
def test_a_presets_key_goes_to_its_server_alone(monkeypatch, name):
    preset = providers()[name]
    monkeypatch.setenv(preset.key_variable, "theirs")
    endpoint = chosen_endpoint(load_settings(), "m", preset.base_url + "/")
    assert (endpoint.provider, endpoint.key, key_for("http://localhost:8080/v1")) == (preset, "theirs", "")


def test_thinking_is_off_at_any_address_and_settings_add_fields(server, home):
    home.mkdir()
    (home / "settings.toml").write_text(f'[model]\nname = "m"\nbase_url = "{server.url}"\nrequest = {{ top_k = 7 }}')
    server.says(TOLD)
    run_gm("alien", "--seed", "1", lines=["", "", "take nothing", WIN])
    body = server.requests[0].body
    assert (body["reasoning_effort"], body["chat_template_kwargs"], body["top_k"]) == (
        "none",
        {"enable_thinking": False},
        7,
    )


def test_one_unrelated_400_costs_no_field(shop, server):
    table = shop()
    in_turn(server, Reply("hiccup", status=400), Reply(TOLD), Reply("He nods."))
    table.type(WIN, "say 1 hello")
    assert ["reasoning_effort" in request.body for request in server.requests] == [True, False, True]


@pytest.mark.parametrize("first", [Reply(status=429, headers={"Retry-After": "1"}), Reply("Loading model", status=503)])
def test_a_short_wait_that_the_server_asks_for_is_granted(shop, server, first):
    in_turn(server, first, Reply(TOLD))
    assert TOLD in shop().type(WIN)


def test_a_server_at_home_gets_time_to_load_its_model_again(shop, server, monkeypatch):
    monkeypatch.setattr(patience, "IDLE_SECONDS", 0)
    server.says("He nods.", pause=0.15)
    assert "He nods." in shop(patience=0.1).type(WIN)


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (Reply(deltas=[{"refusal": "I won’t."}]), "declines to write this: I won’t"),
        (Reply(finish="content_filter: PROHIBITED_CONTENT"), "declines to write this: content_filter"),
        (Reply("Your input was flagged for violence", status=403), "declines to write this: Your input was flagged"),
        (
            Reply(raw=['data: {"error": {"message": "Upstream is overloaded"}}']),
            "with an error: Upstream is overloaded",
        ),
        (Reply("out of memory", status=500), "out of memory"),
    ],
)
def test_a_failure_is_given_in_the_servers_own_words(shop, server, reply, words):
    server.answer = lambda request: reply
    assert words in shop().type(WIN)


@pytest.mark.parametrize("unused", [{"answer": None}, {}])
def test_with_no_schema_a_reply_may_leave_out_what_it_has_no_use_for(start, server, monkeypatch, unused):
    preset = replace(providers()["deepseek"], base_url=server.url.replace("127.0.0.1", "localhost"))
    monkeypatch.setitem(providers(), "deepseek", preset)
    server.says(json.dumps({"known": False} | unused))
    table = start("alien", "Zorg", "rookie", "take nothing", teller=None)
    table.reopen(ModelStoryteller(Endpoint("mock", server.url)))
    assert "malformed" not in table.type("sensorezo", "ask is the guard armed?")
    assert "Reply in JSON" in server.requests[-1].prompt and "response_format" not in server.requests[-1].body
